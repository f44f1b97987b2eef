package diagram

import (
	"cmp"
	"math"
	"slices"
)

// press spreads the cards by a factor, but over no more than room, and keeps their order.
func (l *Layout) press(e extents, stretch, room float64) {
	low, high := math.Inf(1), math.Inf(-1)
	for i, middle := range l.across {
		low, high = min(low, middle-e.breadths[i]/2), max(high, middle+e.breadths[i]/2)
	}
	tightest, _ := e.tightest()
	l.breadth = max(tightest, min((high-low)*stretch, room))
	for i, middle := range l.across {
		l.across[i] = (middle - low) * l.breadth / (high - low)
	}
	for _, level := range e.levels {
		slices.SortStableFunc(level, func(a, b int) int { return cmp.Compare(l.across[a], l.across[b]) })
	}
	// In a tree, parents move over the middle of their children. Where their neighbours stop them, the children come to them.
	for _, level := range slices.Backward(e.levels) {
		for _, i := range level {
			l.across[i] -= l.offCenter(e, i)
		}
		l.separate(e, level)
	}
	for depth, level := range e.levels[1:] {
		for _, i := range e.levels[depth] {
			off := l.offCenter(e, i)
			for _, child := range e.children[i] {
				l.across[child] += off
			}
		}
		l.separate(e, level)
	}
}

// offCenter gives how far a node of a tree stands past the middle of its children.
func (l *Layout) offCenter(e extents, i int) float64 {
	children := e.children[i]
	if children == nil {
		return 0
	}
	entry := func(i int) float64 { return l.across[i] + e.offsets[i] }
	return entry(i) - (entry(children[0])+entry(children[len(children)-1]))/2
}

// separate pushes a level's cards apart, and into the layout's breadth.
func (l *Layout) separate(e extents, level []int) {
	middles, breadths := make([]float64, len(level)), make([]float64, len(level))
	for k, i := range level {
		middles[k], breadths[k] = l.across[i], e.breadths[i]
	}
	// Pushing apart from either end favours that end; halfway between the two is even.
	forward := pushForward(pushBack(middles, breadths, l.breadth), breadths)
	back := pushBack(pushForward(middles, breadths), breadths, l.breadth)
	for k, i := range level {
		l.across[i] = (forward[k] + back[k]) / 2
	}
}

func pushForward(middles, breadths []float64) []float64 {
	pushed, free := make([]float64, len(middles)), 0.0
	for k, middle := range middles {
		pushed[k] = max(middle, free+breadths[k]/2)
		free = pushed[k] + breadths[k]/2 + cardGap
	}
	return pushed
}

func pushBack(middles, breadths []float64, free float64) []float64 {
	pushed := make([]float64, len(middles))
	for k, middle := range slices.Backward(middles) {
		pushed[k] = min(middle, free-breadths[k]/2)
		free = pushed[k] - breadths[k]/2 - cardGap
	}
	return pushed
}
