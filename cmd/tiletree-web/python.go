//go:build js

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"syscall/js"
	"time"

	"github.com/tiletree/tiletree/solver/check"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/facts"
)

// runTimeout limits one run of a program.
const runTimeout = 20 * time.Second

// The reasons for which a run is stopped.
var (
	errTimeout = errors.New("it ran out of time")
	errFlood   = errors.New("it wrote too much")
)

// A job is one run of a Python program in the page's sandbox. Unless file is empty, the input file holds it.
type job struct{ source, input, file, call string }

// test runs the job unwatched.
func (j job) test(ctx context.Context) (check.Output, error) {
	ending, err := j.run(ctx, nil)
	output := check.Output{Stdout: ending.Stdout, Stderr: ending.Stderr}
	switch {
	case ending.TimedOut:
		output.Ended, output.Status = facts.Timeout, runTimeout.String()
	case errors.Is(ending.Failure, errFlood):
		output.Ended, output.Status = facts.Flood, fmt.Sprintf("%d MiB", probe.MaxOutput>>20)
	case ending.Failure != nil:
		output.Ended, output.Status = facts.Crash, ending.Failure.Error()
	}
	return output, err
}

// watch is the job's [probe.Runner].
func (j job) watch(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
	return j.run(ctx, probe.NewSession([]string{programFile}, "", choose, handle))
}

// run runs the job, under the probe if there is a session for its messages.
func (j job) run(ctx context.Context, session *probe.Session) (ending probe.Ending, err error) {
	// Starting is not cancelled, or nobody would end the run.
	started, _ := await(context.WithoutCancel(ctx), host.Call("python", map[string]any{
		"source": j.source, "input": j.input, "file": j.file, "call": j.call, "watched": session != nil,
	}))
	defer started.Call("end")
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer time.AfterFunc(runTimeout, func() { stop(errTimeout) }).Stop()
	p := &process{ctx: running, run: started, stdout: probe.Excerpt{Overflow: func() { stop(errFlood) }}}
	if session == nil {
		_, _ = io.Copy(io.Discard, p) // p keeps what ended it
	} else {
		err = session.Read(bufio.NewReader(p), p)
		ending = session.Ending
	}
	ending.Stdout, ending.Stderr, ending.Failure = p.stdout.String(), p.stderr.String(), p.failure
	ending.TimedOut = errors.Is(p.failure, errTimeout)
	if p.overflow {
		ending.Crash, ending.Overflow = p.failure.Error(), true
	}
	if err == nil {
		err = context.Cause(ctx)
	}
	return ending, err
}

// A process is a run under way. It is read and written as the probe's connection, and keeps the program's output meanwhile.
type process struct {
	ctx            context.Context
	run            js.Value
	unread         []byte
	stdout, stderr probe.Excerpt
	ended          bool
	failure        error
	overflow       bool // of the browser's stack, which Python cannot report
}

func (p *process) Read(into []byte) (int, error) {
	for len(p.unread) == 0 {
		if p.ended {
			return 0, io.EOF
		}
		p.receive()
	}
	n := copy(into, p.unread)
	p.unread = p.unread[n:]
	return n, nil
}

func (p *process) receive() {
	news, err := await(p.ctx, p.run.Call("read"))
	if err != nil {
		p.ended, p.failure = true, err
		return
	}
	_, _ = p.stdout.Write(bytesOf(news.Get("stdout"))) // an excerpt never fails
	_, _ = p.stderr.Write(bytesOf(news.Get("stderr")))
	p.unread = bytesOf(news.Get("probe"))
	if ending := news.Get("ending"); ending.Truthy() {
		p.ended, p.overflow = true, ending.Get("overflow").Truthy()
		if failure := ending.Get("failure").String(); failure != "" {
			p.failure = errors.New(failure)
		}
	}
}

func (p *process) Write(answer []byte) (int, error) {
	p.run.Call("answer", arrayOf(answer))
	return len(answer), nil
}
