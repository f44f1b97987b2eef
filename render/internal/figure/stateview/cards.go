package stateview

import (
	"maps"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// Fill gives a card of the tree its state, and says how the node ended.
func (p Presenter) Fill(card *diagram.Node, id search.ID, d view.Detail) {
	n := p.tree.Node(id)
	p.fillPicture(card, n, d)
	if n.IsCut() {
		p.fillCut(card, n, d)
	}
	p.fillResult(card, n, d)
	p.fillRepeat(card, n, d)
	p.markRejected(card, id, d)
	p.fillReturn(card, n, d)
	ensureBody(card)
}

// FillState gives a card its state, and says whether that is a solution.
func (p Presenter) FillState(card *diagram.Node, id search.ID, d view.Detail) {
	n := p.tree.Node(id)
	if d.Merged {
		n = p.merger()(n)
	}
	p.fillPicture(card, n, d)
	p.fillResult(card, n, d)
	ensureBody(card)
}

// State paints one node's call and state, or returns an empty scene if it has neither.
func (p Presenter) State(id search.ID) scene.Scene {
	picture := p.detailedPicture(p.tree.Node(id), view.Detail{Unfinished: true})
	if picture.isEmpty() {
		return scene.Scene{}
	}
	return picture.Scene(diagram.Look{}).Padded(1, 1)
}

// ensureBody gives the edges of a card with nothing to show a dot to meet.
func ensureBody(card *diagram.Node) {
	if card.Picture == nil && card.Tag.Empty() {
		card.Picture = diagram.Dot{Side: 16}
	}
}

func (p Presenter) fillPicture(card *diagram.Node, n search.Node, d view.Detail) {
	picture := p.detailedPicture(n, d)
	isLabel := card.Caption == p.Label(n.ID)
	switch {
	case !picture.isEmpty():
		card.Picture = picture
		if isLabel && card.ID != "" && (picture.spells(n.Label) || n.Call != "" && (n.Label == n.Call || n.Label == "")) {
			card.Caption = ""
		}
	case n.Label != "" && !n.IsCut() && !d.NoPicture: // the label is all that there is to show
		card.Picture = textPicture(n.Label)
		if isLabel {
			card.Caption = ""
		}
	}
}

// textWidths are the widths at which a card's texts wrap, by brevity.
var textWidths = [...]float64{view.Full: 230, view.Brief: 160, view.Briefest: 90}

// detailedPicture returns as much of a node's call, state and output as a card has room for.
func (p Presenter) detailedPicture(n search.Node, d view.Detail) picture {
	shown := p.picture(n.ID)
	shown.colorsOnly, shown.unfinished, shown.tall = d.ColorsOnly, d.Unfinished, d.Tall
	if d.Unfinished && !d.KeepsRoom {
		n.Value, n.Printed = "", ""
	}
	switch {
	case d.NoPicture, shown.ofParent && (d.Brevity > view.Full || isCutoff(n)):
		shown.keep(func(part) bool { return false })
	case shown.ofParent && d.UnderParent && !slices.ContainsFunc(shown.parts, part.standsAlone):
		shown.parts = nil // the parent's card has them
	case d.MainPart:
		shown.keep(func(part part) bool { return part.Name == p.sample().main })
	}
	if shown.ofParent && shown.parts != nil {
		shown.note = p.say("tried-on")
	}
	width := textWidths[d.Brevity]
	for _, part := range shown.parts { // text may be as wide as what it stands over
		if len(part.Rows) > 0 && part.Kind != state.Text {
			width = max(width, part.cellWidth*float64(len(part.Rows[0]))/1.2)
		}
	}
	if !d.NoOutput {
		shown.printed = p.printedLines(n.Printed, width, d.Brevity)
	} else if n.Printed != "" {
		shown.silenced = true
	}
	switch {
	case n.Call == "":
		return shown
	case d.NoCall && len(shown.parts) == 1 && shown.parts[0].standsAlone() && !p.sample().of[shown.parts[0].Name].siblingsAlike:
		shown.dropped = append(shown.dropped, p.header.Arguments...)
	case d.NoName && len(p.functions) == 1:
		shown.call = d.Wrapped(strings.TrimPrefix(n.Call, p.functions[0]), scene.Plain, width, 4)
	default:
		shown.call = d.Wrapped(n.Call, scene.Plain, width, 4)
	}
	if n.Value != "" {
		shown.result = d.Wrapped("= "+state.Sketch(n.Value, p.header.Source.File), scene.Strong, width, 3)
		if len(shown.result) > 1 && d.UnderParent && d.Brevity > view.Full && p.tree.Node(n.Parent).Value == n.Value {
			shown.result = []string{p.say("handed-up")}
		}
		// On a slide, a tree of boards runs out of height first.
		shown.resultBeside = shown.call == nil && shown.isOneGrid() && shown.parts[0].Kind == state.Grid && d.Canvas.Fixed() && !d.ColorsOnly
		shown.resultInline = !d.NoName && shown.call != nil && len(shown.result) == 1 &&
			scene.Plain.Width(shown.call[len(shown.call)-1]+" "+shown.result[0]) <= 1.2*width
	}
	first, repeats := state.Repeated(p.tree, n)
	if !repeats {
		first = n.ID
	}
	if !p.unmarked {
		shown.tint = p.tints[first]
	}
	return shown
}

// isCutoff reports whether a cut leaves a recorded loop after a call, and so tried no choice.
func isCutoff(n search.Node) bool { return n.Label == "break" || n.Label == "return" }

// printedLines returns the first lines that a call printed, and counts the rest.
// Several lines that would each lose their ends say nothing, so those are only counted.
func (p Presenter) printedLines(printed string, width float64, b view.Brevity) (lines []string) {
	const mostWrapped = 4
	most := [...]int{view.Full: 10, view.Brief: 4, view.Briefest: 2}[b]
	all := strings.Split(strings.Trim(printed, "\r\n"), "\n")
	if strings.TrimSpace(printed) == "" {
		return nil
	}
	indentOf := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
	margin := indentOf(slices.MinFunc(all, func(a, b string) int { return indentOf(a) - indentOf(b) }))
	for i, line := range all {
		if i == most-1 && len(all) > most {
			return append(lines, p.say("more-lines", "Count", len(all)-i))
		}
		wrapped := diagram.Wrapped(line, scene.Code, width, max(1, mostWrapped/len(all)))
		if len(all) > 1 && len(wrapped) > 0 && strings.HasSuffix(wrapped[len(wrapped)-1], "…") && !strings.HasSuffix(line, "…") {
			return []string{p.say("more-lines", "Count", len(all))}
		}
		if len(wrapped) == 1 { // the spaces may be a board's empty squares
			wrapped[0] = line[margin:indentOf(line)] + wrapped[0]
		}
		lines = append(lines, wrapped...)
	}
	return lines
}

// Spell returns a value as the program's own language writes it, as far as the trace tells.
func (p Presenter) Spell(v search.Value) string { return state.Spell(v, p.header.Source.File) }

// fillResult marks a solution, and gives a score that the state does not show.
func (p Presenter) fillResult(card *diagram.Node, n search.Node, d view.Detail) {
	score := scene.Strong.Clip(string(n.Score), widestLabel)
	badge := diagram.Tag{Shape: diagram.Rounded, Color: theme.Accent}
	switch {
	case d.Result && score != "" && !p.ownLine:
		badge.Name, score = p.say("best", "Score", score), ""
	case n.Solution && d.Brevity == view.Briefest:
		badge.Name = solutionSign
	case n.Solution:
		badge.Name = solutionSign + " " + p.say("solution")
	}
	// A bound that fails against the node's own score looks like a mistake.
	if _, rose := slices.BinarySearch(p.rises, n.ID); rose && n.IsCut() && !card.Tag.Empty() && (badge.Name != "" || d.Brevity < view.Briefest) {
		card.Remark(diagram.Wrapped(p.say("own-best", "Score", scene.Strong.Clip(string(n.Score), widestLabel)), scene.Quiet, widestBadge, 3)...)
		return
	}
	addBadge(card, badge)
	if picture, _ := card.Picture.(picture); score != "" && !picture.shows(score) {
		card.Remark(p.say("score", "Score", score))
	}
}

// addBadge falls back on a remark where the card has a tag already.
func addBadge(card *diagram.Node, badge diagram.Tag) {
	if card.Tag.Empty() {
		card.Tag = badge
	} else if badge.Name != "" {
		card.Remark(badge.Name)
	}
}

const solutionSign = "✓"

// fillRepeat marks a call that was made before, or that a cache answered.
func (p Presenter) fillRepeat(card *diagram.Node, n search.Node, d view.Detail) {
	if n.Cached {
		addBadge(card, diagram.Tag{Color: theme.Accent, Name: p.say("cached")})
	}
	first, repeats := state.Repeated(p.tree, n)
	repeats = repeats && !p.unmarked
	card.Faded = repeats
	if repeats && !d.Plain {
		card.Remark(p.say("same-as", "Node", first, "Short", d.Brevity == view.Briefest))
	}
}

func (p Presenter) fillReturn(card *diagram.Node, n search.Node, d view.Detail) {
	if d.Unfinished {
		return
	}
	if n.Exit != "" && n.Descendants == 0 && d.Brevity == view.Full && !d.Plain && !n.IsCut() {
		card.Remark(d.Wrapped(n.Exit, scene.Quiet, widestLabel, 2)...)
	}
	if n.Value != "" && n.Call == "" {
		returns := p.say("returns", "Value", p.Spell(n.Value), "Short", d.Brevity == view.Briefest)
		card.Remark(d.Wrapped(returns, scene.Quiet, widestBadge, 2)...)
	}
}

// Keys explains the marks in the states, the repeats, and the short forms of a solution and a return value.
func (p Presenter) Keys(cards []diagram.Node) (keys []sheet.Key) {
	add := func(key sheet.Key, has func(diagram.Node, picture) bool) {
		if slices.ContainsFunc(cards, func(card diagram.Node) bool {
			shown, _ := card.Picture.(picture)
			return has(card, shown)
		}) {
			keys = append(keys, key)
		}
	}
	add(sheet.Key{Sample: sheet.Swatch(changedStyle), Sign: "■", Color: theme.Accent, Words: p.say("key.changed", "Slots", p.hasSlots)},
		func(_ diagram.Node, p picture) bool { return p.hasCell(func(c state.Cell) bool { return c.Changed }) })
	add(sheet.SignKey(p.say("key.bold-sign"), p.say("key.bold")),
		func(_ diagram.Node, p picture) bool { return len(keys) == 0 && len(p.parts) > 1 && len(p.changes) > 0 })
	add(sheet.Key{Sample: sheet.Swatch(fadedStyle), Sign: "□", Color: theme.Line, Words: p.say("key.faded")},
		func(_ diagram.Node, p picture) bool { return p.hasCell(func(c state.Cell) bool { return c.Faded }) })
	add(sheet.SignKey("…", p.say("key.partial")), func(_ diagram.Node, p picture) bool { return p.partial && len(p.parts) > 0 })
	add(sheet.Key{Sample: printedScene([]string{"ab"}), Sign: printedSign, Words: p.say("key.printed")},
		func(_ diagram.Node, p picture) bool { return p.printed != nil })
	add(sheet.Key{Sign: " ", Words: p.say("key.silenced")}, func(_ diagram.Node, p picture) bool { return p.silenced })
	add(sheet.Key{Sample: sheet.Swatch(diagram.Look{Faded: true}.Frame()), Sign: "- - -", Words: p.say("key.repeat", "Omitted", p.omitted())},
		func(card diagram.Node, _ picture) bool { return card.Faded })
	if !slices.ContainsFunc(cards, func(card diagram.Node) bool { return card.Faded }) {
		add(sheet.SignKey(p.say("key.tint-sign"), p.say("key.tint", "Omitted", p.omitted())), func(_ diagram.Node, p picture) bool { return p.tint != theme.None })
	}
	if len(p.functions) == 1 {
		add(sheet.SignKey("( )", p.say("key.arguments", "Function", p.functions[0])), func(_ diagram.Node, p picture) bool { return p.call != nil && p.call[0][0] == '(' })
	}
	add(diagram.Tag{Shape: diagram.Rounded, Color: theme.Accent, Name: solutionSign}.Key(p.say("solution")),
		func(card diagram.Node, _ picture) bool { return card.Tag.Name == solutionSign })
	add(sheet.SignKey("=", p.say("key.returns")), func(card diagram.Node, p picture) bool {
		return p.call == nil && p.result != nil || slices.ContainsFunc(card.Remarks, func(r diagram.Remark) bool { return strings.HasPrefix(r.Text, "= ") })
	})
	if lone, undrawn := partNames(cards); undrawn != "" {
		keys = append(keys, sheet.Key{Sign: " ", Words: p.say("key.undrawn", "Drawn", lone, "Names", undrawn)})
	}
	return keys
}

// partNames names the one part of the state that some cards draw, if it is only one, and the parts that none of them draws.
func partNames(cards []diagram.Node) (lone, undrawn string) {
	var names []string
	drawn := map[string]bool{}
	for _, card := range cards {
		shown, _ := card.Picture.(picture)
		names = append(names, shown.dropped...)
		for _, part := range shown.parts {
			drawn[part.Name], lone = true, part.Name
		}
	}
	if len(drawn) > 1 {
		lone = ""
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" || drawn[name] })
	slices.Sort(names)
	names = byObject(slices.Compact(names), slices.Collect(maps.Keys(drawn)))
	return scene.Quiet.Clip(lone, widestPart), diagram.Clipped(strings.Join(names, ", "), scene.Quiet, widestSentence)
}

// byObject replaces several of an object's members among some sorted names by the object, unless it has others that are drawn.
func byObject(names, drawn []string) (short []string) {
	for len(names) > 0 {
		object, _, _ := strings.Cut(names[0], ".")
		isMember := func(name string) bool { return strings.HasPrefix(name+".", object+".") }
		count := 1
		for count < len(names) && isMember(names[count]) {
			count++
		}
		if count > 1 && !slices.ContainsFunc(drawn, isMember) {
			short = append(short, object)
		} else {
			short = append(short, names[:count]...)
		}
		names = names[count:]
	}
	return short
}

// omitted names the variables that equal states say nothing about.
func (p Presenter) omitted() string {
	return diagram.Clipped(strings.Join(p.header.Omitted, ", "), scene.Quiet, widestSentence)
}
