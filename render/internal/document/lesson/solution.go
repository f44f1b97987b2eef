package lesson

import (
	"fmt"
	"math"
	"strings"
	"text/template"

	"github.com/tiletree/tiletree/templates"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// codeLanguages gives the name in prose of each language that has a file under templates/solution.
var codeLanguages = map[string]string{"python": "Python", "cpp": "C++", "java": "Java"}

// solution writes a program for the judge that calls dfs once for each node of this search.
func (w writer) solution(language string, start board.Board, s trace.Settings) (string, error) {
	if codeLanguages[language] == "" {
		return "", fmt.Errorf("no code in %q: choose python, cpp or java", language)
	}
	source, err := template.New(language+".tmpl").Funcs(template.FuncMap{
		"say": func(comment string) string { return w.Text("solution." + comment) },
	}).ParseFS(templates.FS, "solution/"+language+".tmpl")
	if err != nil {
		return "", err
	}
	const judgesLargest = 1024
	names := [...]string{board.Up: "UP", board.Down: "DOWN", board.Left: "LEFT", board.Right: "RIGHT"}
	moves, has, rotate := s.MovesFrom(trace.Visit{}), s.Prune.Has, s.Style == trace.Rotate
	var code strings.Builder
	err = source.Execute(&code, map[string]any{
		"Depth": s.Depth, "Rotate": rotate, "Order": board.Line(moves[:]).String(),
		"Directions": strings.Join(mapped(moves[:], func(d board.Dir) string { return names[d] }), ", "),
		"Noop":       has(trace.Noop), "Axis": has(trace.Axis), "Seen": has(trace.Seen), "Bound": has(trace.Bound), "Pairs": has(trace.Pairs),
		"Wasted": has(trace.Noop) || has(trace.Axis), // the parent finds these two, and tells the child
		"Turns":  rotate && has(trace.Seen),          // to compare boards, it must know how far they are turned
		"Wide":   max(start.Max(), judgesLargest) > math.MaxInt32>>s.Depth,
	})
	return code.String(), err
}
