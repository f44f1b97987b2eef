package render_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
)

var update = flag.Bool("update", false, "rewrite the golden files in testdata")

func figureData(t testing.TB, example string) render.FigureData {
	t.Helper()
	e, errExample := examples.Named(example)
	tree := new(trace.Tree)
	errSearch := solver.Search(t.Context(), e.Board, e.Settings, tree)
	explanation, errExplain := explain.Best(t.Context(), e.Board, e.Settings.Depth)
	if err := errors.Join(errExample, errSearch, errExplain); err != nil {
		t.Fatal(err)
	}
	return render.FigureData{Tree: tree, Explanation: &explanation}
}

func drawTo(w io.Writer, data render.FigureData, o render.FigureOptions, format render.Format) error {
	figure, err := render.Draw(data, o)
	if err != nil {
		return err
	}
	return figure.Write(context.Background(), w, format)
}

func figureBytes(t *testing.T, data render.FigureData, o render.FigureOptions, format render.Format) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := drawTo(&out, data, o, format); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// pipeThrough runs another program, which must have nothing to complain of.
func pipeThrough(t *testing.T, input []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "true" {
		t.Skipf("%s is not installed", program)
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &complaints
	output, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return output
}

func TestFiguresMatchTheirGoldenFiles(t *testing.T) {
	korean := render.Options{Lang: render.Korean}
	for name, o := range map[string]render.FigureOptions{
		"tree.svg": {}, "tree.dot": {}, "path.dot": {View: "path"}, "dag.dot": {View: "dag"},
		"path-ko-dark.svg": {View: "path", Options: korean, Theme: render.DarkTheme},
		"icicle-print.svg": {View: "icicle", Theme: render.PrintTheme},
	} {
		path := filepath.Join("testdata", "figures", name)
		got := figureBytes(t, figureData(t, "prunes"), o, render.Format(filepath.Ext(name)[1:]))
		if *update {
			if err := os.WriteFile(path, got, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if diff := cmp.Diff(string(want), string(got)); err != nil || diff != "" {
			t.Errorf("%s: %v (run go test -update, and look at the result)\n%s", name, err, diff)
		}
	}
}

func TestTheWholeTreeNamesEveryNode(t *testing.T) {
	svg := figureBytes(t, figureData(t, "large"), render.FigureOptions{MaxNodes: 1365}, render.SVG)
	ids := regexp.MustCompile(`data-node="(\d+)"`).FindAllSubmatch(svg, -1)
	if len(ids) != 1365 {
		t.Fatalf("%d nodes are named", len(ids))
	}
	for i, id := range ids {
		if string(id[1]) != fmt.Sprint(i) {
			t.Fatalf("node %d is named %s", i, id[1])
		}
	}
}

func TestStockGraphvizTakesTheDOT(t *testing.T) {
	for _, example := range []string{"prunes", "five-moves", "large"} {
		for _, view := range []render.View{"tree", "path", "dag"} {
			pipeThrough(t, figureBytes(t, figureData(t, example), render.FigureOptions{View: view, Levels: new(2)}, render.DOT), "dot", "-Tsvg")
		}
	}
}

// textInXML returns a document's character data; it fails unless the document is well formed.
func textInXML(t *testing.T, document []byte) (text string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(document)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text
		} else if err != nil {
			t.Fatal(err)
		}
		if data, isText := token.(xml.CharData); isText {
			text += string(data)
		}
	}
}

func TestATitleStaysText(t *testing.T) {
	const title = `<b>"a" &amp; \N \G</b> ]]> (한글) \`
	data, o := figureData(t, "prunes"), render.FigureOptions{Options: render.Options{Title: title + "\x00\x1b\n"}}
	for name, text := range map[string]func(*testing.T) string{
		"svg": func(t *testing.T) string { return textInXML(t, figureBytes(t, data, o, render.SVG)) },
		"dot": func(t *testing.T) string {
			return textInXML(t, pipeThrough(t, figureBytes(t, data, o, render.DOT), "dot", "-Tsvg"))
		},
		"pdf": func(t *testing.T) string {
			return string(pipeThrough(t, figureBytes(t, data, o, render.PDF), "pdftotext", "-", "-"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := text(t); !strings.Contains(got, title) {
				t.Errorf("the title is not in: %.300s", got)
			}
		})
	}
}

// unlike returns the share of pixels that plainly differ between two pictures of one size.
func unlike(t *testing.T, a, b image.Image) float64 {
	t.Helper()
	if a.Bounds() != b.Bounds() {
		t.Fatalf("one picture is %v, the other %v", a.Bounds(), b.Bounds())
	}
	differing := 0
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if gap := int(r1+g1+b1) - int(r2+g2+b2); max(gap, -gap) > 0xffff {
				differing++
			}
		}
	}
	return float64(differing) / float64(a.Bounds().Dx()*a.Bounds().Dy())
}

func TestTheFormatsShowOnePicture(t *testing.T) {
	data, o := figureData(t, "prunes"), render.FigureOptions{Size: render.Size{Width: 1920, Height: 1080}, Theme: render.DarkTheme}
	ours, err := png.Decode(bytes.NewReader(figureBytes(t, data, o, render.PNG)))
	if err != nil {
		t.Fatal(err)
	}
	// A PDF reader places glyphs on whole pixels, so their edges differ; a lost edge or text makes up far more.
	for format, c := range map[render.Format]struct {
		converter []string
		tolerance float64
	}{render.GIF: {nil, 0}, render.SVG: {[]string{"rsvg-convert"}, 0.0002}, render.PDF: {[]string{"pdftoppm", "-r", "96", "-png"}, 0.01}} {
		t.Run(string(format), func(t *testing.T) {
			file := figureBytes(t, data, o, format)
			if c.converter != nil {
				file = pipeThrough(t, file, c.converter[0], c.converter[1:]...)
			}
			theirs, _, err := image.Decode(bytes.NewReader(file))
			if err != nil {
				t.Fatal(err)
			}
			if share := unlike(t, ours, theirs); share > c.tolerance {
				t.Errorf("%.3f%% of the pixels differ from the PNG", 100*share)
			}
		})
	}
}

func TestFramesBecomePagesAndAFilm(t *testing.T) {
	data, o := figureData(t, "prunes"), render.FigureOptions{Frames: true, Levels: new(1)}
	film, err := gif.DecodeAll(bytes.NewReader(figureBytes(t, data, o, render.GIF)))
	if err != nil {
		t.Fatal(err)
	}
	pages := bytes.Count(figureBytes(t, data, o, render.PDF), []byte("/Type /Page\n"))
	if len(film.Image) != 10 || pages != 10 {
		t.Errorf("%d frames and %d pages, want one for each of 5 nodes and 4 returns, and a last", len(film.Image), pages)
	}
}

func TestAHugeImageIsRefused(t *testing.T) {
	err := drawTo(io.Discard, figureData(t, "order"), render.FigureOptions{MaxNodes: 1365}, render.PNG)
	if !errors.Is(err, render.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestGoroutinesGetTheSameBytes(t *testing.T) {
	data := figureData(t, "prunes")
	var group errgroup.Group
	for _, format := range []render.Format{render.SVG, render.PDF, render.PNG, render.DOT} {
		for _, view := range []render.View{"tree", "dag"} {
			o := render.FigureOptions{View: view, Levels: new(1)}
			want := figureBytes(t, data, o, format)
			for range 3 {
				group.Go(func() error {
					var got bytes.Buffer
					if err := drawTo(&got, data, o, format); err != nil || bytes.Equal(got.Bytes(), want) {
						return err
					}
					return fmt.Errorf("the %s as %s came out differently", view, format)
				})
			}
		}
	}
	if err := group.Wait(); err != nil {
		t.Error(err)
	}
}

// Front ends trust the tables to say what can be drawn, before they search.
func TestTheTablesTellTheTruth(t *testing.T) {
	data := figureData(t, "prunes")
	for _, view := range render.Views() {
		o := render.FigureOptions{View: view.Name}
		if !bytes.Contains(figureBytes(t, data, o, render.SVG), []byte("<svg")) {
			t.Errorf("the %s view draws no SVG", view.Name)
		}
		if err := drawTo(io.Discard, data, o, render.DOT); (err != nil) != (view.NoDOT != "") {
			t.Errorf("the %s view has NoDOT %q, and as DOT gives the error %v", view.Name, view.NoDOT, err)
		}
	}
	film := render.FigureOptions{Frames: true, Levels: new(0)}
	for _, name := range render.FigureFormats() {
		format := render.Format(name).Spec()
		if err := drawTo(io.Discard, data, film, format.Name); format.Name != render.DOT && (err != nil) != format.OneFrame {
			t.Errorf("%s has OneFrame %t, and for frames gives the error %v", name, format.OneFrame, err)
		}
		if file := figureBytes(t, data, render.FigureOptions{Levels: new(0)}, format.Name); utf8.Valid(file) == format.Binary {
			t.Errorf("%s has Binary %t", name, format.Binary)
		}
	}
}
