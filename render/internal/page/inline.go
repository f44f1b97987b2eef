package page

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/renderer/html"

	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/svg"
)

// figureParagraphs replaces each paragraph that is only a numbered image with that group of figures.
func figureParagraphs(groups [][]Figure) html.NodeRendererDecorator {
	return func(next html.NodeRenderer) html.NodeRenderer {
		return html.NodeRendererFunc(func(w io.Writer, source []byte, n ast.Node, entering bool, rc renderer.Context) (ast.WalkStatus, error) {
			image, isImage := n.FirstChild().(*ast.Image)
			if !isImage {
				return next.Render(w, source, n, entering, rc)
			}
			if !entering {
				return ast.WalkContinue, nil
			}
			number, err := strconv.Atoi(image.Destination.Value(source))
			if err != nil {
				return ast.WalkStop, err
			}
			return ast.WalkSkipChildren, writeGroup(w, groups[number])
		})
	}
}

func writeGroup(w io.Writer, figures []Figure) error {
	var pictures strings.Builder
	for _, figure := range figures {
		if figure.Widget != nil {
			fmt.Fprintln(w, figure.Widget())
		}
		class := "picture"
		if figure.Narrow != nil {
			class = "picture wide"
		}
		if err := writePicture(&pictures, class, figure.Draw); err != nil {
			return err
		}
		if err := writePicture(&pictures, "picture narrow", figure.Narrow); err != nil {
			return err
		}
	}
	if pictures.Len() > 0 {
		fmt.Fprintf(w, "<figure>\n%s</figure>\n", &pictures)
	}
	return nil
}

// writePicture lets a picture shrink to the page only while its text stays legible; past that, it scrolls.
func writePicture(w io.Writer, class string, draw func() (scene.Scene, error)) error {
	if draw == nil {
		return nil
	}
	picture, err := draw()
	if err != nil {
		return err
	}
	const smallestLegible = 9
	least := picture.W * min(1, smallestLegible/picture.SmallestText())
	fmt.Fprintf(w, "<div class=%q style=\"--least:%.0fpx\">%s</div>\n", class, least, svg.Inline(picture))
	return nil
}
