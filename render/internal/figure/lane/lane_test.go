package lane

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

var english, korean = msg.For(msg.English), msg.For(msg.Korean)

func TestEveryProgramEndsAsItsMoveDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 8).Draw(t, "size")
		b := board.FromRanks(size, rapid.SliceOfN(rapid.SampledFrom([]byte{0, 2, 2, 3, 4}), size*size, size*size).Draw(t, "ranks"))
		d := board.Dirs()[rapid.IntRange(0, 3).Draw(t, "direction")]
		style := rapid.SampledFrom([]trace.Style{trace.Copy, trace.Rotate}).Draw(t, "style")
		ends := func(lanes []Lane, after board.Board) {
			for i, l := range lanes {
				if want := Of(after, nil, d, style)[i].Tiles; !slices.Equal(l.result(), want) {
					t.Fatalf("with the mistake %q, %v ends as %v, want %v", l.Mistake, l.Tiles, l.result(), want)
				}
			}
		}
		ends(Of(b, nil, d, style), b.Play(board.Line{d}))
		for _, m := range mistake.All() {
			lanes, err := WithMistake(Of(b, nil, d, style), m.Name())
			if (err == nil) != m.InMove() {
				t.Fatalf("%q gives the error %v", m.Name(), err)
			}
			after, _ := m.Move(b, d)
			ends(lanes, after)
		}
	})
}

func TestATileIsWrittenBackToTheWrongCell(t *testing.T) {
	rows := Lane{Tiles: []int64{0, 2, 4}, Mistake: "left-in-place"}.Rows(english)
	wrong := rows[2]
	if !wrong.faulty || wrong.code != "write += 1; row[read] = tile" || !slices.Equal(wrong.Tiles, []int64{2, 0, 4}) ||
		!slices.Equal(wrong.wrong, []int{2}) || !slices.Equal(wrong.Marked, []int{1}) || !slices.Equal(rows[3].Tiles, []int64{2, 4, 0}) {
		t.Errorf("the rows are %+v", rows)
	}
}

func TestALongLaneKeepsTheStepThatGoesWrong(t *testing.T) {
	l := Lane{Tiles: []int64{2, 4, 2, 4, 2, 4, 2, 4, 8, 8, 16, 2, 4, 2}, Mistake: "double-merge"}
	want := "start|after the first 9 tiles|take 8: equal, so merge, but stay there|take 16: equal, so merge, but stay there|" +
		"after the other 3 tiles|the right result, to compare"
	var labels []string
	for _, row := range l.rows(english, 2) {
		labels = append(labels, row.Label)
	}
	if got := strings.Join(labels, "|"); got != want {
		t.Errorf("the rows are %s", got)
	}
}

func TestFiguresFitAndFramesStandStill(t *testing.T) {
	lanes := []Lane{{Tiles: []int64{0}}, {Tiles: slices.Repeat([]int64{1024, 0, 1024, 8}, 5)}}
	for _, f := range append(faults, fault{}, fault{style: trace.Rotate}) {
		lanes = append(lanes, Lane{Tiles: []int64{8, 0, 2, 2, 2, 4, 4}, Style: f.style, Mistake: f.name})
	}
	for i, l := range lanes {
		for _, canvas := range []sheet.Canvas{{}, {W: 328}, {W: 1920, H: 1080}} {
			o := Options{view.Options{Printer: []*msg.Printer{english, korean}[i%2], Canvas: canvas}, canvas.W != 328}
			still, frames := l.Figure(o), l.Frames(o)
			if flaws := scenetest.Flaws(still); flaws != nil || canvas.W > 0 && still.W > canvas.W || canvas.Fixed() && still.SmallestText() < sheet.LegibleText {
				t.Errorf("%+v on %v is %g wide, with text of %g and the flaws %q", l, canvas, still.W, still.SmallestText(), flaws)
			}
			if first := frames.Frame(0); first.W != still.W || first.H != still.H || frames.Count > 1 && len(scenetest.Words(first)) >= len(scenetest.Words(still)) {
				t.Errorf("the first frame of %+v on %v has another size, or shows all", l, canvas)
			}
		}
	}
}
