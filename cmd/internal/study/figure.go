package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// A drawing is a figure that is asked for.
type drawing struct {
	render.FigureOptions
	to     Destination
	format render.Format
}

func (o *Options) drawing(to Destination) drawing {
	d := drawing{o.figure, to, render.Format(to.Format)}
	d.Options, d.View = o.wording, d.View.Spec().Name
	return d
}

func (o *Options) checkFigure(to Destination) error {
	d := o.drawing(to)
	for _, option := range o.All() {
		var views []string // those that take it, unless all do
		for _, view := range render.Views() {
			if slices.Contains(view.Takes, option.Name) {
				views = append(views, string(view.Name))
			}
		}
		if o.has(option.Name) && views != nil && !slices.Contains(views, string(d.View)) {
			return phrase.Errorf("--%s is for --view %w, not %s", option.Name, OrList(views), d.View)
		}
	}
	for _, name := range []string{"at", "frames", "code", "max-nodes", "boards"} {
		if d.Ghost && o.has(name) {
			return phrase.Errorf("--ghost is a still picture of whole levels, so it takes no --%s", name)
		}
	}
	switch {
	case d.format == render.DOT && d.Code:
		return phrase.Errorf("--code has no DOT form: give -o FILE.svg, or .png or .pdf")
	case o.has("max-nodes") && d.MaxNodes < 1:
		return phrase.Errorf("--max-nodes %d would draw nothing: choose 1 or more", d.MaxNodes)
	case d.format == render.DOT && d.View.Spec().NoDOT != "":
		return phrase.Errorf("%s has no DOT form: give -o FILE.svg, or .png or .pdf", d.View.Spec().NoDOT)
	case d.format == render.DOT && d.Frames:
		return phrase.Errorf("frames have no DOT form: give -o FILE.gif or .pdf, or .png or .svg for numbered files")
	case d.numbersFiles() && to.Stream:
		return phrase.Errorf("frames in %s are numbered files: give -o FILE.%[1]s, or choose pdf or gif", d.format)
	}
	return d.Validate()
}

// OrList returns "a, b or c", as a part of an error.
func OrList(words []string) error {
	last := len(words) - 1
	if last == 0 {
		return errors.New(words[0])
	}
	return phrase.Errorf("%s or %s", strings.Join(words[:last], ", "), words[last])
}

func writeFigure(ctx context.Context, s *Study, to Destination) error {
	d := s.options.drawing(to)
	data, err := s.search.figure(ctx, &d.FigureOptions)
	if err != nil {
		return err
	}
	return d.withRemedy(d.write(ctx, s.Engine, func(o render.FigureOptions) (*render.Figure, error) { return render.Draw(data, o) }))
}

func (g *game) figure(ctx context.Context, o *render.FigureOptions) (data render.FigureData, err error) {
	options := &g.study.options
	if err := cmp.Or(options.checkMoves("root", &o.Root), options.checkMoves("path", &o.Path)); err != nil {
		return data, err
	}
	data.Reach = exactReach(ctx)
	switch needs := o.View.Spec().Needs; {
	case needs == render.NeedsGrowth:
		data, err = g.growth(ctx)
	case needs == render.NeedsLine && g.mistake == "":
		err = g.explainPath(ctx, o.Path, &data)
	case needs == render.NeedsStart && o.At == nil && !nodeNumber.MatchString(o.Path) && g.isPlain():
		settings := g.settings
		settings.Depth = 0 // the moves are played from the start
		data.Tree, err = g.with(g.Board, settings, g.study.MaxNodes).tree(ctx)
	default:
		if o.Ghost {
			data.Unpruned, err = g.unpruned(ctx)
		}
		if err == nil {
			data.Tree, err = g.tree(ctx)
		}
	}
	return data, err
}

var nodeNumber = regexp.MustCompile(`^\s*#?\d+\s*$`)

// checkMoves refuses an option that names a node neither by its number nor by moves.
func (o *Options) checkMoves(name string, node *string) error {
	if !o.has(name) || nodeNumber.MatchString(*node) {
		return nil
	}
	if _, err := board.ParseLine(*node); err != nil {
		return BadValue(name, *node, err)
	}
	*node = cmp.Or(*node, "/") // the line of no moves, since an empty name chooses no line
	return nil
}

// explainPath traces the search only if it must, so that a path can be drawn at any depth.
func (g *game) explainPath(ctx context.Context, path string, data *render.FigureData) (err error) {
	start, numbered := g.Board, nodeNumber.MatchString(path)
	if g.stored != nil || numbered {
		if data.Tree, err = g.tree(ctx); err != nil {
			return err
		}
		start = data.Tree.Board(trace.Root)
	}
	var line board.Line
	if numbered {
		end, err := search.Find(data.Tree.Search(), path)
		if err != nil {
			return err
		}
		line = data.Tree.Line(end)
	} else if path != "" {
		line, _ = board.ParseLine(path) // checkMoves has passed it
	}
	explanation, err := explainLine(ctx, start, g.settings.Depth, line)
	data.Explanation = &explanation
	return err
}

// growth searches again under each rule. A faulty search can show only its own growth.
func (g *game) growth(ctx context.Context) (data render.FigureData, err error) {
	if g.isPlain() {
		g = g.prunedBy(trace.AllRules, g.study.MaxNodes) // the chart is the same under any, and this tree is the smallest
	}
	data.Tree, err = g.tree(ctx)
	if err != nil || g.mistake != "" {
		return data, err
	}
	pruning, err := solver.CompareRules(ctx, data.Tree, g.study.MaxNodes)
	data.Growth = pruning.Growth
	return data, err
}

func (g *game) unpruned(ctx context.Context) (*render.FigureData, error) {
	switch {
	case g.stored != nil:
		return nil, ghostOfTrace(g.study.name)
	case g.mistake != "":
		return nil, phrase.Errorf("--ghost compares right searches: leave out --mistake")
	}
	tree, err := g.prunedBy(0, g.study.MaxNodes).tree(ctx)
	return &render.FigureData{Tree: tree}, withGhostRemedy(err)
}

func (t *other) figure(ctx context.Context, o *render.FigureOptions) (data render.FigureData, err error) {
	switch {
	case o.Ghost && t.puzzle == nil:
		return data, ghostOfTrace(t.study.name)
	case o.Ghost:
		whole, err := t.treeWith(ctx, nil, t.study.MaxNodes)
		if err != nil {
			return data, withGhostRemedy(err)
		}
		data.Unpruned = &render.FigureData{Search: whole}
	case o.View.Spec().Needs == render.NeedsGrowth && t.puzzle != nil:
		comparison, err := t.comparison(ctx)
		if err != nil {
			return data, err
		}
		data.Growth = comparison.Growth
	}
	data.Search, err = t.tree(ctx)
	return data, err
}

func ghostOfTrace(name error) error {
	return phrase.Errorf("--ghost must search again without the rules, and %s is a finished trace: give a board or --puzzle", name)
}

func withGhostRemedy(err error) error {
	if errors.Is(err, search.ErrTooManyNodes) {
		return phrase.Errorf("--ghost needs the unpruned tree, which has too many nodes to trace: choose a smaller search, or raise --max-traced")
	}
	return err
}

// A drawer makes one figure, with any options.
type drawer func(render.FigureOptions) (*render.Figure, error)

// write writes the figure, and warns of what will keep it from being read.
func (d drawing) write(ctx context.Context, e Engine, draw drawer) error {
	figure, err := draw(d.FigureOptions)
	switch {
	case err != nil:
	case d.numbersFiles():
		err = d.writeFrames(ctx, figure)
	default:
		err = d.to.write(func(w io.Writer) error { return figure.Write(ctx, w, d.format) })
	}
	if err != nil || d.format == render.DOT {
		return err
	}
	legibility, err := figure.Legibility()
	if err != nil {
		return err
	}
	if text := legibility.SmallestText; d.Size != (render.Size{}) && !isLegible(text) {
		e.warn(phrase.Errorf("warning: the text is only %g px, and a projected slide needs %d: %w",
			math.Floor(text*10)/10, render.LegibleText, d.legibilityRemedy(text, draw)))
	}
	if legibility.Missing != "" && d.format != render.SVG {
		e.warn(phrase.Errorf("warning: the font lacks %q, which is drawn as boxes: SVG leaves it to the reader's fonts", legibility.Missing))
	}
	return nil
}

func (d drawing) numbersFiles() bool { return d.Frames && d.format.Spec().OneFrame }

// writeFrames turns the name step.png into step-01.png, step-02.png and so on.
func (d drawing) writeFrames(ctx context.Context, figure *render.Figure) error {
	frames, err := figure.Frames()
	if err != nil {
		return err
	}
	extension, digits := filepath.Ext(d.to.Name), max(2, len(strconv.Itoa(len(frames))))
	for i, frame := range frames {
		name := fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(d.to.Name, extension), digits, i+1, extension)
		if err := d.to.Create(name, func(w io.Writer) error { return frame.Write(ctx, w, d.format) }); err != nil {
			return err
		}
	}
	return nil
}

func isLegible(textSize float64) bool { return textSize >= render.LegibleText-0.01 }

// legibilityRemedy blames an option only if the figure is legible without it.
func (d drawing) legibilityRemedy(text float64, draw drawer) error {
	legibleWith := func(o render.FigureOptions) bool {
		figure, err := draw(o)
		if err != nil {
			return false
		}
		legibility, err := figure.Legibility()
		return err == nil && isLegible(legibility.SmallestText)
	}
	folded, untitled, turned := d.FigureOptions, d.FigureOptions, d.FigureOptions
	folded.MaxNodes, untitled.Title, turned.RankDir = 0, "", ""

	enlarged := func(pixels int) int { return 10 * int(math.Ceil(float64(pixels)*render.LegibleText/text/10)) }
	larger := phrase.Errorf("give --size %dx%d or larger", enlarged(d.Size.Width), enlarged(d.Size.Height))
	switch {
	case d.MaxNodes > 0 && legibleWith(folded):
		return phrase.Errorf("lower --max-nodes, or leave it out so that the figure folds to fit")
	case d.MaxNodes > 0: // another layout of many nodes would take too long
		return larger
	case d.Title != "" && legibleWith(untitled):
		return phrase.Errorf("%w, or a shorter --title", larger)
	case d.RankDir != "" && legibleWith(turned):
		return phrase.Errorf("%w, or leave out --rankdir so that the figure can turn", larger)
	}
	return larger
}

// withRemedy adds to the error of a limit the options that get round it.
func (d drawing) withRemedy(err error) error {
	switch {
	case errors.Is(err, render.ErrTooManyNodes):
		return phrase.Errorf("%w; lower --max-nodes, draw a part with --root or --levels, or see every node with --view icicle", err)
	case errors.Is(err, render.ErrTooManyFrames):
		return phrase.Errorf("%w; lower --max-nodes, or play a part with --root or --levels", err)
	case errors.Is(err, render.ErrNoLine):
		return phrase.Errorf("%w; name the end of one with --path", err)
	case !errors.Is(err, render.ErrTooLarge):
		return err
	case d.Size != (render.Size{}) && d.format != render.PDF: // a size changes pixels, and not shapes
		return phrase.Errorf("%w; write SVG, or lower --size", err)
	case d.MaxNodes > 0:
		return phrase.Errorf("%w; write SVG, or lower --max-nodes", err)
	}
	return phrase.Errorf("%w; write SVG", err)
}
