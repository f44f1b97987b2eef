package solver

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// Verify replays every move and cut of a trace and names the first thing wrong.
// The error is for a trace that is malformed or truncated, even after a fault.
//
// Unless sink is nil it gets the nodes found right, with any evidence that the
// trace left out, and gets End only if the whole trace is right.
func Verify(ctx context.Context, r *trace.Reader, sink trace.Sink) (facts.Verdict, error) {
	if sink == nil {
		sink = discard{}
	}
	v := newVerifier(r)
	err := v.run(ctx, sink)
	verdict := facts.Verdict{OK: err == nil, Nodes: v.rightNodes, Answer: v.rightBest}
	if errors.As(err, &verdict.Fault) {
		verdict.Fault.FileLine = v.faultLine()
		err = readToEnd(ctx, r)
	}
	if err != nil {
		return facts.Verdict{}, err
	}
	return verdict, nil
}

// discard is a sink that keeps nothing.
type discard struct{}

func (discard) Begin(trace.Header) error { return nil }
func (discard) Add(trace.Node) error     { return nil }
func (discard) End(trace.Summary) error  { return nil }

// A verifier steps through a search in the order that a trace dictates.
// Its checks return a *facts.Fault as their error.
type verifier struct {
	*searcher
	reader        *trace.Reader
	ownPruning    bool
	stack         []frame
	expandedNodes expandedNodes
	untried       untriedMove

	rightNodes, rightBest int64
	faultyLine            int // set where the fault is not on the line last read
}

type frame struct {
	trace.Node
	fileLine int
	tried    board.Line
}

func newVerifier(r *trace.Reader) *verifier {
	header := r.Header()
	v := &verifier{searcher: newSearcher(header.Settings), reader: r, ownPruning: header.OwnPruning}
	if v.ownPruning {
		v.expanded = expansions{}
	}
	if v.expanded != nil {
		v.expandedNodes = expandedNodes{}
	}
	return v
}

func (v *verifier) run(ctx context.Context, sink trace.Sink) error {
	for ctx.Err() == nil {
		claimed, err := v.reader.Next()
		var misplaced *search.LineError
		switch {
		case errors.Is(err, io.EOF):
			if err := v.checkEnd(ctx, v.reader.Summary()); err != nil {
				return err
			}
			return sink.End(v.reader.Summary())
		case errors.Is(err, trace.ErrOrder) && errors.As(err, &misplaced):
			return generalFault("expected node #%d: %v", v.next, misplaced.Err)
		case err != nil:
			return err
		}
		n, err := v.checkNode(ctx, &claimed)
		if err == nil && n.ID == trace.Root {
			err = sink.Begin(v.reader.Header())
		}
		if err == nil {
			v.rightNodes, v.rightBest = v.rightNodes+1, v.best
			err = sink.Add(n)
		}
		if err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func (v *verifier) checkEnd(ctx context.Context, summary trace.Summary) error {
	if err := v.backtrackTo(ctx, search.NoNode); err != nil {
		return err
	}
	if fault := v.untried.hiding(v.best); fault != nil {
		v.faultyLine, fault.Miss.Got = fault.FileLine, summary.Answer
		return fault
	}
	if summary.Answer != v.best {
		fault := generalFault("the summary gives the answer %d, expected %d", summary.Answer, v.best)
		fault.Kind, fault.Miss = facts.AnswerFault, &facts.Miss{Want: v.best, Got: summary.Answer}
		return fault
	}
	if summary.Nodes != v.rightNodes {
		return generalFault("the summary counts %d nodes, but the trace holds %d", summary.Nodes, v.rightNodes)
	}
	return nil
}

func (v *verifier) faultLine() int {
	if v.faultyLine > 0 {
		return v.faultyLine
	}
	return v.reader.Line()
}

// line returns the moves to the node on top of the stack.
func (v *verifier) line() board.Line {
	line := board.Line{}
	for i := 1; i < len(v.stack); i++ {
		line = append(line, v.stack[i].Dir)
	}
	return line
}

// fault blames a node that is a child of the top of the stack, or the root.
func (v *verifier) fault(kind facts.FaultKind, n *trace.Node, format string, args ...any) *facts.Fault {
	fault := &facts.Fault{Node: n.ID, Line: v.line(), Kind: kind, Problem: fmt.Sprintf(format, args...)}
	if len(v.stack) > 0 {
		fault.Line = append(fault.Line, n.Dir)
	}
	return fault
}

func generalFault(format string, args ...any) *facts.Fault {
	return &facts.Fault{Node: search.NoNode, Kind: facts.OtherFault, Problem: fmt.Sprintf(format, args...)}
}

// readToEnd makes sure that a trace called wrong is not also damaged.
func readToEnd(ctx context.Context, r *trace.Reader) error {
	for ctx.Err() == nil {
		_, err := r.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, trace.ErrOrder):
			return err
		}
	}
	return context.Cause(ctx)
}
