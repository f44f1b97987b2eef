package server

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"

	"github.com/tiletree/tiletree/trace"
)

// largestPlainTrace is the most cells, over all boards, of a trace that is sent as it is.
const largestPlainTrace = 8_000_000

// A download asks for a file about a search.
type download struct {
	Name string `json:"name"`
	Lang string `json:"lang"`
}

func (s *server) download(ctx context.Context, w http.ResponseWriter, r request, found *search) error {
	var file bytes.Buffer
	name, err := r.Download.Name, error(nil)
	switch name {
	case "trace.jsonl":
		name, err = writeTrace(ctx, &file, found.tree)
	default:
		err = fmt.Errorf("unknown download %q", name)
	}
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", "attachment; filename="+name)
	send(w, file.Bytes())
	return nil
}

// writeTrace gives the file's name. A large trace is compressed, and leaves its boards to be replayed.
func writeTrace(ctx context.Context, w io.Writer, tree *trace.Tree) (string, error) {
	name, h := "trace.jsonl", tree.Header()
	var options trace.WriterOptions
	if tree.Len()*h.Size*h.Size > largestPlainTrace {
		name += ".gz"
		options = trace.WriterOptions{Compression: trace.CompressionFor(name), NoBoards: h.Mistake == ""}
	}
	writer := trace.NewWriter(w, options)
	if err := writer.Begin(h); err != nil {
		return "", err
	}
	for n := range tree.All() {
		if ctx.Err() != nil {
			return "", context.Cause(ctx)
		}
		if err := writer.Add(n); err != nil {
			return "", err
		}
	}
	return name, writer.End(tree.Summary())
}
