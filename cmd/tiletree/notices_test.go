package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func goList(t *testing.T, system string, args ...string) string {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
	list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOARCH=amd64", "GOOS="+system)
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(out))
}

func TestNoticesMatchWhatIsLinked(t *testing.T) {
	notices, err := os.ReadFile(filepath.Join(projectRoot, "NOTICES.md"))
	if err != nil {
		t.Fatal(err)
	}
	var named, linked []string
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\S+)` \\| \\w").FindAllSubmatch(notices, -1) {
		named = append(named, string(row[1]))
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		linked = append(linked, strings.Fields(goList(t, system, "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"))...)
	}
	slices.Sort(linked)
	if diff := cmp.Diff(named, slices.Compact(linked)); diff != "" {
		t.Errorf("NOTICES.md names (-) other modules than are linked (+):\n%s", diff)
	}

	version, err := os.ReadFile(filepath.Join(goList(t, "linux", "-m", "-f", "{{.Dir}}", "github.com/goccy/go-graphviz"), "graphviz.version"))
	if want := "Graphviz " + strings.TrimSpace(string(version)) + ","; err != nil || !strings.Contains(string(notices), want) {
		t.Errorf("NOTICES.md does not name %q; error %v", want, err)
	}
}

// A new version of either may hold other works, so docs/licenses/site must be checked against it.
func TestNoticesNameTheSitesVersions(t *testing.T) {
	notices, errNotices := os.ReadFile(filepath.Join(projectRoot, "NOTICES.md"))
	text, errPackages := os.ReadFile(filepath.Join(projectRoot, ".ci/node/package.json"))
	var packages struct{ Dependencies map[string]string }
	if err := errors.Join(errNotices, errPackages, json.Unmarshal(text, &packages)); err != nil {
		t.Fatal(err)
	}
	for name, version := range packages.Dependencies {
		work := map[string]string{"@viz-js/viz": "Viz.js", "pyodide": "Pyodide"}[name]
		if !strings.Contains(string(notices), "| "+work+" "+version+",") {
			t.Errorf("NOTICES.md has no row for %s %s", name, version)
		}
	}
}

// The licences of these works ask for their own words in the documentation.
func TestNoticesHoldTheRequiredAcknowledgements(t *testing.T) {
	notices, err := os.ReadFile(filepath.Join(projectRoot, "NOTICES.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, sentence := range []string{
		"This product includes color specifications and designs developed by Cynthia Brewer (http://colorbrewer.org/).",
		"based in part on the work of the FreeType Team",
	} {
		if !strings.Contains(string(notices), sentence) {
			t.Errorf("NOTICES.md lacks %q", sentence)
		}
	}
}
