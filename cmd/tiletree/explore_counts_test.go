package main_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func TestExplorerSwitchesCountAsStatsDoes(t *testing.T) {
	input := []string{"--example", "five-moves", "--depth", "4"}
	inBothForms(t, input, func(p tab, _ string) {
		var rules []string
		for _, rule := range []string{"pairs", "axis", "noop", "bound", "seen"} {
			p.click("#rule-" + rule)
			rules = append(rules, rule)
			stats := decode[struct {
				Visited, Unchanged, Cuts, Saved, Answer int
				Rules                                   map[string]struct{ Saved int }
			}](p, tiletree(p, append([]string{"stats", "--json", "--prune", strings.Join(rules, ",")}, input...)...))
			p.shows("#total", fmt.Sprint(stats.Visited, " of 341 nodes"))
			p.shows("#rule-"+rule+" ~ small", strings.Replace(fmt.Sprint("−", stats.Rules[rule].Saved), "−0", "0", 1))
			evaluate[any](p, `Object.assign(document.querySelector("#scrubber"), {value: 1e9}).dispatchEvent(new Event("input"))`)
			p.shows("#counts dd", strings.Fields(fmt.Sprintln(stats.Answer, stats.Visited, stats.Unchanged, stats.Cuts, stats.Saved))...)
		}
	})
}

// listNodes is a script that gives a line for each node that the page counts as visited under some rules.
const listNodes = `(async (rules) => {
	const {openSearch} = await import("explorer/sources.js");
	const {source} = await openSearch({rules: rules ?? undefined});
	const nodes = await source.paths([""]);
	for (let level = nodes; level.length > 0; nodes.push(...level)) {
		level = (await source.families(level.map(({key}) => ({of: key, page: 0})))).flat().filter((n) => n.visit);
	}
	return nodes.sort((a, b) => a.visit.id - b.visit.id)
		.map(({key, visit: {id, best, below, cut}}) => [id, key, best, below, cut?.rule ?? "none", cut?.sameAs ?? 0, cut?.bound ?? 0].join(" "));
})(%s)`

func TestExplorerNumbersNodesAsTheTraceDoes(t *testing.T) {
	const rows = "0 2 0/8 0 4/0 0 2"
	start, err := board.Parse(rows)
	check(t, err)
	inBothForms(t, []string{"--board", rows, "--depth", "4", "--style", "rotate", "--prune", "axis"}, func(p tab, _ string) {
		for rules := range trace.AllRules + 1 {
			var tree trace.Tree
			check(p, solver.Search(p.Context(), start, trace.Settings{Depth: 4, Style: trace.Rotate, Prune: rules}, &tree))
			var want []string
			for n := range tree.All() {
				want = append(want, fmt.Sprintf("%d %s %d %d %s %d %d", n.ID, tree.Line(n.ID), n.Best, tree.Descendants(n.ID), n.Cut.Rule, n.Cut.SameAs, n.Cut.Bound))
			}
			names, err := rules.MarshalJSON()
			check(p, err)
			if diff := cmp.Diff(want, evaluate[[]string](p, fmt.Sprintf(listNodes, names))); diff != "" {
				p.Errorf("with %s (-trace +page):\n%s", rules, diff)
			}
		}
	})
}

func TestExplorerShowsALearnersTraceAsItIs(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.jsonl")
	check(t, os.WriteFile(path, []byte(`{"type":"header","format":"tiletree-trace","version":1,"depth":1}
{"type":"node","id":0,"board":[[2,2],[0,0]]}
{"type":"node","id":1,"parent":0,"dir":"R","board":[[0,4],[0,0]]}
{"type":"node","id":2,"parent":0,"dir":"D","board":[[0,0],[2,2]]}
{"type":"summary","answer":4}
`), 0o600))
	inBothForms(t, []string{path}, func(p tab, _ string) {
		want := []string{"0  2 2 none 0 0", "1 R 4 0 none 0 0", "2 D 4 0 none 0 0"}
		if diff := cmp.Diff(want, evaluate[[]string](p, fmt.Sprintf(listNodes, "null"))); diff != "" {
			p.Error(diff)
		}
		p.click("#restart")
		p.shows("#options button", "↑2", "↓2", "←4", "→4")
		p.shows(`#options [aria-disabled="true"]`, "↑2", "←4")
		p.until(`document.querySelectorAll("#switches input:disabled").length`, "5")
	})
}
