//go:build js

// Tiletree-web is the engine of the static site, which runs in a worker. It only carries the page's
// messages to the engine, the recorder and the checker, and their replies back. .ci/site builds it.
package main

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/templates"
	"github.com/tiletree/tiletree/trace/search"
)

const (
	// openingExample is what the page shows if its link names nothing else.
	openingExample = "five-moves"
	// maxOpened has room for 2048's full tree of depth 10, and is about as many nodes as a phone has memory for.
	maxOpened = 1_500_000
)

// host is what templates/site/engine-worker.js supplies.
var host = js.Global().Get("tiletreeHost")

// A request is one of the server's, or one to run a program.
type request struct {
	route     string
	lang      render.Language
	body      []byte
	key, name string // of a file to open
}

// A reply is a file, of which most routes fill in only the data.
type reply struct {
	study.File
	details []byte // JSON about a run of a program, even one that failed
}

func main() {
	ctx := context.Background()
	templates.Font = func(name string) ([]byte, error) {
		font, err := await(ctx, host.Call("asset", name))
		return bytesOf(font), err
	}
	explorer, err := openExplorer(ctx)
	if err != nil {
		panic(err) // the example is built in
	}
	for {
		message, _ := await(ctx, host.Call("next")) // the context never ends
		go func() {
			r := request{
				route: message.Get("route").String(), lang: render.Language(message.Get("lang").String()),
				body: bytesOf(message.Get("body")), key: message.Get("key").String(), name: message.Get("name").String(),
			}
			answer, err := r.answer(ctx, explorer)
			host.Call("reply", message.Get("id"), answer.message(err, r.lang))
		}()
	}
}

func openExplorer(ctx context.Context) (*study.Explorer, error) {
	o := study.Options{Command: "explore"}
	if err := o.Set("example", openingExample); err != nil {
		return nil, err
	}
	s, err := study.Engine{MaxNodes: search.DefaultMaxNodes, MaxOpened: maxOpened, Progress: count}.Open(o, study.Input{})
	if err != nil {
		return nil, err
	}
	return s.Explore(ctx)
}

// count tells the page of each hundredth of some work, since a call to JavaScript costs as much as many nodes.
func count(unit string, total int64) (add func(int64), done func()) {
	var counted, next int64 // a browser's Go has one thread
	return func(steps int64) {
		if counted += steps; counted >= next {
			next = counted + total/100
			host.Call("progress", unit, counted, total)
		}
	}, func() {}
}

func (r request) answer(ctx context.Context, e *study.Explorer) (a reply, err error) {
	switch r.route {
	case "puzzles":
		a.Data, err = study.Puzzles()
	case "downloads":
		a.Data, err = study.Downloads()
	case "kind":
		a.Data, err = study.Kind(r.body)
	case "open":
		err = e.Open(ctx, r.key, r.name, r.body)
	case "ask":
		a.Data, err = e.Ask(ctx, r.body)
	case "download":
		a.File, err = e.Download(ctx, r.body)
	case "record":
		return recordProgram(ctx, r)
	case "check":
		return checkProgram(ctx, r)
	default:
		err = fmt.Errorf("unknown route %q", r.route)
	}
	return a, err
}

// message returns the reply, or the error in the page's language.
func (a reply) message(err error, lang render.Language) map[string]any {
	m := map[string]any{"details": string(a.details)}
	if err != nil {
		m["error"], m["notOpen"] = render.ErrorText(err, render.Options{Lang: lang, OnPage: true}), errors.Is(err, study.ErrNotOpen)
		return m
	}
	warnings := make([]any, len(a.Warnings))
	for i, warning := range a.Warnings {
		warnings[i] = warning
	}
	m["name"], m["data"], m["command"], m["warnings"] = a.Name, arrayOf(a.Data), a.Command, warnings
	return m
}

// await returns a promise's value. The host's promises are never rejected: if one fails, the page ends this worker.
func await(ctx context.Context, promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	var resolve js.Func
	resolve = js.FuncOf(func(_ js.Value, result []js.Value) any {
		settled <- result[0]
		resolve.Release()
		return nil
	})
	promise.Call("then", resolve)
	select {
	case value := <-settled:
		return value, nil
	case <-ctx.Done():
		return js.Undefined(), context.Cause(ctx)
	}
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
