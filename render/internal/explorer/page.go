package explorer

import (
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/templates"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A Page is the explorer as one HTML document.
type Page struct {
	Lang, Title string
	Bundle      *Bundle         // without one, the page asks the server that it came from
	Examples    []facts.Example // for a served page to offer
	Site        string          // the script that starts the static site's worker, which the page then asks
}

// A layer is what one form of the page adds to those before it.
type layer struct {
	folders     []string       // of modules
	parts       []string       // the modules that main.js mounts, before those of earlier layers
	styleSheets []string       // in the order of the cascade
	messages    *regexp.Regexp // the keys of those that no earlier layer has a use for
}

// layers holds those of a single file, of a served page and of the static site.
var layers = []layer{
	{folders: []string{".", "tiles", "states"}, styleSheets: []string{
		"board.css", "controls.css", "page.css", "panel.css", "tiles/boards.css", "states/state.css",
		"player.css", "dialogs.css", "narrow.css", "phone.css",
	}},
	{
		[]string{"served"}, []string{"explorer/served/editor.js", "explorer/served/downloads.js"}, []string{"served/forms.css"},
		regexp.MustCompile(`^(example\.|editor\.|download\.)|\.lesson$`),
	},
	{
		[]string{"site"}, []string{"explorer/site/worker.js", "explorer/site/program.js", "explorer/site/share.js"}, []string{"site/site.css"},
		regexp.MustCompile(`^site\.`),
	},
}

// layerCount returns how many of the layers the page has.
func (p Page) layerCount() int {
	switch {
	case p.Bundle != nil:
		return 1
	case p.Site == "":
		return 2
	}
	return len(layers)
}

// config is what the page knows before it has any search.
type config struct {
	Lang        string                       `json:"lang"`
	Title       string                       `json:"title"`
	Messages    map[string]map[string]string `json:"messages"` // by language and key
	Tiles       []string                     `json:"tiles"`    // the colour's name for each rank
	Rules       trace.Rules                  `json:"rules"`
	Examples    []example                    `json:"examples"`
	PageSize    int                          `json:"pageSize"`
	LevelsShown int                          `json:"levelsShown"`
	Bundle      *Bundle                      `json:"bundle,omitempty"`
	Site        template.JS                  `json:"-"` // it stands at the top of the page
	Parts       []string                     `json:"parts"`
}

type example struct {
	Name  string      `json:"name"`
	Board string      `json:"board"`
	Depth int         `json:"depth"`
	Style trace.Style `json:"style"`
	Order board.Line  `json:"order"`
	Rules trace.Rules `json:"rules"`
}

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "explorer/page.html", "explorer/site/page.html"))
})

// Write writes the page, with its styles and scripts inside it.
func (p Page) Write(w io.Writer) error {
	printer := msg.For(p.Lang)
	c := config{
		Lang: printer.Lang(), Title: plain.OneLine(p.Title), Tiles: tileColors(), Rules: trace.AllRules, Bundle: p.Bundle,
		PageSize: pageSize, LevelsShown: levelsShown, Site: template.JS(p.Site), Parts: []string{},
		Messages: map[string]map[string]string{msg.English: messages(msg.English), msg.Korean: messages(msg.Korean)},
	}
	own, styleSheets := layers[:p.layerCount()], ""
	for _, l := range own {
		c.Parts, styleSheets = slices.Insert(c.Parts, 0, l.parts...), styleSheets+assets(l.styleSheets...)
	}
	for _, l := range layers[len(own):] {
		for _, words := range c.Messages {
			maps.DeleteFunc(words, func(key, _ string) bool { return l.messages.MatchString(key) })
		}
	}
	for _, e := range p.Examples {
		s := e.Settings
		c.Examples = append(c.Examples, example{e.Name, e.Board.String(), s.Depth, s.Style, s.Order, s.Prune})
	}
	palettes := fmt.Sprintf(":root{%s}\n:root[data-theme=dark]{%s}\n", theme.Light.Declarations(), theme.Dark.Declarations())
	return pageTemplate().Execute(w, map[string]any{
		"Config":     c,
		"Served":     p.Bundle == nil,
		"NoScript":   printer.Text("explorer.no-script"),
		"OldBrowser": printer.Text("explorer.old-browser"),
		"Style":      template.CSS(palettes + styleSheets),
		"ImportMap":  importMap(modules(own)),
	})
}

// shared matches the keys of the messages that the page takes from other files than its own.
var shared = regexp.MustCompile(`^(dir\..|rule\.\w+\.when|mistake-label|mistake\.[\w-]+\.title|example\.[\w-]+|puzzle\.[\w-]+\.(lesson|why\.\w+))$`)

// messages returns the words that the page fills in itself.
func messages(lang string) map[string]string {
	all := map[string]string{}
	for key, text := range msg.For(lang).Sources("") {
		if short, own := strings.CutPrefix(key, "explorer."); own || shared.MatchString(key) {
			all[short] = text
		}
	}
	return all
}

func tileColors() []string {
	names := make([]string, int(board.Rank(board.MaxStartTile))+trace.MaxDepth+2)
	for rank := range names {
		names[rank] = theme.Tile(byte(rank)).String()
	}
	return names
}

// assets returns some files of templates/explorer, one after another.
func assets(names ...string) string {
	var joined strings.Builder
	for _, name := range names {
		text, err := templates.FS.ReadFile("explorer/" + name)
		if err != nil {
			panic(err) // the files are embedded
		}
		joined.Write(text)
	}
	return joined.String()
}

// relativeImport matches the path by which one module names another.
var relativeImport = regexp.MustCompile(` from "\.\.?/[^"]+"`)

// indentAndComments matches a third of the scripts' bytes. Their lines keep their numbers without it.
var indentAndComments = regexp.MustCompile(`(?m)^ *(//.*|/\*\*|/\*\* [^*\n]*\*/|\*( .*|/)?)$|^ +`)

// urlEscaper makes a script fit for a data URL in a JSON string in a script element.
var urlEscaper = strings.NewReplacer("%", "%25", "#", "%23", "?", "%3F", "<", "%3C", "\n", "%0A", "\r", "", `\`, `\\`, `"`, `\"`)

// modules returns the paths of some layers' scripts.
func modules(layers []layer) (files []string) {
	for _, l := range layers {
		for _, folder := range l.folders {
			found, _ := fs.Glob(templates.FS, path.Join("explorer", folder, "*.js")) // only a malformed pattern fails
			files = append(files, found...)
		}
	}
	return files
}

// importMap returns the element that holds every module as a data URL. Such a URL is no base for
// a relative path, so the modules' imports of "./x.js" become imports of "explorer/x.js".
func importMap(files []string) template.HTML {
	var entries []string
	for _, file := range files {
		source := relativeImport.ReplaceAllStringFunc(assets(strings.TrimPrefix(file, "explorer/")), func(from string) string {
			return fmt.Sprintf(" from %q", path.Join(path.Dir(file), strings.Split(from, `"`)[1]))
		})
		source = urlEscaper.Replace(indentAndComments.ReplaceAllString(source, "") + "//# sourceURL=" + file)
		entries = append(entries, fmt.Sprintf(`%q:"data:text/javascript;charset=utf-8,%s"`, file, source))
	}
	return template.HTML(`<script type="importmap">{"imports":{` + strings.Join(entries, ",\n") + `}}</script>`)
}
