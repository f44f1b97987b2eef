package main

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```(sh|console)\n(.*?)^```$")
	link      = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	ownFigure = regexp.MustCompile(`\]\(img/(\S+\.svg)\)`)
)

func manualPages(t *testing.T) map[string]string {
	t.Helper()
	names, err := filepath.Glob(projectRoot + "/docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]string{}
	for _, name := range append(names, projectRoot+"/README.md") {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		pages[name] = string(text)
	}
	return pages
}

// TestManualExamples runs each page's examples in a scratch folder. In an sh block the tiletree
// commands must succeed. In a console block every command must print what the page shows.
// An SVG from docs/img must be the one that the page's commands draw.
func TestManualExamples(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples need a POSIX shell")
	}
	for name, text := range manualPages(t) {
		if filepath.Base(name) == "gallery.md" { // TestGalleryIsCurrent runs it
			continue
		}
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			shell := manualShell{t, t.TempDir()}
			for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
				if block[1] == "sh" {
					shell.runCommands(block[2])
				} else {
					shell.runTranscript(block[2])
				}
			}
			for _, figure := range ownFigure.FindAllStringSubmatch(text, -1) {
				matchPicture(t, filepath.Join(shell.dir, figure[1]), filepath.Join(filepath.Dir(name), "img", figure[1]))
			}
		})
	}
}

func TestManualLinks(t *testing.T) {
	for name, text := range manualPages(t) {
		for _, match := range link.FindAllStringSubmatch(regexp.MustCompile("(?s)```.*?```").ReplaceAllString(text, ""), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(name), cmp.Or(match[1], filepath.Base(name))))
			if err != nil {
				t.Errorf("%s: %v", name, err)
			} else if match[2] != "" && !slices.Contains(anchors(string(target)), match[2]) {
				t.Errorf("%s: no heading for %s#%s", name, match[1], match[2])
			}
		}
	}
}

// anchors returns the names that GitHub gives a page's headings.
func anchors(page string) (names []string) {
	punctuation := regexp.MustCompile(`[^\pL\d _-]`)
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

type manualShell struct {
	*testing.T
	dir string
}

func (s manualShell) run(command string) (string, error) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" && strings.Contains(command, ".py") {
		s.Skip("the rest of the page needs python3")
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(s.Context(), "sh", "-c", command)
	cmd.Dir, cmd.Stdout, cmd.Stderr = s.dir, &stdout, &stderr
	err := cmd.Run()
	return stdout.String() + stderr.String(), err
}

func (s manualShell) runCommands(block string) {
	for command := range strings.Lines(strings.ReplaceAll(block, "\\\n", "")) {
		if !strings.HasPrefix(command, "tiletree") {
			continue
		}
		if output, err := s.run(command); err != nil {
			s.Errorf("%s%v\n%s", command, err, output)
		}
	}
}

func (s manualShell) runTranscript(block string) {
	for _, exchange := range regexp.MustCompile(`(?m)^\$ `).Split(block, -1)[1:] {
		command, want, _ := strings.Cut(exchange, "\n")
		if file, isCat := strings.CutPrefix(command, "cat "); isCat && !strings.Contains(file, " ") {
			s.createUnlessMade(file, want)
		}
		got, _ := s.run(command) // a page may show a command that fails
		pattern := regexp.MustCompile(`(?m)^\\\.\\\.\\\.\n`).ReplaceAllLiteralString(regexp.QuoteMeta(want), `(.*\n)*`)
		if !regexp.MustCompile(`\A` + pattern + `\z`).MatchString(got) {
			s.Errorf("$ %s\nprints\n%s\nbut the page shows\n%s", command, got, want)
		}
	}
}

// createUnlessMade lets a page introduce an input file by showing it.
func (s manualShell) createUnlessMade(name, text string) {
	path := filepath.Join(s.dir, name)
	if _, err := os.Stat(path); err == nil {
		return
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		s.Fatal(err)
	}
}
