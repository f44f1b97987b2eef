package record

import (
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// Emit gives the search to a sink.
func (r *Recording) Emit(sink search.Sink) error {
	roots := filter(r.nodes, func(n *node) bool { return n.parent == nil })
	header := search.Header{Title: r.title(roots), Goal: r.goal, Source: r.listing.carried, Recorded: true}
	r.state.describe(&header, filter(r.nodes, (*node).isCall))
	summary := search.Summary{Stopped: r.stopText(), Stop: r.stop, Printed: r.printed}
	answer := r.result
	if answer == "" && len(roots) == 1 {
		answer = roots[0].result
	}
	if answer != "false" { // a search that returns false has often found its answers, and printed them
		summary.Answer = stored(answer)
	}
	if err := sink.Begin(header); err != nil {
		return err
	}
	if err := r.emit(sink, roots); err != nil {
		return err
	}
	return sink.End(summary)
}

func (r *Recording) emit(sink search.Sink, nodes []*node) error {
	for _, n := range nodes {
		visit, source := n.visit, n.plan.function.Source
		if n.isCall() {
			visit.Line = r.lineIn(n.call.Site.Source, n.line)
			r.state.fill(&visit, n)
		} else {
			visit.Line = r.lineIn(source, n.line)
		}
		if err := sink.Add(visit); err != nil {
			return err
		}
		if err := r.emit(sink, n.children); err != nil {
			return err
		}
		if !n.returned && n.printed == "" {
			continue
		}
		leaving := search.Return{Depth: visit.Depth, Value: stored(n.result), Exit: n.exit().condition, Line: r.lineIn(source, n.returnLine), Printed: n.printed}
		if err := sink.Return(leaving); err != nil {
			return err
		}
	}
	return nil
}

func stored(result probe.JSON) search.Value {
	return search.Value(limited(result, search.MaxValueBytes))
}

// maxPrinted is the most bytes of output in a node or a summary.
const maxPrinted = 2 << 10

// endOf returns the last lines of a program's output, after "…" if that is not all.
func endOf(output string) string {
	if output = strings.ReplaceAll(output, "\r\n", "\n"); len(output) <= maxPrinted {
		return output
	}
	end := strings.ToValidUTF8(output[len(output)-maxPrinted:], "")
	if _, lines, found := strings.Cut(end, "\n"); found && lines != "" {
		return "…\n" + lines
	}
	return "…" + end
}
