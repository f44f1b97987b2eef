package msg

import (
	"cmp"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"

	"github.com/tiletree/tiletree/templates"
)

// catalogue gives the source of every message, by language and key.
var catalogue = sync.OnceValue(func() map[string]map[string]string {
	sources, err := load(templates.FS)
	if err != nil {
		panic(err) // the files are embedded, and a test loads them
	}
	return sources
})

func load(files fs.FS) (map[string]map[string]string, error) {
	names, err := fs.Glob(files, "messages/*.toml")
	if err != nil {
		return nil, err
	}
	sources := map[string]map[string]string{English: {}, Korean: {}}
	for _, name := range names {
		var table map[string]any
		_, err := toml.DecodeFS(files, name, &table)
		if err == nil {
			err = collect(sources, "", table)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return sources, nil
}

// collect flattens nested tables into dotted keys. A string in a table is that message in one language.
func collect(sources map[string]map[string]string, key string, table map[string]any) error {
	for name, value := range table {
		if inner, nested := value.(map[string]any); nested {
			if key != "" {
				name = key + "." + name
			}
			if err := collect(sources, name, inner); err != nil {
				return err
			}
			continue
		}
		text, isText := value.(string)
		if _, twice := sources[name][key]; twice || !isText || sources[name] == nil {
			return fmt.Errorf("message %s: %q must be a language, given once, with a text", key, name)
		}
		sources[name][key] = text
	}
	return nil
}

// ErrorFormat returns the translation of a format given to phrase.Errorf, or the format itself.
func (p *Printer) ErrorFormat(english string) string {
	if p.lang == English {
		return cmp.Or(p.pageWords(english), english)
	}
	return cmp.Or(p.pageWords(english), koreanErrors()[english], english)
}

var koreanErrors = sync.OnceValue(func() map[string]string {
	formats := map[string]string{}
	names, _ := fs.Glob(templates.FS, "errors/*.toml") // the pattern is valid
	for _, name := range names {
		if _, err := toml.DecodeFS(templates.FS, name, &formats); err != nil {
			panic(err) // the files are embedded, and a test loads them
		}
	}
	return formats
})
