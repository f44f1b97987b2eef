package trace

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/trace/phrase"
)

// A Rule is a reason to search no further below a node.
type Rule uint8

// The rules, in the order in which a search tries them.
const (
	NoRule Rule = iota
	Noop        // the move changed nothing
	Axis        // the parent's move merged nothing, and this one is on the same axis
	Seen        // an equal board was expanded earlier with at least as many moves to go
	Bound       // doubling the largest tile on every move left cannot beat the best
	Pairs       // pairing up all equal tiles on every move left cannot beat the best
)

var ruleNames = []string{"none", "noop", "axis", "seen", "bound", "pairs"}

// nameOf returns the name of a constant, and ? for any other value.
func nameOf[T ~uint8 | ~int](names []string, value T) string {
	if value < 0 || int(value) >= len(names) {
		return "?"
	}
	return names[value]
}

// String returns the rule's name as flags and traces spell it.
func (r Rule) String() string { return nameOf(ruleNames, r) }

// MarshalText returns the rule's name.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

func parseRule(name string) (Rule, error) {
	i := slices.Index(ruleNames, name)
	if i <= int(NoRule) {
		return NoRule, phrase.Errorf("unknown pruning rule %q: the rules are %s", name, strings.Join(ruleNames[Noop:], ", "))
	}
	return Rule(i), nil
}

// Rules is a set of rules. Its zero value is the empty set.
type Rules uint8

// AllRules is the set of all five rules.
const AllRules Rules = 1<<Pairs - 1

// RulesOf returns the set of the given rules.
func RulesOf(rules ...Rule) Rules {
	var set Rules
	for _, r := range rules {
		set |= 1 << r >> 1
	}
	return set
}

// ParseRules reads "all", "none", or rule names with commas between them.
func ParseRules(text string) (Rules, error) {
	var set Rules
	for name := range strings.SplitSeq(text, ",") {
		name = strings.TrimSpace(name)
		switch name {
		case "none":
		case "all":
			set = AllRules
		default:
			rule, err := parseRule(name)
			if err != nil {
				return 0, err
			}
			set |= RulesOf(rule)
		}
	}
	return set, nil
}

// Has reports whether r is in the set.
func (s Rules) Has(r Rule) bool { return s&RulesOf(r) != 0 }

// List returns the rules of the set in the order in which a search tries them.
func (s Rules) List() []Rule {
	list := []Rule{}
	for r := Noop; r <= Pairs; r++ {
		if s.Has(r) {
			list = append(list, r)
		}
	}
	return list
}

// String returns the set as [ParseRules] reads it.
func (s Rules) String() string {
	if s == 0 {
		return NoRule.String()
	}
	var names []string
	for _, r := range s.List() {
		names = append(names, r.String())
	}
	return strings.Join(names, ",")
}

// MarshalJSON returns an array of rule names.
func (s Rules) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }
