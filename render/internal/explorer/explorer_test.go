package explorer

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

var boards = rapid.Custom(func(t *rapid.T) board.Board {
	size := rapid.IntRange(1, 4).Draw(t, "size")
	return board.FromRanks(size, rapid.SliceOfN(rapid.ByteMax(3), size*size, size*size).Draw(t, "ranks"))
})

func searchOf(start board.Board, settings trace.Settings) func(trace.Rules) (*trace.Tree, error) {
	return func(rules trace.Rules) (*trace.Tree, error) {
		tree := new(trace.Tree)
		settings.Prune = rules
		return tree, solver.Search(context.Background(), start, settings, tree)
	}
}

// bruteReach shares nothing with the solver but the move.
func bruteReach(b board.Board, moves int) (int64, error) {
	best := b.Max()
	for _, d := range board.Dirs() {
		if moves > 0 {
			after, _ := bruteReach(b.Play(board.Line{d}), moves-1)
			best = max(best, after)
		}
	}
	return best, nil
}

func TestSlidesCarryEveryTileToItsPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, d := boards.Draw(t, "board"), board.Dir(rapid.IntRange(0, 3).Draw(t, "dir"))
		after, _ := before.Move(d)
		s := moveStep(before, d, after)
		sums := make([]int64, len(s.Board))
		for cell, distance := range s.Slides {
			sums[cell+int(distance)*s.Stride] += board.Tile(before.Ranks()[cell])
		}
		if want := slices.Concat(after.Rows()...); !slices.Equal(sums, want) {
			t.Fatalf("the slides give %v, want %v", sums, want)
		}
		if before.Max() > 0 && after != after.Turn(1) && moveStep(before, d, after.Turn(1)).Slides != nil {
			t.Fatal("a board that the move does not give has slides")
		}
	})
}

func TestPositionsAreExactWhateverTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := boards.Draw(t, "board")
		settings := trace.Settings{Depth: rapid.IntRange(0, 3).Draw(t, "depth"), Style: trace.Style(rapid.IntRange(0, 1).Draw(t, "style"))}
		full, _ := searchOf(start, settings)(0)
		pruned, _ := searchOf(start, settings)(trace.Rules(rapid.ByteMax(byte(trace.AllRules)).Draw(t, "rules")))
		whole, x := NewIndex(Search{Tree: full}), NewIndex(Search{Tree: pruned}).withReach(bruteReach)
		for n := range full.All() {
			line := full.Line(n.ID)
			want, _ := whole.node(n.ID)
			if reach, _ := bruteReach(n.Board, settings.Depth-n.Depth); want.Reach != reach {
				t.Fatalf("%s reaches %d, want %d", line, want.Reach, reach)
			}
			got, err := x.nodeAt(line.String())
			if _, visited := pruned.Follow(line); err != nil || got == nil || visited != (got.Visit != nil) {
				t.Fatalf("%s: %v, %v", line, got, err)
			}
			got.Visit, want.Visit = nil, nil
			if diff := cmp.Diff(want, got, cmp.AllowUnexported(node{}, position{})); diff != "" {
				t.Fatalf("%s (-full +pruned):\n%s", line, diff)
			}
		}
	})
}

func TestTheEditorCanSendBackTheBoardThatItWasGiven(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := boards.Draw(t, "board")
		if read, err := board.Parse(boardText(b)); read != b {
			t.Fatalf("read %v, %v", read, err)
		}
	})
}

func TestMessagesUseOnlyTheFormsThatThePageFillsIn(t *testing.T) {
	blank := regexp.MustCompile(`\{\{((n|count) )?\.\w+( "\w+")?\}\}`)
	for _, lang := range []string{msg.English, msg.Korean} {
		for key, text := range messages(lang) {
			if strings.Contains(blank.ReplaceAllString(text, ""), "{{") {
				t.Errorf("%s in %s: %s", key, lang, text)
			}
		}
	}
}

func TestEveryMessageThatThePageNamesExists(t *testing.T) {
	key := regexp.MustCompile(`(?:say\(|help: |data-(?:say|hint|name|label|placeholder)=)"([^"{]+)"|[?:] "([a-z]+\.[a-z-]+)"`)
	known, found := messages(msg.Korean), 0
	for _, name := range append(modules(layers), "explorer/page.html", "explorer/site/page.html") {
		for _, match := range key.FindAllStringSubmatch(assets(strings.TrimPrefix(name, "explorer/")), -1) {
			found++
			if known[match[1]+match[2]] == "" {
				t.Errorf("%s: no message %s", name, match[1]+match[2])
			}
		}
	}
	if found < 100 {
		t.Errorf("found only %d keys", found)
	}
}

func TestNoModuleNamesTheMessagesOfALaterLayer(t *testing.T) {
	key := regexp.MustCompile("say(?:IfKnown)?\\([\"`]([^\"`]+)")
	for i := 1; i < len(layers); i++ {
		for _, name := range modules(layers[:i]) {
			for _, match := range key.FindAllStringSubmatch(assets(strings.TrimPrefix(name, "explorer/")), -1) {
				if layers[i].messages.MatchString(match[1]) {
					t.Errorf("%s: its page lacks the message %s", name, match[1])
				}
			}
		}
	}
}

func TestTheTitleIsOneCleanLine(t *testing.T) {
	var page strings.Builder
	if err := (Page{Title: "a\x1b\x00\nb\xff"}).Write(&page); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"<title>a b\ufffd</title>", "\"title\":\"a b\ufffd\""} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}
