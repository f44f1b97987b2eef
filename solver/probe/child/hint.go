package child

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/tiletree/tiletree/trace/phrase"
)

// StartError says why a program did not start, and what to give in its place.
func StartError(name string, err error) error {
	if name == "" {
		return phrase.Errorf("the program's name is empty: give its command after --")
	}
	if lookup, ok := errors.AsType[*exec.Error](err); ok {
		err = lookup.Err
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	_, missing := os.Stat(name)
	switch {
	case runtime.GOOS == "windows" && strings.HasPrefix(name, "python"):
		return phrase.Errorf("cannot run %s: %w; on Windows, Python is usually started as py, as in py mine.py", name, err)
	case missing != nil && strings.ContainsAny(name, " <|"):
		return phrase.Errorf("cannot run %s: %w; no shell is used, so give the command's words unquoted and without redirection", name, err)
	case filepath.Ext(name) == ".js":
		return phrase.Errorf("cannot run %s: %w; name the interpreter, as in node %[1]s", name, err)
	case missing == nil && filepath.Base(name) == name:
		return phrase.Errorf("cannot run %s: %w; for the file in this folder, give %s", name, err, "."+string(filepath.Separator)+name)
	}
	return phrase.Errorf("cannot run %s: %w", name, err)
}

// Exit statuses by which a launcher says that it found no program to start.
const (
	windowsNotFound   = 9009       // from cmd.exe, and from the stub that stands in for Python until the Store installs it
	windowsMissingDLL = 0xC0000135 // from the loader
	shellCannotRun    = 126
	shellNotFound     = 127
)

var shellComplaint = regexp.MustCompile(`(?i)not found|no such file|permission denied`)

// launcherError recognises a command that ended before any of the user's code ran. It returns nil for other failures.
func launcherError(name string, status int, r Result) error {
	complaint, _, _ := strings.Cut(strings.TrimSpace(r.Stderr), "\n")
	switch {
	case r.Stdout != "":
		return nil
	// Through WSL or Git Bash the stub's status loses its high byte, so its words count too.
	case status == windowsNotFound && strings.HasPrefix(strings.ToLower(filepath.Base(name)), "python"),
		strings.HasPrefix(complaint, "Python was not found"):
		return phrase.Errorf("cannot run %s: it is only the Microsoft Store's placeholder for Python; on Windows, Python is usually started as py, as in py mine.py", name)
	case uint32(status) == windowsMissingDLL:
		return phrase.Errorf("cannot run %s: Windows cannot find a DLL that it needs; compile it with -static", name)
	case status == windowsNotFound, (status == shellCannotRun || status == shellNotFound) && shellComplaint.MatchString(complaint):
		return phrase.Errorf("cannot run %s: it found no program to start, and said %q", name, strings.TrimSpace(complaint))
	}
	return nil
}
