package main

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// printed runs the program in this process and gives its output.
func printed(t interface{ Fatalf(string, ...any) }, stdin string, args ...string) string {
	var stdout, stderr bytes.Buffer
	if status := run(args, strings.NewReader(stdin), &stdout, &stderr); status != exitDone {
		t.Fatalf("%q: status %d: %s", args, status, &stderr)
	}
	return stdout.String()
}

// drawSearch returns the flags of any search of a small board, and a line of one's own for it.
func drawSearch(t *rapid.T) (flags []string, own string) {
	size, depth := rapid.IntRange(1, 4).Draw(t, "size"), 4-rapid.IntRange(0, 4).Draw(t, "moves fewer")
	ranks := rapid.SliceOfN(rapid.SampledFrom([]byte{2, 0, 3, 4}), size*size, size*size).Draw(t, "ranks")
	return []string{
		"--board", board.FromRanks(size, ranks).JudgeFormat(), "--depth", fmt.Sprint(depth),
		"--style", rapid.SampledFrom([]string{"copy", "rotate"}).Draw(t, "style"),
		"--prune", trace.Rules(rapid.IntRange(0, int(trace.AllRules)).Draw(t, "rules")).String(),
	}, rapid.StringOfN(rapid.RuneFrom([]rune("UDLR")), 0, depth, -1).Draw(t, "own line")
}

func TestAReportFromASavedTraceEqualsTheOneFromTheBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		search, _ := drawSearch(t)
		saved := printed(t, "", slices.Concat([]string{"trace", fmt.Sprint("--no-boards=", rapid.Bool().Draw(t, "no boards"))}, search)...)
		report := []string{"report", "--format", rapid.SampledFrom([]string{"md", "html"}).Draw(t, "format")}
		if diff := cmp.Diff(printed(t, "", slices.Concat(report, search)...), printed(t, saved, report...)); diff != "" {
			t.Fatal(diff)
		}
	})
}

var (
	fencedText = regexp.MustCompile("(?s)```.*?```")
	blemishes  = map[string]*regexp.Regexp{
		"an empty section":   regexp.MustCompile(`(?m)^## .*\n\n##? |^### .*\n\n#{1,3} |^#### .*\n\n#|^#.*\n\z`),
		"a hole in the text": regexp.MustCompile(`<no value>|%!|<nil>|\S  +\S| [,.]( |\n)|\(\)|(?m)^ `),
		"a wrong plural":     regexp.MustCompile(`(?m)(^|[^\d,.#])1 (moves|nodes|lines|tiles|cuts|pairs)\b|\b(\d\d+|[02-9]) (node|tile|line|distinct board)\b[^s]`),
		"a wrong particle":   regexp.MustCompile(`[2459](을|은|과|으로)|[0136-8](를|는|와) |[036]로 |[178]으로`),
	}
)

func TestEveryReportReadsCleanly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		search, own := drawSearch(t)
		if rapid.Bool().Draw(t, "faulty") { // in place of the rules, which a mistake refuses
			search = append(search[:len(search)-2], "--mistake", rapid.SampledFrom(study.MistakeNames()).Draw(t, "mistake"))
		}
		for _, lang := range []string{"en", "ko"} {
			for _, kind := range [][]string{{"report", "--path", own}, {"report", "--worksheet", "--path", own}, {"report", "--post"}} {
				if slices.Contains(kind, "--post") && slices.Contains(search, "--mistake") {
					continue
				}
				prose := fencedText.ReplaceAllString(printed(t, "", slices.Concat(kind, search, []string{"--lang", lang})...), "figure")
				for blemish, pattern := range blemishes {
					if at := pattern.FindStringIndex(prose); at != nil {
						t.Fatalf("%s in %q: %q", blemish, kind, prose[max(0, at[0]-60):min(len(prose), at[1]+30)])
					}
				}
			}
		}
	})
}

func TestATitleStaysText(t *testing.T) {
	for _, title := range []string{
		`<script>alert("x")</script> & &amp; 'q'`, "*a* _b_ `c` [d](e) ![](0) ~~f~~ $g$ | h \\ #", "1~3과 4~5: http://a.b www.c.d @e :smile:", "{{.Title}} %s",
	} {
		page := printed(t, "", "report", "--example", "order", "--format", "html", "--title", title)
		for _, element := range []string{"title", "h1"} {
			inner := regexp.MustCompile("<" + element + ">([^<]*)</" + element + ">").FindStringSubmatch(page)
			if inner == nil || html.UnescapeString(inner[1]) != title {
				t.Errorf("<%s> is %q, want the text %s", element, inner, title)
			}
		}
		if text := printed(t, "", "explain", "--example", "order", "--title", title+"\n\x1b"); !strings.HasPrefix(text, title+"\n═") {
			t.Errorf("the text starts %q, want %s", text[:100], title)
		}
	}
}

func TestHTMLReportStandsAlone(t *testing.T) {
	page := printed(t, "", "report", "--example", "five-moves", "--format", "html", "--path", "RDULL", "--style", "rotate")
	if outside := regexp.MustCompile(`(src|href)="[^#d][^"]*"|url\(|@import|<img`).FindString(page); outside != "" {
		t.Errorf("the page refers to %s", outside)
	}
	figures := regexp.MustCompile(`<svg class="tt"[^>]*>`).FindAllString(page, -1)
	if len(figures) < 20 || !strings.Contains(page, `data-node="0"`) {
		t.Errorf("found %d figures, want at least 20 with the tree among them", len(figures))
	}
	for _, figure := range figures {
		if !regexp.MustCompile(`role="img" aria-label="[^"]{8,}"`).MatchString(figure) {
			t.Errorf("no alt text: %s", figure)
		}
	}
}

func TestMarkdownReportLinksToItsFigures(t *testing.T) {
	for _, kind := range []string{"--worksheet=false", "--worksheet"} {
		dir := t.TempDir()
		report := filepath.Join(dir, "내 글 (1) #2.md")
		printed(t, "", "report", "--example", "greedy", "--style", "rotate", kind, "-o", report)
		markdown, _ := os.ReadFile(report)
		linked := map[string]bool{}
		for _, image := range regexp.MustCompile(`(?m)^!\[(.+)\]\(([^ ()#]+)\)$`).FindAllStringSubmatch(string(markdown), -1) {
			path, _ := url.PathUnescape(image[2])
			linked[path] = true
			if err := checkXML(filepath.Join(dir, path)); err != nil {
				t.Errorf("%s: %v", image[2], err)
			}
		}
		if stored, _ := os.ReadDir(filepath.Join(dir, "내 글 (1) #2-figures")); len(stored) != len(linked) || len(linked) < 10 {
			t.Errorf("%d figures are stored and %d linked", len(stored), len(linked))
		}
	}
}

func checkXML(path string) error {
	data, err := os.ReadFile(path)
	for tokens := xml.NewDecoder(bytes.NewReader(data)); err == nil; {
		_, err = tokens.Token()
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
