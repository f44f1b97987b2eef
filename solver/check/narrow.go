package check

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/solver/internal/reach"
	"github.com/tiletree/tiletree/trace/board"
)

// Most boards have hundreds of winning lines, so a search can lose many branches and still be right.
// A narrow board has only a few, and they take every move.

// mostWinningLines is the most that a narrow board has. Its last move always wins in two opposite directions.
const mostWinningLines = 8

// A branch names a part of the search that a program might lose: an opening, a move after
// another at some depth, or a move beside others that change nothing.
type branch string

// narrowBoards returns dense boards, each with a branch that all its winning lines need and no earlier board's do.
func narrowBoards(ctx context.Context, depth int) ([]board.Board, error) {
	// Past ten moves, each one more at least doubles the cost of a candidate.
	const mostCandidates, deepestAtFullCount = 6000, 10
	random := rand.New(rand.NewPCG(0, 2))
	var boards []board.Board
	covered := map[branch]bool{}
	for i := range mostCandidates >> max(0, depth-deepestAtFullCount) {
		candidate := denseBoard(random, 3+i%2)
		if len(boards) > 0 && random.IntN(2) == 0 {
			candidate = swapped(random, boards[random.IntN(len(boards))]) // far likelier to be narrow than a new board
		}
		lines, err := fewWinningLines(ctx, candidate, depth)
		if err != nil {
			return nil, err
		}
		// If a board needs no new branch, its images hardly do, since every image of an earlier board had its turn.
		if !slices.ContainsFunc(neededBranches(candidate, lines), func(name branch) bool { return !covered[name] }) {
			continue
		}
		for _, b := range candidate.Images() {
			lines, err := fewWinningLines(ctx, b, depth)
			if err != nil {
				return nil, err
			}
			known := len(covered)
			for _, name := range neededBranches(b, lines) {
				covered[name] = true
			}
			if len(covered) > known {
				boards = append(boards, b)
			}
		}
	}
	return boards, nil
}

// denseBoard has 4 to 6 tile values, and hardly an empty cell.
func denseBoard(random *rand.Rand, size int) board.Board {
	values := 4 + random.IntN(3)
	ranks := make([]byte, size*size)
	for i := range ranks {
		if i == 0 || random.IntN(12) > 0 {
			ranks[i] = byte(smallestRank + random.IntN(values))
		}
	}
	return board.FromRanks(size, ranks)
}

// swapped exchanges two cells.
func swapped(random *rand.Rand, b board.Board) board.Board {
	ranks := []byte(b.Ranks())
	i, j := random.IntN(len(ranks)), random.IntN(len(ranks))
	ranks[i], ranks[j] = ranks[j], ranks[i]
	return board.FromRanks(b.Size(), ranks)
}

// fewWinningLines returns the winning lines of a narrow board, and none for any other.
func fewWinningLines(ctx context.Context, b board.Board, depth int) ([]board.Line, error) {
	sooner, err := reach.Largest(ctx, b, max(0, depth-1))
	if err != nil {
		return nil, err
	}
	answer := 2 * sooner
	count, err := reach.Lines(ctx, b, depth, answer)
	if count == 0 || count > mostWinningLines {
		return nil, err
	}
	lines := []board.Line{{}}
	for left := depth - 1; left >= 0 && err == nil; left-- {
		lines, err = stillWinning(ctx, b, lines, left, answer)
	}
	return lines, err
}

// neededBranches returns the branches that all the lines go through.
func neededBranches(start board.Board, lines []board.Line) []branch {
	var needed []branch
	for i, line := range lines {
		used := branchesOf(start, line)
		if i == 0 {
			needed = used
		}
		needed = slices.DeleteFunc(needed, func(name branch) bool { return !slices.Contains(used, name) })
	}
	return needed
}

// stillWinning lengthens lines by each move after which the moves left can make the answer.
func stillWinning(ctx context.Context, start board.Board, lines []board.Line, left int, answer int64) ([]board.Line, error) {
	var longer []board.Line
	for _, line := range lines {
		for _, d := range board.Dirs() {
			next := append(slices.Clone(line), d)
			wins, err := reach.Lines(ctx, start.Play(next), left, answer)
			if err != nil {
				return nil, err
			}
			if wins > 0 {
				longer = append(longer, next)
			}
		}
	}
	return longer, nil
}

func branchesOf(b board.Board, line board.Line) []branch {
	const longestOpening = 3
	branches := []branch{branch(line[:min(longestOpening, len(line)-1)].String())}
	for i, d := range line {
		dirs := board.Dirs()
		unchanging := slices.DeleteFunc(dirs[:], func(other board.Dir) bool { return b.Play(board.Line{other}) != b })
		branches = append(branches,
			branch(line[max(0, i-1):i+1].String()+" at depth "+strconv.Itoa(i)),
			branch(d.String()+" beside "+board.Line(unchanging).String()))
		b, _ = b.Move(d)
	}
	return branches
}
