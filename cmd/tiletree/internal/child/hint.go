package child

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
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
	switch runner, isSource := runners[filepath.Ext(name)]; {
	case missing != nil && strings.ContainsAny(name, " <|"):
		hint = "; no shell is used, so give the command's words unquoted and without redirection"
	case isSource:
		hint = "; " + fmt.Sprintf(runner, name)
	case missing == nil && filepath.Base(name) == name:
		hint = "; for the file in this folder, give ." + string(filepath.Separator) + name
	}
	return fmt.Errorf("cannot run %s: %w%s", name, err, hint)
}
