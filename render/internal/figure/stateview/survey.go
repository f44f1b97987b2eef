package stateview

import (
	"sync"

	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/trace/search"
)

// A survey is what one pass through a search tells.
type survey struct {
	tree       search.Tree
	counts     search.Counts
	allSaved   bool // every cut declares its saving
	solutions  []search.ID
	rises      []search.ID // the nodes that beat every score before them
	reasons    []string    // the declared ones, then the others as they first occur
	cuts       map[string]int
	firstCuts  []search.ID
	onSquares  bool // cuts can be marked in their parents' pictures
	rules      []view.Rule
	background map[string]string
	pictures   sync.Map // search.ID → picture
}

func (s *survey) add(n search.Node) {
	const sampledCuts = 12
	s.counts.Add(n)
	if n.Solution {
		s.solutions = append(s.solutions, n.ID)
	}
	if n.Score != "" && (s.rises == nil || s.tree.Header().Goal.Better(n.Score, s.tree.Node(s.rises[len(s.rises)-1]).Score)) {
		s.rises = append(s.rises, n.ID)
	}
	if !n.IsCut() {
		return
	}
	if _, met := s.cuts[n.Cut.Reason]; !met {
		s.reasons = append(s.reasons, n.Cut.Reason)
	}
	if len(s.firstCuts) < sampledCuts {
		s.firstCuts = append(s.firstCuts, n.ID)
	}
	s.cuts[n.Cut.Reason]++
	s.allSaved = s.allSaved && n.Cut.Saved != nil
}

// farEnd returns the first deepest node of a subtree that is too deep to draw, so that the figure shows where it leads. Else it returns top.
func (s *survey) farEnd(top search.ID) search.ID {
	const drawable = 20 // levels
	n := s.tree.Node(top)
	end, depth := top, n.Depth+drawable
	for id := top + 1; id <= n.Last(); id++ {
		if below := s.tree.Node(id); below.Depth > depth && !below.IsCut() {
			end, depth = id, below.Depth
		}
	}
	return end
}
