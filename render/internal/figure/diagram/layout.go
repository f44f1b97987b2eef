package diagram

import (
	"cmp"
	"math"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/graphviz"
)

// Room between neighbours in a level, and between levels.
const (
	cardGap, usualCardGap      = 10, 18
	leastLevelGap, usualGap    = 28, 44
	widestLevelGap, spanPerGap = 600, 9
)

// A Layout says where a diagram's cards stand. "Across" runs along a level, and "down" from one level to the next.
type Layout struct {
	across        []float64 // by node: its middle
	starts, ends  []float64 // by level
	breadth, down float64   // of the whole
	cards         []card    // as they were measured
}

// extents are the sizes from which a layout is made.
type extents struct {
	breadths []float64 // by node
	depths   []float64 // by level: its deepest card
	levels   [][]int
	cards    []card
	// For a tree, by node: its children, and how far from its middle its edges meet it.
	children [][]int
	offsets  []float64
}

func (d Diagram) measure() extents {
	e := extents{cards: d.cards(d.ports())}
	if d.Arrangement == DownwardWide {
		d.evenOut(e.cards)
	}
	for i, c := range e.cards {
		n := d.Nodes[i]
		for n.Level >= len(e.levels) {
			e.levels, e.depths = append(e.levels, nil), append(e.depths, 0)
		}
		breadth, depth := d.turn(c.W, c.H)
		entry, _ := d.turn(c.entry.X, c.entry.Y)
		e.offsets = append(e.offsets, entry-breadth/2)
		if n.Packed {
			breadth -= cardGap
		}
		e.breadths = append(e.breadths, breadth)
		e.levels[n.Level], e.depths[n.Level] = append(e.levels[n.Level], i), max(e.depths[n.Level], depth)
	}
	return e
}

// evenOut widens a card to a child's that is a digit or so wider. Or in a full level the child could not stand straight below it.
func (d Diagram) evenOut(cards []card) {
	const digit = 12
	for _, e := range slices.Backward(d.Edges) {
		if extra := cards[e.To].W - cards[e.From].W; extra > 0 && extra < digit {
			cards[e.From].W += extra
		}
	}
}

// turn converts between width and height on one hand, and across and down on the other.
func (d Diagram) turn(a, b float64) (float64, float64) {
	if d.Arrangement == Sideways {
		return b, a
	}
	return a, b
}

// tightest returns the least room that the cards can be squeezed into.
func (e extents) tightest() (breadth, down float64) {
	for level, nodes := range e.levels {
		sum := 0.0
		for _, i := range nodes {
			sum += e.breadths[i] + cardGap
		}
		breadth, down = max(breadth, sum-cardGap), down+e.depths[level]+leastLevelGap
	}
	return breadth, down - leastLevelGap
}

// Scale returns the enlargement at which the diagram will fit its canvas. It is quick, as it needs no layout.
func (d Diagram) Scale() float64 {
	switch {
	case d.Canvas.W == 0:
		return 1
	case d.Template != nil:
		return d.template().Scale()
	}
	return d.Enlargement(d.turn(d.measure().tightest()))
}

func (d Diagram) template() Diagram {
	t := *d.Template
	t.Arrangement = d.Arrangement
	return t
}

// Layout has Graphviz place the cards along their levels, then squeezes them into the canvas.
func (d Diagram) Layout() (Layout, error) {
	if d.Template != nil {
		return d.template().Layout()
	}
	graph := graphviz.Graph{Gap: usualCardGap, Ordered: len(d.Edges) == len(d.Nodes)-1}
	numbered := 0
	for _, n := range d.Nodes {
		if n.ID != "" {
			numbered++
		}
	}
	if numbered > MaxNodes {
		return Layout{}, ErrTooManyNodes
	}
	e := d.measure()
	for _, breadth := range e.breadths {
		graph.Widths = append(graph.Widths, max(1, breadth))
	}
	e.children = make([][]int, len(d.Nodes))
	for _, edge := range d.Edges {
		if graph.Ordered {
			e.children[edge.From] = append(e.children[edge.From], edge.To)
		}
		graph.Edges = append(graph.Edges, [2]int{edge.From, edge.To})
	}
	across, err := graphviz.Centers(graph)
	if err != nil {
		return Layout{}, err
	}
	roomAcross, roomDown := d.turn(d.Room(d.turn(e.tightest())))
	if d.Canvas.Fixed() { // a small diagram is enlarged rather than spread out, so it gets only the room that it needs
		breadth, down := e.tightest()
		zoom := max(1, min(roomAcross/(1.25*breadth), roomDown/(down+usualGap*float64(len(e.levels)-1))))
		roomAcross, roomDown = roomAcross/zoom, roomDown/zoom
	}
	l := Layout{across: across, cards: e.cards}
	l.spread(e, d.stretch(), cmp.Or(roomAcross, math.Inf(1)))
	l.stack(e, d.levelGaps(l, len(e.levels)), cmp.Or(roomDown, math.Inf(1)))
	return l, nil
}

// stretch is how far cards move apart to use a canvas's spare room.
func (d Diagram) stretch() float64 {
	if d.Canvas.Fixed() {
		return 1.6
	}
	return 1
}

// levelGaps returns the room wanted after each level: more where edges reach far, so that they stay apart.
func (d Diagram) levelGaps(l Layout, levels int) []float64 {
	gaps := make([]float64, levels)
	for _, e := range d.Edges {
		level, span := d.Nodes[e.From].Level, math.Abs(l.across[e.From]-l.across[e.To])
		gaps[level] = max(gaps[level], usualGap, min(span/spanPerGap, widestLevelGap))
		if d.Arrangement == Sideways {
			gaps[level] = max(gaps[level], 1.5*usualGap)
		}
		if d.Canvas.Fixed() { // spread into whatever room there is
			gaps[level] = max(gaps[level], 4*usualGap)
		}
	}
	return gaps
}

// stack sets the levels one after another, with as much of the wanted gaps as the room allows.
func (l *Layout) stack(e extents, wanted []float64, room float64) {
	_, tightest := e.tightest()
	extra := 0.0
	for _, gap := range wanted[:len(wanted)-1] {
		extra += gap - leastLevelGap
	}
	share := max(0, min(1, (room-tightest)/(extra+1e-3)))
	start := 0.0
	for level, depth := range e.depths {
		l.starts, l.ends, l.down = append(l.starts, start), append(l.ends, start+depth), start+depth
		start += depth + leastLevelGap + share*(wanted[level]-leastLevelGap)
	}
}

// spread moves the cards apart by a factor, but over no more than room, and keeps their order.
func (l *Layout) spread(e extents, stretch, room float64) {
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

// offCenter returns how far a node of a tree stands past the middle of its children.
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
