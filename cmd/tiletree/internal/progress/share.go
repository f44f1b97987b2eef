package progress

import (
	"io"
	"time"
)

// A File is a standard stream.
type File interface {
	io.ReadWriter
	Fd() uintptr
}

// Share returns a stream that shares the screen with the display: the display
// is gone while the stream is read or written, and for a second after.
func (d *Display) Share(file File) File { return sharedFile{file, d} }

type sharedFile struct {
	File
	display *Display
}

func (f sharedFile) Read(p []byte) (int, error) {
	f.display.hold()
	defer f.display.release(nil)
	return f.File.Read(p)
}

func (f sharedFile) Write(p []byte) (int, error) {
	f.display.hold()
	defer f.display.release(p)
	return f.File.Write(p)
}

func (d *Display) hold() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.holds++
	d.erase()
}

func (d *Display) release(written []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.holds--
	d.quietSince = time.Now()
	if len(written) > 0 {
		d.midLine = written[len(written)-1] != '\n'
	}
}
