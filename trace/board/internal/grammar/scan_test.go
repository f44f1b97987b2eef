package grammar

import (
	"fmt"
	"strings"
	"testing"
)

// rowsIn returns a text's rows as "LINE:CELLS", where ? is no tile and _ is nothing, after a | if prose stands before.
func rowsIn(text string) string {
	s := &scanner{rest: text}
	s.scan(patience)
	rows := s.finish()
	var words []string
	for _, r := range rows[:len(rows)-1] {
		if r.gap == hardGap {
			words = append(words, "|")
		}
		var cells []string
		for _, cell := range r.cells {
			switch cell {
			case noTile:
				cells = append(cells, "?")
			case empty:
				cells = append(cells, "_")
			default:
				cells = append(cells, fmt.Sprint(1<<cell>>1))
			}
		}
		words = append(words, fmt.Sprintf("%d:%s", r.line, strings.Join(cells, ",")))
	}
	return strings.Join(words, " ")
}

func TestLinesBecomeRows(t *testing.T) {
	for text, want := range map[string]string{
		"2 0  6\n\n4":                       "1:2,0,? 3:4",
		"2,,1,024\n. - 16.0":                "1:2,_,1024 2:0,0,16",
		"Case 2\n// 2 4 => 16":              "| 2:2,4",
		"input: 2 0/4 8":                    "| 1:2,0 1:4,8",
		"4 O 4\nabout 2 or 4":               "1:4,?,4",
		"a = [[2,\n0], [4, 8]]\n2 2":        "| 1:2,0 1:4,8 | 3:2,2",
		"| a | b |\n|---|---|\n| 2 |   |":   "| 3:2,_",
		",0,1\n0,2,0\n1,4,8":                "| 2:2,0 3:4,8",
		"2 2\nOutput\n8\n16\nThe end\n4 4":  "1:2,2 | 6:4,4",
		"int a[20][20] = {{0}};\n## 3\n2 2": "| 3:2,2",
	} {
		if got := rowsIn(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
