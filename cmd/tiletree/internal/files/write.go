// Package files writes output files so that they appear whole or not at all.
//
// Each file is written as a hidden draft in its own folder, and renamed when all are complete.
package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"sync"
	"syscall"

	"github.com/tiletree/tiletree/trace/phrase"
)

// A Guard looks after the files of one run of the program. Its zero value is ready, and it is safe for concurrent use.
type Guard struct {
	mu        sync.Mutex
	inputs    []fs.FileInfo
	batches   []*batch
	abandoned bool
}

// A Create adds the file at path, with what fill writes, to those that will appear together.
type Create func(path string, fill func(io.Writer) error) error

var errAbandoned = errors.New("the output was abandoned")

// Protect keeps an open input from being overwritten, under whatever name.
func (g *Guard) Protect(input *os.File) {
	if info, err := input.Stat(); err == nil && info.Mode().IsRegular() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.inputs = append(g.inputs, info)
	}
}

// Write makes or replaces one file. After any error an earlier file is as it was.
func (g *Guard) Write(path string, fill func(io.Writer) error) error {
	if err := g.Check(path); err != nil {
		return err
	}
	return g.WriteAll(func(create Create) error { return create(path, fill) })
}

// WriteAll makes or replaces the files that build creates, and the folders that they need.
// After any error all is as it was, but for what went to a device or a pipe. It deletes nothing.
func (g *Guard) WriteAll(build func(Create) error) error {
	b := new(batch)
	err := g.locked(func() error {
		g.batches = append(g.batches, b)
		return nil
	})
	if err != nil {
		return err
	}
	defer func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		b.discard()
	}()
	if err := build(func(path string, fill func(io.Writer) error) error { return g.create(b, path, fill) }); err != nil {
		return err
	}
	return g.locked(b.commit)
}

// Abandon removes all drafts and lets no more files appear, so that the program can exit in the middle of its work.
func (g *Guard) Abandon() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.abandoned = true
	for _, b := range g.batches {
		b.discard()
	}
}

func (g *Guard) locked(change func() error) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.abandoned {
		return errAbandoned
	}
	return change()
}

func (g *Guard) create(b *batch, path string, fill func(io.Writer) error) error {
	file, err := g.open(b, path)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer file.Close()
	if err := fill(namedWriter{file, path}); err != nil {
		return err
	}
	return cannotWrite(path, file.Close())
}

func (g *Guard) open(b *batch, path string) (file *os.File, err error) {
	t, err := g.targetAt(path)
	switch {
	case err != nil:
		return nil, err
	case t.stream:
		return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	}
	err = g.locked(func() error {
		file, err = b.newDraft(t)
		return err
	})
	return file, err
}

// A namedWriter reports errors under the name that the user gave, not the draft's.
type namedWriter struct {
	file *os.File
	path string
}

func (w namedWriter) Write(p []byte) (int, error) {
	n, err := w.file.Write(p)
	return n, cannotWrite(w.path, err)
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return phrase.Errorf("cannot write %s: %w", path, Cause(err))
}

// Cause strips the operation and the paths from an error of package os. The commonest get a translation.
func Cause(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return phrase.Errorf("no such file or directory")
	case errors.Is(err, fs.ErrPermission):
		return phrase.Errorf("permission denied")
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

// IsClosedPipe reports whether a write failed because nobody reads any more.
func IsClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // Windows's names for it
	if runtime.GOOS == "windows" {
		return errors.Is(err, brokenPipe) || errors.Is(err, noData)
	}
	return errors.Is(err, syscall.EPIPE)
}
