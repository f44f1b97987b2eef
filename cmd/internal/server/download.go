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

// A download asks for a file about a search. Its name picks from a fixed list, and is never a path.
type download struct {
	Name string          `json:"name"`
	Lang render.Language `json:"lang"`
}

func (s *server) download(ctx context.Context, w http.ResponseWriter, r request, found *shown) error {
	var file bytes.Buffer
	name, err := r.Download.Name, error(nil)
	options := render.Options{Lang: r.Download.Lang}
	if r.Puzzle == nil { // the title is for the search that the server started with
		options.Title = s.Title
	}
	switch name {
	case "trace.jsonl":
		if found.tiles == nil {
			err = writeSearchTrace(ctx, &file, found.tree)
		} else {
			name, err = writeTrace(ctx, &file, found.tiles)
		}
	case "report.html":
		err = s.writeReport(ctx, &file, found, render.DocumentOptions{Options: options, Format: render.HTML})
	case "tree.svg", "tree.png", "tree.dot", "dag.svg", "path.svg":
		view, format, _ := strings.Cut(name, ".")
		err = writeFigure(ctx, &file, found, render.FigureFormat(format), render.FigureOptions{Options: options, View: render.View(view)})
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

func (s *server) writeReport(ctx context.Context, w io.Writer, found *shown, o render.DocumentOptions) error {
	if found.tiles == nil {
		comparison, err := s.Compare(ctx, found.puzzle)
		if err != nil {
			return err
		}
		return render.SearchReport(w, found.tree, comparison, o)
	}
	walkthrough, err := s.Study(ctx, found.tiles)
	if err != nil {
		return err
	}
	return render.Report(w, walkthrough, o)
}

func writeFigure(ctx context.Context, w io.Writer, found *shown, format render.FigureFormat, o render.FigureOptions) error {
	tree := found.tiles
	data := render.FigureData{Tree: tree}
	if tree == nil {
		data.Search = found.tree
	} else if o.View == render.PathView {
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
