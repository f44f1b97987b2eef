package examples

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A Query describes the boards to find. On each of them, moving makes a larger tile than it starts with.
type Query struct {
	Side  int
	Depth int

	Moves       int         // the length of the shortest winning line; 0 for any
	MaxWinning  int64       // the most winning lines of Depth moves; 0 for any number
	GreedyFails bool        // greedy play must miss the answer
	Fire        trace.Rules // in the search with these rules, each must cut

	Seed  uint64 // the same query finds the same boards
	Tries int    // how many random boards to look at; 0 for [Query.Effort]'s choice
	// Tried, if not nil, is called for every board looked at.
	Tried func()
}

// Effort returns how many boards [Find] looks at. Unless Tries is set, that is fewer where each costs more.
func (q Query) Effort() int {
	const cells, most, least = 4_000_000, 200_000, 200
	if q.Tries > 0 {
		return q.Tries
	}
	return max(min(cells/max(q.Side*q.Side, 1), most)>>(max(q.Depth-trace.JudgeDepth, 0)/2), least)
}

// ErrImpossible is wrapped by the error for a query that no board can fit.
var ErrImpossible = errors.New("no such board exists")

func (q Query) validate() error {
	if err := (trace.Settings{Depth: q.Depth}).Validate(); err != nil {
		return err
	}
	switch {
	case q.Side < 1 || q.Side > board.MaxSize:
		return fmt.Errorf("side %d is out of range: choose 1 to %d", q.Side, board.MaxSize)
	case q.Moves < 0 || q.MaxWinning < 0 || q.Tries < 0:
		return errors.New("the moves, winning lines and tries cannot be negative")
	case q.Moves > q.Depth:
		return fmt.Errorf("%d moves do not fit in a depth of %d: search deeper or ask for fewer", q.Moves, q.Depth)
	case q.Side == 1 || q.Depth == 0:
		return fmt.Errorf("%w: a merge takes a side of at least 2 and a depth of at least 1", ErrImpossible)
	}
	if least := q.leastWinning(cmp.Or(q.Moves, q.Depth)); q.MaxWinning > 0 && q.MaxWinning < least {
		return fmt.Errorf("%w: at least %d lines win, since the last merge works from either side and any moves may follow it", ErrImpossible, least)
	}
	return nil
}

// leastWinning returns the fewest winning lines that a board can have if it is won in some moves.
func (q Query) leastWinning(moves int) int64 { return 2 << (2 * (q.Depth - moves)) }

// Find yields the random boards that fit a query, explained, until its effort is spent or it yields
// an error. No board is a turned or mirrored copy of an earlier one. The judge would accept their tiles.
func Find(ctx context.Context, q Query) iter.Seq2[facts.Explanation, error] {
	return func(yield func(facts.Explanation, error) bool) {
		if err := q.validate(); err != nil {
			yield(facts.Explanation{}, err)
			return
		}
		next, found := randomBoards(q.Side, q.Seed), map[board.Board]bool{}
		for range q.Effort() {
			b := next()
			if q.Tried != nil {
				q.Tried()
			}
			if found[canonical(b)] {
				continue
			}
			e, fits, err := q.examine(ctx, b)
			if err != nil {
				yield(facts.Explanation{}, err)
				return
			}
			if !fits {
				continue
			}
			found[canonical(b)] = true
			if !yield(e, nil) {
				return
			}
		}
	}
}

// FindAlike returns some boards that are equally hard, for a class: their shortest winning lines have one length, of at least three
// moves, they are at least half full and about equally so, and their winning lines differ in number by less than a factor of two.
// Where there are too few of those, as among 2×2 boards, it makes up the number with the nearest that it found.
func FindAlike(ctx context.Context, q Query, count int) ([]facts.Explanation, error) {
	const patience = 60 // candidates for each board wanted
	groups, candidates := map[hardness][]facts.Explanation{}, []facts.Explanation(nil)
	for e, err := range Find(ctx, q) {
		if err != nil {
			return nil, err
		}
		h := hardnessOf(e)
		groups[h], candidates = append(groups[h], e), append(candidates, e)
		if h.fair && len(groups[h]) == count {
			return groups[h], nil
		}
		if len(candidates)/patience >= count {
			break
		}
	}
	merit := func(e facts.Explanation) int {
		h := hardnessOf(e)
		if h.fair {
			return len(candidates) + len(groups[h])
		}
		return h.moves
	}
	slices.SortStableFunc(candidates, func(a, b facts.Explanation) int { return merit(b) - merit(a) })
	return candidates[:min(count, len(candidates))], nil
}

// A hardness is equal for boards that take about the same work to solve by hand.
type hardness struct {
	moves, fullness, winningBits int
	fair                         bool // not so easy as to be no exercise
}

func hardnessOf(e facts.Explanation) hardness {
	const leastMoves, grades = 3, 4
	ranks := e.Board.Ranks()
	h := hardness{
		moves: len(e.Line), winningBits: bits.Len64(uint64(e.WinningLines)),
		fullness: min(grades-1, grades*(len(ranks)-strings.Count(ranks, "\x00"))/len(ranks)),
	}
	h.fair = h.moves >= min(leastMoves, e.Depth) && h.fullness >= grades/2
	return h
}

// examine tries the cheapest conditions first.
func (q Query) examine(ctx context.Context, b board.Board) (e facts.Explanation, fits bool, err error) {
	if ctx.Err() != nil {
		return e, false, context.Cause(ctx)
	}
	fits, err = q.needsMoves(ctx, b)
	if !fits || err != nil {
		return e, false, err
	}
	e, err = explain.Best(ctx, b, q.Depth)
	if err != nil || q.MaxWinning > 0 && e.WinningLines > q.MaxWinning || q.GreedyFails && e.Greedy.Reached == e.Answer {
		return e, false, err
	}
	fits, err = q.rulesFire(ctx, b)
	return e, fits, err
}

// needsMoves reports whether the shortest winning line has a length that the query allows.
func (q Query) needsMoves(ctx context.Context, b board.Board) (bool, error) {
	fewest, most := max(q.Moves, 1), q.Depth
	if q.Moves > 0 {
		most = q.Moves
	}
	for q.MaxWinning > 0 && fewest < most && q.leastWinning(fewest) > q.MaxWinning {
		fewest++
	}
	tooFew, err1 := solver.Answer(ctx, b, fewest-1)
	enough, err2 := solver.Answer(ctx, b, most)
	if err := errors.Join(err1, err2); err != nil || tooFew == enough || most == q.Depth {
		return tooFew < enough, err
	}
	answer, err := solver.Answer(ctx, b, q.Depth)
	return answer == enough, err
}

func (q Query) rulesFire(ctx context.Context, b board.Board) (bool, error) {
	const mostNodes = 100_000 // a cut that comes later is of no use in an exercise
	if q.Fire == 0 {
		return true, nil
	}
	err := solver.Search(ctx, b, trace.Settings{Depth: q.Depth, Prune: q.Fire}, trace.Limit(&cutWaiter{awaited: q.Fire}, mostNodes))
	if errors.Is(err, errAllFired) || errors.Is(err, search.ErrTooManyNodes) {
		return errors.Is(err, errAllFired), nil
	}
	return false, err
}

var errAllFired = errors.New("every rule has fired")

// A cutWaiter is a sink that ends the search when all of some rules have cut.
type cutWaiter struct{ awaited trace.Rules }

func (*cutWaiter) Begin(trace.Header) error { return nil }
func (*cutWaiter) End(trace.Summary) error  { return nil }

func (w *cutWaiter) Add(n trace.Node) error {
	w.awaited &^= trace.RulesOf(n.Cut.Rule)
	if w.awaited == 0 {
		return errAllFired
	}
	return nil
}

// randomBoards returns a source of boards. How full they are and how many kinds of tile they
// hold varies from one to the next, since each query has its best chances somewhere else.
func randomBoards(side int, seed uint64) (next func() board.Board) {
	const judgeKinds = 10 // 2 to 1024
	random := rand.New(rand.NewPCG(seed, 0))
	ranks := make([]byte, side*side)
	return func() board.Board {
		kinds := 1 + random.IntN(min(side+2, judgeKinds))
		tiles := 1 + random.IntN(len(ranks))
		if random.IntN(4) == 0 { // on a large board, only a few tiles make for a short line
			tiles = 1 + random.IntN(2*side)
		}
		for i := range ranks {
			ranks[i] = 0
			if random.IntN(len(ranks)) < tiles {
				ranks[i] = board.Rank(2 << random.IntN(kinds))
			}
		}
		return board.FromRanks(side, ranks)
	}
}

// canonical returns the same board for all eight ways to turn and mirror one.
func canonical(b board.Board) board.Board {
	ranks := []byte(b.Ranks())
	for row := range slices.Chunk(ranks, b.Size()) {
		slices.Reverse(row)
	}
	least := b
	for _, mirrored := range []board.Board{b, board.FromRanks(b.Size(), ranks)} {
		for quarters := range 4 {
			if turned := mirrored.Turn(quarters); turned.Ranks() < least.Ranks() {
				least = turned
			}
		}
	}
	return least
}
