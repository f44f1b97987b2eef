package board_test

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/tiletree/tiletree/trace/board"
)

var spellingsOfRDLU = []string{
	"RDLU", "r d l u", "R, D, L, U", "R-D-L-U", "R -> D -> L -> U", "ＲＤＬＵ", `["R", "D", "L", "U"]`,
	"right,down,left,up", "Right Down LEFT up", "rightdownleftup",
	"→↓←↑", "→ ↓ ← ↑", "➡️⬇️⬅️⬆️",
	"우하좌상", "우, 하, 좌, 상", "오른 아래 왼 위", "오른쪽으로 아래로 왼쪽 위쪽", "우측 하 좌측 상", norm.NFD.String("오른쪽 아래 왼쪽 위"),
}

func TestParseLine(t *testing.T) {
	for _, text := range spellingsOfRDLU {
		if line, err := board.ParseLine(text); err != nil || line.String() != "RDLU" {
			t.Errorf("%q: got %s and error %v", text, line, err)
		}
	}
	if line, err := board.ParseLine(" "); err != nil || line == nil || len(line) > 0 {
		t.Errorf("no moves: got %#v and error %v", line, err)
	}
	for text, want := range map[string]string{
		"RDX": `move 3: found 'x'`, "wasd": `move 1: found 'w'`, "R2": `move 2: found '2'`, "rigth": `move 2: found 'i'`,
		"->": `move 1: found '>'`, "U ->": `move 2: found '>'`, "R→D": "found both names and arrows",
	} {
		if _, err := board.ParseLine(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got error %v, want %s", text, err, want)
		}
	}
}

func FuzzParseLine(f *testing.F) {
	for _, text := range spellingsOfRDLU {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, err := board.ParseLine(text)
		if err != nil {
			return
		}
		for _, written := range []string{line.String(), line.Arrows()} {
			if again, err := board.ParseLine(written); err != nil || again.String() != line.String() {
				t.Fatalf("got %s and error %v from %q", again, err, written)
			}
		}
	})
}
