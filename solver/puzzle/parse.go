package puzzle

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/tiletree/tiletree/trace/phrase"
)

// Parse reads a puzzle such as "queens 8", "subset-sum 15: 3 5 6 7" or "knapsack 16: 40/2 30/5", and switches all its
// rules on. A name alone stands for its example. It also takes "8-Queens", "배낭 16: …" and a name with a slip in it.
func Parse(text string) (Puzzle, error) {
	k, arguments := kindIn(text)
	if k == nil {
		var known []string
		for _, p := range Examples() {
			known = append(known, strconv.Quote(p.String()))
		}
		return Puzzle{}, phrase.Errorf("unknown puzzle %.40q: give one like %s", strings.Join(strings.Fields(text), " "), strings.Join(known, ", "))
	}
	if arguments == "" {
		arguments = k.example
	}
	m, err := k.parse(arguments)
	if err != nil {
		return Puzzle{}, phrase.Errorf("%s: %w, as in %q", k.name, err, k.name+" "+k.example)
	}
	return Puzzle{k, m, k.rules}, nil
}

// Mentioned reports whether a text starts with a puzzle's name, whatever follows.
func Mentioned(text string) bool {
	k, _ := kindIn(text)
	return k != nil
}

func kindIn(text string) (k *kind, arguments string) {
	text = strings.ToLower(width.Fold.String(strings.Join(strings.Fields(text), " ")))
	for _, prefix := range []string{"0/1", "0-1"} {
		text = strings.TrimPrefix(text, prefix)
	}
	rest := strings.TrimLeft(text, "0123456789")
	before := text[:len(text)-len(rest)]
	name := "" // the first words, run together, until they spell one
	for at, letter := range rest + " " {
		if unicode.IsLetter(letter) {
			name += string(letter)
			continue
		}
		if i := slices.IndexFunc(kinds, func(k *kind) bool { return k.isCalled(name) }); i >= 0 {
			return kinds[i], strings.TrimSpace(before + " " + afterName.ReplaceAllString(rest[at:], ""))
		}
		if !strings.ContainsRune(" -_", letter) || len(name) > longestName {
			break
		}
	}
	return nil, ""
}

var afterName = regexp.MustCompile(`^ ?(problem|문제)?[ :=(]*`)

const longestName = 40 // in bytes

// isCalled allows an English name one slip, and a long one two.
func (k *kind) isCalled(name string) bool {
	name = strings.TrimSuffix(name, "문제")
	return slices.ContainsFunc(k.spellings, func(spelling string) bool {
		return name == spelling || spelling[0] <= unicode.MaxASCII && differBy(name, spelling, len(spelling)/4)
	})
}

// differBy reports whether so many letters added, dropped, changed or swapped turn a into b.
func differBy(a, b string, slips int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || slips == 0 {
		return max(len(a), len(b)) <= slips
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return differBy(a[1:], b, slips-1) || differBy(a, b[1:], slips-1) || differBy(a[1:], b[1:], slips-1) ||
		swapped && differBy(a[2:], b[2:], slips-1)
}

// These limits keep every count below 2^53, up to which JSON readers are exact, and every product within an int64.
const (
	mostItems     = 50
	largestNumber = 1_000_000_000
)

var (
	grouped      = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)
	mayBeGrouped = regexp.MustCompile(`\b\d\d?,\d{3}\b|,0\d\d\b`)
	aroundSlash  = regexp.MustCompile(` ?/ ?`)
	brackets     = strings.NewReplacer("[", " ", "]", " ", "{", " ", "}", " ", "(", " ", ")", " ")
)

// parseNumber reads a whole number, which may have commas between its thousands. what is an error only so that it can be translated.
func parseNumber(what error, text string, least, most int64) (int64, error) {
	digits := text
	if grouped.MatchString(text) {
		digits = strings.ReplaceAll(text, ",", "")
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || n < least || n > most {
		return 0, phrase.Errorf("found %.20q, expected %w from %d to %d", text, what, least, most)
	}
	return n, nil
}

// parseList reads "LIMIT: ITEM ITEM ...".
func parseList(limitName error, text string) (limit int64, items []string, err error) {
	before, after, found := strings.Cut(text, ":")
	if !found {
		return 0, nil, phrase.Errorf("expected %w, a colon and the items", limitName)
	}
	if limit, err = parseNumber(limitName, strings.TrimSpace(before), 0, largestNumber); err != nil {
		return 0, nil, err
	}
	items, err = splitItems(after, limit)
	switch {
	case err != nil:
	case len(items) == 0:
		err = phrase.Errorf("expected items after the colon")
	case len(items) > mostItems:
		err = phrase.Errorf("found %d items, expected at most %d", len(items), mostItems)
	}
	return limit, items, err
}

// splitItems parts a list at its spaces. One without any is parted at its commas, unless they may stand between thousands.
func splitItems(list string, limit int64) ([]string, error) {
	var items []string
	words := strings.Fields(aroundSlash.ReplaceAllString(brackets.Replace(list), "/"))
	for _, word := range words {
		word = strings.Trim(word, ",")
		switch slashes := strings.Count(word, "/"); {
		case slashes == 1, grouped.MatchString(word) && len(words) > 1:
			items = append(items, word)
		case slashes == 0 && limit >= 1000 && mayBeGrouped.MatchString(word):
			return nil, phrase.Errorf("the commas of %.30q may part items or thousands: put spaces between the items", word)
		default:
			items = append(items, strings.FieldsFunc(word, func(r rune) bool { return r == ',' })...)
		}
	}
	return items, nil
}

// listed returns a limit and its items as parseList reads them.
func listed(limit int64, items []string) string {
	return fmt.Sprintf("%d: %s", limit, strings.Join(items, " "))
}
