package launch

import (
	"context"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/trace/phrase"
)

var pythonName = regexp.MustCompile(`(?i)^(pyw?|(pythonw?|pypy)[\d.]*t?d?)(\.exe)?$`)

func isPython(word string) bool { return pythonName.MatchString(filepath.Base(word)) }

func buildPython(ctx context.Context, source, _ string, _ Purpose) ([]string, error) {
	return []string{findPython(ctx), source}, nil
}

// findPython returns the interpreter itself. What stands on the PATH may be a launcher, such as pyenv's, that takes longer than a run.
func findPython(ctx context.Context) string {
	python := "python3"
	if runtime.GOOS == "windows" {
		python = "py"
	}
	// If this fails, so does the first run, which says why.
	found, _ := child.Command{Args: []string{python, "-I", "-Xutf8", "-c", "import sys; print(sys.executable)"}}.Run(ctx)
	if path := strings.TrimSpace(found.Stdout); isPython(path) {
		return path
	}
	return python
}

func runsPython(command []string, path string) bool {
	return isPython(command[0]) || slices.ContainsFunc(interpreterOf(path), isPython)
}

// underPython puts the probe between the interpreter's options and the script.
func underPython(_ context.Context, s *setup) ([]string, error) {
	command := s.program.Args
	args := command
	if !isPython(command[0]) {
		args = slices.Concat(interpreterOf(s.path), command)
	}
	at := 1 + slices.IndexFunc(args, isPython)
	options, program := splitPythonOptions(args[at:])
	if len(program) == 0 || program[0] == "-" {
		return nil, &probe.Unwatchable{Cause: probe.OtherLanguage, Command: command}
	}
	return slices.Concat(args[:at], options, []string{filepath.Join(s.folder, "python_probe.py")}, program), nil
}

// splitPythonOptions parts the interpreter's options from the script, or from -m and the module. Code given by -c is no program.
func splitPythonOptions(args []string) (options, program []string) {
	for ; len(args) > 0 && strings.HasPrefix(args[0], "-") && args[0] != "-"; args = args[1:] {
		word := args[0]
		// Letters may stand together, as in -um fib, and the rest of the word after one of these is its value.
		at := strings.IndexAny(word, "cmWX")
		switch {
		case word == "--":
			return options, args[1:]
		case at < 0 || strings.HasPrefix(word, "--"):
			options = append(options, word)
		case word[at] == 'c':
			return nil, nil
		case word[at] == 'm':
			if at > 1 {
				options = append(options, word[:at])
			}
			module := slices.Concat(strings.Fields(word[at+1:]), args[1:])
			if len(module) == 0 {
				return nil, nil
			}
			return options, slices.Insert(module, 0, "-m")
		case at+1 == len(word) && len(args) > 1:
			options, args = append(options, word, args[1]), args[1:]
		default:
			options = append(options, word)
		}
	}
	return options, args
}

// Calling returns a command that loads a Python program as a module, with the names that judges supply,
// and evaluates an expression in it. It has that effect under the probe only.
func Calling(program child.Command, expression string) (child.Command, error) {
	_, path, err := languageOf(program)
	if err == nil && !runsPython(program.Args, path) {
		err = phrase.Errorf("--call is for Python only: in any other language, make the call from main")
	}
	program.Env = slices.Concat(program.Env, []string{"TILETREE_CALL=" + expression})
	return program, err
}

func pythonLacks(stderr string) probe.Cause {
	if strings.Contains(stderr, "python_probe.py") && strings.Contains(stderr, "SyntaxError") {
		return probe.OldPython
	}
	return ""
}
