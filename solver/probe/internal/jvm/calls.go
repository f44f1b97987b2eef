package jvm

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/solver/probe"
)

// stopAt handles a breakpoint. One instruction may start a call, start a line and return, which is reported in that order.
func (t *tracer) stopAt(thread id, at location, hold byte) {
	if t.handlers[at] {
		t.unwind(thread, t.ask(frameCount, thread).int())
	}
	if c := t.innermost(thread); t.writes[at] != "" && c != nil && c.method.watch.Output {
		t.send("printed", fields{"call": c.number, "text": t.written(t.top(thread))})
	}
	f := t.methods[at.method]
	if f == nil || t.tooDeep {
		return
	}
	if f.watch != nil && at.index == 0 {
		t.enter(thread, f)
	}
	c := t.running(thread, at)
	if c != nil {
		t.reach(c, thread, at.index)
	}
	if hold != holdNothing && t.isStepping() && slices.ContainsFunc(f.lines, func(start lineStart) bool { return start.index == at.index }) {
		height, top := t.ask(frameCount, thread), t.top(thread)
		t.send("step", fields{"site": siteOf(top), "frames": height.int(), "variables": t.copyAll(t.visible(top, everything))})
	}
	if c != nil && slices.Contains(f.watch.returns, at.index) {
		t.leave(c, thread, at, value{})
	}
}

// top returns the innermost frame of a thread. If the machine has gone, that is one with nothing in it.
func (t *tracer) top(thread id) frame {
	return append(t.frames(thread, 0, 1), frame{method: &method{class: &class{}}})[0]
}

func (t *tracer) innermost(thread id) *call {
	if stack := t.stacks[thread]; len(stack) > 0 {
		return stack[len(stack)-1]
	}
	return nil
}

// unwind forgets a thread's calls that lie above some height.
func (t *tracer) unwind(thread id, frames int) {
	stack := t.stacks[thread]
	for len(stack) > 0 && stack[len(stack)-1].frames > frames {
		stack = stack[:len(stack)-1]
	}
	if t.stacks[thread] = stack; len(stack) == 0 {
		delete(t.stacks, thread)
	}
	t.updateRequests()
}

func (t *tracer) enter(thread id, f *method) {
	frames, parent := t.frames(thread, 0, 2), t.innermost(thread)
	if len(frames) == 0 {
		frames = []frame{t.top(thread), {}} // nothing called it
	}
	c := &call{method: f, objects: map[string]value{}}
	if parent != nil && frames[1].method == parent.method && !f.watch.startsWithLoop {
		c.frames = parent.frames + 1 // asking would walk the whole stack
	} else {
		c.frames = t.ask(frameCount, thread).int()
	}
	switch {
	case parent != nil && parent.frames == c.frames:
		return // a loop has jumped back to the method's first statement
	case len(t.stacks[thread]) == maxDepth:
		t.letGo()
		return
	}
	t.calls++
	c.number = t.calls
	message := fields{"call": c.number, "function": f.watch.Function, "site": siteOf(frames[1])}
	callers := func() []variable { return nil }
	if parent != nil && frames[1].method != nil {
		callers = t.localsOf(frames[1], among(parent.method.watch.LoopVariables))
	}
	variables := t.visible(frames[0], everything)
	inherited := []string{}
	for _, v := range variables {
		if v.scope == probe.Argument && v.value.isObject() && !t.isScalar(v.value) {
			if c.objects[v.name] = v.value; parent != nil && parent.objects[v.name] == v.value {
				inherited = append(inherited, v.name)
			}
		}
	}
	if parent != nil {
		t.endTestAtCall(parent, thread, frames[1], c.frames-parent.frames)
		variables = append(variables, t.named(callers(), probe.LoopVariable, parent.method.watch.LoopVariables)...)
		message["parent"], message["inherited"] = parent.number, inherited
	}
	message["variables"] = t.copyAll(variables)
	t.send("call", message)
	t.stacks[thread] = append(t.stacks[thread], c)
	t.events++
	t.updateRequests()
}

// letGo lets the program run on unwatched, but for a crash.
func (t *tracer) letGo() {
	t.tooDeep = true
	t.send("too-deep", fields{"frames": maxDepth})
	clear(t.stacks)
	t.updateRequests()
	t.ask(cancelBreakpoints)
}

// running returns the call that is at a place, if that is in a watched method, and ends the test that it was in.
func (t *tracer) running(thread id, at location) *call {
	c := t.innermost(thread)
	if c == nil || c.method.id != at.method {
		return nil
	}
	t.endTest(c, at.index)
	return c
}

func (t *tracer) endTest(c *call, index uint64) {
	line, ended := c.next[index]
	if ended {
		c.next = nil
	}
	if line > 0 {
		t.send("line", fields{"call": c.number, "line": line})
	}
}

// endTestAtCall ends the test of a call that lies some frames below a new one.
func (t *tracer) endTestAtCall(c *call, thread id, caller frame, below int) {
	if c.next != nil && below > 1 {
		caller = append(t.frames(thread, below, 1), caller)[0]
	}
	t.endTest(c, caller.index)
}

func (t *tracer) reach(c *call, thread id, index uint64) {
	w := c.method.watch
	if line := w.stops.Lines[index]; line > 0 {
		t.send("line", fields{"call": c.number, "line": line})
	}
	if test, starts := w.stops.Tests[index]; starts {
		all := t.visible(t.top(thread), among(slices.Concat(w.LoopVariables, test.Variables)))
		variables := append(t.named(all, probe.LoopVariable, w.LoopVariables), t.named(all, probe.Tested, test.Variables)...)
		t.send("line", fields{"call": c.number, "line": test.Line, "variables": t.copyAll(variables)})
		c.next = test.Next
	}
}

func (t *tracer) leave(c *call, thread id, at location, result value) {
	if c == nil {
		return
	}
	message := fields{"call": c.number, "line": c.method.lineAt(at.index), "value": jsontext.Value(t.encode(result))}
	if c.method.watch.Effects {
		message["variables"] = t.copyAll(t.visible(t.top(thread), everything))
	}
	t.send("return", message)
	t.events++
	t.unwind(thread, c.frames-1)
}

// throw reports a crash, or else prepares to learn which calls an exception leaves.
func (t *tracer) throw(thread id, exception value, handler location) {
	if handler.method != 0 {
		if t.innermost(thread) != nil {
			t.handlers[handler] = true
			t.breakAt(handler, holdThread)
		}
		return
	}
	o := t.object(exception)
	if o.class == nil {
		return
	}
	name := o.class.shortName()
	// An overflow may come deep in the library, and in a call that has hardly begun.
	overflow := name == "StackOverflowError"
	frames := t.frames(thread, 0, min(t.ask(frameCount, thread).int(), 10*maxFrames))
	frames = slices.DeleteFunc(frames, func(f frame) bool { return f.method == nil })
	if overflow && len(frames) > 1 {
		frames = frames[1:]
	}
	for _, f := range frames[:min(len(frames), maxFrames)] {
		t.send("frame", fields{"site": siteOf(f), "variables": t.copyAll(t.visible(f, everything))})
	}
	if said := t.field(exception, "detailMessage"); said.isObject() {
		name += ": " + t.object(said).text
	}
	t.send("crash", fields{"text": jsontext.Value(text(name)), "overflow": overflow})
	t.unwind(thread, 0)
}

func siteOf(f frame) fields {
	if f.method == nil {
		return fields{}
	}
	return fields{"path": f.method.class.path, "function": f.method.name, "line": f.method.lineAt(f.index)}
}
