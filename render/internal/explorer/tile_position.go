package explorer

import (
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// A position is what a line of moves leads to, whichever rules are on.
// Its values always follow the true rule, whatever the search did.
type position struct {
	step
	Turns   int                 `json:"turns"`
	Changed bool                `json:"changed"`
	Merges  int                 `json:"merges"`
	Max     int64               `json:"max"`
	Reach   int64               `json:"reach"`             // the largest tile that the moves left can make
	Options map[board.Dir]int64 `json:"options,omitempty"` // Reach after each move
}

// visited describes a node of the tree.
func (t tiles) visited(id search.ID) (*position, error) {
	n := t.tree.Node(id)
	p := &position{
		step:  stillStep(n.Board),
		Turns: n.Turns, Changed: n.Changed, Merges: n.Merges, Max: n.Max,
	}
	if id != trace.Root {
		p.step = moveStep(t.tree.Board(n.Parent), n.Dir, n.Board)
	}
	// A sound search that left out nothing below the node has found its values already.
	exact := t.tree.Header().Mistake == "" && int64(t.tree.Descendants(id)) == trace.FullSize(t.movesLeft(n.Depth))-1
	p.Reach, p.Options = t.tree.Largest(id), map[board.Dir]int64{}
	for _, child := range t.tree.Children(id) {
		p.Options[t.tree.Visit(child).Dir] = t.tree.Largest(child)
	}
	if exact {
		return p, nil
	}
	return t.valued(p, n.Board, n.Depth)
}

// skipped describes a position below a cut.
func (t tiles) skipped(line board.Line) (*position, error) {
	last := len(line) - 1
	before := t.tree.Board(trace.Root).Play(line[:last])
	after, merges := before.Move(line[last])
	return t.valued(&position{
		step:  moveStep(before, line[last], after),
		Turns: t.tree.Header().Turns(line[last]), Changed: after != before, Merges: merges, Max: after.Max(),
	}, after, len(line))
}

// valued returns p with Reach and Options from an exact search of its board.
func (t tiles) valued(p *position, b board.Board, depth int) (*position, error) {
	p.Reach, p.Options = b.Max(), map[board.Dir]int64{}
	left := t.movesLeft(depth)
	if left == 0 {
		return p, nil
	}
	for _, dir := range board.Dirs() {
		after, _ := b.Move(dir)
		value, err := t.reach(after, left-1)
		if err != nil {
			return nil, err
		}
		p.Options[dir], p.Reach = value, max(p.Reach, value)
	}
	return p, nil
}

func (t tiles) movesLeft(depth int) int { return max(0, t.tree.Header().Depth-depth) }

// A step is a board, and how its tiles got there from the board before.
type step struct {
	Board []byte `json:"board"` // a rank for each cell
	// The tile in cell i of the board before goes to cell i + Slides[i] × Stride.
	// The starting board has no slides, nor has one that a faulty move made.
	Slides []byte `json:"slides,omitempty"`
	Stride int    `json:"stride,omitzero"`
}

func stillStep(b board.Board) step { return step{Board: []byte(b.Ranks())} }

func moveStep(before board.Board, d board.Dir, after board.Board) step {
	s, size := stillStep(after), before.Size()
	if moved, _ := before.Move(d); moved != after {
		return s
	}
	index := func(c board.Cell) int { return c.Row*size + c.Col }
	s.Slides = make([]byte, size*size)
	s.Stride = [...]int{board.Up: -size, board.Down: size, board.Left: -1, board.Right: 1}[d]
	for _, m := range before.Motions(d) {
		s.Slides[index(m.From)] = byte((index(m.To) - index(m.From)) / s.Stride)
	}
	return s
}
