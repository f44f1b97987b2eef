package launch

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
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
	level, input := []string{"-O2"}, source
	if purpose == ForWatching {
		if err := findGDB([]string{source}); err != nil {
			return nil, err
		}
		unoptimised, err := withoutPragmas(source, folder)
		if err != nil {
			return nil, err
		}
		level, input = []string{"-g", "-O0", "-iquote", filepath.Dir(source)}, unoptimised
	}
	program := filepath.Join(folder, "program.exe") // Windows needs the extension, and other systems ignore it
	args := slices.Concat(chosen[:1], c.options, chosen[1:], level, []string{"-w", input, "-o", program, "-lm"})
	_, err := compile(ctx, source, child.Command{Args: args})
	return []string{program}, err
}

var optimisingPragma = regexp.MustCompile(`(?m)^\x{FEFF}?[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+optimize.*|^\x{FEFF}`)

// withoutPragmas returns a source file, or a copy that passes for it if it has lines that would overrule -O0.
func withoutPragmas(source, folder string) (string, error) {
	text, err := os.ReadFile(source)
	if err != nil || !bytes.Contains(text, []byte("optimize")) {
		return source, err
	}
	name := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(source)
	path := filepath.Join(folder, "unoptimised")
	return path, temporaryError(os.WriteFile(path, append([]byte("#line 1 \""+name+"\"\n"), optimisingPragma.ReplaceAll(text, nil)...), 0o600))
}

// isCompiled tells a program of the user's from a script, and from an installed program such as node.
func isCompiled(command []string, path string) bool {
	return filepath.Base(command[0]) != command[0] && interpreterOf(path) == nil
}

func underGDB(_ context.Context, s *setup) ([]string, error) {
	gdb := []string{"gdb", "-nx", "-batch-silent", "-x", filepath.Join(s.folder, "gdb_probe.py"), "--args"}
	return append(gdb, s.program.Args...), findGDB(s.program.Args)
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
