// Package examples holds named boards that each teach one thing, and finds new ones.
package examples

import (
	"fmt"
	"strings"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
)

// All returns the named examples, simplest first.
func All() []facts.Example {
	usual := trace.Settings{Depth: trace.JudgeDepth}
	return []facts.Example{
		example("sample", "2 2 2/4 4 4/8 8 8", usual),
		example("order", "0 2/2 4", usual),
		example("setup", "0 2/2 0", usual),
		example("five-moves", "0 16 0 0/8 0 2 16/16 0 0 2/0 16 0 0", usual),
		example("greedy", "0 2 2/4 0 4/0 4 0", usual),
		example("prunes", "0 0 0/4 0 0/8 4 0", trace.Settings{Depth: 3, Prune: trace.RulesOf(trace.Noop, trace.Seen, trace.Bound)}),
		example("repeat", "0 4 4/2 4 4/4 8 4", usual),
		example("out-of-reach", "0 0 0/2 4 2/0 8 0", usual),
		example("large", largeBoard, usual),
	}
}

// Named returns one of [All].
func Named(name string) (facts.Example, error) {
	var names []string
	for _, e := range All() {
		if e.Name == name {
			return e, nil
		}
		names = append(names, e.Name)
	}
	return facts.Example{}, phrase.Errorf("unknown example %q: choose from %s", name, strings.Join(names, ", "))
}

func example(name, rows string, settings trace.Settings) facts.Example {
	b, err := board.Parse(rows)
	if err != nil {
		panic(fmt.Sprintf("example %s: %v", name, err))
	}
	return facts.Example{Name: name, Board: b, Settings: settings}
}

// largeBoard was drawn at random until its winning line was rare, used all four
// directions and gathered its tiles from far apart.
const largeBoard = `
 2 64  0 64 16  4  2  4 64 64  0  4  0  0  0 64  0 64  0  0
 2  0 16  0 16  2  4  0  0  2 64 64  2  0 16  8  4  0  0  0
 4  0  0  0  0  0  0  0  0 64 32 32  0  0  0  0  0 64 32 16
64 32  4 64 32  0  4  0  0  0  4 32  0 32 64  8  0  0 64  0
 0  2  0 64  0  0  2  0  0  0  8  0  2  4  0 16  0 32 32  0
 2 64  2  8  0 16 16 16  0  2  8  0  2 16  0  2  4 16 16 32
 0  4  0  0  0  0  0  8  0 16  4 64 64  4  4  0  8  8  8  4
 0 64 32  0 32  0  0 64  0  0  0  0  0  0 64  2  0  4  0  2
 0  0  0  8  2  0  2 16 64  0  0  0  0  0  0  2 16  2  0  0
 0 32  0  4  0  0  0 64  8  0 16 64  2 64  2 16  0 32  2 64
16 64 16  2  0  0  0 32  0  8  8  4  0 16  0  0 32  0  0  0
 8  0 16  0  0  8  0  0  0  4  0  0 32  0  8  0  0  0  0  0
 2 32  2  4  0  8  0  8  0  0  0  0 32  4  0  4 16  4  0  2
32  2  0 64  0  0  0 64  0  0  2  0  0  4  0  0  0 64  0  2
 2  0 32  0 16  0  8  0  0  0  0  0  0 32 64 16  0  0  0  0
16  0 64  0  0  0  4  2  0  0  0  4  4  0 64  0  8  0 16  0
 0 64 16  0  2  0  0  4  0  0  8  0 16 16  8 64  0  0  0  0
16  4 64 16  4  2  0 32  0 64  0  8  0  0  0  0 64  0 16 16
 0 32 16  0 32  0  0  0  4  8 32  0  0  0  0  0  0  0  0 32
64  0  4  8 64  0  4 64 16  0  0 32  0  0  0 64  0  0  8  8
`
