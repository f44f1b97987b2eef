package lesson

import (
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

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
