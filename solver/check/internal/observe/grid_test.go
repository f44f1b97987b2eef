package observe

import (
	"slices"
	"testing"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/board"
)

func TestFindsTheBoardInAnyLayout(t *testing.T) {
	want, _ := board.Parse("2 0/4 8")
	for _, value := range []probe.JSON{
		`[[2,0],[4,8]]`, `[[2,0,77],[4,8,-1],[5,5,5]]`, `[null,[9,2,0],[9,4,8]]`, `[2,0,4,8,0]`, `[[2.0,0],[4,8]]`,
		`{"cells":[[2,0],[4,8]],"count":1}`, `[[[0,0],[0,0]],[[2,0],[4,8]]]`,
		`[[{"tile":2,"merged":true},{"tile":0}],[{"tile":4},{"tile":8}]]`, `[[[2,1],[0,0]],[[4,1],[8,1]]]`,
	} {
		found := newReader(want).read([]probe.Variable{{Name: "b", Value: value}})
		if !slices.ContainsFunc(found.places(), func(at place) bool { return found[at].Board == want }) {
			t.Errorf("%s gives %v", value, found)
		}
	}
}

func TestTakesNoTableOfDirectionsForTheBoard(t *testing.T) {
	start, _ := board.Parse("0 0/2 0")
	found := newReader(start).read([]probe.Variable{
		{Name: "d", Value: `[[0,1],[1,0]]`}, {Name: "sy", Value: `[0,0,2,0]`}, {Name: "board", Value: `[[0,0],[2,0]]`},
	})
	boards := slices.DeleteFunc(found.places(), func(at place) bool { return !found[at].isBoard() })
	if len(boards) != 2 || boards[0].name != "board" {
		t.Errorf("got the boards %+v", boards)
	}
}

func TestAConditionCreatesNoVariable(t *testing.T) {
	for line, want := range map[string]bool{"if (count == 5) {": false, "} else if (done(a))": false, "int *next = move(a);": true, "vector<int> row(n);": true} {
		if got := (spot{source: line, line: 1}).writes(true); got != want {
			t.Errorf("%s: got %t", line, got)
		}
	}
}
