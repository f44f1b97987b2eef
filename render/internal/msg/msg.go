// Package msg turns the messages under templates/messages into sentences.
//
// A message is a text/template with these functions:
//
//	{{n .Count}}                  1,365 (for counts; tiles take no separator)
//	{{count .Count "node"}}       1 node, 1,365 nodes
//	{{pick .Count "is" "are"}}    the singular or the plural word
//	{{nth .Number}}               third, 세 번째 (up to 20)
//	{{dir .Dir}}                  left, 왼쪽
//	{{and_list .Items}}           a, b and c; or_list likewise
//	{{.Tile | josa "을"}}         the value with the right form of a Korean particle
package msg

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
	"sync"
	"text/template"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// The languages.
const (
	English = "en"
	Korean  = "ko"
)

// A Printer gives messages in one language. It is safe for concurrent use.
type Printer struct {
	lang     string
	onPage   bool
	compiled sync.Map // key → *template.Template
}

var (
	printers     = map[string]*Printer{English: {lang: English}, Korean: {lang: Korean}}
	pagePrinters = map[string]*Printer{English: {lang: English, onPage: true}, Korean: {lang: Korean, onPage: true}}
)

// For returns the printer of a language; any but Korean gets English.
func For(lang string) *Printer {
	if lang == Korean {
		return printers[Korean]
	}
	return printers[English]
}

// onPagePrefix starts the key of what the explorer's page says in place of another message, or of an error's format.
const onPagePrefix = "on-page."

// OnPage returns the same language's printer for a reader of the explorer's page, who has its controls and no flags.
func (p *Printer) OnPage() *Printer { return pagePrinters[p.lang] }

// IsOnPage reports whether the printer is one from [Printer.OnPage].
func (p *Printer) IsOnPage() bool { return p.onPage }

// pageWords returns what the printer says in place of a message or a format, or "".
func (p *Printer) pageWords(key string) string {
	if !p.onPage {
		return ""
	}
	return catalogue()[p.lang][onPagePrefix+key]
}

func (p *Printer) source(key string) string {
	return cmp.Or(p.pageWords(key), catalogue()[p.lang][key])
}

// Lang returns the printer's language code.
func (p *Printer) Lang() string { return p.lang }

// Text returns a message, filled in from alternating names and values. Values go in as
// they are, so the caller escapes the result. An unknown key or name is a bug, and panics.
func (p *Printer) Text(key string, namesAndValues ...any) string {
	values := make(map[any]any, len(namesAndValues)/2)
	for i := 0; i < len(namesAndValues); i += 2 {
		values[namesAndValues[i]] = namesAndValues[i+1]
	}
	var text strings.Builder
	if err := p.template(key).Execute(&text, values); err != nil {
		panic(err)
	}
	return text.String()
}

// Has reports whether there is a message for a key that comes from outside the program.
func (p *Printer) Has(key string) bool {
	_, found := catalogue()[p.lang][key]
	return found
}

// Sources returns the unfilled messages whose keys start with prefix, for a page that fills them in itself.
func (p *Printer) Sources(prefix string) map[string]string {
	sources := maps.Clone(catalogue()[p.lang])
	maps.DeleteFunc(sources, func(key, _ string) bool { return !strings.HasPrefix(key, prefix) })
	return sources
}

// Dir returns a direction's name.
func (p *Printer) Dir(d board.Dir) string { return p.Text("dir." + d.String()) }

// Stopped returns why a search is incomplete: in this language if its trace gives a known cause, else in the trace's own words.
func (p *Printer) Stopped(s search.Summary) string {
	if key := "record.stopped." + s.Stop.Cause; s.Stopped != "" && p.Has(key) {
		return p.Text(key, "Stop", s.Stop) + p.Text("record.stack", "Stop", s.Stop)
	}
	return s.Stopped
}

func (p *Printer) template(key string) *template.Template {
	if t, found := p.compiled.Load(key); found {
		return t.(*template.Template)
	}
	if !p.Has(key) {
		panic(fmt.Sprintf("no message %q in %s", key, p.lang))
	}
	t := template.Must(template.New(key).Option("missingkey=error").Funcs(template.FuncMap{
		"n": number, "count": count, "pick": pick, "nth": p.ordinal, "dir": p.Dir, "josa": withParticle,
		"and_list": func(items []string) string { return p.list(items, " and ", ", ") },
		"or_list":  func(items []string) string { return p.list(items, " or ", " 또는 ") },
	}).Parse(p.source(key)))
	p.compiled.Store(key, t)
	return t
}

func (p *Printer) list(items []string, lastInEnglish, lastInKorean string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := lastInEnglish
	if p.lang == Korean {
		last = lastInKorean
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Number returns a count with commas between its thousands, as both languages write it.
func Number[N ~int | ~int64](n N) string { return number(n) }

// number groups the digits itself, since x/text would add the tables of every language to the site's download.
func number(n any) string {
	text := fmt.Sprintf("%d", n)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// ordinal spells out the places that a search's moves can have, and writes others in digits.
func (p *Printer) ordinal(n int) string {
	words := strings.Split(p.Text("ordinals"), ", ")
	if n < 1 || n > len(words) {
		return p.Text("ordinal-in-digits", "N", n)
	}
	return words[n-1]
}

func count(n any, noun string) string { return number(n) + " " + pick(n, noun, noun+"s") }

func pick(n any, singular, plural string) string {
	if number(n) == "1" {
		return singular
	}
	return plural
}
