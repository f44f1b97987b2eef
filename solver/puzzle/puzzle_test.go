package puzzle

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/trace/search"
)

func keys(key string, _ ...any) string { return key[strings.LastIndex(key, ".")+1:] }

type failer interface{ Fatalf(string, ...any) }

func searched(t failer, text, rules string) (Puzzle, search.Tree, search.Stats) {
	p, errParse := Parse(text)
	p, errRules := p.PrunedBy(rules)
	tree := new(search.Store)
	errSearch := p.Search(context.Background(), keys, tree)
	stats, errCount := search.Count(context.Background(), tree)
	if err := errors.Join(errParse, errRules, errSearch, errCount); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p, tree, stats
}

func TestTextbookValues(t *testing.T) {
	for _, c := range []struct{ text, rules, want string }{
		{"queens 4", "all", "61 nodes, cuts 28 16, answer 2"},
		{"queens 4", "none", "341 nodes, cuts 0 0, answer 2"},
		{"queens 4", "column", "165 nodes, cuts 100 0, answer 2"},
		{"subset-sum 15: 3 5 6 7", "all", "21 nodes, cuts 3 7, answer 1"},
		{"subset-sum 15: 3 5 6 7", "none", "31 nodes, cuts 0 0, answer 1"},
		{"knapsack 16: 10/5, 50/10, 30/5, 40/2", "all", "13 nodes, cuts 2 2, answer 90"},
		{"knapsack", "none", "31 nodes, cuts 0 0, answer 90"},
	} {
		p, _, s := searched(t, c.text, c.rules)
		got := fmt.Sprintf("%d nodes, cuts %d %d, answer %s", s.Visited, s.Reasons[p.Rules()[0]].Cuts, s.Reasons[p.Rules()[1]].Cuts, s.Answer)
		if got != c.want {
			t.Errorf("%s by %s: got %s, want %s", c.text, c.rules, got, c.want)
		}
	}
	if _, _, s := searched(t, "queens 8", "all"); s.Visited != 15721 || s.Visited-s.Cuts != 2057 || s.Solutions != 92 {
		t.Errorf("8 queens: got %+v", s.Counts)
	}
}

func TestBadPuzzles(t *testing.T) {
	for text, want := range map[string]string{
		"sudoku":                     `unknown puzzle "sudoku": give one like "queens 4",`,
		"queens 14":                  `queens: found "14", expected a number of queens from 1 to 13, as in "queens 4"`,
		"subset-sum 15 3 5":          "expected a target, a colon and the items",
		"subset-sum 15:":             "expected items after the colon",
		"subset-sum 1: -3":           `found "-3", expected an item from 1`,
		"subset-sum 2000: 1,500,500": "may part items or thousands",
		"queens x":                   `found "x", expected a number of queens`,
		"knapsack 5: 3":              `found "3", expected an item as value/weight`,
		"knapsack 5: 3/0":            `found "0", expected a weight from 1`,
		"subset-sum 1:" + strings.Repeat(" 1", 51): "found 51 items, expected at most 50",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestSpellings(t *testing.T) {
	for want, texts := range map[string][]string{
		"queens 8": {"8 queens", "8-Queens", "N-Queen 8", "queens(n=8)", "queens: 8", "8-퀸", "n-퀸 문제 8", "qeuens 8", "ＱＵＥＥＮＳ ８", "queens8"},
		"subset-sum 2000: 1500 500": {
			"subset-sum 2000: 1,500 500", "subset sum 2,000: [1,500, 500]", "SubsetSum 2000:1500,500", "부분집합의 합 2000： 1500 500",
		},
		"subset-sum 600: 100 200 300": {"subset_sum 600: 100,200,300"},
		"knapsack 16: 1000/2 30/5":    {"knapsak 16: 1,000/2 30/5", "배낭 16: 1000 / 2, 30/5", "0/1 knapsack problem 16: 1000/2,30/5"},
	} {
		for _, text := range texts {
			if p, err := Parse(text); err != nil || p.String() != want || !Mentioned(text) {
				t.Errorf("%s: got %s, %v; want %s", text, p, err, want)
			}
		}
	}
	for _, board := range []string{"", "2 2/2 2", "4", "case 1: 2 4 8 16", "green 2 2/2 2", "예제 입력 1\n1\n2"} {
		if Mentioned(board) {
			t.Errorf("%q is taken for a puzzle", board)
		}
	}
}

func TestTooLargeASearchNamesOneThatFits(t *testing.T) {
	for _, c := range []struct{ text, rules, want string }{
		{"queens 13", "all", "up to 5 queens"},
		{"queens 5", "none", "with all its rules on"},
		{"subset-sum 25:" + strings.Repeat(" 1", 50), "all", "up to 7 items"},
	} {
		p, _ := Parse(c.text)
		p, _ = p.PrunedBy(c.rules)
		if _, err := p.Tree(t.Context(), keys, 255); !errors.Is(err, search.ErrTooManyNodes) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.text, err, c.want)
		}
	}
}

// requireSameTree holds the tree that replays its states against one that has stored them.
func requireSameTree(t *rapid.T, p Puzzle, stored search.Tree) {
	tree, err := p.Tree(t.Context(), keys, int64(stored.Len()))
	if err != nil || tree.Len() != stored.Len() {
		t.Fatalf("%s: %v", p, err)
	}
	for id := search.NoNode; int(id) < min(tree.Len(), 300); id++ {
		describe := func(tree search.Tree) []any {
			first, hasState := tree.FirstEqual(id)
			return []any{tree.Node(id), tree.State(id), first, hasState}
		}
		if got, want := describe(tree), describe(stored); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s: got %v, want %v", p, got, want)
		}
	}
}

// The naive models try every assignment, and know nothing of trees.

func naiveQueens(t *rapid.T) (text string, answer int64) {
	size := rapid.IntRange(1, 5).Draw(t, "size")
	all := 1
	for range size {
		all *= size
	}
	for code := range all {
		lines := map[[2]int]bool{}
		for row := range size {
			column := code % size
			lines[[2]int{0, column}], lines[[2]int{1, row + column}], lines[[2]int{2, row - column}] = true, true, true
			code /= size
		}
		if len(lines) == 3*size {
			answer++
		}
	}
	return fmt.Sprint("queens ", size), answer
}

func sumOf(numbers []int64, chosen int) (sum int64) {
	for i, n := range numbers {
		sum += n * int64(chosen>>i&1)
	}
	return sum
}

func naiveSubsetSum(t *rapid.T) (text string, answer int64) {
	items, target := rapid.SliceOfN(rapid.Int64Range(1, 9), 1, 7).Draw(t, "items"), rapid.Int64Range(0, 30).Draw(t, "target")
	for chosen := range 1 << len(items) {
		if sumOf(items, chosen) == target {
			answer++
		}
	}
	return fmt.Sprintf("subset-sum %d: %s", target, strings.Trim(fmt.Sprint(items), "[]")), answer
}

func naiveKnapsack(t *rapid.T) (text string, answer int64) {
	most := rapid.SampledFrom([]int64{9, 300, largestNumber}).Draw(t, "most")
	weights, capacity := rapid.SliceOfN(rapid.Int64Range(1, most), 1, 7).Draw(t, "weights"), rapid.Int64Range(0, min(2*most, largestNumber)).Draw(t, "capacity")
	values := rapid.SliceOfN(rapid.Int64Range(0, most), len(weights), len(weights)).Draw(t, "values")
	for chosen := range 1 << len(weights) {
		if sumOf(weights, chosen) <= capacity {
			answer = max(answer, sumOf(values, chosen))
		}
	}
	text = fmt.Sprintf("knapsack %d:", capacity)
	for i := range weights {
		text += fmt.Sprintf(" %d/%d", values[i], weights[i])
	}
	return text, answer
}

func TestAgreesWithNaiveModels(t *testing.T) {
	models := []func(*rapid.T) (string, int64){naiveQueens, naiveSubsetSum, naiveKnapsack}
	rapid.Check(t, func(t *rapid.T) {
		text, answer := models[rapid.IntRange(0, len(models)-1).Draw(t, "puzzle")](t)
		p, _, full := searched(t, text, "none")
		compared, err := p.CompareRules(t.Context(), keys, search.DefaultMaxNodes)
		if quick, _ := p.Answer(t.Context()); err != nil || quick != answer || compared.Full != full.Visited {
			t.Fatalf("%s: answer %d, want %d; compared %+v, %v", text, quick, answer, compared, err)
		}
		first, second := p.Rules()[0], p.Rules()[1]
		for rules, count := range map[string]int64{
			"none": compared.Full, first: *compared.Alone[first], second: *compared.Alone[second], "all": *compared.Added[second],
		} {
			pruned, stored, s := searched(t, text, rules)
			requireSameTree(t, pruned, stored)
			if s.Answer != search.ValueOf(answer) || s.Visited != count || s.Visited+s.Saved != full.Visited {
				t.Fatalf("%s by %s: answer %s, %+v; want %d, %d of %d nodes", text, rules, s.Answer, s.Counts, answer, count, full.Visited)
			}
		}
	})
}

func TestBoundIsRoundedUp(t *testing.T) {
	_, tree, _ := searched(t, "knapsack 1: 10/3", "all")
	var state map[string]float64
	if err := json.Unmarshal([]byte(tree.State(0)), &state); err != nil || state["bound"] != 3.34 {
		t.Errorf("got %s, %v", tree.State(0), err)
	}
}

func TestCompareRulesPastTheLimit(t *testing.T) {
	p, _ := Parse("queens 4")
	c, err := p.CompareRules(t.Context(), keys, 100)
	if err != nil || c.Full != 341 || c.Alone["column"] != nil || *c.Added["diagonal"] != 61 {
		t.Errorf("got %+v, %v", c, err)
	}
}
