package explorer

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// maxLines bounds one request for nodes. The page asks for more in several.
const maxLines = 2048

// A request is one question of the served page; templates/explorer/source-served.js asks them.
type request struct {
	Ask   string   `json:"ask"`
	Lines []string `json:"lines"`
	ID    trace.ID `json:"id"`
	Mark  string   `json:"mark"`
	Board []byte   `json:"board"` // the ranks that the mark "equal" looks for
}

// Answer gives the reply to one of the page's questions. Both are JSON.
func (x *Index) Answer(ctx context.Context, question []byte, reach facts.Reach) ([]byte, error) {
	var r request
	if err := json.Unmarshal(question, &r); err != nil {
		return nil, fmt.Errorf("unreadable question: %w", err)
	}
	reply, err := x.reply(ctx, r, reach)
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}

func (x *Index) reply(ctx context.Context, r request, reach facts.Reach) (any, error) {
	switch r.Ask {
	case "summary":
		return x.summary, nil
	case "line":
		if r.ID < trace.Root || int(r.ID) >= x.tree.Len() {
			return nil, fmt.Errorf("no node #%d: the search has %d nodes", r.ID, x.tree.Len())
		}
		return x.tree.Line(r.ID), nil
	case "nodes":
		return x.nodes(r.Lines, newDescriber(x.tree, reach))
	case "next", "overview":
		marked, err := x.marker(ctx, r.Mark, r.Board)
		if err != nil {
			return nil, err
		}
		if r.Ask == "next" {
			return x.next(r.ID, marked), nil
		}
		return x.overview(marked), nil
	}
	return nil, fmt.Errorf("unknown question %q", r.Ask)
}

// nodes describes those of the lines that the search visited or cut away.
func (x *Index) nodes(lines []string, d *describer) ([]node, error) {
	if len(lines) > maxLines {
		return nil, fmt.Errorf("asked for %d nodes at once, and the limit is %d", len(lines), maxLines)
	}
	h, nodes := x.tree.Header(), []node{}
	for _, text := range lines {
		line, err := board.ParseLine(text)
		if err != nil {
			return nil, err
		}
		id, whole := x.tree.Follow(line)
		isCut := x.tree.Visit(id).Cut.Rule != trace.NoRule && h.Mistake == ""
		var n node
		switch {
		case whole:
			n.Visit = x.visit(id)
			n.position, err = d.visited(id)
		case isCut && len(line) <= h.Depth:
			n.position, err = d.skipped(line)
		default:
			continue
		}
		if err != nil {
			return nil, err
		}
		if isCut && len(line) < h.Depth {
			moves := h.MovesFrom(trace.Visit{Turns: n.Turns})
			n.Children = moves[:]
		}
		nodes = append(nodes, n)
	}
	return nodes, nil
}
