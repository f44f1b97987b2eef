// Package record turns one run of someone's program into a search trace. It starts no process and opens no file.
//
// It watches every function that may recurse and keeps the calls as a tree. When the program has ended, it picks the
// search function and the variables of the state. A guess may choose what to stress, but never what is stated.
package record

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// Options overrule what would otherwise be chosen. All are optional, and texts are written as for the flags of record.
type Options struct {
	Functions []string // of the search
	Show      string   // the state, as between the brackets of a call: board, seq=arr[:k]
	Label     string   // an expression
	Solution  string   // a line, or an expression
	Score     string   // an expression
	Goal      search.Goal
	Cuts      []string // each LINE or LINE=NAME
	Source    Carried
	MaxNodes  int64
	MaxDepth  int // if less than a trace's own limit

	// What the runner was told, for messages only.
	Call    string
	Timeout time.Duration
}

// A Recording is the search that a program made.
type Recording struct {
	words     facts.Words
	function  *probe.Function
	members   []*probe.Function // whose calls are nodes, in the order of their first calls
	functions []string          // all that the program has
	nodes     []*node           // in visit order
	listing   listing
	state     state
	goal      search.Goal
	stop      search.Stop
	printed   string
	result    probe.JSON // of --call
	warnings  []string
}

// Record runs a program once. If it crashes, passes a limit or is cancelled, the Recording holds the search so far.
// words gives the messages whose keys start with "record.".
func Record(ctx context.Context, run probe.Runner, words facts.Words, options Options) (*Recording, error) {
	wishes, err := parseOptions(options)
	if err != nil {
		return nil, err
	}
	calls := newCallTree(wishes)
	ending, err := run(ctx, calls.choose, calls.take)
	if _, limited := errors.AsType[limitError](err); err != nil && !limited && ctx.Err() == nil {
		return nil, err
	}
	r := &Recording{words: words, goal: options.Goal, printed: endOf(ending.Stdout), result: ending.Result, stop: stopOf(ending, err, options.Timeout)}
	searches := calls.searches(r.stop.Cause != "")
	if len(searches) == 0 {
		return nil, calls.noSearchError(r.stopText(), ending)
	}
	r.function, r.functions = searches[0], namesOf(calls.functions)
	r.nodes, r.members = calls.nodesOf(r.function)
	r.listing = listingOf(r.members, calls.functions, options.Source)
	r.warnOfProgram(searches[1:], calls.plans, wishes)
	if err := r.interpret(wishes); err != nil {
		return nil, err
	}
	r.addStack(ending)
	return r, nil
}

// interpret gives each node its state, texts and marks.
func (r *Recording) interpret(w wishes) error {
	calls := filter(r.nodes, (*node).isCall)
	r.state = chooseState(survey(calls), calls, r.listing, w.show)
	r.spellCalls(calls)
	r.markCuts(w.cuts)
	r.label()
	if err := r.evaluate(w, calls); err != nil {
		return err
	}
	r.warnOfValues(w)
	r.warnOfMarks(w)
	return nil
}

// wishes are the Options, parsed.
type wishes struct {
	Options
	show                   []*expression
	label, solution, score *expression
	solutionLine           int
	cuts                   map[int]string // a name, or none, by line
}

func parseOptions(o Options) (w wishes, err error) {
	o.MaxNodes = cmp.Or(o.MaxNodes, search.DefaultMaxNodes)
	o.MaxDepth = cmp.Or(o.MaxDepth, search.MaxDepth)
	w = wishes{Options: o, cuts: map[int]string{}}
	for _, cut := range o.Cuts {
		number, name, _ := strings.Cut(cut, "=")
		line, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil || line < 1 {
			return w, phrase.Errorf("--cut %s: give the line of an if, and perhaps a name, as in --cut '7=too heavy'", cut)
		}
		w.cuts[line] = strings.TrimSpace(name)
	}
	if line, err := strconv.Atoi(strings.TrimSpace(o.Solution)); err == nil {
		if line < 1 {
			return w, phrase.Errorf("--solution %d is not a line: lines count from 1", line)
		}
		w.solutionLine, o.Solution = line, ""
	}
	switch {
	case o.Goal != "" && o.Goal != search.Min && o.Goal != search.Max:
		return w, phrase.Errorf("--goal %s: expected min or max", o.Goal)
	case o.Goal != "" && o.Score == "":
		return w, phrase.Errorf("--goal says which score is best, so give --score too, as in --score returned")
	case o.Source != "" && o.Source != searchOnly && o.Source != wholeFile && o.Source != noSource:
		return w, phrase.Errorf("--source %s: expected search, all or none", o.Source)
	}
	var errs [4]error
	w.show, errs[0] = parseShow(o.Show)
	w.label, errs[1] = parseExpression("--label", o.Label)
	w.solution, errs[2] = parseExpression("--solution", o.Solution)
	w.score, errs[3] = parseExpression("--score", o.Score)
	return w, cmp.Or(errs[:]...)
}

func fileOf(source *probe.Source) string { return filepath.Base(source.Path) }

func isPython(source *probe.Source) bool {
	extension := strings.ToLower(filepath.Ext(source.Path))
	return extension == "" || strings.HasPrefix(extension, ".py")
}

// isC reports whether a source is C or C++, whose files have many extensions.
func isC(source *probe.Source) bool { return !isPython(source) && filepath.Ext(source.Path) != ".java" }
