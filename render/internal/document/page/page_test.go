package page

import (
	"errors"
	"html"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
)

func pageOf(t *testing.T, template string, data any) Page {
	t.Helper()
	embedded := templateFiles
	t.Cleanup(func() { templateFiles = embedded })
	templateFiles = fstest.MapFS{"test/page.md.tmpl": {Data: []byte(template)}}
	return Page{Printer: msg.For(msg.English), Template: "test/page.md.tmpl", Data: data}
}

func written(t interface{ Fatal(...any) }, write func(io.Writer) error) string {
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func (p Page) markdownText(w io.Writer) error { return p.Markdown(w, Images{}) }

// box is a figure as wide as it may be, up to some width.
func box(name string, widest float64) Figure {
	return Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) {
			return scene.Scene{W: min(width, widest), H: 10, Alt: name}, nil
		},
		Text: func(int) plain.Block { return plain.Block{"[" + name + "]"} },
	}
}

func TestAUsersTextStaysText(t *testing.T) {
	page := pageOf(t, "# Title\n\n{{.}}\n", nil)
	paragraph := regexp.MustCompile(`<p>(?:<span class="long">)?(?:<code>)?([^<]*)(?:</code>)?(?:</span>)?</p>`)
	pieces := rapid.SampledFrom([]string{
		"a", "한", "1", ".", ")", "-", "+", "=", "#", "*", "_", "`", "``", `\`, "[", "](x)", "<b>", "&amp;", "|", "~", "@me", ":smile:", "http://x.y", "a b", ">",
	})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 1, 6).Draw(t, "pieces"), "")
		for _, page.Data = range []string{EscapeParagraph(text), Code(text)} {
			if shown := paragraph.FindStringSubmatch(written(t, page.HTML)); shown == nil || html.UnescapeString(shown[1]) != text {
				t.Fatalf("HTML shows %q as %q", text, shown)
			}
			if shown := written(t, func(w io.Writer) error { return page.Terminal(w, 200, false) }); !strings.HasSuffix(shown, "\n\n"+text+"\n") {
				t.Fatalf("a terminal shows %q as %q", text, shown)
			}
		}
	})
}

func TestSectionsAreChosenByName(t *testing.T) {
	page := pageOf(t, "# T\n\n{{if section \"a\"}}A{{end}}\n\n\n{{if section \"b\"}}B{{end}}\n\n```\nx\n\n\ny\n```\n", nil)
	page.Sections = []string{"b"}
	if got, want := written(t, page.markdownText), "# T\n\nB\n\n```\nx\n\n\ny\n```\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	page.Sections = []string{"c"}
	if err := page.markdownText(io.Discard); err == nil || !strings.HasSuffix(err.Error(), `no section "c": choose from a, b`) {
		t.Errorf("got %v", err)
	}
}

func TestMarkdownStoresEachFigureOnce(t *testing.T) {
	page := pageOf(t, "# T\n\n{{figures .}}\n", []Figure{box("a", 50), box("b", 50), box("a", 50)})
	var stored []string
	store := func(name string, fill func(io.Writer) error) (string, error) {
		stored = append(stored, name)
		return "my (1)/" + name, fill(io.Discard)
	}
	got := written(t, func(w io.Writer) error { return page.Markdown(w, Images{Store: store, BaseURL: "../a b/"}) })
	const a, b = "![a](../a%20b/my%20%281%29/a.svg)\n", "![b](../a%20b/my%20%281%29/b.svg)\n"
	if diff := cmp.Diff([]string{"# T\n\n" + a + b + a, "a.svg", "b.svg"}, append([]string{got}, stored...)); diff != "" {
		t.Error(diff)
	}

	full := errors.New("the disk is full")
	err := page.Markdown(io.Discard, Images{Store: func(string, func(io.Writer) error) (string, error) { return "", full }})
	if err == nil || err.Error() != full.Error() {
		t.Errorf("got %v, want only %q", err, full)
	}
}

func TestOnlyAWideFigureGetsASecondPictureForPhones(t *testing.T) {
	for width, want := range map[float64]int{PhoneWidth: 1, PhoneWidth + 1: 2} {
		page := pageOf(t, "# T\n\n{{figures .}}\n", box("a", width))
		if got := strings.Count(written(t, page.HTML), `<div class="picture`); got != want {
			t.Errorf("a figure %g wide has %d pictures, want %d", width, got, want)
		}
	}
}

func TestATerminalWrapsProseButNotALineOfMoves(t *testing.T) {
	page := pageOf(t, "# T\n\nIt wins by → ↓ ← at once.\n\n- **one** two three four\n\n{{figures .}}\n", box("a", 50))
	const want = "T\n═\n\nIt wins by\n→ ↓ ← at once.\n\n- one two\n  three four\n\n  [a]\n"
	if diff := cmp.Diff(want, written(t, func(w io.Writer) error { return page.Terminal(w, 14, false) })); diff != "" {
		t.Error(diff)
	}
}
