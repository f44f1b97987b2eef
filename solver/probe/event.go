// Package probe turns what a probe says of someone's Python, C, C++ or Java program into calls, lines and returns.
//
// A probe is a small program for one language. It makes no choices: it describes the user's functions, asks which to
// watch, and sends events.
package probe

import "context"

// A Runner runs a program once under its probe and hands its events to handle, one at a time.
// An error from handle ends the program and is returned. The error for a program that cannot be watched is an *Unwatchable.
type Runner func(ctx context.Context, choose Chooser, handle func(Event) error) (Ending, error)

// A Chooser picks the functions to watch. It is asked whenever a file or class of the user's loads, with all functions so far.
type Chooser func(all []*Function) []Watch

// A Kind says what an event reports.
type Kind string

// The kinds of event.
const (
	Called   Kind = "call"   // a watched function starts
	Reached  Kind = "line"   // a watched line is about to run
	Returned Kind = "return" // never for a call that an exception ends; for a generator, at each yield too
	Stepped  Kind = "step"   // any line of the user's is about to run, or a Python function to return, within Watch.Steps
)

// An Event is one step of the program.
type Event struct {
	Kind Kind
	Call *Call // the call that starts, runs or returns; nil at a step
	Line int   // the line reached, or that of the return; 0 if unknown
	// Variables are, at a call, all that it can see, and its caller's loop variables; at a test, the loop variables
	// and those of the condition; at a return, none, or all with the locals if Watch.Effects is set.
	Variables []Variable
	Value     JSON // what was returned; empty if nothing was, or it cannot be read
	// Step is the place of a step, whose Variables are all that it can see, and Frames the height of the stack there.
	Step   Frame
	Frames int
}

// A Call is one run of a watched function. All its events carry the same pointer.
type Call struct {
	Function *Function
	Parent   *Call // the nearest watched call on the stack, or nil
	Depth    int   // the number of its ancestors
	Site     Frame // where it is called; zero if that is outside the user's files
	Cached   bool  // a cache answered it, so the function never ran and its return has no line
	// Printed is what the program has written to standard output while this was the innermost watched call,
	// if Watch.Output is set. It grows until the call ends, and a long one ends in "…".
	Printed string
}

// A Scope says where a variable lives.
type Scope string

// The scopes.
const (
	Argument     Scope = "argument"
	Field        Scope = "field" // of self or this
	Closure      Scope = "closure"
	Global       Scope = "global" // or static
	Local        Scope = "local"
	LoopVariable Scope = "loop"
	Tested       Scope = "tested" // one of Branch.Variables that holds a number, a truth value or a text
)

// A Variable is a name with a copy of its value.
type Variable struct {
	Scope Scope
	Name  string
	Value JSON
	// Inherited is set for an argument that is the very list or object that the parent call got under this name.
	Inherited bool
}

// JSON is a value as compact JSON text, so that == compares values. Arrays, vectors, tuples and sets are lists;
// structs, objects and maps are objects; pointers are followed. A C array comes whole, unused cells too.
// What is cyclic, too deep or too long ends in the string "…", and a string that starts with "…" stands for what cannot be read.
type JSON string

// A Frame is a place in the user's source.
type Frame struct {
	Source    *Source
	Function  string
	Line      int
	Variables []Variable // in a crash's stack only
}
