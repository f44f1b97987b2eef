package child

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// runners holds, by a source file's extension, how such a file is run.
var runners = map[string]string{
	".py": "name the interpreter, as in python3 %s", ".js": "name the interpreter, as in node %s",
	".java": "compile it with javac %s, and give java Main",
	".c":    "compile it with gcc -O2 %s -o mine, and give ./mine",
	".cpp":  "compile it with g++ -O2 %s -o mine, and give ./mine", ".cc": "compile it with g++ -O2 %s -o mine, and give ./mine",
}

// startError says why a program did not start, and what to give in its place.
func startError(name string, err error) error {
	if name == "" {
		return errors.New("the program's name is empty: give its command after --")
	}
	var lookup *exec.Error
	var path *fs.PathError
	switch {
	case errors.As(err, &lookup):
		err = lookup.Err
	case errors.As(err, &path):
		err = path.Err
	}
	_, missing := os.Stat(name)
	hint := ""
	runner, isSource := runners[filepath.Ext(name)]
	switch {
	case runtime.GOOS == "windows" && strings.HasPrefix(name, "python"):
		hint = usePy
	case missing != nil && strings.ContainsAny(name, " <|"):
		hint = "; no shell is used, so give the command's words unquoted and without redirection"
	case isSource:
		hint = "; " + fmt.Sprintf(runner, name)
	case missing == nil && filepath.Base(name) == name:
		hint = "; for the file in this folder, give ." + string(filepath.Separator) + name
	}
	return fmt.Errorf("cannot run %s: %w%s", name, err, hint)
}

const usePy = "; on Windows, Python is usually started as py, as in py mine.py"

// Exit statuses by which a launcher says that it found no program to start.
const (
	windowsNotFound   = 9009       // from cmd.exe, and from the stub that stands in for Python until the Store installs it
	windowsMissingDLL = 0xC0000135 // from the loader
	shellCannotRun    = 126
	shellNotFound     = 127
)

var shellComplaint = regexp.MustCompile(`(?i)not found|no such file|permission denied`)

// launcherError recognises a command that ended before any of the user's code ran. It gives nil for other failures.
func launcherError(name string, status int, r Result) error {
	complaint, _, _ := strings.Cut(strings.TrimSpace(r.Stderr), "\n")
	switch {
	case r.Stdout != "":
		return nil
	// Through WSL or Git Bash the stub's status loses its high byte, so its words count too.
	case status == windowsNotFound && strings.HasPrefix(strings.ToLower(filepath.Base(name)), "python"),
		strings.HasPrefix(complaint, "Python was not found"):
		return fmt.Errorf("cannot run %s: it is only the Microsoft Store's placeholder for Python%s", name, usePy)
	case uint32(status) == windowsMissingDLL:
		return fmt.Errorf("cannot run %s: Windows cannot find a DLL that it needs; compile it with -static", name)
	case status == windowsNotFound, (status == shellCannotRun || status == shellNotFound) && shellComplaint.MatchString(complaint):
		return fmt.Errorf("cannot run %s: it found no program to start, and said %q", name, strings.TrimSpace(complaint))
	}
	return nil
}
