package child

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// codeExtensions mark files that a command can use without naming them: java Main, a compiled program's source, an import.
var codeExtensions = []string{".py", ".c", ".cc", ".cpp", ".cxx", ".h", ".hpp", ".java", ".class", ".jar", ".kt", ".js", ".go", ".rs", ".exe"}

// MayUse reports whether an existing file could be part of a command: its program as found
// on the PATH, a file that one of its words names, or any file of code.
func MayUse(command []string, path string) bool {
	file, err := os.Stat(path)
	if err != nil || !file.Mode().IsRegular() {
		return false
	}
	target, _ := filepath.EvalSymlinks(path) // empty after an error, and then no name of code
	if isCode(path) || isCode(target) {
		return true
	}
	return slices.ContainsFunc(namesIn(command), func(name string) bool {
		onPath, _ := exec.LookPath(name) // empty for a name that is no program
		return isFile(name, file) || isFile(onPath, file)
	})
}

func isCode(path string) bool {
	return slices.Contains(codeExtensions, strings.ToLower(filepath.Ext(path)))
}

func isFile(path string, file os.FileInfo) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(other, file)
}

// namesIn returns a command's words, and the names inside words such as --data=a.txt or a shell's "./mine <a.txt".
func namesIn(command []string) []string {
	names := slices.Clone(command)
	for _, word := range command {
		names = append(names, strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune(" \t\n=<>|;&()'\"", r) })...)
	}
	return names
}
