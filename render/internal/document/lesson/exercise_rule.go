package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// The exercises on the pruning rules. Each gives one node, which the rule may or may not cut.

// A ruleCase is what every such exercise starts from.
type ruleCase struct {
	practice
	rule trace.Rule
	cut  bool
	left int // the moves to go
}

// ruleCase has two or three of a sheet's five rules cut, so that guessing gets a student nowhere.
func (w worksheet) ruleCase(rule trace.Rule) ruleCase {
	rules, verdicts := trace.AllRules.List(), w.practice("verdicts")
	cut := verdicts.Perm(len(rules))[slices.Index(rules, rule)] < 2+verdicts.IntN(2)
	p := w.practice(rule.String())
	return ruleCase{p, rule, cut, 1 + p.IntN(3)}
}

func (w worksheet) askRule(c ruleCase, values ...any) *exercise {
	say := func(key string) string {
		return w.Text("worksheet."+key, append(values, "Rule", c.rule, "Cut", c.cut, "Left", c.left, "Saved", trace.FullSize(c.left)-1)...)
	}
	name := c.rule.String()
	return &exercise{
		Heading: say("rule.heading"), Question: say(name + ".question"),
		Parts:  []part{{Text: say("rule.cut")}, {Text: say("rule.safe"), Lines: 1}},
		Answer: sentences(say("rule.answer"), say(name+".answer")), aboutCuts: true,
	}
}

func (w worksheet) given(c ruleCase, b board.Board) []page.Figure {
	return []page.Figure{w.board(w.prefix+"given-"+c.rule.String(), w.Text("worksheet.given"), b, nil)}
}

func (w worksheet) noop() *exercise {
	c := w.ruleCase(trace.Noop)
	d := c.dir()
	b := c.board(3, func(b board.Board) bool { // some move changes nothing, so the board must be read with care
		unchanged := noopMoves(b)
		return len(unchanged) > 0 && len(unchanged) < 4 && slices.Contains(unchanged, d) == c.cut
	})
	e := w.askRule(c, "Last", d.Arrow())
	e.Given = w.given(c, b)
	return e
}

func (w worksheet) axis() *exercise {
	c := w.ruleCase(trace.Axis)
	first := c.dir()
	b := c.board(3, func(b board.Board) bool {
		after, merges := b.Move(first)
		return after != b && (merges == 0) == c.cut
	})
	e := w.askRule(c, "Previous", first.Arrow(), "Last", first.Opposite().Arrow())
	e.Given = w.given(c, b)
	return e
}

func (w worksheet) seen() *exercise {
	c := w.ruleCase(trace.Seen)
	c.left = 2 + c.IntN(2)
	earlier := 1 + c.IntN(c.left-1)
	if c.cut {
		earlier = c.left + c.IntN(2)
	}
	return w.askRule(c, "Earlier", earlier)
}

// bestFor returns a best so far on the side of a bound that the case needs, and as near to it as the sheet's answer allows.
func (w worksheet) bestFor(c ruleCase, bound int64) int64 {
	best := bound / 2
	if c.cut {
		best = bound
	}
	switch {
	case best != w.Answer:
		return best
	case c.cut:
		return best * 2
	}
	return best / 2
}

func (w worksheet) bound() *exercise {
	c := w.ruleCase(trace.Bound)
	c.left = 2 + c.IntN(2) // so that the best is never below the node's own tile
	largest := c.tile(4)
	bound := largest << c.left
	return w.askRule(c, "Max", largest, "Factor", 1<<c.left, "Bound", bound, "Best", w.bestFor(c, bound))
}

func (w worksheet) pairs() *exercise {
	c := w.ruleCase(trace.Pairs)
	c.left = 2
	for {
		tiles := make([]int64, 6)
		for i := range tiles {
			tiles[i] = c.tile(3)
		}
		slices.Sort(tiles)
		rounds := [][]int64{pairedUp(tiles), pairedUp(pairedUp(tiles))}
		bound := slices.Max(rounds[1])
		best := w.bestFor(c, bound)
		if bound > slices.Max(rounds[0]) && best >= slices.Max(tiles) { // the second round matters
			return w.askRule(c, "Tiles", spaced(tiles), "Rounds", mapped(rounds, spaced), "Bound", bound, "Best", best)
		}
	}
}

// pairedUp merges each pair of equal tiles once. The tiles are sorted, and stay so.
func pairedUp(tiles []int64) []int64 {
	var after []int64
	for i := 0; i < len(tiles); i++ {
		tile := tiles[i]
		if i+1 < len(tiles) && tiles[i+1] == tile {
			tile *= 2
			i++
		}
		after = append(after, tile)
	}
	slices.Sort(after)
	return after
}

func spaced(tiles []int64) string { return strings.Trim(fmt.Sprint(tiles), "[]") }
