package record

import (
	"testing"

	"github.com/tiletree/tiletree/solver/probe"
)

// callsWith makes a search in C from the depth of each call and the value of one variable there.
func callsWith(scope probe.Scope, depths []int, values ...probe.JSON) (calls []*node) {
	p := &plan{function: &probe.Function{Source: &probe.Source{Path: "a.c"}}}
	var open []*node
	for i, value := range values {
		n := &node{plan: p, depth: depths[i], variables: intern([]probe.Variable{{Scope: scope, Name: "a", Value: value}})}
		if n.depth > 0 {
			n.parent = open[n.depth-1]
		}
		open, calls = append(open[:n.depth], n), append(calls, n)
	}
	return calls
}

func TestResultsAreToldFromChoices(t *testing.T) {
	depths := []int{0, 1, 2, 2, 1, 2, 2}
	for name, c := range map[string]struct {
		values []probe.JSON
		want   bool
	}{
		"a count":               {[]probe.JSON{"0", "0", "0", "1", "2", "2", "3"}, true},
		"a least cost":          {[]probe.JSON{`"inf"`, `"inf"`, `"inf"`, "9", "7", "7", "7"}, true},
		"a sum that is undone":  {[]probe.JSON{"0", "1", "3", "1", "0", "2", "0"}, false},
		"answers":               {[]probe.JSON{"[]", "[]", "[]", `["a"]`, `["a","b"]`, `["a","b"]`, `["a","b","c"]`}, true},
		"answers in an array":   {[]probe.JSON{"[0,0]", "[0,0]", "[0,0]", "[5,0]", "[5,0]", "[5,0]", "[5,6]"}, true},
		"one board, many times": {[]probe.JSON{"[]", "[]", "[]", "[[1]]", "[[2],[2]]", "[[3],[3]]", "[[4],[4]]"}, true},
		"leaving before taking": {[]probe.JSON{"[]", "[]", "[]", "[2]", "[1]", "[1]", "[1,2]"}, false},
		"places visited":        {[]probe.JSON{"[]", "[1]", "[1,2]", "[1,2,3]", "[1,2,3,4]", "[1,2,3,4,5]", "[1,2,3,4,5,6]"}, false},
	} {
		if got := historiesOf(callsWith(probe.Global, depths, c.values...))[0].accumulates(); got != c.want {
			t.Errorf("%s: accumulates is %v", name, got)
		}
	}
}

func TestUsedPart(t *testing.T) {
	for name, c := range map[string]struct {
		value, want probe.JSON
		sizes       []int
	}{
		"up to n":           {"[7,0,0,0,0,0,0,0]", "[7,0,0]", []int{3, 100}},
		"from 1":            {"[0,7,0,7,0,0]", "[7,0,7]", []int{3}},
		"n cells":           {"[0,7,0,7]", "[0,7,0,7]", []int{3, 4}},
		"an empty last row": {"[[1,0,0],[0,1,0],[0,0,0]]", "[[1,0,0],[0,1,0],[0,0,0]]", nil},
		"a shortened memo":  {`[3,5,-1,-1,-1,-1,-1,-1,-1,-1,"…"]`, "[3,5]", nil},
		"in a struct":       {`{"n":2,"c":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]}`, `{"n":2,"c":[[1,0],[0,0]]}`, []int{2}},
		"leftovers":         {"[[1,2,-559038737],[0,4,7],[21845,1431655765,1]]", "[[1,2],[0,4]]", []int{2, 5}},
		"leftovers, from 1": {"[[-559038737,5,5,5],[5,1,2,5],[5,3,4,5],[5,5,5,1431655765]]", "[[1,2],[3,4]]", []int{2}},
		"infinity":          {"[1000000000,0,1000000000]", "[1000000000,0,1000000000]", []int{3}},
	} {
		calls := callsWith(probe.Argument, []int{0}, c.value)
		if got := usedPartOf(historiesOf(calls)[0], calls, c.sizes).trim(c.value); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
