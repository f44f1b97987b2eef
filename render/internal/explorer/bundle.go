package explorer

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

// The most that one file holds. A browser unpacks all of it before the first picture.
const (
	maxFileNodes = 21_845    // a full tree of depth 7
	maxFileCells = 6_000_000 // a full tree of depth 5 on the largest board
)

// ErrTooLarge is wrapped by the error for a tree that does not fit in one file.
var ErrTooLarge = errors.New("the tree is too large for one file")

// A Search runs the search of some tree again, with other rules.
type Search func(trace.Rules) (*trace.Tree, error)

// A bundle is all the data of a single file: the positions once, and an overlay for each choice of rules.
type bundle struct {
	Positions []position `json:"positions"`
	Overlays  []overlay  `json:"overlays"` // the first is the one to start with
}

// An overlay says where one choice of rules cuts the tree of positions.
type overlay struct {
	Summary summary           `json:"summary"`
	Cuts    map[trace.ID]*cut `json:"cuts"` // by the node's number in this search
}

// Bundle gives a single file's data, as compressed JSON. The rules can be switched
// if there is a search to ask, and the unpruned tree fits in the file too.
func Bundle(tree *trace.Tree, search Search, reach facts.Reach) ([]byte, error) {
	h, size := tree.Header(), tree.Board(trace.Root).Size()
	room := min(maxFileNodes, maxFileCells/(size*size))
	if tree.Len() > room {
		return nil, fmt.Errorf("%w: it has %d nodes, and a file holds %d of %d×%d", ErrTooLarge, tree.Len(), room, size, size)
	}
	b, base := bundle{Overlays: []overlay{overlayOf(tree)}}, tree
	switchable := search != nil && Switchable(h) && trace.FullSize(h.Depth) <= int64(room)
	b.Overlays[0].Summary.Fixed = !switchable
	for rules := trace.Rules(0); switchable && rules <= trace.AllRules; rules++ {
		if rules == h.Prune {
			continue
		}
		other, err := search(rules)
		if err != nil {
			return nil, err
		}
		b.Overlays = append(b.Overlays, overlayOf(other))
		if rules == 0 {
			base = other
		}
	}
	d := newDescriber(base, reach)
	for id := range trace.ID(base.Len()) {
		p, err := d.visited(id)
		if err != nil {
			return nil, err
		}
		b.Positions = append(b.Positions, p)
	}
	return compress(b)
}

func overlayOf(tree *trace.Tree) overlay {
	o := overlay{Summary: NewIndex(tree).summary, Cuts: map[trace.ID]*cut{}}
	for id := range trace.ID(tree.Len()) {
		if c := cutOf(tree.Visit(id)); c != nil {
			o.Cuts[id] = c
		}
	}
	return o
}

func compress(value any) ([]byte, error) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(w).Encode(value), w.Close())
	return packed.Bytes(), err
}
