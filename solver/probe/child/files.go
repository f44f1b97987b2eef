package child

import (
	"cmp"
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

// BesideFile returns the command as it runs in a new, temporary folder that holds one file.
// The caller removes that folder, which is the command's Dir.
func (c Command) BesideFile(name, content string) (Command, error) {
	home, err := os.Getwd()
	if err != nil {
		return Command{}, err
	}
	c.Args = slices.Clone(c.Args)
	for i, word := range c.Args {
		onPath := i == 0 && filepath.Base(word) == word
		if _, err := os.Stat(word); err == nil && !onPath && !filepath.IsAbs(word) && word != name {
			c.Args[i] = filepath.Join(home, word)
		}
	}
	// java Main and python3 -m mine look in the working folder.
	for _, variable := range []string{"CLASSPATH", "PYTHONPATH"} {
		c.Env = append(slices.Clip(c.Env), variable+"="+home+string(os.PathListSeparator)+cmp.Or(os.Getenv(variable), home))
	}
	c.Dir, err = os.MkdirTemp("", "tiletree-")
	if err != nil {
		return Command{}, err
	}
	if err := os.WriteFile(filepath.Join(c.Dir, name), []byte(content), 0o600); err != nil {
		_ = os.RemoveAll(c.Dir)
		return Command{}, err
	}
	return c, nil
}
