package study

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// Options are what the user chose for one command. Each is set by its name and a text, which are those of the
// command's flag wherever they come from, so that any work can be told as a command line. A copy shares nothing that changes.
type Options struct {
	Command string
	given   map[string]string // the text of each option that was set

	caseNumber int
	settings   trace.Settings
	mistake    string
	wording    render.Options
	figure     render.FigureOptions
	document   render.DocumentOptions

	ownLine         board.Line // nil for the best one
	closingMistake  string
	postCode        string
	questions       []string
	post, worksheet bool
	listed          bool
	keepGoing       bool
	noBoards        bool
}

// An Option is one thing that a user can choose.
type Option struct {
	Name string
	Value
	commands string // those that take it
	only2048 bool
}

// A Value says what an option's text may be.
type Value struct {
	Choices []string // to offer; there may be others
	Toggle  bool     // true or false
	List    bool     // names with commas between them
	set     func(text string) error
}

// The commands that share options.
const (
	searching = "solve trace stats explain report slides draw explore"
	opening   = searching + " move"
	faulty    = "solve move trace report draw explore"
	prose     = "stats explain report slides"
)

// searchOptions returns the options that say which search is meant, bound to o.
func (o *Options) searchOptions() []Option {
	return []Option{
		{Name: "board", commands: opening},
		{Name: "example", commands: opening, Value: Value{Choices: ExampleNames()}},
		{Name: "puzzle", commands: opening, Value: Value{Choices: PuzzleNames()}},
		{Name: "case", commands: opening, Value: parsed(&o.caseNumber, wholeNumber)},
		{Name: "depth", commands: searching, only2048: true, Value: parsed(&o.settings.Depth, wholeNumber)},
		{Name: "style", commands: searching, only2048: true, Value: parsed(&o.settings.Style, trace.ParseStyle, "copy", "rotate")},
		{Name: "order", commands: searching, only2048: true, Value: parsed(&o.settings.Order, board.ParseLine)},
		// The rules are read on opening, since the input decides which there are.
		{Name: "prune", commands: searching, Value: Value{Choices: append([]string{"all", "none"}, gameRules()...)}},
		{Name: "mistake", commands: faulty, only2048: true, Value: mistakeName(&o.mistake)},
	}
}

// outputOptions returns the options that say what is made of a search, bound to o.
func (o *Options) outputOptions() []Option {
	f, d := &o.figure, &o.document
	return []Option{
		{Name: "lang", commands: opening + " diff verify", Value: parsed(&o.wording.Lang, render.ParseLanguage, "en", "ko")},
		{Name: "title", commands: prose + " draw explore diff", Value: text(&o.wording.Title)},

		{Name: "list", commands: "solve", only2048: true, Value: toggle(&o.listed)},
		{Name: "keep-going", commands: "solve", only2048: true, Value: toggle(&o.keepGoing)},
		{Name: "no-boards", commands: "trace", only2048: true, Value: toggle(&o.noBoards)},

		{Name: "sections", commands: prose, Value: list(&d.Sections)},
		{Name: "figures", commands: prose + " mistakes check", Value: parsed(&d.PNGFigures, isPNG, "svg", "png")},
		{Name: "base-url", commands: prose + " mistakes check", Value: text(&d.BaseURL)},
		{Name: "worksheet", commands: "report", only2048: true, Value: toggle(&o.worksheet)},
		{Name: "questions", commands: "report", Value: list(&o.questions)},
		{Name: "post", commands: "report", only2048: true, Value: toggle(&o.post)},
		{Name: "code", commands: "report", Value: text(&o.postCode, "python", "cpp", "java")},
		{Name: "path", commands: "explain report", only2048: true, Value: parsed(&o.ownLine, board.ParseLine)},
		{Name: "mistake", commands: "slides", only2048: true, Value: mistakeName(&o.closingMistake)},

		{Name: "view", commands: "draw", Value: choice(&f.View, render.Choices("view")...)},
		{Name: "theme", commands: "draw diff slides", Value: choice(&f.Theme, render.Choices("theme")...)},
		{Name: "size", commands: "draw diff", Value: parsed(&f.Size, render.ParseSize, "slide")},
		{Name: "bare", commands: "draw", Value: toggle(&f.Bare)},
		{Name: "plain", commands: "draw diff", Value: toggle(&f.Plain)},
		{Name: "root", commands: "draw", Value: text(&f.Root)},
		{Name: "levels", commands: "draw", Value: parsed(&f.Levels, count[int])},
		{Name: "max-nodes", commands: "draw diff", Value: parsed(&f.MaxNodes, wholeNumber)},
		{Name: "rankdir", commands: "draw diff", Value: choice(&f.RankDir, render.Choices("rankdir")...)},
		{Name: "path", commands: "draw", Value: text(&f.Path)},
		{Name: "at", commands: "draw", Value: parsed(&f.At, nodeID)},
		{Name: "boards", commands: "draw", Value: choice(&f.Boards, render.Choices("boards")...)},
		{Name: "frames", commands: "draw", Value: toggle(&f.Frames)},
		{Name: "code", commands: "draw", Value: toggle(&f.Code)},
		{Name: "ghost", commands: "draw", Value: toggle(&f.Ghost)},
		{Name: "color-by", commands: "draw", Value: choice(&f.ColorBy, render.Choices("color-by")...)},
	}
}

// All returns the options that the command takes.
func (o *Options) All() []Option {
	return slices.DeleteFunc(append(o.searchOptions(), o.outputOptions()...), func(option Option) bool {
		return !slices.Contains(strings.Fields(option.commands), o.Command)
	})
}

// Set sets an option. Its error names neither the option nor the text: see [BadValue].
func (o *Options) Set(name, text string) error {
	all := o.All()
	i := slices.IndexFunc(all, func(option Option) bool { return option.Name == name })
	if i < 0 {
		return fmt.Errorf("%s has no such option", o.Command)
	}
	if earlier := o.given[name]; all[i].List && earlier != "" {
		text = earlier + "," + text
	}
	given := map[string]string{}
	maps.Copy(given, o.given)
	given[name], o.given = text, given
	if all[i].set == nil {
		return nil
	}
	return all[i].set(text)
}

// BadValue returns the error of an option's text, with both named.
func BadValue(name, text string, err error) error {
	return phrase.Errorf(`invalid argument %q for "--%s" flag: %w`, text, name, err)
}

func (o *Options) setAll(texts map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if err := o.Set(name, texts[name]); err != nil {
			return BadValue(name, texts[name], err)
		}
	}
	return nil
}

// has reports whether an option was set.
func (o *Options) has(name string) bool {
	_, given := o.given[name]
	return given
}

// Inputs returns the flags of the options that were set and that stand in place of an [Input].
func (o *Options) Inputs() (flags []string) {
	for _, name := range []string{"board", "example", "puzzle"} {
		if o.has(name) {
			flags = append(flags, "--"+name)
		}
	}
	return flags
}

// Document returns the options of prose with figures.
func (o *Options) Document() render.DocumentOptions {
	d := o.document
	d.Options = o.wording
	return d
}

// commandLine returns the command that writes a file with the study's options.
func (s *Study) commandLine(file string) string {
	words := []string{"tiletree", s.options.Command}
	if strings.HasPrefix(s.file, "-") {
		words = append(words, "./"+s.file)
	} else if s.file != "" {
		words = append(words, s.file)
	}
	for _, option := range s.options.All() {
		switch text, given := s.options.given[option.Name]; {
		case !given:
		case !option.Toggle:
			words = append(words, "--"+option.Name, text)
		case text == "true":
			words = append(words, "--"+option.Name)
		default:
			words = append(words, "--"+option.Name+"="+text)
		}
	}
	if s.MaxNodes != search.DefaultMaxNodes {
		words = append(words, "--max-traced", strconv.FormatInt(s.MaxNodes, 10))
	}
	return ShellLine(append(words, "-o", file))
}

// ShellLine returns a command's words as one line for a POSIX shell. It changes the slice.
func ShellLine(words []string) string {
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\w,./:=-]+$`)

// override returns 2048's settings with the user's options in place of their own values.
func (o *Options) override(s trace.Settings) (trace.Settings, error) {
	if o.has("depth") {
		s.Depth = o.settings.Depth
	}
	if o.has("style") {
		s.Style = o.settings.Style
	}
	if o.has("order") {
		s.Order = o.settings.Order
	}
	var err error
	s.Prune, err = o.rulesOr(s.Prune)
	return s, cmp.Or(err, s.Validate())
}

// rulesOr reads the option prune as 2048's rules.
func (o *Options) rulesOr(unchosen trace.Rules) (trace.Rules, error) {
	if !o.has("prune") {
		return unchosen, nil
	}
	rules, err := trace.ParseRules(o.given["prune"])
	if err != nil {
		return 0, fmt.Errorf("--prune: %w", err)
	}
	return rules, nil
}

// agreeWith refuses an option that asks for another search than the one that a trace records.
func (o *Options) agreeWith(h trace.Header) error {
	rules, err := o.rulesOr(0)
	if err != nil {
		return err
	}
	prune := h.Prune.String()
	if h.OwnPruning {
		prune = ""
	}
	for _, option := range []struct{ name, given, traced string }{
		{"depth", strconv.Itoa(o.settings.Depth), strconv.Itoa(h.Depth)},
		{"style", o.settings.Style.String(), h.Style.String()},
		{"order", o.settings.Order.String(), h.Order.String()},
		{"prune", rules.String(), prune},
		{"mistake", o.mistake, h.Mistake},
	} {
		if !o.has(option.name) || option.given == "" || option.given == option.traced {
			continue
		}
		has := phrase.Errorf("has %s %s", option.name, option.traced)
		if option.traced == "" {
			has = phrase.Errorf("declares no %s", option.name)
		}
		return phrase.Errorf("--%s %s contradicts the trace, which %w: drop the flag, or start from the board", option.name, option.given, has)
	}
	return nil
}

func parsed[T any](value *T, parse func(string) (T, error), choices ...string) Value {
	return Value{Choices: choices, set: func(text string) (err error) {
		*value, err = parse(text)
		return err
	}}
}

func text(value *string, choices ...string) Value {
	return parsed(value, func(text string) (string, error) { return text, nil }, choices...)
}

func toggle(value *bool) Value {
	v := parsed(value, func(text string) (bool, error) {
		on, err := strconv.ParseBool(text)
		return on, PlainNumberError(err)
	})
	v.Toggle = true
	return v
}

func list(names *[]string) Value {
	return Value{List: true, set: func(text string) error {
		*names = []string{}
		if text != "" {
			*names = strings.Split(text, ",")
		}
		return nil
	}}
}

// choice takes one of some words, in either case.
func choice[T ~string](value *T, choices ...string) Value {
	return parsed(value, func(text string) (T, error) {
		i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, text) })
		if i < 0 {
			return "", phrase.Errorf("choose from %s", strings.Join(choices, ", "))
		}
		return T(choices[i]), nil
	}, choices...)
}

func mistakeName(name *string) Value {
	return parsed(name, func(text string) (string, error) {
		_, err := mistake.Named(text)
		return text, err
	}, MistakeNames()...)
}

func wholeNumber(text string) (int, error) {
	n, err := strconv.Atoi(text)
	return n, PlainNumberError(err)
}

func count[T ~int](text string) (*T, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return nil, phrase.Errorf("expected a whole number, 0 or more")
	}
	return new(T(n)), nil
}

func nodeID(text string) (*search.ID, error) { return count[search.ID](strings.TrimPrefix(text, "#")) }

func isPNG(format string) (bool, error) {
	if format != "svg" && format != "png" {
		return false, phrase.Errorf("unknown figure format %q: choose svg or png", format)
	}
	return format == "png", nil
}

// PlainNumberError rewords an error of package strconv for a user, and returns any other as it is.
func PlainNumberError(err error) error {
	bad, found := errors.AsType[*strconv.NumError](err)
	switch {
	case !found:
		return err
	case errors.Is(bad, strconv.ErrRange):
		return phrase.Errorf("the number is out of range")
	case bad.Func == "ParseBool":
		return phrase.Errorf("expected true or false")
	case bad.Func == "ParseUint":
		return phrase.Errorf("expected a whole number, 0 or more")
	}
	return phrase.Errorf("expected a whole number")
}

// The names that options take. Callers must not change them.
var (
	// ExampleNames returns the names of the teaching boards, then of the puzzles.
	ExampleNames = sync.OnceValue(func() (names []string) {
		for _, e := range examples.All() {
			names = append(names, e.Name)
		}
		return append(names, PuzzleNames()...)
	})
	// PuzzleNames returns the names of the built-in puzzles.
	PuzzleNames = sync.OnceValue(func() []string { return namesOf(puzzle.Examples(), puzzle.Puzzle.Name) })
	// MistakeNames returns the names of the catalogue's mistakes.
	MistakeNames = sync.OnceValue(func() []string { return namesOf(mistake.All(), mistake.Mistake.Name) })
)

func gameRules() []string { return namesOf(trace.AllRules.List(), trace.Rule.String) }

func namesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}
