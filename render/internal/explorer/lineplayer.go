package explorer

import (
	"html/template"
	"regexp"
	"strings"
	"sync"

	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/templates"
	"github.com/tiletree/tiletree/trace/board"
)

// A LineNote says what matters on one board of a line.
type LineNote struct {
	Marked []board.Cell
	Text   string // plain text
}

type frame struct {
	step
	Caption string `json:"caption"`
	Note    string `json:"note"`
	Marked  []int  `json:"marked"`
}

var playerTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "explorer/line/player.html"))
})

// moduleSyntax matches what joins modules. The player's two share one script, so that its page needs no import map.
var moduleSyntax = regexp.MustCompile(`(?m)^(import .*\n|export )`)

// LinePlayer returns an HTML fragment that plays a line move by move, or "" for a line of no moves.
// It takes a note for the start and for each move.
// It is hidden without JavaScript and on paper. Its colours are those of theme.StyleSheet, which the page includes.
func LinePlayer(start board.Board, line board.Line, notes []LineNote, p *msg.Printer) string {
	if len(line) == 0 {
		return ""
	}
	frames := []frame{{step: stillStep(start), Caption: p.Text("line-player.start", "Max", start.Max())}}
	before := start
	for i, d := range line {
		after, _ := before.Move(d)
		caption := p.Text("line-player.move", "Number", i+1, "Moves", len(line), "Dir", d, "Max", after.Max())
		frames, before = append(frames, frame{step: moveStep(before, d, after), Caption: caption}), after
	}
	for i, note := range notes {
		frames[i].Note = note.Text
		for _, c := range note.Marked {
			frames[i].Marked = append(frames[i].Marked, c.Row*start.Size()+c.Col)
		}
	}
	var html strings.Builder
	err := playerTemplate().Execute(&html, map[string]any{
		"Printer": p,
		"Line":    line,
		"Data":    map[string]any{"tiles": tileColors(), "frames": frames},
		"Style":   template.CSS(assets("board.css", "line/player.css")),
		"Script":  template.JS(moduleSyntax.ReplaceAllString(assets("board-view.js", "line/player.js"), "")),
	})
	if err != nil {
		panic(err) // the template is embedded, and a test runs it
	}
	return html.String()
}
