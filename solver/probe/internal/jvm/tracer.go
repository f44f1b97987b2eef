// Package jvm is the probe for Java. It speaks to the debugger's agent that every Java machine has, so nothing runs
// inside the program. The JDK's own client waits for each answer before it asks again, which takes several times as long.
package jvm

import (
	"bytes"
	"cmp"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/internal/flow"
)

const (
	maxFrames = 20 // of a crash's stack
	// The agent walks the whole stack at each stop, so a runaway recursion that was watched to its end would take minutes.
	maxDepth = 3000
)

// A tracer reports the calls, lines and returns of the watched methods.
type tracer struct {
	*machine
	session *probe.Session
	find    func(relative string) string
	stopped error // by the session

	users     []*class
	owners    map[string]*class // of the names of static variables
	methods   map[id]*method    // the user's
	announced []*method
	holds     map[location]byte // of the breakpoints that stay
	handlers  map[location]bool // of exceptions that were thrown in a watched call

	stacks  map[id][]*call // by thread
	calls   int
	events  int   // the calls and returns so far
	steps   []int // the counts of events at which steps start or stop
	tooDeep bool

	// These slow the program down, so they are wanted only while a watched call is running, or within a stretch of steps.
	whileRunning, whileStepping requests
	writes                      map[location]string
	writers                     map[value]bool // whether each leads to standard output
}

// A watch is what the session wants of a method.
type watch struct {
	Function        int
	LoopVariables   []string
	Effects, Output bool
	Steps           []int

	stops          flow.Stops
	startsWithLoop bool     // or may: where a switch leads is not worked out
	returns        []uint64 // the indexes of its return instructions, if it returns nothing
}

type call struct {
	number  int
	method  *method
	frames  int              // the height of the stack
	objects map[string]value // its arguments that are objects
	next    map[uint64]int   // of the test that it has just started
}

// fields are those of a message of the wire.
type fields map[string]any

// Follow reports what a Java machine does to a session, until it ends. The machine must have been told to wait for a debugger.
// find returns the path of a source file, given its name below the folders of its package.
func Follow(from io.Reader, to io.Writer, session *probe.Session, find func(relative string) string) error {
	c, err := connect(from, to)
	if err != nil {
		return err
	}
	t := &tracer{
		machine: &machine{connection: c, classes: map[id]*class{}, objects: map[id]*object{}}, session: session, find: find,
		owners: map[string]*class{}, methods: map[id]*method{}, holds: map[location]byte{}, handlers: map[location]bool{},
		stacks: map[id][]*call{}, writers: map[value]bool{},
	}
	loads := []any{len(libraries)}
	for _, prefix := range libraries {
		loads = append(loads, classExcluded, prefix+"*")
	}
	t.ask(requestEvents, classPrepared, holdThread, loads)
	t.ask(requestEvents, thrown, holdThread, 1, ofExceptions, id(0), byte(1), byte(1))
	t.ask(requestEvents, machineDying, holdAll, 0) // or its last events might be lost with the connection
	for events := t.nextEvents(); events != nil; events = t.nextEvents() {
		if t.take(events); t.stopped != nil {
			break
		}
	}
	return t.stopped
}

// take handles a set of events, all of one thread at one place, and lets the program go on.
func (t *tracer) take(events *packet) {
	t.nextStop()
	hold := events.byte()
	events.count()
	kind, _, thread := events.byte(), events.int(), events.id()
	switch kind {
	case classPrepared:
		events.byte()
		t.load(t.class(events.id()))
	case breakpointHit:
		t.stopAt(thread, events.location(), hold)
	case methodExited:
		if at := events.location(); t.methods[at.method] != nil && t.methods[at.method].result() != 'V' {
			t.leave(t.running(thread, at), thread, at, events.value())
		}
	case thrown:
		events.location()
		t.throw(thread, events.value(), events.location())
	}
	switch {
	case t.stopped != nil:
	case hold == holdThread:
		t.ask(resumeThread, thread)
	case hold == holdAll:
		t.ask(resumeAll)
	}
}

// send passes a message to the session, and decodes its reply, if it is a question.
func (t *tracer) send(kind string, message fields, reply ...any) {
	if t.stopped != nil || t.err != nil { // what was read as the machine went may be incomplete
		return
	}
	message["kind"] = kind
	line, err := json.Marshal(message, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	var answer bytes.Buffer
	if t.stopped = err; err == nil {
		t.stopped = t.session.Take(line, &answer)
	}
	if t.stopped == nil && len(reply) > 0 {
		t.stopped = json.Unmarshal(answer.Bytes(), reply[0], json.MatchCaseInsensitiveNames(true))
	}
}

// load announces a class's methods, and sets the breakpoints of any that are newly watched.
func (t *tracer) load(c *class) {
	if c.isTool() {
		return
	}
	file, methods := t.ask(sourceFile, c.id).string(), t.methodsOf(c)
	if file == "" {
		if len(t.users) == 0 { // any later one may be a library's
			t.send("refused", fields{"text": probe.NoJavaDebugInfo})
		}
		return
	}
	c.path, t.users = t.find(path.Join(path.Dir(strings.ReplaceAll(c.name, ".", "/")), file)), append(t.users, c)
	for _, f := range c.statics {
		t.owners[f.name] = cmp.Or(t.owners[f.name], c)
	}
	functions := []fields{}
	for _, f := range methods {
		t.methods[f.id] = f
		if !strings.HasPrefix(f.name, "<") {
			byLine := func(a, b lineStart) int { return a.line - b.line }
			functions = append(functions, fields{"name": f.name, "first": slices.MinFunc(f.lines, byLine).line, "last": slices.MaxFunc(f.lines, byLine).line})
			t.announced = append(t.announced, f)
		}
	}
	var watches []*watch
	t.send("source", fields{"path": c.path, "functions": functions}, &watches)
	for _, w := range watches {
		if w.Function < 0 {
			t.steps = w.Steps
		}
	}
	for _, w := range watches {
		if w.Function >= 0 && t.announced[w.Function].watch == nil {
			t.watch(t.announced[w.Function], w)
		}
	}
	t.whileStepping.cancel(t.connection) // it lacks this class
	t.updateRequests()
}

func (t *tracer) watch(f *method, w *watch) {
	if !f.hasLocals && !strings.HasPrefix(f.signature, "()") {
		t.send("refused", fields{"text": probe.NoJavaDebugInfo})
	}
	f.watch = w
	code := t.instructionsOf(f)
	t.send("code", fields{"function": w.Function, "code": code}, &w.stops)
	t.breakAt(f.at(0), holdThread)
	for _, i := range code {
		at := i.Address
		w.startsWithLoop = w.startsWithLoop || i.Flow == flow.Switches || i.Target == 0 && (i.Flow == flow.Jumps || i.Flow == flow.Branches)
		if w.stops.Tests[at].Line > 0 {
			t.breakAt(f.at(at), holdThread)
		}
		if i.Flow == flow.Leaves && f.result() == 'V' {
			w.returns = append(w.returns, at)
			t.breakAt(f.at(at), t.holdAtReturn(f))
		}
		if w.stops.Lines[at] > 0 || w.stops.Returns[at] > 0 || slices.Contains(w.stops.Exits, at) {
			t.breakAt(f.at(at), holdNothing)
		}
	}
	t.whileRunning.cancel(t.connection) // it lacks this method
}

// holdAtReturn lets a thread run on wherever there is nothing to read or to change.
func (t *tracer) holdAtReturn(f *method) byte {
	if f.watch.Effects || len(t.steps) > 0 || f.result() == 'L' || f.result() == '[' {
		return holdThread
	}
	return holdNothing
}

func (t *tracer) breakAt(at location, hold byte) {
	if before, set := t.holds[at]; !set || hold > before {
		t.holds[at] = hold
		t.ask(requestEvents, breakpointHit, hold, 1, atLocation, at)
	}
}

// requests are some requests for events that are made and cancelled together.
type requests struct {
	made    bool
	kinds   []byte
	numbers []*packet
}

func (r *requests) add(c *connection, kind, hold byte, filter ...any) {
	r.kinds, r.numbers = append(r.kinds, kind), append(r.numbers, c.ask(requestEvents, kind, hold, 1, filter))
}

func (r *requests) cancel(c *connection) {
	for i, number := range r.numbers {
		c.ask(cancelEvents, r.kinds[i], number.int())
	}
	*r = requests{}
}

// turn cancels the requests if they are not wanted, and reports whether they must be added now.
func (r *requests) turn(c *connection, wanted bool) bool {
	if !wanted {
		r.cancel(c)
	}
	add := wanted && !r.made
	r.made = wanted
	return add
}

func (t *tracer) updateRequests() {
	if t.whileRunning.turn(t.connection, len(t.stacks) > 0) {
		t.requestResultsAndOutput()
	}
	if t.whileStepping.turn(t.connection, t.isStepping()) {
		for _, f := range t.methods {
			for _, start := range f.lines {
				t.whileStepping.add(t.connection, breakpointHit, holdThread, atLocation, f.at(start.index))
			}
		}
	}
}

func (t *tracer) requestResultsAndOutput() {
	// A breakpoint cannot see a result. The event that can is one for all the methods of a class.
	holds, output := map[*class]byte{}, false
	for _, f := range t.announced {
		if f.watch != nil && f.result() != 'V' {
			holds[f.class] = max(holds[f.class], t.holdAtReturn(f))
		}
		output = output || f.watch != nil && f.watch.Output
	}
	for c, hold := range holds {
		t.whileRunning.add(t.connection, methodExited, hold, classMatches, c.name)
	}
	if output {
		for at := range t.writeMethods() {
			t.whileRunning.add(t.connection, breakpointHit, holdThread, atLocation, at)
		}
	}
}

func (t *tracer) isStepping() bool {
	passed, _ := slices.BinarySearch(t.steps, t.events+1)
	return passed%2 == 1 && !t.tooDeep
}
