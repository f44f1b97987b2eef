package observe

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// This file judges a program whose moves no call shows, by the rounds of its loops.

// A round is one pass through a loop: the steps from its head to the next at its head.
type round struct{ from, to int }

// roundsFrom returns the rounds of the loop whose head is a step, if it is one.
func roundsFrom(steps []step, at int) (rounds []round) {
	head, from := steps[at], at
	for k := at + 1; k < len(steps) && !steps[k].isOutside(head); k++ {
		if steps[k].height == head.height && steps[k].spot == head.spot {
			if k > from+1 {
				rounds = append(rounds, round{from, k})
			}
			from = k
		}
	}
	return rounds
}

// isOutside reports a step that cannot be in the loop that starts at head.
func (s step) isOutside(head step) bool {
	return s.height < head.height || s.height == head.height && (s.function != head.function || s.line < head.line)
}

// laneLoops returns the rounds of each outermost loop that has as many as the board has lanes.
func laneLoops(steps []step, lanes int) (loops [][]round) {
	for i := 0; i < len(steps); i++ {
		if rounds := roundsFrom(steps, i); len(rounds) == lanes {
			loops, i = append(loops, rounds), rounds[lanes-1].to
		}
	}
	return loops
}

// mostLoopLanes is the size of the largest board on which a loop over the lanes is shorter than one over the directions.
const mostLoopLanes = 3

// smallBusyBoard is to loops what busyBoard is to calls.
var smallBusyBoard = board.FromRanks(mostLoopLanes, []byte{2, 2, 3, 2, 0, 3, 4, 3, 3})

// longLoops returns the rounds of the loops that are too long to go over the lanes, by their heads.
func longLoops(steps []step) map[spot][]round {
	loops, inLoop := map[spot][]round{}, map[int]bool{}
	for i, s := range steps {
		if inLoop[i] {
			continue
		}
		if rounds := roundsFrom(steps, i); len(rounds) > mostLoopLanes {
			loops[s.spot] = append(loops[s.spot], rounds...)
			for _, r := range rounds {
				inLoop[r.to] = true
			}
		}
	}
	return loops
}

// A history holds the boards of a run's first steps. A board is legal once it is held and follows from a legal one, as the input is.
type history struct {
	*observer
	steps            []step
	held             []grids             // at each step
	firstAt, legalAt map[board.Board]int // steps, by canonical board
}

func (o *observer) newHistory(steps []step) *history {
	h := &history{observer: o, steps: steps, firstAt: map[board.Board]int{}, legalAt: map[board.Board]int{}}
	next := map[board.Board]bool{o.rules.canonical(o.Board): true}
	for i, s := range steps {
		h.held = append(h.held, o.reader.read(s.variables))
		for _, at := range h.held[i].places() {
			if !h.held[i][at].isBoard() {
				continue
			}
			b := o.rules.canonical(h.held[i][at].Board)
			if _, known := h.firstAt[b]; !known {
				h.firstAt[b] = i
			}
			if _, known := h.legalAt[b]; !known && next[b] {
				h.legalAt[b] = i
				for _, d := range board.Dirs() {
					next[o.rules.canonical(b.Play(board.Line{d}))] = true
				}
			}
		}
	}
	return h
}

func (h *history) isLegal(g grid, at int) bool {
	if !g.isBoard() {
		return false
	}
	since, legal := h.legalAt[h.rules.canonical(g.Board)]
	return legal && since <= at
}

// endOf returns the last grid that a place holds in a round, and the step since which it does.
func (h *history) endOf(r round, at place) (end grid, since int) {
	for i := r.from; i <= r.to; i++ {
		if g, found := h.held[i][at]; found && h.steps[i].height == h.steps[r.from].height && !g.equals(end) {
			end, since = g, i
		}
	}
	return end, since
}

// A reading takes each round of a loop for a move, whose result a place holds in the end.
type reading struct {
	at     place
	rounds int
	right  int     // the rounds that end with a new legal board
	wrong  []round // and those that end with a new one that is not
}

// read returns nil for rounds that move a lane at a time, and for a place whose boards are still being worked on.
func (h *history) read(rounds []round, at place) *reading {
	seen, wide, whole := &reading{at: at, rounds: len(rounds)}, false, false
	for _, r := range rounds {
		start := h.held[r.from][at]
		end, since := h.endOf(r, at)
		whole = whole || start.Sum() == h.Board.Sum() || end.Sum() == h.Board.Sum()
		if since <= r.from || end.isBoard() && (end.Max() == 0 || h.firstAt[h.rules.canonical(end.Board)] <= r.from) {
			continue
		}
		wide = wide || end.isBoard() && (!start.isBoard() || differsWidely(start.Board, end.Board))
		switch {
		case h.isLegal(end, r.to):
			seen.right++
		case slices.ContainsFunc(slices.Collect(maps.Values(h.legalAt)), func(i int) bool { return since < i && i <= r.to }):
			return nil
		default:
			seen.wrong = append(seen.wrong, r)
		}
	}
	if !wide || !whole {
		return nil
	}
	return seen
}

// likeliest returns the reading with the most right moves, and of several the innermost loop's. It returns nil if there is none.
func (h *history) likeliest() *reading {
	var readings []*reading
	loops := longLoops(h.steps)
	for _, head := range slices.SortedFunc(maps.Keys(loops), compareSpots) {
		all := grids{}
		for _, r := range loops[head] {
			for _, held := range h.held[r.from:r.to] {
				maps.Copy(all, held)
			}
		}
		for _, at := range all.places() {
			if r := h.read(loops[head], at); r != nil {
				readings = append(readings, r)
			}
		}
	}
	if readings == nil {
		return nil
	}
	// A pass that leaves a move half made can give a legal board by chance, so a reading without a fault counts double.
	worth := func(r *reading) int {
		if r.wrong == nil {
			return 2 * r.right
		}
		return r.right
	}
	return slices.MaxFunc(readings, func(a, b *reading) int { return cmp.Or(worth(a)-worth(b), a.rounds-b.rounds) })
}

// wrongMove returns the first wrong round as a finding. Of the legal boards that its lines name, it starts from the one that comes nearest.
func (h *history) wrongMove(seen *reading) *finding {
	r := seen.wrong[0]
	got, since := h.endOf(r, seen.at)
	starts := []grid{h.held[r.from][seen.at]}
	for _, at := range h.held[since].places() {
		if slices.ContainsFunc(h.steps[r.from:since], func(s step) bool { return s.names(at.variable()) }) {
			starts = append(starts, h.held[since][at])
		}
	}
	var found *finding
	least := 0
	for _, before := range slices.DeleteFunc(starts, func(g grid) bool { return !h.isLegal(g, r.from) }) {
		if nearest, distance := nearestMove(before.Board, got, h.turns()); found == nil || distance < least {
			move := facts.Observation{Kind: facts.ObservedMove, InLoop: true, Before: before.Board, Got: got.rows(), Nearest: nearest}
			found, least = new(tree).find(&node{grid: got, variable: seen.at.name}, h.steps[r.from].frame(), move), distance
		}
	}
	return found
}

// turns reports whether the program was seen to hold a turned or mirrored image of a legal board, as well as the board.
func (h *history) turns() bool {
	images := map[board.Board]bool{}
	for i, held := range h.held {
		for _, g := range held {
			if h.isLegal(g, i) {
				images[g.Board] = true
			}
		}
	}
	return 2*len(images) >= 3*len(h.legalAt)
}

// watchLoops lists the first wrong round of a loop that makes moves. If there is none, it adds the code that ran to seen, with no mark.
func (o *observer) watchLoops(ctx context.Context, seen *facts.Observation) *facts.Observation {
	watchers := []*observer{o, o.on(smallBusyBoard)}
	if o.Board.Size() > mostLoopLanes {
		watchers = watchers[1:]
	}
	for _, w := range watchers {
		r, err := w.replay(ctx, &recording{choose: nothing, fewerSteps: mostSteps / 2}, nil, beforeFirstCall)
		steps, held := w.afterInput(r.steps)
		if err != nil || !held {
			break
		}
		h, l := w.newHistory(steps), new(listing)
		if moves := h.likeliest(); moves != nil && moves.wrong != nil {
			if f := h.wrongMove(moves); f != nil {
				w.listMove(l, f, steps[moves.wrong[0].from:moves.wrong[0].to+1])
				return w.finish(l, f, r)
			}
		}
		// The outer lines are those that steer the search.
		l.addSteps(central, steps)
		l.putOuterFirst()
		l.addConstants(w.functions, r.steps)
		seen.Source, seen.Steps = l.lines(), len(steps)
	}
	return seen
}
