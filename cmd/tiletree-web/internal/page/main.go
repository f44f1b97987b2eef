// Page prints the static site's index.html. .ci/site runs it from the checkout, with the folder of the site's other files
// as its argument, and the script of the engine's worker as its input.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/examples"
)

// An example is a program of templates/site/examples, with the texts of the form's other fields.
type example struct {
	Name    string            `json:"name"`
	Job     string            `json:"job"`
	Program map[string]string `json:"program"`
}

var programs = []example{
	{"queens", "program", map[string]string{"input": "4", "solution": "row == n", "cut": "18=attacked"}},
	{"permutations", "program", map[string]string{"input": "3 2", "solution": "len(seq) == m"}},
	{"subsets", "program", map[string]string{"input": "8\n5 3 4 1", "solution": "i == len(numbers) and total == target", "cut": "6"}},
	{"fibonacci", "program", map[string]string{"call": "fib(5)"}},
	{"hanoi", "program", map[string]string{"input": "3"}},
	{"merges_twice", "check", map[string]string{}},
}

func main() {
	if err := writePage(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "page:", err)
		os.Exit(1)
	}
}

func writePage(folder string) error {
	for _, e := range programs {
		source, err := os.ReadFile("templates/site/examples/" + e.Name + ".py")
		if err != nil {
			return err
		}
		e.Program["source"] = string(source)
	}
	sizes := map[string]int64{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := entry.Info()
		if err == nil {
			sizes[strings.TrimSuffix(path, ".gzip")] = file.Size()
		}
		return err
	})
	if err != nil {
		return err
	}
	worker, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	site, err := json.Marshal(map[string]any{"folder": filepath.Base(folder), "sizes": sizes, "worker": string(worker), "examples": programs})
	if err != nil {
		return err
	}
	start, err := os.ReadFile("templates/site/start.js")
	if err != nil {
		return err
	}
	return render.SitePage(os.Stdout, examples.All(), fmt.Sprintf("var tiletreeSite = %s;\n%s", site, start))
}
