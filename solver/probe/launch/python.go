package launch

import (
	"context"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

var pythonName = regexp.MustCompile(`(?i)^(py|(python|pypy)[\d.]*)(\.exe)?$`)

func isPython(word string) bool { return pythonName.MatchString(filepath.Base(word)) }

func buildPython(_ context.Context, source, _ string, _ Purpose) ([]string, error) {
	if runtime.GOOS == "windows" {
		return []string{"py", source}, nil
	}
	return []string{"python3", source}, nil
}

func runsPython(command []string, path string) bool {
	return isPython(command[0]) || slices.ContainsFunc(interpreterOf(path), isPython)
}

// underPython puts the probe between the interpreter's options and the script.
func underPython(command []string, path, folder string) ([]string, error) {
	args := command
	if !isPython(command[0]) {
		args = slices.Concat(interpreterOf(path), command)
	}
	at := 1 + slices.IndexFunc(args, isPython)
	for at < len(args) && strings.HasPrefix(args[at], "-") && args[at] != "-m" {
		switch args[at] {
		case "-", "-c":
			at = len(args)
		case "-W", "-X":
			at++ // past its value
		}
		at++
	}
	if at >= len(args) {
		return nil, &probe.Unwatchable{Cause: probe.OtherLanguage, Command: command}
	}
	return slices.Concat(args[:at], []string{filepath.Join(folder, "python_probe.py")}, args[at:]), nil
}

func pythonLacks(stderr string) probe.Cause {
	if strings.Contains(stderr, "python_probe.py") && strings.Contains(stderr, "SyntaxError") {
		return probe.OldPython
	}
	return ""
}
