package msg

import (
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	// shownOnPage matches the keys of the messages that the site shows of a Python program, and errors with a remedy.
	shownOnPage = regexp.MustCompile(`^(advice\.check|observed|mistake|record\.(stopped|warning))\.|%w; `)
	// notForPython matches those among them that it never does.
	notForPython = regexp.MustCompile(`^advice\.check\.trace$|^observed\.why\.ptrace$`)
	flag         = regexp.MustCompile(`(--[a-z][a-z-]*| -o )`)
	formsField   = regexp.MustCompile(`--(input|call|function|show|label|solution|cut|score|goal)\b`)
)

func TestThePageNamesOnlyItsOwnFields(t *testing.T) {
	formats := errorFormats(t)
	for _, lang := range []string{English, Korean} {
		texts, page := maps.Clone(catalogue()[lang]), For(lang).OnPage()
		for key := range texts {
			texts[key] = page.source(key)
		}
		for format, place := range formats {
			if strings.Contains(filepath.ToSlash(place.Filename), "cmd/tiletree/") {
				continue
			}
			if texts[format] = page.ErrorFormat(format); !maps.Equal(verbsOf(format), verbsOf(texts[format])) {
				t.Errorf("%q and %q take different values", format, texts[format])
			}
		}
		for key, text := range texts {
			original, isOnPage := strings.CutPrefix(key, onPagePrefix)
			if isOnPage && texts[original] == "" {
				t.Errorf("on-page.toml rewords %q, which nothing says", original)
			}
			isShown := isOnPage || shownOnPage.MatchString(key) && !notForPython.MatchString(key)
			if found := flag.FindString(formsField.ReplaceAllString(text, "")); isShown && found != "" {
				t.Errorf("%q names %s in %s: reword it in on-page.toml", key, found, lang)
			}
		}
	}
}
