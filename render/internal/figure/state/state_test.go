package state

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/trace/search"
)

// spell marks a changed cell with *, an empty one with _, a faded one with ~ and a missing one with ?.
func spell(parts []Part) string {
	var text strings.Builder
	mark := func(set bool, sign string) string { return map[bool]string{true: sign}[set] }
	for _, p := range parts {
		fmt.Fprintf(&text, "%s:%s%s%s", p.Name, p.Kind, mark(p.InCall, " in call"), mark(p.Origin != nil, fmt.Sprint(" from ", p.Origin)))
		for _, row := range p.Rows {
			var cells []string
			for _, c := range row {
				cells = append(cells, mark(c.Changed, "*")+mark(c.Empty, "_")+mark(c.Faded, "~")+mark(c.Missing, "?")+c.Text)
			}
			fmt.Fprint(&text, cells)
		}
		text.WriteString(";")
	}
	return text.String()
}

// chain returns a search in which each node is the child of the one before.
func chain(t *testing.T, h search.Header, visits ...search.Visit) search.Tree {
	t.Helper()
	store := new(search.Store)
	err := store.Begin(h)
	for depth, v := range visits {
		v.Depth = depth
		err = errors.Join(err, store.Add(v))
	}
	if err = errors.Join(err, store.End(search.Summary{})); err != nil {
		t.Fatal(err)
	}
	return store
}

func TestPartsAndTheirMarks(t *testing.T) {
	type visit = search.Visit
	header := search.Header{Arguments: []string{"n"}, Origins: map[string][]int{"from1": {1}, "from0": {0}, "misfit": {1, 1}}}
	for name, c := range map[string]struct {
		parent, node visit
		want         string
	}{
		"no state":     {visit{State: "1"}, visit{}, ""},
		"ragged grid":  {visit{State: `[[1,2,0]]`}, visit{State: `[[1,0,0],[],["",null,"Q"]]`}, ":grid[1 *0 _0][][*_ *_ *Q];"},
		"mixed list":   {visit{}, visit{State: `[1,[2],false]`}, ":row[1 [2] _false];"},
		"a half":       {visit{State: `[1,2]`}, visit{State: `[2]`}, ":row[2];"},
		"empty list":   {visit{}, visit{State: `[]`}, ":row[];"},
		"objects":      {visit{State: `{"a":{"b":[3]},"z":1}`}, visit{State: `{"z":1.0,"a":{"b":[2],"c":{}}}`}, "z:text[1.0];a.b:row[*2];a.c:text[*{}];"},
		"string":       {visit{State: `"a"`}, visit{State: `"a \"b\""`}, `:text[*a "b"];`},
		"computed 0":   {visit{State: `[[0,-1,-1]]`}, visit{State: `[[0,-1,-1]]`}, ":grid[0 -1 -1];"},
		"a lone 0":     {visit{State: `0`}, visit{State: `0`}, ":text[0];"},
		"background":   {visit{State: `[["#","#"],["#","#"]]`}, visit{State: `[["#","Q"],["#","#"]]`}, ":grid[_# *Q][_# _#];"},
		"slots":        {visit{State: `{"s":[0,0,0]}`, Chosen: `{"s":0}`}, visit{State: `{"s":[0,3,0]}`, Chosen: `{"s":1}`}, "s:row[*0 ~3 ~0];"},
		"not counts":   {visit{}, visit{State: `{"s":[1],"t":[1]}`, Chosen: `{"s":"x","t":-1}`}, "s:row[1];t:row[1];"},
		"cut short":    {visit{State: `[[1]]`}, visit{State: `[[1,"…"],"…"]`, Partial: true}, ":grid[1 ?…][?…];"},
		"an ellipsis":  {visit{}, visit{State: `["…"]`}, ":row[…];"},
		"an argument":  {visit{}, visit{State: `{"n":1,"m":1}`, Call: "f(1)"}, "n:text in call[1];m:text[1];"},
		"pairs":        {visit{State: `[[1,0]]`}, visit{State: `[[0,0],[1,0]]`}, ":row[*(0, 0) (1, 0)];"},
		"two columns":  {visit{State: `[[1,2],[3,4]]`}, visit{State: `[[1,2],[3,5]]`}, ":grid[1 2][3 *5];"},
		"a map":        {visit{State: `{"m":{}}`}, visit{State: `{"m":{"a":"red","b":[1,2]}}`}, "m:row[*a: red *b: [1, 2]];"},
		"an insertion": {visit{State: `[1,3]`}, visit{State: `[0,1,3]`}, ":row[*0 1 3];"},
		"grown anew":   {visit{State: `[1,3]`}, visit{State: `[0,1,4]`}, ":row[*0 *1 *4];"},
		"no value":     {visit{}, visit{State: `{"a":null,"b":""}`}, `a:text[_null];b:text[_""];`},
		"trimmed end":  {visit{}, visit{State: `{"from0":[1]}`}, "from0:row from [0][1];"},
		"with origins": {visit{}, visit{State: `{"from1":[1],"misfit":[1]}`}, "from1:row from [1][1];misfit:row[1];"},
	} {
		if got := spell(Of(chain(t, header, c.parent, c.node), 1)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestACutWasTriedOnItsParentsState(t *testing.T) {
	r := NewReader(chain(t, search.Header{}, search.Visit{State: "[1]"}, search.Visit{State: "[2]"}, search.Visit{Cut: search.Cut{Reason: "r"}}))
	if got := spell(r.TriedOn(2)); got != ":row[2];" || r.TriedOn(1) != nil || r.Of(2) != nil {
		t.Errorf("got %s", got)
	}
}

func TestOnlyANineByNineGridHasBoxes(t *testing.T) {
	for state, want := range map[search.Value]int{search.ValueOf([9][9]int{}): 3, search.ValueOf([9][8]int{}): 0, search.ValueOf([9]int{}): 0} {
		if got := Of(chain(t, search.Header{}, search.Visit{State: state}), 0)[0].Box; got != want {
			t.Errorf("%s has boxes of %d", state, got)
		}
	}
}

func TestASketchIsShortAndNeverAnotherValue(t *testing.T) {
	for value, want := range map[search.Value]string{
		`[["A","뒤"],[true,null]]`: `[[A, 뒤], [True, None]]`,
		`["A","1"]`:               `["A", "1"]`,
		`["a, b"]`:                `["a, b"]`,
		`["None"]`:                `["None"]`,
		`{"a":1,"b":[2,3]}`:       `{a: 1, b: [2, 3]}`,
		`{"left":{"left":null,"key":2,"right":null},"key":4,"right":null}`: `{key: 4, …}`,
		`[8,[{"name":"tea","value":8},{"x":1,"y":2}]]`:                     `[8, [{tea, 8}, {x: 1, y: 2}]]`,
		`[{"name":"tea","value":8,"weight":123456}]`:                       `[{tea, …}]`,
	} {
		if got := Sketch(value, "a.py"); got != want {
			t.Errorf("%s reads as %s, want %s", value, got, want)
		}
	}
}
