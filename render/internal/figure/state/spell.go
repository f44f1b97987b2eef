package state

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/trace/search"
)

// Spell returns a value with a space after each comma, and a string bare. A Python file's truth values are its own.
func Spell(v search.Value, file string) string {
	if strings.HasSuffix(file, ".py") && (v == "true" || v == "false") {
		return strings.ToUpper(string(v[:1])) + string(v[1:])
	}
	spaced := jsontext.Value(v)
	if v == `""` || strings.HasPrefix(string(v), "[") || strings.HasPrefix(string(v), "{") {
		if spaced.Format(jsontext.SpaceAfterComma(true), jsontext.SpaceAfterColon(true)) == nil {
			return string(spaced)
		}
	}
	return v.String()
}

// Sketch is like [Spell], for a card: words have no quotes, and a long object keeps only its first plain member.
func Sketch(v search.Value, file string) string {
	if !isCompound(v) {
		return Spell(v, file)
	}
	return sketcher{file, onlyWords(v)}.sketch(v, true)
}

// SketchItem is [Sketch] for an item of a list, where a long object has no room for its member's name.
func SketchItem(v search.Value, file string) string {
	return sketcher{file, onlyWords(v)}.sketch(v, false)
}

type sketcher struct {
	file string
	bare bool // texts need no quotes
}

func (s sketcher) sketch(v search.Value, outermost bool) string {
	switch {
	case v[0] == '{':
		return s.object(membersOf(v), outermost)
	case v[0] == '[':
		var items []string
		for _, item := range membersOf(v) {
			items = append(items, s.sketch(item, false))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case v[0] == '"' && !s.bare:
		return string(v)
	case v == "null" && strings.HasSuffix(s.file, ".py"):
		return "None"
	}
	return Spell(v, s.file)
}

func (s sketcher) object(members []search.Value, outermost bool) string {
	const longest, longestItem = 32, 14
	var all, values []string
	brief := ""
	for i := 0; i+1 < len(members); i += 2 {
		value := s.sketch(members[i+1], false)
		all, values = append(all, members[i].String()+": "+value), append(values, value)
		if brief == "" && !isCompound(members[i+1]) && members[i+1] != "null" {
			if brief = value; outermost {
				brief = all[len(all)-1]
			}
		}
	}
	whole := "{" + strings.Join(all, ", ") + "}"
	if length := utf8.RuneCountInString(whole); brief == "" || len(all) == 1 || length <= longestItem || outermost && length <= longest {
		return whole
	}
	if nameless := "{" + strings.Join(values, ", ") + "}"; !outermost && utf8.RuneCountInString(nameless) <= longestItem {
		return nameless
	}
	return "{" + brief + ", " + ellipsis + "}"
}

func isCompound(v search.Value) bool { return v != "" && (v[0] == '[' || v[0] == '{') }

// bareWord matches a text that cannot be taken for a number, or for several items.
var bareWord = regexp.MustCompile(`^"[A-Za-z_[:^ascii:]][\w[:^ascii:]]*"$`)

// onlyWords reports whether every text in a value is a word, and none the name of a constant.
func onlyWords(v search.Value) bool {
	if v[0] == '"' {
		return bareWord.MatchString(string(v)) && !slices.Contains([]string{"true", "false", "null", "none"}, strings.ToLower(v.String()))
	}
	return !slices.ContainsFunc(membersOf(v), func(member search.Value) bool { return !onlyWords(member) })
}
