package server

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
)

// largestPlainTrace is the most cells, over all boards, of a trace that is sent as it is.
const largestPlainTrace = 8_000_000

// A download asks for a file about a search. Its name picks from a fixed list, and is never a path.
type download struct {
	Name string          `json:"name"`
	Lang render.Language `json:"lang"`
}

func (s *server) download(ctx context.Context, w http.ResponseWriter, r request, found *search) error {
	var file bytes.Buffer
	name, err := r.Download.Name, error(nil)
	options := render.Options{Lang: r.Download.Lang, Title: s.Title}
	switch name {
	case "trace.jsonl":
		name, err = writeTrace(ctx, &file, found.tree)
	case "report.html":
		err = s.writeReport(ctx, &file, found.tree, options)
	case "tree.svg", "tree.png", "tree.dot", "dag.svg", "path.svg":
		view, format, _ := strings.Cut(name, ".")
		err = writeFigure(ctx, &file, found.tree, render.FigureFormat(format), render.FigureOptions{Options: options, View: render.View(view)})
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

func (s *server) writeReport(ctx context.Context, w io.Writer, tree *trace.Tree, o render.Options) error {
	walkthrough, err := s.Study(ctx, tree)
	if err != nil {
		return err
	}
	return render.Report(w, walkthrough, render.DocumentOptions{Options: o, Format: render.HTML})
}

func writeFigure(ctx context.Context, w io.Writer, tree *trace.Tree, format render.FigureFormat, o render.FigureOptions) error {
	data := render.FigureData{Tree: tree}
	if o.View == render.PathView {
		explanation, err := explain.Best(ctx, tree.Board(trace.Root), tree.Header().Depth)
		if err != nil {
			return err
		}
		data.Explanation = &explanation
	}
	figure, err := render.Draw(data, o)
	if err != nil {
		return err
	}
	return figure.Write(ctx, w, format)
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
