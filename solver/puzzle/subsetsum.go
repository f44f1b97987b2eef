package puzzle

import (
	"strconv"

	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

var subsetSumKind = kind{
	name: "subset-sum", example: "15: 3 5 6 7", rules: []string{"over", "short"}, parse: parseSubsetSum,
	spellings: []string{"subsetsum", "sumofsubsets", "부분집합합", "부분집합의합", "부분수열의합", "부분합"},
}

// subsetSum looks for the subsets of some items that add up to a target. Its rules need the items to be positive.
type subsetSum struct {
	target int64
	items  []int64
}

func parseSubsetSum(text string) (model, error) {
	target, items, err := parseList(phrase.Errorf("a target"), text)
	if err != nil {
		return nil, err
	}
	s := &subsetSum{target: target}
	for _, item := range items {
		n, err := parseNumber(phrase.Errorf("an item"), item, 1, largestNumber)
		if err != nil {
			return nil, err
		}
		s.items = append(s.items, n)
	}
	return s, nil
}

func (s *subsetSum) String() string { return listed(s.target, s.itemTexts()) }

func (s *subsetSum) itemTexts() (texts []string) {
	for _, item := range s.items {
		texts = append(texts, strconv.FormatInt(item, 10))
	}
	return texts
}

func (s *subsetSum) shape() (depth, children int) { return len(s.items), len(takeOrLeave) }
func (s *subsetSum) facts() []any                 { return []any{"Target", s.target, "Items", s.itemTexts()} }

func (s *subsetSum) root() position {
	start := &subset{puzzle: s}
	for _, item := range s.items {
		start.rest += item
	}
	return start
}

// A subset has taken or left each of the first items.
type subset struct {
	puzzle          *subsetSum
	decided, choice int
	sum, rest       int64 // of the items taken, and of those not yet decided
}

const overRule = 0

func (s *subset) become(parent position, choice int) {
	*s = *parent.(*subset)
	item := s.puzzle.items[s.decided]
	s.decided, s.choice, s.rest = s.decided+1, choice, s.rest-item
	if choice == take {
		s.sum += item
	}
}

func (s *subset) breaks(rule int, _ int64) bool {
	if rule == overRule {
		return s.sum > s.puzzle.target
	}
	return s.sum+s.rest < s.puzzle.target
}

func (s *subset) evidence(rule int, _ int64) message {
	if rule == overRule { // with this rule on, the sum passes the target only by taking the last item
		return messageOf("cut.over", s.sum-s.lastItem(), s.lastItem(), s.puzzle.target)
	}
	return messageOf("cut.short", s.sum, s.rest, s.puzzle.target)
}

func (s *subset) lastItem() int64            { return s.puzzle.items[s.decided-1] }
func (s *subset) isSolution() bool           { return s.sum == s.puzzle.target }
func (s *subset) score() (int64, bool)       { return 0, false }
func (s *subset) label() message             { return messageOf(takeOrLeave[s.choice], s.lastItem()) }
func (s *subset) identity() (identity, bool) { return identity{s.sum, s.rest}, true }

func (s *subset) state(words *speaker) search.Value {
	return words.object(whole("sum", s.sum), whole("rest", s.rest))
}
