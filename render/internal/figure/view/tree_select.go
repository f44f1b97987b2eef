package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/trace/search"
)

// A selection is the nodes that get cards under one fold.
type selection struct {
	fold
	levelOf  map[search.ID]int         // of each chosen node's card
	children map[search.ID][]search.ID // the chosen ones
	inLevel  map[int]int
	// skipped is the middle of the line, for which one card stands, and resumes the node that follows it.
	skipped []search.ID
	resumes search.ID
	// examples hang from the cards which would hide them, so that every rule shows, and a dead end.
	examples []search.ID
	extras   []search.ID // those, and the nodes that were chosen for the same reason
}

func (s *selection) take(parent, id search.ID, level int) {
	s.levelOf[id] = level
	s.inLevel[level]++
	s.children[parent] = append(s.children[parent], id)
}

func (s *selection) has(id search.ID) bool {
	_, chosen := s.levelOf[id]
	return chosen
}

// candidates returns the children that could have cards.
func (v *treeView) candidates(f fold, id search.ID) []search.ID {
	if f.sharedMarks {
		return v.family(id).uncut
	}
	return v.family(id).all
}

// choose picks the nodes to draw: the highlighted line, then its siblings, then whatever lies nearest to them.
func (v *treeView) choose(f fold) *selection {
	s := &selection{fold: f, levelOf: map[search.ID]int{v.top(): 0}, children: map[search.ID][]search.ID{}, inLevel: map[int]int{}}
	topDepth := v.tree.Node(v.top()).Depth
	for queue := v.chooseLine(s); len(queue) > 0; queue = queue[1:] {
		parent := queue[0]
		if v.tree.Node(parent).Depth-topDepth >= f.levels || v.toCome(parent) || f.longestLine > 0 && s.levelOf[parent]+1 >= f.longestLine {
			continue
		}
		children := v.childrenThatFit(s, parent)
		// What lies below a choice that changed nothing repeats its parent, so it waits its turn.
		for _, unchanged := range []bool{false, true} {
			for _, id := range children {
				if v.tree.Node(id).Unchanged == unchanged {
					s.take(parent, id, s.levelOf[parent]+1)
					queue = append(queue, id)
				}
			}
		}
	}
	v.chooseExamples(s)
	return s
}

// chooseLine takes the line, without its middle if it is too long, and returns the nodes that it took.
func (v *treeView) chooseLine(s *selection) (taken []search.ID) {
	line := v.line[:min(len(v.line), s.levels+1)]
	head, tail := line[:min(len(line), s.nodes)], line[:0]
	if s.longestLine > 0 && len(line) > s.longestLine {
		head, tail = line[:s.longestLine/2], line[len(line)-(s.longestLine-1)/2:]
		s.skipped, s.resumes = line[len(head):len(line)-len(tail)], tail[0]
		s.take(head[len(head)-1], s.skipped[0], len(head))
	}
	for i, id := range head[1:] {
		s.take(head[i], id, i+1)
	}
	for i, id := range tail {
		s.take(v.tree.Node(id).Parent, id, len(head)+1+i)
	}
	return slices.Concat(head, tail)
}

// childrenThatFit returns those of a node's children that are still to be chosen. They come all together or not at all,
// unless they are too many ever to fit: then the first few and the last stand for them.
func (v *treeView) childrenThatFit(s *selection, parent search.ID) []search.ID {
	all, taken := v.candidates(s.fold, parent), len(s.children[parent])
	room := s.nodes - len(s.levelOf)
	if s.breadth > 0 {
		room = min(room, s.breadth-s.inLevel[s.levelOf[parent]+1])
	}
	if len(all)-taken > room {
		if v.MaxNodes == 0 {
			room = min(room-1, v.Branching-taken) // the stub for the others takes a place too
		}
		if len(all) <= v.Branching || room < 1 {
			return nil
		}
		all = append(all[:max(1, room-1):max(1, room-1)], all[len(all)-min(1, room-1):]...)
	}
	return slices.DeleteFunc(slices.Clone(all), s.has)
}

// rejected returns the cut children that are marks on a chosen node's card.
func (v *treeView) rejected(s *selection, id search.ID) []search.ID {
	if !s.sharedMarks || v.tree.Node(id).Depth-v.tree.Node(v.top()).Depth >= v.levels {
		return nil
	}
	return v.family(id).cut
}

// chooseExamples adds a node of each kind that has none among the cards.
func (v *treeView) chooseExamples(s *selection) {
	if len(v.census.examples) == 0 {
		return
	}
	shown := v.kindsShown(s)
	for _, id := range v.census.examples {
		n := v.tree.Node(id)
		switch {
		case s.has(id), shown[v.kindOf(n)] && v.Kept == nil, s.mentions && !n.IsCut(),
			v.MaxNodes > 0 && len(s.levelOf)+len(s.examples) >= v.MaxNodes,
			len(s.examples) > 0 && v.leadsTo(s.examples[len(s.examples)-1], id):
			continue
		case (!s.sharedMarks || !n.IsCut()) && !s.mentions && s.has(n.Parent) && !slices.Contains(s.skipped, n.Parent) && len(s.children[n.Parent]) > 0:
			s.take(n.Parent, id, s.levelOf[n.Parent]+1)
		default:
			s.examples = append(s.examples, id)
		}
		s.extras = append(s.extras, id)
	}
}

func (v *treeView) kindsShown(s *selection) map[kind]bool {
	shown := map[kind]bool{}
	for id := range s.levelOf {
		if s.skipped != nil && id == s.skipped[0] {
			continue
		}
		for _, id := range append([]search.ID{id}, v.rejected(s, id)...) {
			if !v.toCome(id) {
				shown[v.kindOf(v.tree.Node(id))] = true
			}
		}
	}
	return shown
}

func (d *treeDescriber) examplesIn(first, last search.ID) []search.ID {
	return slices.DeleteFunc(slices.Clone(d.examples), func(id search.ID) bool { return id < first || id > last })
}

// addExamples hangs examples from the card that hides their parents, or that of their own parent.
func (d *treeDescriber) addExamples(card int, owner search.ID, examples []search.ID) {
	for _, id := range examples {
		n := d.tree.Node(id)
		switch {
		case d.mentions:
			tag, stub := ruleFor(d.presenter, n.Cut.Reason).Tag, &d.drawn.Nodes[card]
			stub.Remarks, d.tagged[n.Cut.Reason] = append(stub.Remarks, diagram.Remark{Text: tag.Name, Mark: tag}), true
		case d.kindOf(n).deadEnd:
			d.add(card, d.card(id, 0, d.family(id).cut), id, n.Parent != owner)
		default:
			d.add(card, d.card(id, n.Descendants, nil), id, n.Parent != owner)
		}
	}
}

// nodesOn counts the nodes that the cards of some examples stand for.
func (d *treeDescriber) nodesOn(examples []search.ID) (count int) {
	if d.mentions {
		return 0
	}
	for _, id := range examples {
		count += 1 + d.tree.Node(id).Descendants
	}
	return count
}
