package plain

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tiletree/tiletree/trace/board"
)

func expect(t *testing.T, got Block, want ...string) {
	t.Helper()
	if diff := cmp.Diff(Block(want).String(), Strip(got.String())); diff != "" {
		t.Error(diff)
	}
}

func TestBoardsLineUpUnderKoreanCaptions(t *testing.T) {
	b := Board("이동 전 보드", board.FromRanks(2, []byte{5, 0, 0, 2}), []board.Cell{{Row: 1, Col: 1}})
	expect(t, Beside(30, b, b, Block{"next row"}),
		"이동 전 보드   이동 전 보드",
		" 16   .         16   . ", "  . [ 2]         . [ 2]", "", "next row")
}

func TestTable(t *testing.T) {
	expect(t, Table([][]string{{"규칙", "n"}, {Bold("a"), "100"}}, []bool{false, true}, 80), "규칙    n", "─────────", "a     100")
}

func TestATableWrapsItsTextToFit(t *testing.T) {
	expect(t, Table([][]string{{"k", "when", "n"}, {"a", "the move changed nothing", "37"}}, []bool{false, false, true}, 24),
		"k  when                n", "────────────────────────", "a  the move changed   37", "   nothing")
}

func TestATableOfNumbersContinuesBelow(t *testing.T) {
	expect(t, Table([][]string{{"n", "1", "2", "3"}, {"best", "16", "32", "64"}}, []bool{false, true, true, true}, 12),
		"n      1   2", "────────────", "best  16  32", "", "n      3", "────────", "best  64")
}

func TestWrapCountsColumnsNotBytes(t *testing.T) {
	expect(t, Wrap("가나 "+Bold("다라")+" 마바 x", 9), "가나 다라", "마바 x")
}

func TestOneLineDropsControlCharacters(t *testing.T) {
	if got := OneLine("a\n\tb\x1b[31m\u009b"); got != "a b[31m" {
		t.Errorf("got %q", got)
	}
}
