package lesson

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A stepSection tells one move of the winning line.
type stepSection struct {
	Heading, Effect, Choice string
	Boards                  page.Figure
}

// Ancestry names the starting tiles that make the answer, and says what the others do.
func (w explanation) Ancestry() string {
	text := sentences(w.sources(), w.Text("steps.places"))
	if others := tileCount(w.Board) - len(w.Shortest.Sources); others > 0 {
		return sentences(text, w.Text("steps.others", "Count", others))
	}
	return text
}

// mostListed is how many places prose names; more are better seen than read.
const mostListed = 8

func (w explanation) sources() string {
	sources := w.Shortest.Sources
	values := tilesAt(w.Board, sources)
	var tiles []string
	switch {
	case len(sources) > mostListed:
		tiles = w.tally(values)
	case slices.Min(values) == slices.Max(values):
		tiles = []string{w.Text("explain.equal-tiles-at", "Tile", values[0], "Cells", mapped(sources, board.Cell.String))}
	default:
		tiles = mapped(sources, func(c board.Cell) string { return w.Text("explain.tile-at", "Tile", w.Board.At(c), "Cell", c) })
	}
	return w.Text("steps.sources", "Tile", w.Answer, "Count", len(sources), "Tiles", tiles)
}

func tilesAt(b board.Board, cells []board.Cell) []int64 {
	tiles := make([]int64, len(cells))
	for i, c := range cells {
		tiles[i] = b.At(c)
	}
	return tiles
}

func tileCount(b board.Board) int {
	return len(slices.DeleteFunc([]byte(b.Ranks()), func(rank byte) bool { return rank == 0 }))
}

// Steps tells the shortest winning line.
func (w explanation) Steps() []stepSection {
	var sections []stepSection
	for i, step := range w.Shortest.Steps {
		sections = append(sections, stepSection{
			Heading: w.Text("steps.step", "Number", i+1, "Dir", step.Dir, "Role", w.role(step)),
			Effect:  w.effect(step), Choice: w.choice(i), Boards: w.stepBoards(i),
		})
	}
	return sections
}

// boardAfter returns the board and the goal's ancestors after some moves of a play.
func (w explanation) boardAfter(play facts.Play, moves int) (board.Board, []board.Cell) {
	if moves == 0 {
		return w.Board, play.Sources
	}
	return play.Steps[moves-1].Board, play.Steps[moves-1].Ancestors
}

func (w explanation) effect(step facts.Step) string {
	var text string
	switch len(step.Joins) {
	case 0:
		text = w.Text("steps.setup")
	case 1:
		join := step.Joins[0]
		text = w.Text("steps.join", "Half", join.Tile/2, "First", join.From[0], "Second", join.From[1], "Tile", join.Tile, "To", join.To)
	default:
		made := make([]int64, len(step.Joins))
		for i, join := range step.Joins {
			made[i] = join.Tile
		}
		text = w.Text("steps.joins", "Count", len(made), "Tiles", w.tally(made))
	}
	if others := step.Merges - len(step.Joins); others > 0 {
		text = sentences(text, w.Text("steps.other-merges", "Count", others, "Joined", len(step.Joins) > 0))
	}
	return text
}

// alternatives splits the moves that were not played into those that can still win and those that cannot.
func (w explanation) alternatives(step facts.Step, played ...board.Dir) (winners, losers []board.Dir) {
	winners = dirsWhere(func(d board.Dir) bool { return step.Options[d] == w.Answer && !slices.Contains(played, d) })
	return winners, dirsWhere(func(d board.Dir) bool { return step.Options[d] < w.Answer })
}

func bestOf(step facts.Step, dirs []board.Dir) (best int64) {
	for _, d := range dirs {
		best = max(best, step.Options[d])
	}
	return best
}

// choice says what the other moves are worth at step i. A run of forced moves, or of free ones, is told once, at its start.
func (w explanation) choice(i int) string {
	steps := w.Shortest.Steps
	if i == len(steps)-1 {
		return w.lastChoice(steps[i])
	}
	losing := func(i int) []board.Dir {
		_, losers := w.alternatives(steps[i])
		return losers
	}
	winners, losers := w.alternatives(steps[i], steps[i].Dir)
	switch {
	case len(winners) > 0 && len(losers) > 0:
		return w.Text("steps.choice", "Dirs", arrows(winners), "Losers", arrows(losers), "Answer", w.Answer)
	case i > 0 && len(losing(i-1)) == len(losers):
		return ""
	}
	end, other := i, int64(0)
	for ; end < len(steps)-1 && len(losing(end)) == len(losers); end++ {
		other = max(other, bestOf(steps[end], losing(end)))
	}
	key := "steps.forced"
	if len(losers) == 0 {
		key = "steps.free"
	}
	return w.Text(key, "Number", i+1, "Next", i+2, "Last", end, "Other", other, "Answer", w.Answer)
}

// lastChoice keeps the last move's opposite apart, since it always wins too.
func (w explanation) lastChoice(step facts.Step) string {
	opposite := step.Dir.Opposite()
	text := w.Text("steps.twin", "Twin", opposite.Arrow(), "Answer", w.Answer, "Vertical", opposite.Vertical())
	winners, losers := w.alternatives(step, step.Dir, opposite)
	if len(winners) > 0 {
		text = sentences(text, w.Text("steps.last-choice", "Dirs", arrows(winners), "Answer", w.Answer))
	}
	if len(losers) > 0 {
		text = sentences(text, w.Text("steps.last-forced", "Dirs", arrows(losers), "Other", bestOf(step, losers)))
	}
	return text
}
