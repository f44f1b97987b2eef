package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// A Presenter gives the views one search, with all that is particular to its puzzle.
type Presenter interface {
	Tree() search.Tree
	// Top returns the node at the top of the figure.
	Top() search.ID
	Traits() Traits
	// Label names the choices that led to a node, or to several siblings.
	Label(ids ...search.ID) string
	// FillState gives a card the picture of a node's state, and whatever must be said because the picture does not show it.
	FillState(card *diagram.Node, id search.ID, d Detail)
	// Keys explains what the presenter has put on some cards, the rules aside.
	Keys(cards []diagram.Node) []sheet.Key
	// Rules returns every reason for which the search may cut, in the order of the legend. The last also stands for any that are left out.
	Rules() []Rule
}

// Traits are the facts about a search that decide what is highlighted and how it is folded.
type Traits struct {
	End       search.ID   // of the line to highlight
	LineColor theme.Color // None if there is no such line
	Branching int         // the usual number of a node's children
	CutMarks  CutMarks
	HasGist   bool // a card without its picture still tells the gist of the state
	HasCalls  bool // a card shows its call, which is worth more than the rest of its picture
	AllPrint  bool // every call prints, so the output is a log that may give way to the nodes
	OneColor  bool // the main part of the state is a grid with one value on its background, which needs no text
	// Kept, if any, are the nodes beside the line that a folded tree keeps, in place of a cut by each rule and a dead end.
	Kept []search.ID
	// Faded, if any, reports whether a node and all below it are to be pale.
	Faded func(search.ID) bool
}

// CutMarks says whether the cut children of a node may be marks on its card, and not cards of their own.
type CutMarks uint8

// The choices.
const (
	NoMarks CutMarks = iota
	MarksIfCrowded
	MarksAlways
)

// A Rule is a reason for cuts, as figures show it.
type Rule struct {
	Reason string      // as in the tree's cuts
	Tag    diagram.Tag // the shape, colour and name by which its cuts are known
	// For the legend, beside the tag and beside its nameless mark:
	Meaning, MarkMeaning string
}

// Words are what a presenter says about a whole figure. Any of them may be empty.
type Words struct {
	Title, Subtitle string
	Warning         string // says that the search is faulty or incomplete
	Note            string // closes the legend; a tree has its own unless this is set
	Alt             string
	Line, Folded    string // the legend's words for the highlighted line, and for a pile of folded nodes
}

// Detail says how much a card shows of its node.
type Detail struct {
	Canvas      sheet.Canvas
	Brevity     Brevity
	Plain       bool // as in [Options]
	NoLegend    bool // nothing explains the rules, so the card must
	Tall        bool // texts may run to many lines, since a shorter card is tried if the figure gets too small
	NoPicture   bool
	MainPart    bool        // the picture shows only the part of the state that tells the most
	NoCall      bool        // a picture that has a board or a list of choices shows that in place of the call, if it tells siblings apart
	NoName      bool        // a call is only its arguments, if all are of one function
	NoOutput    bool        // the picture leaves out what the call printed
	ColorsOnly  bool        // the picture is small, and has no text
	Result      bool        // the highlighted line ends here, so the picture may point out what it found
	Merged      bool        // the card stands for every node with this state, and so says only what holds for all
	Unfinished  bool        // the search has not yet returned from the node
	KeepsRoom   bool        // an unfinished node is as large as it will be, so that frames stand still
	UnderParent bool        // the parent's card is in sight
	Rejected    []search.ID // cut children, which have no cards and are to be marked on this one
}

// Wrapped is [diagram.Wrapped], but a tall card takes more lines before it cuts a text short.
func (d Detail) Wrapped(text string, f scene.Font, width float64, usual int) []string {
	lines := diagram.Wrapped(text, f, width, usual)
	if d.Tall && len(lines) == usual && strings.HasSuffix(lines[usual-1], "…") {
		return diagram.Wrapped(text, f, 1.4*width, 3*usual)
	}
	return lines
}

// A Brevity is how few words a card has.
type Brevity uint8

// The degrees. A cut, for one, gives its evidence and its saving, then only its evidence, then only its rule.
const (
	Full Brevity = iota
	Brief
	Briefest
)

// RuleKeys returns the legend's entries for the rules that have cuts in a figure.
func RuleKeys(rules []Rule, drawn map[string]bool) []sheet.Key {
	var keys []sheet.Key
	for _, rule := range rules {
		if drawn[rule.Reason] {
			keys = append(keys, rule.Tag.Key(rule.Meaning))
		}
	}
	return keys
}

// newCard starts a node's card with its number and label.
func (o Options) newCard(p Presenter, id search.ID, level int) diagram.Node {
	if id == search.NoNode {
		return diagram.Node{Picture: diagram.Dot{Side: 12}}
	}
	return diagram.Node{ID: strconv.Itoa(int(id)), Level: level, Number: o.numbers(id), Caption: p.Label(id)}
}

// numbers returns a node's number or the ends of a run of nodes, unless the figure is plain.
func (o Options) numbers(ends ...search.ID) string {
	if o.Plain {
		return ""
	}
	names := make([]string, len(ends))
	for i, id := range ends {
		names[i] = number(id)
	}
	return strings.Join(names, " … ")
}

// RuleIndex returns the place of a reason among some rules, or the last place if it has none.
func RuleIndex(rules []Rule, reason string) int {
	if i := slices.IndexFunc(rules, func(r Rule) bool { return r.Reason == reason }); i >= 0 {
		return i
	}
	return len(rules) - 1
}

func ruleFor(p Presenter, reason string) Rule { return p.Rules()[RuleIndex(p.Rules(), reason)] }
