package scene

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

const (
	// SmallestNumber is the size below which a tile's number is not worth printing.
	SmallestNumber = 10
	// A cell's gap and its number's greatest width and size, as shares of the pitch.
	cellGap, numberWidth, numberSize = 0.07, 0.84, 0.6
	tightNumberSize                  = 0.7
	largestRounded                   = 8 // the largest board whose tiles are shapes of their own
)

// A BoardLook says how to paint a board. Only Side is needed.
type BoardLook struct {
	Side      float64
	NoNumbers bool // numbers are also dropped where they would be under SmallestNumber
	Tight     bool // numbers fill more of their tiles, for a board of [TightSide]
	Blank     bool // only the empty cells, for a reader to fill in

	Marked    []board.Cell // filled with MarkColor
	MarkColor theme.Color  // Accent if zero
	Dim       bool         // the tiles that are not marked fade
	Ringed    []board.Cell // circled, as the tiles that a move has just made
	Lane      []board.Cell // a row or column, framed in MarkColor

	Motions []board.Motion // of the next move: each tile that slides gets an arrow

	Frame Style // a thin line if zero
}

// SideFor returns the least side of a board on which every tile up to largest has a number of at least some size.
func SideFor(size int, largest int64, textSize float64) float64 {
	widest := Font{Size: textSize, Bold: true}.Width(strconv.FormatInt(largest, 10))
	return max(widest/numberWidth, textSize/numberSize) * (float64(size) + cellGap)
}

// TightSide is like [SideFor] at the ordinary text size, for a figure that has many boards.
func TightSide(size int, largest int64) float64 {
	return max(Strong.Width(strconv.FormatInt(largest, 10))/numberWidth, TextSize/tightNumberSize) * (float64(size) + cellGap)
}

// Board paints a board.
func Board(b board.Board, look BoardLook) Scene {
	look.MarkColor = cmp.Or(look.MarkColor, theme.Accent)
	p := boardPainter{BoardLook: look, board: b, pitch: look.Side / (float64(b.Size()) + cellGap)}
	p.numbered = !look.NoNumbers && look.Side >= SideFor(b.Size(), b.Max(), SmallestNumber)
	p.W, p.H = look.Side, look.Side

	radius := min(6, p.pitch*0.16)
	p.Add(Rect{W: p.W, H: p.H, Radius: radius, Style: Style{Fill: theme.Paper}})
	if b.Size() <= largestRounded || p.numbered || look.Blank {
		p.paintTiles()
	} else {
		p.paintMosaics()
	}
	frame := cmp.Or(look.Frame, Style{Stroke: theme.Line, Width: 1})
	out := frame.Width/2 - 0.5 // a thick frame grows outward, and leaves the tiles whole
	p.Add(Rect{X: -out, Y: -out, W: p.W + 2*out, H: p.H + 2*out, Radius: radius + out, Style: frame})
	p.paintOutlines()
	p.paintMotions()
	return p.Scene
}

type boardPainter struct {
	Scene
	BoardLook
	board    board.Board
	pitch    float64
	numbered bool
}

func (p *boardPainter) cellRect(c board.Cell) Rect {
	gap := p.pitch * cellGap
	return Rect{
		X: gap + float64(c.Col)*p.pitch, Y: gap + float64(c.Row)*p.pitch,
		W: p.pitch - gap, H: p.pitch - gap, Radius: min(4, p.pitch*0.11),
	}
}

func (p *boardPainter) colors(c board.Cell) (fill, ink theme.Color) {
	rank := board.Rank(p.board.At(c))
	marked := slices.Contains(p.Marked, c)
	switch {
	case p.Blank:
		return theme.Panel, theme.None
	case marked && rank == 0:
		return p.MarkColor.Soft(), theme.None
	case marked:
		return p.MarkColor, theme.OnStrong
	case rank == 0:
		return theme.Panel, theme.None
	case p.Dim:
		return theme.Tile(rank).Soft(), theme.Ink
	}
	return theme.Tile(rank), theme.TileInk(rank)
}

func (p *boardPainter) paintTiles() {
	size := p.board.Size()
	for i := range size * size {
		c := board.Cell{Row: i / size, Col: i % size}
		fill, ink := p.colors(c)
		r := p.cellRect(c)
		r.Fill = fill
		if p.Blank {
			r.Stroke, r.Width = theme.Grid, min(1, p.pitch*cellGap)
		}
		p.Add(r)
		if p.numbered && ink != theme.None {
			number := strconv.FormatInt(p.board.At(c), 10)
			f := NumberFont(number, p.pitch).In(ink)
			if p.Tight {
				f.Size = max(f.Size, TextSize)
			}
			f.Size = p.besideArrows(number, f)
			f.Bold = !p.Dim || fill == p.MarkColor
			p.Add(Text{Point{r.X + r.W/2, r.Y + r.H/2}, Middle, number, f})
		}
	}
}

// NumberFont returns the font that suits a number on a tile of some side.
func NumberFont(number string, side float64) Font {
	// Roomy cells look best with a smaller share, but never at the cost of ordinary size.
	size := min(side*numberSize, max(TextSize, side*0.48))
	return Font{Size: min(size, side*numberWidth/Font{Size: 1, Bold: true}.Width(number)), Bold: true, Color: theme.Ink}
}

func (p *boardPainter) paintMosaics() {
	size, first := p.board.Size(), p.cellRect(board.Cell{})
	var mosaics []Mosaic
	var place [256]int // by colour, the mosaic's index plus one
	for i := range size * size {
		fill, _ := p.colors(board.Cell{Row: i / size, Col: i % size})
		if fill == theme.Panel {
			continue
		}
		if place[fill] == 0 {
			mosaics = append(mosaics, Mosaic{At: Point{first.X, first.Y}, Pitch: p.pitch, Side: first.W, Fill: fill})
			place[fill] = len(mosaics)
		}
		m := &mosaics[place[fill]-1]
		m.Squares = append(m.Squares, [2]uint8{uint8(i / size), uint8(i % size)})
	}
	for _, m := range mosaics {
		p.Add(m)
	}
}

func (p *boardPainter) paintOutlines() {
	if len(p.Lane) > 0 {
		a, b := p.cellRect(p.Lane[0]), p.cellRect(p.Lane[len(p.Lane)-1])
		lane := Rect{X: min(a.X, b.X), Y: min(a.Y, b.Y), W: max(a.X-b.X, b.X-a.X) + a.W, H: max(a.Y-b.Y, b.Y-a.Y) + a.H, Radius: a.Radius}
		p.Add(lane.grown(1, Style{Stroke: p.MarkColor, Width: min(3, max(1.5, p.pitch/8))}))
	}
	for _, c := range p.Ringed {
		width := min(2, max(1.2, p.pitch/14))
		ring := p.cellRect(c).grown(1.4*width, Style{Stroke: p.MarkColor, Width: width})
		p.Add(p.cellRect(c).grown(0.5*width, Style{Stroke: theme.Paper, Width: width}), ring)
	}
}

func (r Rect) grown(by float64, style Style) Rect {
	return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by, r.Radius + by, style}
}

// Tile paints one tile on its own, or an empty cell for 0.
func Tile(tile int64, side float64) Scene {
	rank := board.Rank(tile)
	face := Scene{W: side, H: side}
	if tile > 0 {
		number := strconv.FormatInt(tile, 10)
		face.Add(Text{Point{side / 2, side / 2}, Middle, number, NumberFont(number, side).In(theme.TileInk(rank))})
	}
	return face.Boxed(Style{Fill: theme.Tile(rank)}, min(4, side*0.11))
}
