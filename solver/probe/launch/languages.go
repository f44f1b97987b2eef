package launch

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/trace/phrase"
)

// A language says how its programs are built and watched.
type language struct {
	extensions []string // of its source files, in lower case
	// build returns the command that runs a source file. Whatever it makes goes into an empty folder.
	build func(ctx context.Context, source, folder string, purpose Purpose) ([]string, error)
	// runs reports whether a command runs a program of this language. path is the file of its first word.
	runs func(command []string, path string) bool
	// underProbe returns the command that runs the same program under the probe.
	underProbe func(ctx context.Context, s *setup) ([]string, error)
	// lacks returns what is missing on this machine, to judge by the errors of a probe that never called. It may be empty.
	lacks func(stderr string) probe.Cause
}

// languages holds all that can be watched. A command belongs to the first that runs it.
var languages = []language{
	{[]string{".py"}, buildPython, runsPython, underPython, pythonLacks},
	{[]string{".java"}, buildJava, runsJava, underJava, javaLacks},
	{[]string{".c"}, gcc.build, isCompiled, underGDB, gdbLacks},
	{[]string{".cpp", ".cc", ".cxx", ".c++"}, gxx.build, isCompiled, underGDB, gdbLacks},
}

// A Purpose says what a program is built for.
type Purpose int

// The purposes.
const (
	ForTesting  Purpose = iota // optimised, as a judge builds it
	ForWatching                // unoptimised, with the names of its variables
)

// Build returns a command that can run. If the first word of command is a source file, that is built in a temporary
// folder, which remove deletes; any other command is returned as it is. The error has the compiler's own words.
func Build(ctx context.Context, command []string, purpose Purpose) (built []string, remove func(), err error) {
	source := command[0]
	at := slices.IndexFunc(languages, func(l language) bool { return slices.Contains(l.extensions, strings.ToLower(filepath.Ext(source))) })
	if path, err := exec.LookPath(source); at < 0 || err == nil && interpreterOf(path) != nil {
		return command, func() {}, nil
	}
	if file, err := os.Stat(source); err != nil || file.IsDir() {
		if strings.Contains(source, " ") { // perhaps a whole command in quotes, which running it points out
			return command, func() {}, nil
		}
		return nil, nil, missingFile(source)
	}
	folder, err := temporaryFolder()
	if err != nil {
		return nil, nil, err
	}
	remove = func() { _ = os.RemoveAll(folder) }
	if built, err = languages[at].build(ctx, source, folder, purpose); err != nil {
		remove()
		return nil, nil, err
	}
	return append(built, command[1:]...), remove, nil
}

func missingFile(name string) error { return phrase.Errorf("there is no file %s", name) }

// compile runs a compiler, and returns what it prints if it succeeds.
func compile(ctx context.Context, source string, compiler child.Command) (string, error) {
	result, err := compiler.Run(ctx)
	if err == nil && result.Failure != nil {
		// The first errors are the ones to mend; the rest often follow from them.
		first, _, _ := strings.Cut(result.Stderr, probe.Gap)
		if len(first) < len(result.Stderr) {
			first = first[:strings.LastIndexByte(first, '\n')+1] + "…"
		}
		err = phrase.Errorf("%s does not compile:\n%s", source, strings.TrimSpace(first))
	}
	return result.Stdout, err
}

// languageOf returns the language of a command, and the file of its first word.
func languageOf(program child.Command) (language, string, error) {
	path := program.Args[0]
	if filepath.Base(path) != path {
		path = inFolder(program.Dir, path)
	}
	path, err := exec.LookPath(path)
	if err != nil {
		return language{}, "", child.StartError(program.Args[0], err)
	}
	for _, l := range languages {
		if l.runs(program.Args, path) {
			return l, path, nil
		}
	}
	return language{}, "", &probe.Unwatchable{Cause: probe.OtherLanguage, Command: program.Args}
}

// inFolder returns the absolute path of a file that a program in some folder names.
func inFolder(folder, name string) string {
	if !filepath.IsAbs(name) {
		name, _ = filepath.Abs(filepath.Join(folder, name)) // empty after an error, and then not found
	}
	return name
}

// interpreterOf returns the words of a script's #! line, or nil for any other file.
func interpreterOf(path string) []string {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	first, _ := bufio.NewReader(file).ReadSlice('\n')
	if line, isScript := strings.CutPrefix(string(first), "#!"); isScript {
		return strings.Fields(line)
	}
	return nil
}
