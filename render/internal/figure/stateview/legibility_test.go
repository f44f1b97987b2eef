package stateview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/trace/search"
)

func grid(rows, columns, filled int) search.Value {
	cells := make([]int, rows*columns)
	for i := range min(filled, len(cells)) {
		cells[i] = 1 + i*7%9
	}
	return search.ValueOf(slices.Collect(slices.Chunk(cells, columns)))
}

func awkwardSearches() map[string]Presenter {
	long := strings.Repeat("a very long <label> 아주 긴 이름 ", 9)
	ternary := []int{0, 1, 2, 3, 3, 3, 2, 2, 1, 2, 3, 3, 2, 1} // depths
	return map[string]Presenter{
		"chain": visits(3000, func(i int) search.Visit {
			return search.Visit{Depth: i, Label: fmt.Sprint("step ", i), State: search.ValueOf(i), Solution: i == 2999}
		}),
		"fan": visits(3001, func(i int) search.Visit {
			return search.Visit{Depth: min(i, 1), Label: fmt.Sprint("x=", i), State: search.ValueOf([]int{i % 50, min(i, 1)}), Score: search.ValueOf(i * i % 1009)}
		}),
		"ragged": visits(len(ternary), func(i int) search.Visit {
			return search.Visit{Depth: ternary[i], State: search.ValueOf([][]int{make([]int, i), {}, {i, 1024}})}
		}),
		"sudoku": visits(121, func(i int) search.Visit {
			v := search.Visit{Depth: (i + 2) / 3, Label: fmt.Sprint("try ", i%9), State: grid(9, 9, 41+(i+2)/3), Solution: i == 120}
			v.Cut.Reason = []string{"", "row", "box"}[i%3]
			return v
		}),
		"maze": visits(40, func(i int) search.Visit { return search.Visit{Depth: i, State: grid(30, 30, 10*i)} }),
		"long labels": visits(len(ternary), func(i int) search.Visit {
			state := map[string]any{long: long, "row": make([]int, 100+i), "grid": grid(2, 200, i)}
			v := search.Visit{Depth: ternary[i], Label: long + strconv.Itoa(i), State: search.ValueOf(state), Solution: i == 11}
			if i == 6 {
				v.Cut = search.Cut{Reason: long, Detail: long}
			}
			return v
		}),
		"nothing":  visits(len(ternary), func(i int) search.Visit { return search.Visit{Depth: ternary[i]} }),
		"one node": visits(1, func(int) search.Visit { return search.Visit{} }),
		"many roots": visits(500, func(i int) search.Visit {
			return search.Visit{Label: strconv.Itoa(i), Cut: search.Cut{Reason: fmt.Sprint("reason ", i)}}
		}),
	}
}

func TestAwkwardSearchesFoldToASlideAndAPhone(t *testing.T) {
	for name, p := range awkwardSearches() {
		for kind, s := range everyView(p, slide) {
			if flaws := scenetest.Flaws(s); flaws != nil || s.SmallestText() < sheet.LegibleText-0.01 {
				t.Errorf("the %s of %s has text of %.1f px, and the flaws %.300q", kind, name, s.SmallestText(), fmt.Sprint(flaws))
			}
		}
		s := treeScene(p, view.TreeOptions{Options: phone})
		if flaws := scenetest.Flaws(s); flaws != nil || s.W > phone.Canvas.W || s.SmallestText() < 10 {
			t.Errorf("on a phone %s is %g wide, with text of %.1f px and the flaws %q", name, s.W, s.SmallestText(), flaws)
		}
	}
}

func TestFoldedSearchesSayWhatTheyHide(t *testing.T) {
	searches := awkwardSearches()
	for name, phrases := range map[string][]string{
		"chain": {"#0 step 0", "levels", "#2999 step 2999", "✓ solution"},
		"fan":   {"#1 x=1", "#469 x=469", "best 1008", "#3000 x=3000"},
		"maze":  {"#0 start", "levels", "#39"},
	} {
		scenetest.WantWords(t, treeScene(searches[name], view.TreeOptions{Options: slide}), phrases...)
	}
}

func TestAStoppedSearchSaysSoInEveryView(t *testing.T) {
	o := english
	o.Bare, o.NoLegend = true, true
	p := fibonacci(search.Summary{Stopped: "out of time"}, 3)
	for _, s := range everyView(p, o) {
		scenetest.WantWords(t, s, "The search was stopped", "out of time")
	}
	scenetest.WantWords(t, must(view.TreeFrames(p, view.TreeOptions{Options: o})).Frame(2), "out of time")
}
