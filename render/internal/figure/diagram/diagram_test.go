package diagram

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

var arrangements = []Arrangement{Downward, DownwardWide, Sideways}

// treeOf returns a tree in which node i+1 hangs from parents[i].
func treeOf(a Arrangement, parents ...int) Diagram {
	d := Diagram{Arrangement: a, Nodes: []Node{{ID: "0", Caption: "root", Picture: Dot{Side: 30}}}}
	for i, parent := range parents {
		n := Node{ID: strconv.Itoa(i + 1), Level: d.Nodes[parent].Level + 1, Caption: strings.Repeat("n", 1+i%5), Picture: Dot{Side: 30}}
		if i%3 == 0 {
			n.Tag = RuleTag(i, "rule")
			n.Remark("because")
		}
		d.Nodes, d.Edges = append(d.Nodes, n), append(d.Edges, Edge{From: parent, To: i + 1})
	}
	return d
}

func paint(t *testing.T, d Diagram) scene.Scene {
	t.Helper()
	s, err := d.Scene()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// dots returns the middle of each node's picture.
func dots(s scene.Scene) (middles []scene.Point) {
	for item := range s.Flat() {
		if r, isRect := item.(scene.Rect); isRect && r.Fill == theme.Muted {
			middles = append(middles, scene.Point{X: r.X + r.W/2, Y: r.Y + r.H/2})
		}
	}
	return middles
}

func TestNothingOverlapsInAnyArrangement(t *testing.T) {
	for _, a := range arrangements {
		for _, canvas := range []sheet.Canvas{{}, {W: 300}, {W: 800, H: 600}} {
			d := treeOf(a, 0, 1, 1, 1, 0, 5, 6, 6, 0)
			d.Canvas = canvas
			s := paint(t, d)
			if flaws := scenetest.Flaws(s); flaws != nil || len(scenetest.NodePlaces(s)) != 10 || canvas.W > 0 && s.W > canvas.W {
				t.Errorf("arrangement %d on %v is %g wide, with the flaws %q", a, canvas, s.W, flaws)
			}
		}
	}
}

func TestAParentIsCentredOnItsChildren(t *testing.T) {
	for _, a := range arrangements {
		d := treeOf(a, 0, 0, 0, 0)
		at := dots(paint(t, d))
		across := func(i int) float64 { x, _ := d.turn(at[i].X, at[i].Y); return x }
		if off := across(0) - (across(1)+across(4))/2; math.Abs(off) > 0.01 || across(1) > across(2) || across(3) > across(4) {
			t.Errorf("in arrangement %d the pictures stand at %v", a, at)
		}
	}
}

func TestATemplateKeepsPicturesInPlace(t *testing.T) {
	for _, a := range arrangements {
		full, bare := treeOf(a, 0, 1, 1, 0), treeOf(a, 0, 1, 1, 0)
		for i := range bare.Nodes {
			bare.Nodes[i].Tag, bare.Nodes[i].Remarks = Tag{}, nil
		}
		near := func(a, b scene.Point) bool { return math.Hypot(a.X-b.X, a.Y-b.Y) < 0.01 }
		if slices.EqualFunc(dots(paint(t, bare)), dots(paint(t, full)), near) {
			t.Errorf("in arrangement %d the tags take no room", a)
		}
		bare.Template = &full
		if got, want := dots(paint(t, bare)), dots(paint(t, full)); !slices.EqualFunc(got, want, near) {
			t.Errorf("in arrangement %d the pictures stand at %v, want %v", a, got, want)
		}
	}
}

func TestAPendingCardHidesAllButItsCaption(t *testing.T) {
	d := treeOf(Downward, 0)
	known := paint(t, d)
	d.Nodes[1].Pending = true
	if s := paint(t, d); scenetest.Words(s) != "root n ?" || s.W != known.W || s.H != known.H {
		t.Errorf("it says %q in %g×%g, and was %g×%g", scenetest.Words(s), s.W, s.H, known.W, known.H)
	}
}

func TestTheFirstRulesDifferWithoutColour(t *testing.T) {
	shapes, signs := map[Shape]bool{}, map[string]bool{}
	for i := range theme.RuleCount {
		shapes[RuleTag(i, "").Shape], signs[RuleTag(i, "").Sign()] = true, true
	}
	if len(shapes) != theme.RuleCount || len(signs) != theme.RuleCount {
		t.Errorf("the shapes are %v, and the signs %v", shapes, signs)
	}
}

func TestDOTKeepsTextAsText(t *testing.T) {
	d := treeOf(Sideways, 0)
	d.Title, d.Nodes[1].Caption, d.Edges[0].Label = "Title", `<b>&\N`, "<"
	d.Bare = true
	var out strings.Builder
	if err := d.WriteDOT(&out, theme.Light); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{`&lt;b&gt;&amp;\\N`: true, `"n0" -> "n1"`: true, "rankdir=LR": true, "<b>": false, "Title": false} {
		if strings.Contains(out.String(), text) != want {
			t.Errorf("%q is there: %t, in\n%s", text, !want, &out)
		}
	}
}

func TestTooManyNodesAreRefused(t *testing.T) {
	if _, err := treeOf(Downward, make([]int, MaxNodes)...).Layout(); !errors.Is(err, ErrTooManyNodes) {
		t.Errorf("got %v", err)
	}
}
