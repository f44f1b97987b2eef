package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// FigureOptions say what [Draw] shows. The zero value is the tree, folded to about 20 nodes,
// in the light theme and at its own size. A view ignores the options that are not for it.
type FigureOptions struct {
	Options
	View  View
	Theme Theme
	// Size makes the figure exactly this large, and folds it until its text is at least [LegibleText].
	Size Size
	// Bare leaves out the title and the legend, for a slide or a post that has its own.
	Bare bool
	// Plain leaves out node numbers and exit conditions, as a textbook does.
	Plain bool

	// For the tree, the icicle and the DAG:

	// Root draws only what is below a node, named as [search.Find] takes it; in 2048, by its number or its moves.
	Root   string
	Levels *int // draw at most this many levels below the top

	// For the tree and the DAG:

	MaxNodes int    // draw up to this many nodes, and fold no further to fit Size
	RankDir  string // "TB" or "LR", as in Graphviz; if empty, TB unless the other fits Size better

	// For the tree:

	// Path highlights the line to a node, named as for Root, in place of the winning line.
	Path   string
	At     *search.ID // show the search as it stands on entering this node
	Boards string     // which nodes show their boards: "all", "uncut" or "line"; if empty, all unless only line fits Size
	Frames bool       // play the search: each call and each return
	Code   bool       // show the program beside the tree, with the line of At or of each frame lit
	// Ghost draws the search on the layout of [FigureData.Unpruned], with what it never visited faded.
	// Figures that differ only in their rules then have every node in the same place.
	Ghost bool

	// For the icicle:

	ColorBy string // "reach" or "rule"; if empty, rule for a pruned search and otherwise reach
}

// A Theme is a set of colours.
type Theme string

// The themes.
const (
	LightTheme Theme = "light"
	DarkTheme  Theme = "dark"
	PrintTheme Theme = "print" // grey only
)

// A Size is a width and a height in pixels.
type Size struct{ Width, Height int }

// LegibleText is the size in pixels of text that can be read from the back of a room.
const LegibleText = sheet.LegibleText

// ParseSize reads "slide", which is 1920×1080, or a size such as "1280x720".
func ParseSize(text string) (Size, error) {
	if text == "slide" {
		return Size{1920, 1080}, nil
	}
	w, h, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x").Replace(text), "x")
	width, errWidth := strconv.Atoi(w)
	height, errHeight := strconv.Atoi(h)
	if errWidth != nil || errHeight != nil {
		return Size{}, phrase.Errorf("unknown size %q: give slide, or pixels as in 1280x720", text)
	}
	return Size{width, height}, Size{width, height}.validate()
}

func (s Size) validate() error {
	const least, most = 100, 1_000_000
	if min(s.Width, s.Height) < least || max(s.Width, s.Height) > most {
		return phrase.Errorf("the size %d×%d is out of range: each side takes %d to %d pixels", s.Width, s.Height, least, most)
	}
	return nil
}

var palettes = map[Theme]*theme.Palette{LightTheme: theme.Light, DarkTheme: theme.Dark, PrintTheme: theme.Print}

// Choices returns the words that an option takes, given the name of its flag.
func Choices(option string) (words []string) {
	switch option {
	case "view":
		for _, spec := range views {
			words = append(words, string(spec.Name))
		}
	case "theme":
		words = asStrings(LightTheme, DarkTheme, PrintTheme)
	case "rankdir":
		words = asStrings(view.Downward, view.Rightward)
	case "boards":
		words = asStrings(view.AllPictures, view.UncutPictures, view.LinePictures)
	case "color-by":
		words = asStrings(boardview.ByReach, boardview.ByRule)
	}
	return words
}

func asStrings[Word ~string](words ...Word) (texts []string) {
	for _, word := range words {
		texts = append(texts, string(word))
	}
	return texts
}

// Validate reports options that describe no figure, whatever the search.
func (o FigureOptions) Validate() error {
	switch {
	case o.MaxNodes < 0:
		return fmt.Errorf("cannot draw %d nodes: choose 1 or more", o.MaxNodes)
	case o.Levels != nil && *o.Levels < 0:
		return fmt.Errorf("cannot draw %d levels: choose 0 or more", *o.Levels)
	case o.At != nil && o.Path != "":
		return fmt.Errorf("cannot highlight both the stack at #%d and a line of your own: choose one", *o.At)
	case o.At != nil && o.Frames:
		return fmt.Errorf("cannot both stop at #%d and play every frame: choose one", *o.At)
	case o.Plain && (o.At != nil || o.Frames):
		return errors.New("a search in progress is told by its nodes' numbers, so it cannot be plain")
	case o.Ghost && (o.At != nil || o.Frames || o.Code || o.MaxNodes > 0 || o.Boards != ""):
		return errors.New("a ghost is a still picture of whole levels: it takes no node to stop at, frames, code, number of nodes or choice of boards")
	case o.Size != Size{} && o.Size.validate() != nil:
		return o.Size.validate()
	}
	return cmp.Or(oneOf("view", string(o.View)), oneOf("theme", string(o.Theme)), oneOf("rankdir", o.RankDir),
		oneOf("boards", o.Boards), oneOf("color-by", o.ColorBy))
}

func oneOf(option, word string) error {
	if choices := Choices(option); word != "" && !slices.Contains(choices, word) {
		return fmt.Errorf("unknown %s %q: choose from %s", option, word, strings.Join(choices, ", "))
	}
	return nil
}

func (o FigureOptions) forView() view.Options {
	return view.Options{
		Printer: o.printer(), Title: o.Title, Bare: o.Bare, NoLegend: o.Bare, Plain: o.Plain,
		Canvas: sheet.Canvas{W: float64(o.Size.Width), H: float64(o.Size.Height)},
	}
}

func (o FigureOptions) forTree() view.TreeOptions {
	return view.TreeOptions{
		Options: o.forView(), At: o.At, Code: o.Code, Levels: o.Levels,
		MaxNodes: o.MaxNodes, Direction: view.Direction(o.RankDir), Pictures: view.Pictures(o.Boards),
	}
}
