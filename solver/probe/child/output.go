package child

import (
	"bytes"
	"crypto/rand"
	"io"
	"os"
)

// withPipe copies a stream of the child to w during run. A process that the child has detached may
// hold the pipe open for ever, so the copy ends at a mark that we write after run, not at the pipe's end.
func withPipe(stream *io.Writer, w io.Writer, run func() error) error {
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer reader.Close()
	mark, copied := []byte("\x00"+rand.Text()), make(chan struct{})
	go func() {
		copyUntil(mark, w, reader)
		close(copied)
	}()
	*stream = writer
	err = run()
	_, _ = writer.Write(mark) // if it fails, the copy ends with the pipe
	writer.Close()
	<-copied
	return err
}

func copyUntil(mark []byte, w io.Writer, r io.Reader) {
	buffer, held := make([]byte, 32<<10), 0
	for {
		n, err := r.Read(buffer[held:])
		data, _, found := bytes.Cut(buffer[:held+n], mark)
		if found || err != nil {
			_, _ = w.Write(data) // an excerpt never fails
			return
		}
		// The last bytes may be the start of the mark. Any others go at once, since they may be a prompt.
		sure := bytes.LastIndexByte(data, mark[0])
		if sure < 0 || !bytes.HasPrefix(mark, data[sure:]) {
			sure = len(data)
		}
		_, _ = w.Write(data[:sure])
		held = copy(buffer, data[sure:])
	}
}
