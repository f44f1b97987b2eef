package page

import (
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
)

// Joined makes one figure of several, for a site that would stack separate images. Each must have a picture and a text.
func Joined(name string, figures []Figure) Figure {
	return Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) {
			var pictures []scene.Scene
			var alts []string
			for _, figure := range figures {
				picture, err := figure.Draw(width)
				if err != nil {
					return scene.Scene{}, err
				}
				pictures, alts = append(pictures, picture), append(alts, picture.Alt)
			}
			joined := scene.Flow(scene.Start, width, 20, 12, pictures...)
			joined.Alt = strings.Join(alts, ". ")
			return joined, nil
		},
		Text: func(width int) plain.Block { return textOf(figures, width) },
	}
}

// textOf sets side by side the figures that have a text form.
func textOf(figures []Figure, width int) plain.Block {
	var blocks []plain.Block
	for _, figure := range figures {
		if figure.Text != nil {
			blocks = append(blocks, figure.Text(width))
		}
	}
	return plain.Beside(width, blocks...)
}
