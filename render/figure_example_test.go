package render_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func ExampleDraw() {
	ctx := context.Background()
	start, err := board.Parse("0 2/2 4")
	if err != nil {
		log.Fatal(err)
	}
	var tree trace.Tree
	if err := solver.Search(ctx, start, trace.Settings{Depth: 2}, &tree); err != nil {
		log.Fatal(err)
	}
	figure, err := render.Draw(render.FigureData{Tree: &tree}, render.FigureOptions{Theme: render.DarkTheme})
	if err != nil {
		log.Fatal(err)
	}
	var svg strings.Builder
	if err := figure.Write(ctx, &svg, render.SVG); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(svg.String(), "data-node="), "nodes")
	// Output: 21 nodes
}
