package render

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

func TestEveryKindOfReadErrorIsWordedAndDocumented(t *testing.T) {
	kind := regexp.MustCompile(`(?:Kind: |case |Kind, .* = |wrongLength :?= .*)"([a-z0-9-]+)"`)
	sources, _ := filepath.Glob("../trace/board/internal/*/*.go")
	manual, err := os.ReadFile("../docs/input.md")
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[string]bool{}
	for _, name := range append(sources, "../trace/board/read.go", "../trace/board/readline.go") {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range kind.FindAllSubmatch(source, -1) {
			kinds[string(match[1])] = true
		}
	}
	if messages := (Options{}).printer().Sources("read."); len(kinds) != len(messages) {
		t.Errorf("the readers have %d kinds of error, and there are %d messages", len(kinds), len(messages))
	}
	for kind := range kinds {
		e := &board.ReadError{Kind: kind, Line: 7}
		english, korean := ErrorText(e, Options{}), ErrorText(e, Options{Lang: Korean})
		if !strings.Contains(english, "found ") || !strings.HasPrefix(korean, "7번째 줄: ") || !strings.Contains(string(manual), "`"+kind+"`") {
			t.Errorf("%s is not in the manual, or poorly worded: %s; %s", kind, english, korean)
		}
	}
}

func TestErrorTextKeepsWhatSurroundsAReadError(t *testing.T) {
	_, boardErr := board.Parse("2 2/4")
	_, movesErr := board.ParseLine("R{")
	err := errors.Join(fmt.Errorf("board: %w", boardErr), errors.New("no such style"), movesErr)
	want := `보드: 2번째 줄: 첫 행(1번째 줄)처럼 2칸이어야 하는데 1칸입니다.
no such style
두 번째 이동을 읽을 수 없습니다: "{". U, D, L, R이나 왼쪽, left 같은 낱말, 또는 화살표로 적으세요.`
	if got := ErrorText(err, Options{Lang: Korean}); got != want {
		t.Errorf("got %s", got)
	}
	if got := ErrorText(err, Options{}); got != err.Error() {
		t.Errorf("got %s", got)
	}
}

func TestATraceThatWasCutOffSaysSoInKorean(t *testing.T) {
	const cutOff = `{"type":"header","format":"tiletree-search","version":1}` + "\n" + `{"type":"node","dep`
	err := search.Read(t.Context(), strings.NewReader(cutOff), new(search.Store))
	if got := ErrorText(err, Options{Lang: Korean}); got != "2번째 줄: 기록이 잘렸습니다. 줄 중간에서 끝납니다" {
		t.Errorf("got %s", got)
	}
	if got := ErrorText(err, Options{}); got != err.Error() {
		t.Errorf("got %s", got)
	}
}
