package study

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace"
)

// A download is an output with some of its options set.
type download struct {
	command string
	options map[string]string
}

// downloads holds the outputs by the names of their files, whose extensions pick the formats. Each view is one too, as in dag.svg.
var downloads = map[string]download{
	"animation": {"draw", map[string]string{"frames": "true"}},
	"slides":    {command: "slides"},
	"report":    {command: "report"},
	"post":      {"report", map[string]string{"post": "true"}},
	"explorer":  {command: "explore"},
	"trace":     {command: "trace"},
}

// Downloads lists for the page each download's name and formats, and for a view the options that only some views take.
func Downloads() ([]byte, error) {
	type entry struct {
		Name    string   `json:"name"`
		Formats []string `json:"formats"`
		Takes   []string `json:"takes"` // null for what is no view
	}
	var entries []entry
	for _, view := range render.Views() {
		formats := []string{string(render.SVG), string(render.PNG), string(render.PDF)}
		if view.NoDOT == "" {
			formats = append(formats, string(render.DOT))
		}
		entries = append(entries, entry{string(view.Name), formats, append([]string{}, view.Takes...)})
	}
	entries = append(entries, entry{Name: "animation", Formats: []string{string(render.GIF), string(render.PDF), string(render.PNG)}},
		entry{Name: "report", Formats: []string{HTML, Markdown}})
	for _, name := range []string{"slides", "post", "explorer", "trace"} {
		entries = append(entries, entry{Name: name, Formats: downloads[name].formats()})
	}
	return json.Marshal(entries)
}

func (d download) formats() []string {
	if formats := Formats(d.command); formats != nil {
		return formats
	}
	return []string{"jsonl", "jsonl.gz", "jsonl.zst"}
}

// mostPlainCells is the most cells, over all boards, of a trace that is sent as it is.
const mostPlainCells = 8_000_000

// A File is a download.
type File struct {
	// Name is the one asked for, but that a large trace is compressed, and that several files come as a zip archive.
	Name string
	Data []byte
	// Command writes the same bytes.
	Command  string
	Warnings []string
}

// Download makes the file that a request's download names, with the command's options that stand beside the name.
// The name picks from a fixed list, and is never a path.
func (e *Explorer) Download(ctx context.Context, body []byte) (File, error) {
	r, err := parseRequest(body)
	if err != nil {
		return File{}, err
	}
	found, err := e.find(ctx, r)
	if err != nil {
		return File{}, err
	}
	to := Destination{Name: r.Download["name"]}
	d, err := downloadFor(&to)
	if err != nil {
		return File{}, err
	}
	texts := map[string]string{}
	if first := &e.first.study.options; r.File == "" && r.Puzzle == nil && first.has("title") { // it is for the first search, under any rules
		texts["title"] = first.wording.Title
	}
	if d.command == "trace" && found.cells() > mostPlainCells && trace.CompressionFor(to.Name) == trace.Plain {
		to.Name += ".gz"
		if found.study.Mistake() == "" {
			texts["no-boards"] = "true"
		}
	}
	maps.Copy(texts, d.options)
	s, err := found.study.as(d.command, texts, r.Download)
	if err != nil {
		return File{}, err
	}
	s.MaxNodes = e.first.study.MaxNodes
	return s.inMemory(ctx, to)
}

// downloadFor returns the download that a destination's name asks for, and sets its format.
func downloadFor(to *Destination) (download, error) {
	stem, extension, _ := strings.Cut(to.Name, ".")
	d, known := downloads[stem]
	if !known && stem != "" && (render.FigureOptions{View: render.View(stem)}).Validate() == nil {
		d, known = download{"draw", map[string]string{"view": stem}}, true
	}
	if to.Format = extension; !known || !slices.Contains(d.formats(), extension) {
		return d, fmt.Errorf("unknown download %q", to.Name)
	}
	return d, nil
}

// as returns a study of the same kept search for another command. It has those of its own options and of
// the usual ones that the command takes, and then the chosen ones, which cannot make it another search.
func (s *Study) as(command string, usual, chosen map[string]string) (*Study, error) {
	o, texts := Options{Command: command}, map[string]string{}
	for _, option := range o.All() {
		for _, from := range []map[string]string{s.options.given, usual} {
			if text, given := from[option.Name]; given {
				texts[option.Name] = text
			}
		}
	}
	for _, option := range o.searchOptions() {
		if _, given := chosen[option.Name]; given && slices.Contains(strings.Fields(option.commands), command) {
			return nil, fmt.Errorf("a download cannot choose %q: it is of the search on show", option.Name)
		}
	}
	maps.Copy(texts, chosen)
	delete(texts, "name")
	err := o.setAll(texts)
	if err != nil {
		return nil, err
	}
	moved := &Study{Engine: s.Engine, options: o, name: s.name, file: s.file}
	moved.search, err = s.search.within(moved)
	return moved, err
}

// inMemory returns the study's output as one file.
func (s *Study) inMemory(ctx context.Context, to Destination) (File, error) {
	f, files := File{Name: to.Name, Command: s.commandLine(to.Name)}, map[string][]byte{}
	onPage := render.Options{Lang: s.options.language(), OnPage: true}
	s.Warn = func(warning error) { f.Warnings = append(f.Warnings, render.ErrorText(warning, onPage)) }
	to.Create = func(name string, fill func(io.Writer) error) error {
		var data bytes.Buffer
		err := fill(&data)
		files[filepath.ToSlash(name)] = data.Bytes()
		return err
	}
	err := s.options.Check(to)
	if err == nil {
		err = s.Write(ctx, to)
	}
	if f.Data = files[f.Name]; err != nil || f.Data != nil && len(files) == 1 {
		return f, err
	}
	f.Name = strings.TrimSuffix(f.Name, filepath.Ext(f.Name)) + ".zip"
	f.Data, err = zipped(files)
	return f, err
}

func zipped(files map[string][]byte) ([]byte, error) {
	var data bytes.Buffer
	archive, now := zip.NewWriter(&data), time.Now()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now})
		if err == nil {
			_, err = w.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}
