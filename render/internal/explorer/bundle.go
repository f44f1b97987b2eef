package explorer

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/klauspost/compress/gzip"

	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// The most that one file holds of one search. A browser unpacks all of it before the first picture.
const (
	maxFileNodes = 21_845    // a full 2048 tree of depth 7
	maxFileCells = 6_000_000 // a full 2048 tree of depth 5 on the largest board
	maxFileBytes = 24 << 20  // of the states and other texts of any other search
)

// ErrTooLarge is wrapped by the error for a tree that does not fit in one file.
var ErrTooLarge = phrase.Errorf("the tree is too large for one file")

// A Rerun runs a search again with other rules on. Past maxNodes it returns an error that wraps [search.ErrTooManyNodes].
type Rerun func(rules []string, maxNodes int64) (Search, error)

// A Bundle is all the data of a single file. Each part is compressed JSON, which the page unpacks when it needs it.
type Bundle struct {
	Shared   []byte         `json:"shared"`   // what the nodes are whichever rules are on
	Searches []packedSearch `json:"searches"` // the first is the one to start with
}

type packedSearch struct {
	Rules []string `json:"rules"`
	Data  []byte   `json:"data"`
}

// A visitOnly completes the shared node of its key.
type visitOnly struct {
	Key   string `json:"key"`
	Visit *visit `json:"visit"`
}

// Bundle packs the search, and each other choice of its rules that fits. Without a rerun there are none.
func (x *Index) Bundle(rerun Rerun, reach facts.Reach) (*Bundle, error) {
	if err := x.fitsFile(); err != nil {
		return nil, err
	}
	indexes, unpruned, err := x.choices(rerun)
	if err != nil {
		return nil, err
	}
	shared := []*node{}
	if unpruned != nil {
		if shared, err = unpruned.withReach(reach).allNodes(); err != nil {
			return nil, err
		}
	}
	for _, n := range shared {
		n.Visit = nil
	}
	b := &Bundle{Shared: compress(shared)}
	for _, choice := range indexes {
		var nodes any
		if unpruned != nil {
			nodes = choice.allVisits()
		} else if nodes, err = choice.withReach(reach).allNodes(); err != nil {
			return nil, err
		}
		s := choice.summary
		s.Fixed = len(indexes) == 1
		b.Searches = append(b.Searches, packedSearch{s.Rules, compress(map[string]any{"summary": s, "nodes": nodes})})
	}
	return b, nil
}

// choices returns x, and then the searches with its other choices of rules that fit in a file.
// 2048's 32 choices fit only by sharing the nodes of the unpruned search: without that one, it has no others.
func (x *Index) choices(rerun Rerun) (indexes []*Index, unpruned *Index, err error) {
	indexes = []*Index{x}
	if rerun == nil || x.summary.Fixed {
		return indexes, nil, nil
	}
	for _, rules := range subsets(x.summary.Reasons) {
		choice := x
		if !slices.Equal(rules, x.summary.Rules) {
			if choice, err = rerunForFile(rerun, rules); err != nil {
				return nil, nil, err
			}
		}
		if x.summary.tileSummary != nil && len(rules) == 0 {
			if unpruned = choice; unpruned == nil {
				break
			}
		}
		if choice != nil && choice != x {
			indexes = append(indexes, choice)
		}
	}
	return indexes, unpruned, nil
}

// rerunForFile returns nil for a search that is too large.
func rerunForFile(rerun Rerun, rules []string) (*Index, error) {
	s, err := rerun(rules, maxFileNodes)
	if errors.Is(err, search.ErrTooManyNodes) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if x := NewIndex(s); x.fitsFile() == nil {
		return x, nil
	}
	return nil, nil
}

// subsets returns every choice of some rules, starting with none.
func subsets(rules []reason) [][]string {
	all := [][]string{nil}
	for _, rule := range rules {
		for _, subset := range all {
			all = append(all, append(slices.Clone(subset), rule.Name))
		}
	}
	return all
}

// allNodes returns the nodes in visit order, from the made-up root if there is one.
func (x *Index) allNodes() (nodes []*node, err error) {
	for id := search.Top(x.tree); int(id) < x.tree.Len(); id++ {
		n, err := x.node(id)
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, n)
	}
	return nodes, nil
}

func (x *Index) allVisits() []visitOnly {
	visits := make([]visitOnly, x.tree.Len())
	for id := range search.ID(len(visits)) {
		visits[id] = visitOnly{x.key(id), x.visit(id)}
	}
	return visits
}

func compress(value any) []byte {
	var packed bytes.Buffer
	const level = 7                             // higher ones take several times as long
	w, _ := gzip.NewWriterLevel(&packed, level) // only a wrong level fails
	if err := errors.Join(json.NewEncoder(w).Encode(value), w.Close()); err != nil {
		panic(err) // these types always have a JSON form, and a buffer takes every write
	}
	return packed.Bytes()
}
