package faulty

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// Programs returns the ways to make the mistake that can differ in their answers, the plainest first.
func (m *Mistake) Programs(depth int) []Program {
	plain := Program{Mistake: m, Settings: trace.Settings{Depth: depth}}
	programs := []Program{plain}
	switch {
	case m.DependsOnOrder():
		programs = inEveryOrder(plain)
	case m.anyDepth:
		return atEveryDepth(plain)
	case m.ignoresStart:
		return vary(programs, func(p *Program) { p.ScoresLeavesOnly = true })
	case m.slide != nil || m.skips != nil:
		programs = inEveryDirection(plain)
	}
	if m.skipMatters {
		programs = vary(programs, func(p *Program) { p.SkipsUnchanged = true })
	}
	if m.keepsTurn {
		programs = vary(programs, func(p *Program) { p.StaysTurned = true })
	}
	if m.keepsSeen {
		programs = vary(programs, func(p *Program) { p.LeavesUnmarked = true })
	}
	return programs
}

// AllPrograms returns the programs of the whole catalogue.
func AllPrograms(depth int) []Program {
	var programs []Program
	for _, m := range Catalogue {
		programs = append(programs, m.Programs(depth)...)
	}
	return programs
}

// vary adds a changed copy of each program.
func vary(programs []Program, change func(*Program)) []Program {
	for _, p := range programs {
		change(&p)
		programs = append(programs, p)
	}
	return programs
}

func inEveryOrder(p Program) []Program {
	var programs []Program
	for _, p.Order = range Orders() {
		programs = append(programs, p)
	}
	p.Order, p.Style = nil, trace.Rotate
	return append(programs, p)
}

// atEveryDepth leaves out the depths that are right or off by one: those mistakes have names of their own.
func atEveryDepth(p Program) []Program {
	const deepestTried = 12 // two more than the harder version of the problem allows
	var programs []Program
	for moves := range max(deepestTried, p.Depth-2) + 1 {
		if moves < p.Depth-1 || moves > p.Depth+1 {
			p.ExtraMoves = moves - p.Depth - p.extraMoves
			programs = append(programs, p)
		}
	}
	return programs
}

// Orders returns the 24 orders of the four moves, UDLR first.
func Orders() []board.Line {
	orders, dirs := []board.Line{{}}, board.Dirs()
	for range dirs {
		var longer []board.Line
		for _, order := range orders {
			for _, d := range dirs {
				if !slices.Contains(order, d) {
					longer = append(longer, append(slices.Clone(order), d))
				}
			}
		}
		orders = longer
	}
	return orders
}

func inEveryDirection(p Program) []Program {
	const allFour = 0b1111
	programs := []Program{p}
	for set := 1; set < allFour; set++ {
		p.Only = nil
		for _, d := range board.Dirs() {
			if set>>d&1 == 1 {
				p.Only = append(p.Only, d)
			}
		}
		programs = append(programs, p)
	}
	slices.SortStableFunc(programs, func(a, b Program) int { return len(a.Only) - len(b.Only) })
	return programs
}

// Rank turns the programs that give all of some wrong results into one suspect for each mistake.
// A mistake in all four directions comes before one in a few, and one that fits any
// move order before one that needs a certain order. It also returns the likeliest program.
func Rank(fitting []Program, wrong int) (ranked []facts.Suspect, likeliest Program) {
	first := map[string]Program{}
	for _, p := range fitting {
		if _, known := first[p.Name]; !known {
			first[p.Name] = p
			ranked = append(ranked, facts.Suspect{Name: p.Name, Dirs: p.Only, Explains: wrong, Wrong: wrong})
		}
		s := &ranked[len(ranked)-1]
		if p.DependsOnOrder() && !slices.Contains(s.Orders, p.orderName()) {
			s.Orders = append(s.Orders, p.orderName())
		}
		if p.anyDepth {
			s.Depths = append(s.Depths, p.Moves())
		}
	}
	if len(ranked) == 0 {
		return nil, Program{}
	}
	slices.SortStableFunc(ranked, func(a, b facts.Suspect) int {
		return cmp.Or(min(len(a.Dirs), 1)-min(len(b.Dirs), 1), ordersRuledOut(a)-ordersRuledOut(b))
	})
	return ranked, first[ranked[0].Name]
}

func ordersRuledOut(s facts.Suspect) int {
	if s.Orders == nil {
		return 0
	}
	return len(Orders()) + 1 - len(s.Orders)
}

func (p Program) orderName() string {
	if p.Style == trace.Rotate {
		return p.Style.String()
	}
	return p.Order.String()
}
