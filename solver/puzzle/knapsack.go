package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

var knapsackKind = kind{
	name: "knapsack", example: "16: 40/2 30/5 50/10 10/5", rules: []string{"weight", "bound"}, parse: parseKnapsack,
	spellings: []string{"knapsack", "배낭", "냅색"},
}

// knapsack looks for the most valuable items that fit a capacity.
type knapsack struct {
	capacity int64
	items    []item // by falling value per weight, which the bound relies on
}

type item struct{ value, weight int64 }

func parseKnapsack(text string) (model, error) {
	capacity, items, err := parseList(phrase.Errorf("a capacity"), text)
	if err != nil {
		return nil, err
	}
	k := &knapsack{capacity: capacity}
	for _, pair := range items {
		valueText, weightText, isPair := strings.Cut(pair, "/")
		if !isPair {
			return nil, phrase.Errorf("found %.20q, expected an item as value/weight", pair)
		}
		value, errValue := parseNumber(phrase.Errorf("a value"), valueText, 0, largestNumber)
		weight, errWeight := parseNumber(phrase.Errorf("a weight"), weightText, 1, largestNumber)
		if err := cmp.Or(errValue, errWeight); err != nil {
			return nil, err
		}
		k.items = append(k.items, item{value, weight})
	}
	slices.SortStableFunc(k.items, func(a, b item) int { return cmp.Compare(b.value*a.weight, a.value*b.weight) })
	return k, nil
}

func (k *knapsack) String() string { return listed(k.capacity, k.itemTexts()) }

func (k *knapsack) itemTexts() (texts []string) {
	for _, it := range k.items {
		texts = append(texts, fmt.Sprintf("%d/%d", it.value, it.weight))
	}
	return texts
}

func (k *knapsack) shape() (depth, children int) { return len(k.items), len(takeOrLeave) }
func (k *knapsack) facts() []any                 { return []any{"Capacity", k.capacity, "Items", k.itemTexts()} }
func (k *knapsack) root() position               { return &packing{puzzle: k} }

// A packing has taken or left each of the first items.
type packing struct {
	puzzle          *knapsack
	decided, choice int
	value, weight   int64
}

const weightRule = 0

func (p *packing) become(parent position, choice int) {
	*p = *parent.(*packing)
	next := p.puzzle.items[p.decided]
	p.decided, p.choice = p.decided+1, choice
	if choice == take {
		p.value, p.weight = p.value+next.value, p.weight+next.weight
	}
}

// bound returns the value, in hundredths, of filling the room that is left with the remaining items
// and a fraction of one. It is rounded up, so it compares with a whole number as the exact bound does.
func (p *packing) bound() int64 {
	value, room := p.value, max(0, p.puzzle.capacity-p.weight)
	for _, it := range p.puzzle.items[p.decided:] {
		if it.weight > room {
			share := it.value * room
			return 100*(value+share/it.weight) + (100*(share%it.weight)+it.weight-1)/it.weight
		}
		value, room = value+it.value, room-it.weight
	}
	return 100 * value
}

func (p *packing) breaks(rule int, best int64) bool {
	if rule == weightRule {
		return !p.fits()
	}
	return p.decided < len(p.puzzle.items) && p.bound() <= 100*best
}

func (p *packing) evidence(rule int, best int64) message {
	if rule == weightRule { // with this rule on, a packing gets too heavy only by taking the last item
		return messageOf("cut.weight", p.weight-p.lastItem().weight, p.lastItem().weight, p.puzzle.capacity)
	}
	m := messageOf("cut.bound", 0, best)
	m.values[0] = p.boundText()
	return m
}

func (p *packing) boundText() string {
	bound := p.bound()
	return strings.TrimSuffix(fmt.Sprintf("%d.%02d", bound/100, bound%100), ".00")
}

func (p *packing) fits() bool           { return p.weight <= p.puzzle.capacity }
func (p *packing) showsBound() bool     { return p.fits() && p.decided < len(p.puzzle.items) }
func (p *packing) lastItem() item       { return p.puzzle.items[p.decided-1] }
func (p *packing) isSolution() bool     { return false }
func (p *packing) score() (int64, bool) { return p.value, p.fits() }

func (p *packing) label() message {
	return messageOf(takeOrLeave[p.choice], p.lastItem().value, p.lastItem().weight)
}

func (p *packing) identity() (identity, bool) {
	if p.showsBound() {
		return identity{p.value, p.weight, p.bound()}, true
	}
	return identity{p.value, p.weight, -1}, true
}

func (p *packing) state(words *speaker) search.Value {
	fields := []field{whole("value", p.value), whole("weight", p.weight)}
	if p.showsBound() {
		fields = append(fields, field{"bound", p.boundText()})
	}
	return words.object(fields...)
}
