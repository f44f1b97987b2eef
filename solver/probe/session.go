package probe

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Session turns one probe's messages into events.
type Session struct {
	Inferior int // the process group that gdb made, if any
	Ending   Ending

	command []string
	dir     string
	choose  Chooser
	handle  func(Event) error

	sources   map[string]*Source
	functions []*Function
	watches   []Watch
	open      map[int]*Call
	values    map[variableKey]JSON
}

// NewSession returns the session of a command that runs in the folder dir.
func NewSession(command []string, dir string, choose Chooser, handle func(Event) error) *Session {
	return &Session{
		command: command, dir: dir, choose: choose, handle: handle,
		sources: map[string]*Source{}, open: map[int]*Call{}, values: map[variableKey]JSON{},
	}
}

var lenient = json.JoinOptions(json.MatchCaseInsensitiveNames(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// Read takes the probe's messages until they end.
func (s *Session) Read(lines *bufio.Reader, replies io.Writer) error {
	for {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return nil //nolint:nilerr // the probe has ended, perhaps in the middle of a line
		}
		if err := s.Take(line, replies); err != nil {
			return err
		}
	}
}

// Take takes one message, and writes the reply if it is a question.
func (s *Session) Take(line []byte, replies io.Writer) error {
	var m message
	if err := json.Unmarshal(line, &m, lenient); err != nil {
		return fmt.Errorf("cannot read the probe's message: %w", err)
	}
	variables := s.variables(m)
	if m.Value == "null" {
		m.Value = ""
	}
	switch m.Kind {
	case string(Stepped):
		return s.handle(Event{Kind: Stepped, Step: s.frame(m.Site), Frames: m.Frames, Variables: variables, Value: m.Value})
	case string(Called), string(Reached), string(Returned):
		return s.takeEvent(m, variables)
	case "source":
		s.addFunctions(m)
		return s.replyWithWatches(replies)
	case "code":
		return s.replyWithStops(m, replies)
	case "printed":
		if call := s.open[m.Call]; call != nil {
			call.print(m.Text)
		}
	case "result":
		s.Ending.Result = m.Value
	case "frame":
		frame := s.frame(m.Site)
		frame.Variables = variables
		s.Ending.Stack = append(s.Ending.Stack, frame)
	case "crash":
		s.Ending.Crash, s.Ending.Overflow = m.Text, m.Overflow
	case "lost":
		s.Ending.Lost = cmp.Or(s.Ending.Lost, m.Text)
	case "too-deep":
		s.Ending.DepthLimit = m.Frames
	case "refused":
		return &Unwatchable{Cause: Cause(m.Text), Command: s.command, Output: m.Detail}
	case "process":
		s.Inferior = m.Process
	}
	return nil
}

func (s *Session) takeEvent(m message, variables []Variable) error {
	event := Event{Kind: Kind(m.Kind), Call: s.open[m.Call], Line: m.Line, Variables: variables, Value: m.Value}
	if event.Kind == Called && m.Function >= 0 && m.Function < len(s.functions) {
		event.Call = &Call{Function: s.functions[m.Function], Parent: s.open[m.Parent], Site: s.frame(m.Site), Cached: m.Cached}
		if event.Call.Parent != nil {
			event.Call.Depth = event.Call.Parent.Depth + 1
		}
		s.open[m.Call] = event.Call
	}
	if event.Call == nil {
		return fmt.Errorf("the probe reported a %s of call %d, which is not running", m.Kind, m.Call)
	}
	if event.Kind == Returned && !m.Resumable {
		delete(s.open, m.Call)
	}
	return s.handle(event)
}

// maxPrinted is the most bytes of output that one call keeps.
const maxPrinted = 2 << 10

func (c *Call) print(text string) {
	if len(c.Printed) > maxPrinted {
		return
	}
	if c.Printed += strings.ReplaceAll(text, "\r\n", "\n"); len(c.Printed) > maxPrinted {
		c.Printed = strings.ToValidUTF8(c.Printed[:maxPrinted+1], "") + "…"
	}
}

func (s *Session) variables(m message) []Variable {
	variables := make([]Variable, len(m.Variables))
	for i, v := range m.Variables {
		if v.Value != "" {
			s.values[v.variableKey] = v.Value
		}
		variables[i] = Variable{v.Scope, v.Name, s.values[v.variableKey], v.Scope == Argument && slices.Contains(m.Inherited, v.Name)}
	}
	return variables
}

func (s *Session) frame(at site) Frame {
	if s.sources[at.Path] == nil {
		return Frame{}
	}
	return Frame{Source: s.sources[at.Path], Function: at.Function, Line: at.Line}
}

func (s *Session) addFunctions(m message) {
	source := s.sources[m.Path]
	if source == nil {
		path := m.Path
		if !filepath.IsAbs(path) {
			path = filepath.Join(s.dir, path)
		}
		source = &Source{Path: path, Text: m.Text, Optimised: m.Optimised}
		if source.Text == "" {
			source.Text = readSource(path)
		}
		s.sources[m.Path] = source
	}
	for _, f := range m.Functions {
		f.Source, f.number = source, len(s.functions)
		s.functions = append(s.functions, f)
	}
	if !m.Outlined {
		outlineBraces(source.Text, m.Functions)
	}
}

func (s *Session) replyWithWatches(w io.Writer) error {
	s.watches = s.choose(s.functions)
	var watches []watchReply
	for _, watch := range s.watches {
		watches = append(watches, replyFor(watch))
	}
	return reply(w, watches)
}

func (s *Session) replyWithStops(m message, w io.Writer) error {
	at := slices.IndexFunc(s.watches, func(w Watch) bool { return w.Function != nil && w.Function.number == m.Function })
	if at < 0 {
		return fmt.Errorf("the probe sent the code of function %d, which is not watched", m.Function)
	}
	return reply(w, stopsIn(s.watches[at], m.Code))
}

func reply(w io.Writer, answer any) error {
	text, err := json.Marshal(answer)
	_, _ = w.Write(append(text, '\n')) // if the probe has gone, the next read says so
	return err
}
