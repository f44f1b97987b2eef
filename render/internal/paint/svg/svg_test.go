package svg

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

func picture() scene.Scene {
	s := scene.Column(scene.Start, 0,
		scene.Label("a<a", scene.Plain), scene.Board(board.FromRanks(2, []byte{0, 2, 3, 20}), scene.BoardLook{Side: 200, Dim: true}))
	s.Alt = `"two" <tiles>`
	return s
}

func TestInlineTakesItsColoursAndFontsFromThePage(t *testing.T) {
	element := Inline(picture())
	if own := regexp.MustCompile(` id=|href=|#[0-9a-f]{6}`).FindString(element); own != "" {
		t.Errorf("the element has %s", own)
	}
	for _, want := range []string{`role="img" aria-label="&#34;two&#34; &lt;tiles&gt;"`, ">a&lt;a</text>", `class="f-ink"`} {
		if !strings.Contains(element, want) {
			t.Errorf("the element lacks %s", want)
		}
	}
	for _, class := range regexp.MustCompile(`["\s]([fs]-([a-z0-9-]+))`).FindAllStringSubmatch(element, -1) {
		if css := StyleSheet(); !strings.Contains(css, "."+class[1]+"{") || !strings.Contains(css, "--tt-"+class[2]+":") {
			t.Errorf("the style sheet lacks %s", class[1])
		}
	}
}

func TestCodeHasLettersOfOneWidthAndKeepsItsHangul(t *testing.T) {
	if narrow, wide := scene.Code.Width("il."), scene.Code.Width("WM←"); narrow != wide {
		t.Errorf("three letters of code measure %g, and three others %g", narrow, wide)
	}
	var file strings.Builder
	if err := Write(&file, scene.Label("a가", scene.Code), theme.Light); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`<path id="m97"`, `<path id="r44032"`, `href="#r44032" x="600"`} {
		if !strings.Contains(file.String(), want) {
			t.Errorf("the file lacks %s", want)
		}
	}
	if element := Inline(scene.Label("a", scene.Code)); !strings.Contains(element, "monospace") {
		t.Errorf("on a page, code is %s", element)
	}
}

func TestAFileDefinesEachGlyphOnce(t *testing.T) {
	var file strings.Builder
	if err := Write(&file, picture(), theme.Light); err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]int{`id="r97"`: 1, `href="#r97"`: 2, `aria-label="a&lt;a"`: 1, "<text": 0} {
		if got := strings.Count(file.String(), part); got != want {
			t.Errorf("%s stands %d times, want %d", part, got, want)
		}
	}
}
