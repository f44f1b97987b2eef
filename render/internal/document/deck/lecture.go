package deck

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// Options say how a lecture is worded, and which of its parts are wanted.
type Options struct {
	Printer  *msg.Printer
	Palette  *theme.Palette // light if nil
	Title    string         // replaces the cover's own
	Sections []string       // without any, all are kept
	// LeftOut, if set, gets the title of each slide that is dropped for want of a legible figure.
	LeftOut func(title string)
}

// A lecture makes the slides that any search has.
type lecture struct {
	Options
	// searches holds one search under ever more rules. The last has them all.
	searches []view.TreePresenter
	growth   facts.Growth
	kind     string
}

// The kinds of lecture, as the keys of the sentences in which they differ.
const (
	of2048    = "2048"
	ofChoices = "any"   // a search that makes choices and takes them back
	ofCalls   = "calls" // a program that may be plain recursion
)

func (l lecture) say(key string, namesAndValues ...any) string {
	return l.Printer.Text("slides."+key, namesAndValues...)
}

// slide starts a slide with the title, points and notes under a key. A lecture's kind may have its own.
func (l lecture) slide(section, key string, layout Layout, namesAndValues ...any) Slide {
	part := func(name string) string {
		for _, candidate := range []string{key + "." + l.kind + "." + name, key + "." + name} {
			if l.Printer.Has("slides." + candidate) {
				return l.say(candidate, namesAndValues...)
			}
		}
		return ""
	}
	points := []string{part("first"), part("second"), part("third"), part("fourth")}
	return Slide{Section: section, Layout: layout, Title: part("title"), Points: points, Notes: part("notes")}
}

func (s Slide) showing(drawings ...drawing) []Slide {
	s.drawings = drawings
	return []Slide{s}
}

// painted drops the diagram that a view gives for DOT.
func painted(s scene.Scene, _ diagram.Diagram, err error) (scene.Scene, error) { return s, err }

// quoted bounds a user's text, so that the sentence around it fits a slide. The width is that of the text at ordinary size.
func quoted(text string, width float64) string { return scene.Plain.Clip(text, width) }

func (l lecture) pruned() view.TreePresenter { return l.searches[len(l.searches)-1] }

func (l lecture) cover(name string, values ...any) []Slide {
	const widest = 900
	s := l.slide("cover", "cover", Cover, append(values, "Name", quoted(name, widest))...)
	s.Title = cmp.Or(quoted(l.Title, widest), s.Title)
	return []Slide{s}
}

func treeDrawing(p view.TreePresenter, options view.TreeOptions) drawing {
	return func(o view.Options) (scene.Scene, error) {
		options.Options = o
		d, err := view.Tree(p, options)
		if err != nil {
			return scene.Scene{}, err
		}
		return d.Scene()
	}
}

// order shows a search going down to its first leaf, and backing up from its first finished branch.
func (l lecture) order(p view.TreePresenter) []Slide {
	const widestValue = 200
	t := p.Tree()
	leaf := t.Node(0)
	for id := leaf.ID + 1; id <= leaf.Last(); id++ {
		if n := t.Node(id); l.kind != ofCalls || !n.IsSkipped() {
			leaf = n
		}
	}
	var slides []Slide
	unchecked := len(t.Header().Rules) == 0 && len(l.pruned().Tree().Header().Rules) > 0
	if leaf.Depth > 0 {
		slides = l.slide("order", "descend", Wide, "Node", leaf.ID, "Depth", leaf.Depth, "Cut", leaf.IsCut(), "Unchecked", unchecked).
			showing(treeDrawing(p, view.TreeOptions{At: &leaf.ID}))
	}
	if n, found := firstToBackUp(t); found {
		slides = append(slides, l.slide("order", "backtrack", Wide, "Node", n.ID, "Value", quoted(state.Spell(n.Value, t.Header().Source.File), widestValue), "Parent", n.Parent, "Next", n.Last()+1, "Leaf", n.Descendants == 0).
			showing(treeDrawing(p, view.TreeOptions{At: &n.ID, Leaving: true}))...)
	}
	return slides
}

// firstToBackUp finds the first branch to finish that has a sibling after it, or failing that such a leaf that is not a cut.
func firstToBackUp(t search.Tree) (first search.Node, found bool) {
	for id := range search.ID(t.Len()) {
		if first.Descendants > 0 && id > first.Last() {
			break
		}
		n := t.Node(id)
		if n.Depth > 0 && n.Last() < t.Node(n.Parent).Last() && (!found && !n.IsCut() || n.Descendants > 0) {
			first, found = n, true
		}
	}
	return first, found
}

// code shows the whole program, on as many slides as it takes. Short pseudocode stays text in Markdown.
func (l lecture) code(program view.Program, key string, values ...any) (slides []Slide) {
	const mostLines, mostColumns, plainGain = 14, 40, 1.2
	on := func(layout Layout, columns int) []scene.Scene {
		return program.Listings(view.Options{Printer: l.Printer, Bare: true, Canvas: layout.canvas()}, columns)
	}
	layout, listings := Split, on(Split, 1)
	switch wide := on(Wide, 1); {
	case l.kind != ofCalls: // its points need the room beside the code
	case len(wide) == 1 && (len(listings) > 1 || wide[0].SmallestText() > plainGain*listings[0].SmallestText()):
		layout, listings = Wide, wide
	case len(listings) > 1:
		layout, listings = Wide, on(Wide, 2)
	}
	for i, listing := range listings {
		s := l.slide("code", key, layout, append(values, "Source", program.FirstNumber > 0, "Part", i+1, "Parts", len(listings))...)
		if program.FirstNumber == 0 && len(program.Lines) <= mostLines && !slices.ContainsFunc(program.Lines, func(line string) bool { return len([]rune(line)) > mostColumns }) {
			s.Code = program.Lines
		}
		slides = append(slides, s.showing(func(view.Options) (scene.Scene, error) { return listing, nil })...)
	}
	return slides
}

// withoutLine presents a search with no line highlighted and no findings, for a slide that is not yet about the answer.
type withoutLine struct{ view.TreePresenter }

func (p withoutLine) Traits() view.Traits {
	traits := p.TreePresenter.Traits()
	traits.End, traits.LineColor = p.Top(), theme.None
	return traits
}

func (withoutLine) Found(...search.ID) string { return "" }
