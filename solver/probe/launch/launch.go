package launch

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
)

var (
	pythonName = regexp.MustCompile(`(?i)^(py|(python|pypy)[\d.]*)(\.exe)?$`)
	javaName   = regexp.MustCompile(`(?i)^java(\.exe)?$`)
)

// underProbe gives the command that runs a program under its language's probe, which lies in folder.
func underProbe(program child.Command, folder string) (child.Command, error) {
	args := program.Args
	name, path := filepath.Base(args[0]), args[0]
	if name != path && !filepath.IsAbs(path) {
		path, _ = filepath.Abs(filepath.Join(program.Dir, path)) // empty after an error, and then not found
	}
	path, err := exec.LookPath(path)
	if err != nil {
		return program, nil //nolint:nilerr // running it as it is gives the error with the best hint
	}
	interpreter := interpreterOf(path)
	switch {
	case pythonName.MatchString(name):
		program.Args = underPython(args, folder)
	case javaName.MatchString(name):
		// The probe is short-lived, so it starts sooner without the optimising compiler.
		program.Args = slices.Concat([]string{args[0], "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", filepath.Join(folder, "Launcher.java"), folder}, args[1:])
	case slices.ContainsFunc(interpreter, func(word string) bool { return pythonName.MatchString(filepath.Base(word)) }):
		program.Args = underPython(slices.Concat(interpreter, args), folder)
	case interpreter != nil, name == args[0]: // a script, or an installed program such as node
		program.Args = nil
	default:
		if _, err := exec.LookPath("gdb"); err != nil {
			return program, &probe.Unwatchable{Cause: probe.NoGDB, Command: args}
		}
		program.Args = slices.Concat([]string{"gdb", "-nx", "-batch-silent", "-x", filepath.Join(folder, "gdb_probe.py"), "--args"}, args)
	}
	if program.Args == nil {
		return program, &probe.Unwatchable{Cause: probe.OtherLanguage, Command: args}
	}
	return program, nil
}

// interpreterOf gives the words of a script's #! line, or nil for any other file.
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

// underPython puts the probe between the interpreter's options and the script. It gives nil if there is no script.
func underPython(args []string, folder string) []string {
	at := 1 + slices.IndexFunc(args, func(word string) bool { return pythonName.MatchString(filepath.Base(word)) })
	for at < len(args) && strings.HasPrefix(args[at], "-") && args[at] != "-m" {
		switch args[at] {
		case "-", "-c":
			return nil
		case "-W", "-X":
			at++ // past its value
		}
		at++
	}
	if at >= len(args) {
		return nil
	}
	return slices.Concat(args[:at], []string{filepath.Join(folder, "python_probe.py")}, args[at:])
}

// notStarted says why a probe never called.
func notStarted(command []string, r child.Result) error {
	u := &probe.Unwatchable{Cause: probe.NotStarted, Command: command}
	u.Output, _, _ = strings.Cut(strings.TrimSpace(r.Stderr+r.Stdout), "\n")
	switch {
	case javaName.MatchString(filepath.Base(command[0])) && (strings.Contains(r.Stderr, "jdk.") || strings.Contains(r.Stderr, "Launcher.java")):
		u.Cause = probe.NoJDK
	case strings.Contains(r.Stderr, "python_probe.py") && strings.Contains(r.Stderr, "SyntaxError"):
		u.Cause = probe.OldPython
	case strings.Contains(r.Stderr, "Python") && strings.Contains(r.Stderr, "not supported"):
		u.Cause = probe.NoGDB
	}
	return u
}
