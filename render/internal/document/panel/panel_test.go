package panel

import (
	"fmt"
	"testing"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/board"
)

func TestABoardOfTheJudgeFitsAPhoneWithEveryNumber(t *testing.T) {
	for size := 1; size <= 20; size++ {
		for _, tile := range []int64{64, 1024, 32768} {
			ranks := make([]byte, size*size)
			for i := range ranks {
				ranks[i] = board.Rank(tile)
			}
			picture := Panel{Caption: "start", Board: board.FromRanks(size, ranks)}.Scene(msg.For(msg.English), page.PhoneWidth)
			numbers := 0
			for item := range picture.Flat() {
				if text, isText := item.(scene.Text); isText && text.Words == fmt.Sprint(tile) && 0 < text.At.X && text.At.X < picture.W {
					numbers++
				}
			}
			if numbers != size*size || picture.W > page.PhoneWidth+0.01 || picture.SmallestText() < scene.SmallestNumber-0.01 {
				t.Errorf("%d×%[1]d of %d: %d numbers of %.1f px, in a width of %g", size, tile, numbers, picture.SmallestText(), picture.W)
			}
		}
	}
}
