package launch

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/phrase"
)

// A compiler builds C or C++.
type compiler struct {
	name     string
	variable string // of the environment, which may name another compiler, with options
	options  []string
}

// The standards are the judges' usual ones. Compilers' own defaults differ by more than twenty years.
var (
	gcc = compiler{"gcc", "CC", []string{"-std=gnu11", "-x", "c"}}
	gxx = compiler{"g++", "CXX", []string{"-std=gnu++17", "-x", "c++"}}
)

func (c compiler) build(ctx context.Context, source, folder string, purpose Purpose) ([]string, error) {
	chosen := strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv(c.variable)), c.name))
	if _, err := exec.LookPath(chosen[0]); err != nil {
		return nil, phrase.Errorf("building %s takes %s: on Debian, Ubuntu or WSL run sudo apt install %s, and on macOS xcode-select --install",
			source, chosen[0], c.name)
	}
	level := []string{"-O2"}
	if purpose == ForWatching {
		if err := findGDB([]string{source}); err != nil {
			return nil, err
		}
		level = []string{"-g", "-O0"}
	}
	program := filepath.Join(folder, "program.exe") // Windows needs the extension, and other systems ignore it
	_, err := compile(ctx, source, slices.Concat(chosen[:1], c.options, chosen[1:], level, []string{"-w", source, "-o", program, "-lm"})...)
	return []string{program}, err
}

// isCompiled tells a program of the user's from a script, and from an installed program such as node.
func isCompiled(command []string, path string) bool {
	return filepath.Base(command[0]) != command[0] && interpreterOf(path) == nil
}

func underGDB(command []string, _, folder string) ([]string, error) {
	return slices.Concat([]string{"gdb", "-nx", "-batch-silent", "-x", filepath.Join(folder, "gdb_probe.py"), "--args"}, command), findGDB(command)
}

// findGDB returns an error unless gdb can watch a command on this machine.
func findGDB(command []string) error {
	_, err := exec.LookPath("gdb")
	switch {
	case runtime.GOOS == "darwin" && (err != nil || runtime.GOARCH == "arm64"):
		return &probe.Unwatchable{Cause: probe.OnMacOS, Command: command}
	case err != nil:
		return &probe.Unwatchable{Cause: probe.NoGDB, Command: command}
	}
	return nil
}

func gdbLacks(stderr string) probe.Cause {
	if strings.Contains(stderr, "Python") && strings.Contains(stderr, "not supported") {
		return probe.NoGDB
	}
	return ""
}
