package record

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/phrase"
)

// An expression is Starlark that a flag gives, to be evaluated over the recorded values of a call.
type expression struct {
	flag, text string
	name       string // of its part of the state
	variable   string // the text, if that may be just a variable

	names       []string // that it reads
	environment starlark.StringDict
	function    *starlark.Function
	thread      starlark.Thread
	converted   map[*variable]converted // the last value of each
	readPartial []string                // the variables that it has read while they were cut short
}

type converted struct {
	from *value
	to   starlark.Value
}

var dialect = &syntax.FileOptions{Set: true}

// parseExpression returns nil for an empty text.
func parseExpression(flag, text string) (*expression, error) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, nil
	}
	e := &expression{flag: flag, text: text, name: text, environment: starlark.StringDict{}, converted: map[*variable]converted{}}
	e.thread.Print = func(*starlark.Thread, string) {} // not to standard error
	tree, err := dialect.ParseExpr("", text, 0)
	if err != nil {
		return nil, syntaxError(flag, text, err)
	}
	// Every name is looked up for each call, since a variable may hide a function such as sum.
	declare := func(name string) bool {
		if !e.environment.Has(name) {
			e.names, e.environment[name] = append(e.names, name), starlark.None
		}
		return true
	}
	if _, err = resolve.ExprOptions(dialect, tree, declare, starlark.Universe.Has); err == nil {
		e.function, err = starlark.ExprFuncOptions(dialect, "", text, e.environment)
	}
	if err != nil {
		return nil, syntaxError(flag, text, err)
	}
	return e, nil
}

var plainName = regexp.MustCompile(`^(?:self\.|global\.|closure\.)?` + word.String() + `$`)

// parseShow reads what could stand between the brackets of a call. A plain name may also be a keyword, such as from.
func parseShow(text string) (show []*expression, err error) {
	for _, item := range splitArguments(text) {
		name, body := "", item
		if match := namedArgument.FindStringSubmatch(item); match != nil {
			name, body = match[1], strings.TrimSpace(match[2])
		}
		e, err := parseExpression("--show", body)
		if plainName.MatchString(body) {
			e, err = cmp.Or(e, &expression{flag: "--show", text: body, names: []string{body}}), nil
			e.variable, e.name = body, strings.TrimPrefix(body, "self.")
		}
		if err != nil {
			return nil, err
		}
		if e != nil {
			e.name = cmp.Or(name, e.name)
			show = append(show, e)
		}
	}
	return show, nil
}

var (
	namedArgument = regexp.MustCompile(`(?s)^(` + word.String() + `)\s*=([^=].*)$`)
	punctuation   = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[][(){},]`)
)

// splitArguments splits at the commas outside brackets and quotes.
func splitArguments(text string) (items []string) {
	depth, from := 0, 0
	for _, at := range punctuation.FindAllStringIndex(text, -1) {
		switch text[at[0]] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		case ',':
			if depth == 0 {
				items, from = append(items, strings.TrimSpace(text[from:at[0]])), at[1]
			}
		}
	}
	return append(items, strings.TrimSpace(text[from:]))
}

// habits are what people write in Python, C or Java that Starlark lacks, with what it has instead.
var habits = []struct{ pattern, example, instead string }{
	{`\bf["']`, `f"{x}"`, `"{}".format(x)`},
	{`\*\*`, `x ** 2, 2 ** k`, `x * x, 1 << k`},
	{`&&|\|\||![^=]`, `a && b, a || b, !a`, `a and b, a or b, not a`},
	{`\bis\b`, `x is None`, `x == None`},
	{`\?`, `c ? a : b`, `a if c else b`},
	{`->`, `p->x`, `p.x`},
	{`\([^\[]*\bfor\b|\([^\[]*\[[^\]]*\][^\[]*\bfor\b`, `sum(x for x in a)`, `sum([x for x in a])`},
	{`[<>=]=?\s*[\w.]+\s*(?:[<>]|==)`, `a < b < c`, `a < b and b < c`},
	{`[^=!<>]=[^=]`, `a = b`, `a == b`},
}

func syntaxError(flag, text string, err error) error {
	for _, habit := range habits {
		if regexp.MustCompile(habit.pattern).MatchString(text) {
			return phrase.Errorf("%s %s is not a Starlark expression: in place of %s, write %s", flag, text, habit.example, habit.instead)
		}
	}
	cause := err.Error()
	if parsing, ok := errors.AsType[syntax.Error](err); ok {
		cause = parsing.Msg
	}
	return phrase.Errorf("%s %s is not a Starlark expression, which is written as in Python: %s", flag, text, cause)
}

// A missingError names a variable that a call does not have.
type missingError struct{ error }

func (e missingError) Unwrap() error { return e.error }

// maxSteps is ample for a pass over the largest value that a probe reports.
const maxSteps = 200_000

// run evaluates the expression. Of several values with one name the first counts. call may be nil, and then nothing was returned or printed.
func (e *expression) run(visible []*value, call *node) (starlark.Value, error) {
	for _, name := range e.names {
		found := e.lookUp(name, visible, call)
		if found == nil || e.function == nil {
			return nil, missingError{phrase.Errorf("there is no variable %s", name)}
		}
		e.environment[name] = found
	}
	e.thread.SetMaxExecutionSteps(e.thread.ExecutionSteps() + maxSteps)
	return starlark.Call(&e.thread, e.function, nil, nil)
}

func (e *expression) evaluate(visible []*value, call *node) (probe.JSON, error) {
	result, err := e.run(visible, call)
	if err != nil {
		return "", err
	}
	return toJSON(result, 0), nil
}

func (e *expression) lookUp(name string, visible []*value, call *node) starlark.Value {
	if at := slices.IndexFunc(visible, func(v *value) bool { return v.of.name == name }); at >= 0 {
		return e.convert(visible[at])
	}
	switch {
	case name == "self" || name == "this":
		fields := object{starlark.NewDict(0)}
		for _, v := range visible {
			if v.of.scope == probe.Field && mentions(e.text, v.of.name) {
				_ = fields.SetKey(starlark.String(v.of.name), e.convert(v)) // a string is always a valid key
			}
		}
		return fields
	case name == "returned" && call != nil:
		return fromJSON(cmp.Or(call.result, "null"))
	case name == "printed" && call != nil:
		return starlark.String(strings.TrimSuffix(call.printed, "\n"))
	case e.variable == name: // --show max asks for a variable
		return nil
	}
	return cmp.Or(supplied[name], starlark.Universe[name])
}

func (e *expression) convert(v *value) starlark.Value {
	if e.converted[v.of].from != v {
		to := fromJSON(v.text)
		to.Freeze()
		e.converted[v.of] = converted{v, to}
		if v.partial && !slices.Contains(e.readPartial, v.of.name) {
			e.readPartial = append(e.readPartial, v.of.name)
		}
	}
	return e.converted[v.of].to
}
