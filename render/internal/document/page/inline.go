package page

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/renderer/html"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/svg"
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
		if figure.Draw == nil {
			continue
		}
		if err := writePicture(&pictures, figure); err != nil {
			return err
		}
	}
	if pictures.Len() > 0 {
		fmt.Fprintf(w, "<figure>\n%s</figure>\n", &pictures)
	}
	return nil
}

// writePicture writes a figure, and where that is too wide for a phone a narrow one too. The style sheet shows one of them.
func writePicture(w io.Writer, figure Figure) error {
	const tabletWidth = 598 // the column in the narrowest window that is not a phone's
	wide, err := figure.Draw(ColumnWidth)
	if err != nil {
		return err
	}
	if wide.W <= PhoneWidth {
		fmt.Fprintf(w, "<div class=\"picture\">%s</div>\n", svg.Inline(wide))
		return nil
	}
	narrow, err := figure.Draw(PhoneWidth)
	if err != nil {
		return err
	}
	class := "wide"
	if wide.W > tabletWidth && wide.SmallestText()*tabletWidth/wide.W < scene.SmallestNumber {
		class = "widest"
	}
	fmt.Fprintf(w, "<div class=\"picture %s\">%s</div>\n<div class=\"picture narrow\">%s</div>\n", class, svg.Inline(wide), svg.Inline(narrow))
	return nil
}
