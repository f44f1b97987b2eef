package record

import (
	"regexp"
	"slices"

	"github.com/tiletree/tiletree/solver/probe"
)

// A sequence is a list that the search fills slot by slot, as in seq[at] = v.
type sequence struct {
	at       *variable
	offset   int // as in seq[at + 1]
	from, to int // the slots that are ever chosen
}

// sequenceOf looks for a subscript of the list by an argument that rises by one with each call,
// where each call fills that slot for its children and leaves the earlier ones alone. A slot that only ever gets one value is a mark, and no choice.
func sequenceOf(list *variable, calls []*node, code listing) *sequence {
	if !isList(list.distinct[0].text) || !list.changes {
		return nil
	}
	subscript := regexp.MustCompile(`(?:^|[^\pL\pN_])` + regexp.QuoteMeta(list.name) + `\[\s*(` + word.String() + `)\s*(?:([-+])\s*1\s*)?\]`)
	for _, match := range subscript.FindAllStringSubmatch(code.code, -1) {
		if at := find(calls[0].values, probe.Argument, match[1]); at != nil {
			s := &sequence{at: at.of, offset: map[string]int{"-": -1, "+": 1}[match[2]]}
			if s.fits(list, calls) {
				return s
			}
		}
	}
	return nil
}

func (s *sequence) fits(list *variable, calls []*node) bool {
	filled, choices := false, map[probe.JSON]bool{}
	s.from, _ = s.chosenAt(calls[0])
	length := len(cellsOf(list.distinct[0].text))
	for _, n := range calls {
		count, known := s.chosenAt(n)
		if !known || s.from < 0 || count != s.from+n.visit.Depth || n.valueOf(list) == nil {
			return false
		}
		if s.to = max(s.to, count); n.parent == nil {
			continue
		}
		slot := count - 1
		if now, before := n.valueOf(list), n.parent.valueOf(list); (now != before || len(choices) < 2) && slot < length {
			cells, earlier := cellsOf(now.text), cellsOf(before.text)
			if len(cells) != length || len(earlier) != length || !slices.Equal(cells[:slot], earlier[:slot]) || isList(cells[slot].text) {
				return false
			}
			filled, choices[cells[slot].text] = filled || cells[slot] != earlier[slot], true
		}
	}
	return filled && len(choices) > 1
}

// chosenAt returns how many cells of the whole list come before the slot that a call fills. s may be nil.
func (s *sequence) chosenAt(n *node) (count int, known bool) {
	if s != nil && n.valueOf(s.at) != nil {
		count, known = wholeNumber(n.valueOf(s.at).text)
		count += s.offset
	}
	return count, known
}
