package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/tiletree/tiletree/trace/phrase"
)

// A target is what an output path leads to.
type target struct {
	path    string      // with symbolic links followed, so that a link stays a link
	earlier fs.FileInfo // nil for a new file
	stream  bool        // a device, a pipe or an open descriptor, which cannot be replaced
}

// Check reports what can be known to stop a write to path, so that a slip costs no search.
func (g *Guard) Check(path string) error {
	t, err := g.targetAt(path)
	if err == nil && t.earlier == nil && !t.stream {
		_, err = os.Stat(filepath.Dir(t.path))
		if errors.Is(err, fs.ErrNotExist) {
			err = phrase.Errorf("there is no folder %s", filepath.Dir(t.path))
		}
	}
	return cannotWrite(path, err)
}

func (g *Guard) targetAt(path string) (target, error) {
	earlier, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return target{path: followLinks(path)}, nil
	case errors.Is(err, syscall.ENOTDIR):
		return target{}, phrase.Errorf("%s is a file, where a folder is needed", existingPart(path))
	case err != nil:
		return target{}, err
	case earlier.IsDir():
		return target{}, phrase.Errorf("it is a folder")
	case g.isInput(earlier):
		return target{}, phrase.Errorf("it is the input; choose another name")
	}
	t := target{path: followLinks(path), earlier: earlier}
	t.stream = !earlier.Mode().IsRegular() || isDescriptor(t.path)
	if t.stream {
		return t, nil
	}
	// A rename would replace even a read-only file.
	file, err := os.OpenFile(t.path, os.O_WRONLY, 0)
	if err != nil {
		return target{}, err
	}
	return t, file.Close()
}

// Same reports whether two paths lead to one file, even to one that is yet to be made.
func Same(a, b string) bool {
	existAsOne := func(a, b string) bool {
		infoA, errA := os.Stat(a)
		infoB, errB := os.Stat(b)
		return errA == nil && errB == nil && os.SameFile(infoA, infoB)
	}
	a, b = followLinks(a), followLinks(b)
	nameA, nameB := filepath.Base(a), filepath.Base(b)
	ignoresCase := runtime.GOOS == "darwin" || runtime.GOOS == "windows"
	return existAsOne(a, b) || (nameA == nameB || ignoresCase && strings.EqualFold(nameA, nameB)) && existAsOne(filepath.Dir(a), filepath.Dir(b))
}

// existingPart returns the longest start of a path that exists.
func existingPart(path string) string {
	if _, err := os.Lstat(path); err == nil || path == filepath.Dir(path) {
		return path
	}
	return existingPart(filepath.Dir(path))
}

func (g *Guard) isInput(file fs.FileInfo) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.ContainsFunc(g.inputs, func(input fs.FileInfo) bool { return os.SameFile(input, file) })
}

// followLinks differs from filepath.EvalSymlinks in that the last link may lead to a file yet to be made.
func followLinks(path string) string {
	const mostLinks = 255 // os.Stat has refused a loop already
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder + "."); err == nil {
			folder, path = resolved+string(filepath.Separator), filepath.Join(resolved, name)
		}
		next, err := os.Readlink(path)
		if err != nil || isDescriptor(path) {
			break
		}
		path = next
		if !filepath.IsAbs(next) {
			path = folder + next
		}
	}
	return path
}

// isDescriptor reports whether path names an open file of a process, as /dev/stderr does.
func isDescriptor(path string) bool {
	folder := filepath.Dir(path)
	return folder == "/dev/fd" || strings.HasPrefix(folder, "/proc/") && strings.HasSuffix(folder, "/fd")
}
