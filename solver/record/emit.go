package record

import (
	"path/filepath"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// maxSource keeps the header, with its escapes, within a line of a trace.
const maxSource = 160 << 10

// Emit gives the search to a sink.
func (r *Recording) Emit(sink search.Sink) error {
	roots := filter(r.nodes, func(n *node) bool { return n.parent == nil })
	source, file := r.function.Source, filepath.Base(r.function.Source.Path)
	header, summary := search.Header{Title: title(file, r.function.Name)}, search.Summary{Stopped: r.stopped}
	if len(roots) == 1 {
		header.Title = title(file, strings.TrimSuffix(roots[0].signature(), "(…)"))
		summary.Answer = valueOf(roots[0])
	}
	if source.Text != "" && len(source.Text) <= maxSource {
		header.Source = search.Source{File: file, Text: source.Text}
	}
	if err := sink.Begin(header); err != nil {
		return err
	}
	if err := r.emit(sink, roots); err != nil {
		return err
	}
	return sink.End(summary)
}

// title has no words of its own, so that it suits a figure in any language.
func title(file, call string) string { return file + " · " + call }

func (r *Recording) emit(sink search.Sink, nodes []*node) error {
	for _, n := range nodes {
		visit := search.Visit{Depth: n.depth, Label: n.label(), Solution: n.solution, Line: r.lineIn(n.site.Source, n.site.Line)}
		if n.cut != nil {
			visit.Cut = search.Cut{Reason: n.cut.reason}
		} else {
			visit.State = r.state.of(n)
		}
		if err := sink.Add(visit); err != nil {
			return err
		}
		if err := r.emit(sink, n.children); err != nil {
			return err
		}
		if n.returned {
			line := r.lineIn(n.plan.function.Source, n.returnLine)
			if err := sink.Return(search.Return{Depth: n.depth, Value: valueOf(n), Exit: n.exit().condition, Line: line}); err != nil {
				return err
			}
		}
	}
	return nil
}

// lineIn drops a line of any file but the one that the trace carries.
func (r *Recording) lineIn(source *probe.Source, line int) int {
	if source != r.function.Source {
		return 0
	}
	return line
}

func valueOf(n *node) search.Value { return search.Value(limited(n.value, search.MaxValueBytes)) }

func (n *node) exit() exit { return n.plan.exitAt(n.returnLine, n.value) }
