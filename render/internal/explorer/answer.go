package explorer

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// maxKeys bounds one request for nodes. The page asks for more in several.
const maxKeys = 2048

// A request is one question of the served page; templates/explorer/sources.js asks them.
type request struct {
	Ask      string    `json:"ask"`
	Keys     []string  `json:"lines"`
	Families []family  `json:"families"`
	ID       search.ID `json:"id"`
	Depth    *int      `json:"depth"`
	Mark     string    `json:"mark"`
	Like     string    `json:"like"` // the key of the node whose state the mark "equal" looks for
}

// Answer returns the reply to one of the page's questions. Both are JSON. Only 2048 needs a reach.
func (x *Index) Answer(ctx context.Context, question []byte, reach facts.Reach) ([]byte, error) {
	var r request
	if err := json.Unmarshal(question, &r); err != nil {
		return nil, fmt.Errorf("unreadable question: %w", err)
	}
	if asked := len(r.Keys) + len(r.Families); asked > maxKeys {
		return nil, fmt.Errorf("asked for %d nodes at once, and the limit is %d", asked, maxKeys)
	}
	reply, err := x.withReach(reach).reply(ctx, r)
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}

func (x *Index) reply(ctx context.Context, r request) (any, error) {
	marked, err := x.marker(ctx, r)
	if err != nil {
		return nil, err
	}
	switch r.Ask {
	case "summary":
		return x.summary, nil
	case "line":
		return x.keyAbove(r.ID, r.Depth)
	case "paths":
		return x.paths(r.Keys)
	case "families":
		return x.families(r.Families)
	case "next":
		return x.next(r.ID, marked), nil
	case "bars":
		return x.bars(func(n search.Node) bool { return r.Mark == "" || marked(n) }), nil
	}
	return nil, fmt.Errorf("unknown question %q", r.Ask)
}

// keyAbove returns the key of a node, or of its ancestor at some depth.
func (x *Index) keyAbove(id search.ID, depth *int) (string, error) {
	if id < 0 || int(id) >= x.tree.Len() {
		return "", fmt.Errorf("no node #%d: the search has %d nodes", id, x.tree.Len())
	}
	for depth != nil && x.tree.Node(id).Depth > max(*depth, 0) {
		id = x.tree.Node(id).Parent
	}
	return x.key(id), nil
}

func (x *Index) families(asked []family) (pages [][]*node, err error) {
	pages = make([][]*node, len(asked))
	for i, f := range asked {
		pages[i], err = x.family(f)
		if err != nil {
			return nil, err
		}
	}
	return pages, nil
}
