package puzzle

import (
	"strconv"
	"strings"
	"sync"

	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A message has yet to be worded. Its text calls the values A, B and C.
type message struct {
	key    string
	values [3]string
}

func messageOf(key string, numbers ...int64) message {
	m := message{key: key}
	for i, n := range numbers {
		m.values[i] = strconv.FormatInt(n, 10)
	}
	return m
}

// A speaker words the messages of one kind of puzzle. It is safe for concurrent use.
type speaker struct {
	prefix string
	words  facts.Words
	// A search has millions of messages, so each is worded once with gaps for its values.
	patterns sync.Map // key → the text, split at the gaps
}

// gap, and then the value's number, stands for a value in a pattern.
const gap = "\x00"

func newSpeaker(k *kind, words facts.Words) *speaker {
	return &speaker{prefix: "puzzle." + k.name + ".", words: words}
}

func (s *speaker) text(key string, namesAndValues ...any) string {
	return s.words(s.prefix+key, namesAndValues...)
}

func (s *speaker) say(m message) string {
	pattern, known := s.patterns.Load(m.key)
	if !known {
		pattern = strings.Split(s.text(m.key, "A", gap+"0", "B", gap+"1", "C", gap+"2"), gap)
		s.patterns.Store(m.key, pattern)
	}
	parts := pattern.([]string)
	text := append(make([]byte, 0, 80), parts[0]...)
	for _, part := range parts[1:] {
		text = append(append(text, m.values[part[0]-'0']...), part[1:]...)
	}
	return string(text)
}

func (s *speaker) rules(names []string) []search.Rule {
	var rules []search.Rule
	for _, name := range names {
		rules = append(rules, search.Rule{Reason: name, Why: s.text("why." + name)})
	}
	return rules
}

// A field is a named number of a state.
type field struct{ name, number string }

func whole(name string, n int64) field { return field{name, strconv.FormatInt(n, 10)} }

// object returns a state of named numbers, in the order given.
func (s *speaker) object(fields ...field) search.Value {
	text := []byte{'{'}
	for i, f := range fields {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendQuote(text, s.say(message{key: "state." + f.name}))
		text = append(append(text, ':'), f.number...)
	}
	return search.Value(append(text, '}'))
}
