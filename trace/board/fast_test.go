package board

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
)

// randomBoard draws from a few neighbouring ranks, anywhere from the smallest to the largest, at any density.
func randomBoard(random *rand.Rand, size int) Board {
	smallest, kinds, density := 1+random.IntN(58), 1+random.IntN(5), 1.3*random.Float64()
	ranks := make([]byte, size*size)
	for i := range ranks {
		if random.Float64() < density {
			ranks[i] = byte(smallest + random.IntN(kinds))
		}
	}
	return FromRanks(size, ranks)
}

func TestMoveFollowsThePlainRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 100 * MaxSize {
		b := randomBoard(random, 1+round%MaxSize)
		for _, d := range Dirs() {
			want, wantMerges := b.move(d)
			if got, merges := b.Move(d); got != want || merges != wantMerges {
				t.Fatalf("%v moves %s to %v with %d merges, want %v with %d", b, d, got, merges, want, wantMerges)
			}
		}
	}
}

func TestFastJSONIsThatOfTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 15 * MaxSize {
		b := randomBoard(random, 1+round%MaxSize)
		want, err := json.Marshal(b.Rows())
		if got := b.AppendJSON([]byte("kept")); err != nil || string(got) != "kept"+string(want) {
			t.Fatalf("got %s, want kept%s (error %v)", got, want, err)
		}
	}
}

func BenchmarkBoard(b *testing.B) {
	for _, size := range []int{4, 6, 20} {
		random := rand.New(rand.NewPCG(5, 6))
		var boards [1 << 10]Board
		var texts [len(boards)][]byte
		for i := range boards {
			ranks := make([]byte, size*size)
			for at := range ranks {
				ranks[at] = byte(random.IntN(12))
			}
			boards[i] = FromRanks(size, ranks)
			texts[i] = boards[i].AppendJSON(nil)
		}
		run := func(name string, work func(i int)) {
			b.Run(fmt.Sprintf("%dx%[1]d/%s", size, name), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					work(i % len(boards))
				}
			})
		}
		run("plainMove", func(i int) { boards[i].move(Dir(i % 4)) })
		run("Move", func(i int) { boards[i].Move(Dir(i % 4)) })
		run("AppendJSON", func(i int) { texts[i] = boards[i].AppendJSON(texts[i][:0]) })
	}
}
