package board_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/trace/board"
)

func boardOf(t *testing.T, rows string) board.Board {
	t.Helper()
	b, err := board.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func anyBoard(t *rapid.T) board.Board {
	size := rapid.IntRange(1, 6).Draw(t, "size")
	return board.FromRanks(size, rapid.SliceOfN(rapid.ByteRange(0, 3), size*size, size*size).Draw(t, "ranks"))
}

func TestMove(t *testing.T) {
	const mixed = "2 2 2 0/2 2 4 0/2 0 0 2/4 4 4 4"
	for _, c := range []struct {
		before string
		dir    board.Dir
		after  string
		merges int
	}{
		{mixed, board.Left, "4 2 0 0/4 4 0 0/4 0 0 0/8 8 0 0", 5},
		{mixed, board.Right, "0 0 2 4/0 0 4 4/0 0 0 4/0 0 8 8", 5},
		{mixed, board.Up, "4 4 2 2/2 4 8 4/4 0 0 0/0 0 0 0", 3},
		{mixed, board.Down, "0 0 0 0/2 0 0 0/4 4 2 2/4 4 8 4", 3},
		{"2 4/4 2", board.Left, "2 4/4 2", 0},
		{"1 1/0 0", board.Right, "0 2/0 0", 1},
		{"1073741824 1073741824/0 0", board.Left, "2147483648 0/0 0", 1},
	} {
		after, merges := boardOf(t, c.before).Move(c.dir)
		if after.String() != c.after || merges != c.merges {
			t.Errorf("%s %s = %s with %d merges, want %s with %d", c.before, c.dir, after, merges, c.after, c.merges)
		}
	}
}

func TestMotionsPairTheTilesNearestTheWall(t *testing.T) {
	want := []board.Motion{
		{From: board.Cell{Col: 2}, To: board.Cell{Col: 2}, Merged: true},
		{From: board.Cell{Col: 1}, To: board.Cell{Col: 2}, Merged: true},
		{From: board.Cell{Col: 0}, To: board.Cell{Col: 1}},
		{From: board.Cell{Row: 2}, To: board.Cell{Row: 2, Col: 2}},
	}
	if diff := cmp.Diff(want, boardOf(t, "2 2 2/0 0 0/8 0 0").Motions(board.Right)); diff != "" {
		t.Error(diff)
	}
}

func TestMotionsRebuildTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, d := anyBoard(t), board.Dir(rapid.IntRange(0, 3).Draw(t, "dir"))
		after, merges := before.Move(d)
		rebuilt, merged := board.FromRanks(before.Size(), make([]byte, len(before.Ranks()))).Rows(), 0
		for _, m := range before.Motions(d) {
			rebuilt[m.To.Row][m.To.Col] += before.At(m.From)
			if m.Merged {
				merged++
			}
		}
		if !cmp.Equal(rebuilt, after.Rows()) || merged != 2*merges {
			t.Fatalf("motions give %v with %d merged tiles, the move %s with %d merges", rebuilt, merged, after, merges)
		}
	})
}

func TestTurnIsClockwise(t *testing.T) {
	b := boardOf(t, "2 4/8 16")
	for quarters, want := range map[int]string{0: "2 4/8 16", 1: "8 2/16 4", 2: "16 8/4 2", -1: "4 16/2 8", 5: "8 2/16 4"} {
		if got := b.Turn(quarters).String(); got != want {
			t.Errorf("%d turns give %s, want %s", quarters, got, want)
		}
	}
}

func TestBoardSurvivesJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyBoard(t)
		want, _ := json.Marshal(b.Rows())
		var back board.Board
		if err := json.Unmarshal(b.AppendJSON(nil), &back); err != nil || back != b || string(b.AppendJSON(nil)) != string(want) {
			t.Fatalf("%s is written as %s and read as %s (%v)", want, b.AppendJSON(nil), back, err)
		}
	})
}

func TestNewNamesTheCause(t *testing.T) {
	for want, rows := range map[string][][]int64{
		"found 0 rows, expected 1 to 64":                          {},
		"row 2 has length 1, expected 2 like the number of rows":  {{2, 2}, {2}},
		"row 1, column 2: found 6, expected 0 or a power of two":  {{2, 6}, {0, 0}},
		"row 1, column 1: found -2, expected 0 or a power of two": {{-2}},
	} {
		if _, err := board.New(rows); err == nil || err.Error() != want {
			t.Errorf("New(%v) gives %v, want %s", rows, err, want)
		}
	}
}
