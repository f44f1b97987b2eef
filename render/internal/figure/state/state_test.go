package state

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/trace/search"
)

// spell marks a changed cell with *, and an empty one with _.
func spell(parts []Part) string {
	var text strings.Builder
	for _, p := range parts {
		fmt.Fprintf(&text, "%s:%s", p.Name, p.Kind)
		for _, row := range p.Rows {
			var cells []string
			for _, c := range row {
				cells = append(cells, map[bool]string{true: "*"}[c.Changed]+map[bool]string{true: "_"}[c.Empty]+c.Text)
			}
			fmt.Fprint(&text, cells)
		}
		text.WriteString(";")
	}
	return text.String()
}

func TestSplit(t *testing.T) {
	for _, c := range []struct {
		state, parent search.Value
		want          string
	}{
		{"", "1", ""},
		{`[[1,0],[],["",null,"Q"]]`, `[[1,2]]`, ":grid[1 *_0][][*_ *_ *Q];"},
		{`[1,[2],false]`, "", ":row[1 [2] _false];"},
		{`[]`, "", ":row[];"},
		{`{"z":1.0,"a":{"b":[2],"c":{}}}`, `{"a":{"b":[3]},"z":1}`, "z:text[1.0];a.b:row[*2];a.c:text[*{}];"},
		{`"a \"b\""`, `"a"`, `:text[*a "b"];`},
	} {
		if got := spell(Split(c.state, c.parent)); got != c.want {
			t.Errorf("%s after %s: got %s, want %s", c.state, c.parent, got, c.want)
		}
	}
}
