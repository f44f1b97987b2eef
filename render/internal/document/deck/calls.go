package deck

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/stateview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// A callLecture is about a program that was only watched. It speaks of calls and returns,
// which any recursion has, since nothing shows whether the program makes choices and undoes them.
type callLecture struct {
	lecture
	stateview.Presenter
	stats                   search.Stats
	calls, cached, printing int
	hasRepeats              bool // some call reads like an earlier one in the same state
}

func (l lecture) ofCalls(p stateview.Presenter, stats search.Stats) []Slide {
	const leastToChart = 100
	l.kind = ofCalls
	c := callLecture{lecture: l, Presenter: p, stats: stats}
	t := p.Tree()
	for id := range search.ID(t.Len()) {
		n := t.Node(id)
		c.calls += count(!n.IsSkipped())
		c.cached += count(n.Cached)
		c.printing += count(n.Printed != "")
		if first, hasState := t.FirstEqual(id); hasState && first != id && t.Node(first).Call == n.Call {
			c.hasRepeats = true
		}
	}
	slides := slices.Concat(c.title(), c.source(), c.firstCall())
	if t.Len() > 1 {
		plain := p.WithoutRepeats()
		slides = slices.Concat(slides, c.firstLevel(), l.order(plain), l.stack(plain), l.rules())
	}
	if t.Len() >= leastToChart {
		slides = append(slides, l.savings()...)
	}
	return slices.Concat(slides, l.result(p, stats, c.outcome()...), c.output(), c.repeats())
}

func count(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

// title moves a recording's file name from its title to the line below.
func (c callLecture) title() []Slide {
	header := c.Tree().Header()
	return c.cover(strings.TrimPrefix(header.Title, header.Source.File+" · "), "File", quoted(header.Source.File, 300))
}

func (c callLecture) source() []Slide {
	const widestCall = 400
	program := c.Code()
	if program.FirstNumber == 0 {
		return nil
	}
	var lines []string
	for _, i := range slices.Sorted(slices.Values(program.Calls)) {
		lines = append(lines, strconv.Itoa(program.FirstNumber+i))
	}
	call := scene.Clean(c.Tree().Node(0).Call)
	if scene.Plain.Width(call) > widestCall {
		call = ""
	}
	return c.code(program, "code", "Lines", lines, "Call", call)
}

// firstCall is left out where the call itself says all there is to say.
func (c callLecture) firstCall() []Slide {
	header := c.Tree().Header()
	var parts map[string]any
	err := json.Unmarshal([]byte(c.Tree().State(0)), &parts)
	for _, name := range header.Arguments {
		delete(parts, name)
	}
	if err == nil && header.About == "" && len(parts) == 0 {
		return nil
	}
	return c.problem(c.Presenter)
}

func (c callLecture) firstLevel() []Slide {
	children, calls := search.Children(c.Tree(), c.Top()), 0
	for _, id := range children {
		calls += count(!c.Tree().Node(id).IsSkipped())
	}
	return c.choices(c.WithoutRepeats(), "Calls", calls, "Skipped", len(children)-calls, "Roots", c.Top() == search.NoNode)
}

// repeats merges equal states, if that merges any calls that read alike.
func (c callLecture) repeats() []Slide {
	const widest = 700
	if !c.hasRepeats {
		return nil
	}
	omitted := scene.Plain.Clip(strings.Join(c.Tree().Header().Omitted, ", "), widest)
	s := c.slide("repeats", "repeats", Wide, "Repeats", c.stats.Repeats, "Calls", c.calls, "Cached", c.cached, "Omitted", omitted)
	return s.showing(func(o view.Options) (scene.Scene, error) {
		d, err := view.DAG(c.Presenter, view.DAGOptions{Options: o})
		if err != nil {
			return scene.Scene{}, err
		}
		return d.Scene()
	})
}

// outcome returns the values that the slide of the result takes from a program.
func (c callLecture) outcome() []any {
	const widest = 300
	returned, answer := c.Tree().Node(c.Top()).Value, c.stats.Answer
	return []any{"Calls", c.calls, "Returned", quoted(c.Spell(returned), widest), "OwnAnswer", answer != "" && answer != returned, "Printed", c.shortOutput()}
}

// shortOutput returns all that the program printed, if a sentence can hold it.
func (c callLecture) shortOutput() string {
	const widest = 200
	if output := strings.TrimSpace(c.Tree().Summary().Printed); !strings.Contains(output, "\n") && scene.Plain.Width(output) <= widest {
		return scene.Clean(output)
	}
	return ""
}

// output shows the end of what the program printed, with its spaces and blank lines.
func (c callLecture) output() []Slide {
	const mostLines, widest = 18, 600
	printed := strings.TrimRight(c.Tree().Summary().Printed, " \r\n")
	if printed == "" || c.shortOutput() != "" {
		return nil
	}
	lines := strings.Split(strings.ReplaceAll(printed, "\t", "    "), "\n")
	whole := len(lines) <= mostLines && !strings.HasPrefix(printed, "…")
	if len(lines) > mostLines {
		lines = append([]string{"…"}, lines[len(lines)-mostLines+1:]...)
	}
	var rows []scene.Scene
	for _, line := range lines {
		indent := min(widest/2, scene.Code.Width(" ")*float64(len(line)-len(strings.TrimLeft(line, " "))))
		rows = append(rows, scene.Row(scene.Start, 0, scene.Scene{W: indent}, scene.Label(scene.Code.Clip(line, widest-indent), scene.Code)))
	}
	box := scene.Column(scene.Start, 3, rows...).Padded(16, 10).Boxed(scene.Style{Fill: theme.Panel, Stroke: theme.Grid, Width: 1}, 6)
	s := c.slide("output", "output", Split, "Whole", whole, "Lines", len(lines), "Printing", c.printing, "Calls", c.calls)
	return s.showing(func(o view.Options) (scene.Scene, error) {
		return o.NewSheet(view.Words{Alt: strings.Join(lines, " / ")}).Around(box.Centered(widest/2, 0)), nil
	})
}
