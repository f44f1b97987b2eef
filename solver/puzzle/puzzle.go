// Package puzzle holds the built-in backtracking puzzles: queens, subset sum and knapsack.
// Each is a small model under one driver, which passes its search to a [search.Sink].
package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// A model is one instance of a puzzle. Its search tree is complete, with one number of
// children for every node, except that a solution has none.
type model interface {
	fmt.Stringer
	shape() (depth, children int)
	root() position
	// facts are the values that the title and the statement of the problem quote.
	facts() []any
}

// A position is a node of a model's tree. Rules go by their place among the kind's, and best is the best score so far.
type position interface {
	// become makes this position a child of parent, which may be itself.
	become(parent position, choice int)
	breaks(rule int, best int64) bool
	evidence(rule int, best int64) message // for a rule that it breaks
	isSolution() bool
	score() (score int64, scored bool)
	label() message // which follows from the depth and the last choice
	state(*speaker) search.Value
	// identity is equal for equal states. It is needless where no state can repeat.
	identity() (key identity, mayRepeat bool)
}

type identity [3]int64

// The choices for an item, in the order in which they are tried.
const take, leave = 0, 1

var takeOrLeave = [...]string{take: "take", leave: "leave"}

// A kind is a puzzle without its numbers.
type kind struct {
	name      string
	spellings []string // of its name, in lower case and with letters only
	example   string   // the textbook's instance
	rules     []string // in the order in which they are tried
	parse     func(arguments string) (model, error)
}

var kinds = []*kind{&queensKind, &subsetSumKind, &knapsackKind}

// A Puzzle is one instance, with the rules that its search prunes by.
type Puzzle struct {
	kind  *kind
	model model
	prune []string
}

var errZeroPuzzle = errors.New("there is no puzzle: make one with Parse")

// Examples returns the textbook instance of each puzzle.
func Examples() []Puzzle {
	var examples []Puzzle
	for _, k := range kinds {
		if p, err := Parse(k.name); err == nil {
			examples = append(examples, p)
		}
	}
	return examples
}

// Name returns the puzzle's name without its numbers, such as "queens".
func (p Puzzle) Name() string {
	if p.kind == nil {
		return ""
	}
	return p.kind.name
}

// String returns the puzzle as Parse reads it.
func (p Puzzle) String() string {
	if p.kind == nil {
		return ""
	}
	return p.kind.name + " " + p.model.String()
}

// Rules returns all the puzzle's rules, on or off, in the order in which they are tried.
func (p Puzzle) Rules() []string {
	if p.kind == nil {
		return nil
	}
	return slices.Clone(p.kind.rules)
}

// PrunedBy returns the same puzzle with other rules on: "all", "none", or names with commas between them.
func (p Puzzle) PrunedBy(rules string) (Puzzle, error) {
	if p.kind == nil {
		return p, errZeroPuzzle
	}
	on := map[string]bool{}
	for name := range strings.SplitSeq(strings.ToLower(rules), ",") {
		name = strings.TrimSpace(name)
		if name != "all" && name != "none" && !slices.Contains(p.kind.rules, name) {
			return p, phrase.Errorf("unknown pruning rule %.40q: the rules of %s are %s", name, p.kind.name, strings.Join(p.kind.rules, ", "))
		}
		on[name] = true
	}
	p.prune = slices.DeleteFunc(p.Rules(), func(rule string) bool { return !on[rule] && !on["all"] })
	return p, nil
}
