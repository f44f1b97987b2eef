//go:build js

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/check"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/record"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

const (
	// maxRecordedNodes is about what Python in a browser reports within the time of a run.
	maxRecordedNodes = 100_000
	// maxRecordedDepth keeps the recorder's own recursion within a worker's stack.
	maxRecordedDepth = 2000

	// The names of the files in the commands that the page shows.
	programFile = "main.py"
	traceFile   = "search.jsonl"
	verdictFile = "check.html"
)

// A program is a Python source, with the texts of the flags of record or check.
type program struct {
	Source, Input, Call                string
	Show, Label, Solution, Score, Goal string
	Function, Cut                      []string
	Depth                              string
}

// recordProgram replies with a trace.
func recordProgram(ctx context.Context, r request) (a reply, err error) {
	var p program
	if err := json.Unmarshal(r.body, &p); err != nil {
		return a, err
	}
	if p.Input != "" && !strings.HasSuffix(p.Input, "\n") { // as a judge's input ends
		p.Input += "\n"
	}
	var details struct {
		Printed string `json:"printed"`
		record.Findings
	}
	defer func() { a.details, _ = json.Marshal(details) }() // texts and numbers always have a JSON form
	run := func(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		ending, err := job{source: p.Source, input: p.Input, file: p.Input, call: p.Call}.watch(ctx, choose, handle)
		details.Printed = ending.Stdout + ending.Stderr
		return ending, err
	}
	recording, err := record.Record(ctx, run, render.RecordWords(r.lang), record.Options{
		Functions: p.Function, Show: p.Show, Label: p.Label, Solution: p.Solution, Score: p.Score, Goal: search.Goal(p.Goal), Cuts: p.Cut,
		MaxNodes: maxRecordedNodes, MaxDepth: maxRecordedDepth, Call: p.Call, Timeout: runTimeout,
	})
	if err != nil {
		return a, err
	}
	details.Findings = recording.Findings()
	var data bytes.Buffer
	err = recording.Emit(search.NewWriter(&data))
	a.File = study.File{Name: traceFile, Data: data.Bytes(), Command: p.recordCommand(r.lang, recording.Failed())}
	return a, err
}

func (p program) recordCommand(lang render.Language, stopped bool) string {
	var words []string
	add := func(flag string, texts ...string) {
		for _, text := range texts {
			if text != "" {
				words = append(words, flag, text)
			}
		}
	}
	if p.Input != "" {
		add("--input", check.InputFile)
	}
	add("--call", p.Call)
	add("--function", p.Function...)
	add("--show", p.Show)
	add("--label", p.Label)
	add("--solution", p.Solution)
	add("--score", p.Score)
	add("--goal", p.Goal)
	add("--cut", p.Cut...)
	if stopped { // only then can the limits have changed the trace
		add("--max-traced", strconv.Itoa(maxRecordedNodes))
		add("--run-timeout", runTimeout.String())
	}
	return commandLine("record", words, lang, traceFile)
}

func commandLine(command string, flags []string, lang render.Language, output string) string {
	return study.ShellLine(slices.Concat([]string{"tiletree", command}, flags, []string{"--lang", string(lang), "-o", output, "--", programFile}))
}

// checkProgram replies with the command's walkthrough of the verdict, and beside it the page's own.
func checkProgram(ctx context.Context, r request) (a reply, err error) {
	p := program{Depth: strconv.Itoa(trace.JudgeDepth)}
	if err := json.Unmarshal(r.body, &p); err != nil {
		return a, err
	}
	depth, err := strconv.Atoi(p.Depth)
	if err != nil {
		return a, study.BadValue("depth", p.Depth, study.PlainNumberError(err))
	}
	withFile := func(ctx context.Context, input, file string) (check.Output, error) {
		return job{source: p.Source, input: input, file: file}.test(ctx)
	}
	verdict, err := check.Run(ctx, func(ctx context.Context, input string) (check.Output, error) { return withFile(ctx, input, "") }, check.Options{
		Depth: depth, Random: check.UsualRandom, Seed: check.UsualSeed, WithFile: withFile,
		Watch:    func(input, file string) probe.Runner { return job{source: p.Source, input: input, file: file}.watch },
		Progress: func(stage check.Stage, done, total int) { host.Call("progress", string(stage), done, total) },
	})
	if err != nil {
		return a, err
	}
	var file, shown bytes.Buffer
	write := func(to *bytes.Buffer, onPage bool) error {
		return render.Check(to, verdict, render.DocumentOptions{Options: render.Options{Lang: r.lang, OnPage: onPage}, Format: render.HTML})
	}
	if err := errors.Join(write(&file, false), write(&shown, true)); err != nil {
		return a, err
	}
	details := map[string]any{"page": shown.String(), "printed": verdict.Stderr}
	if verdict.Outcome == facts.WrongAnswer {
		details["board"] = verdict.Board.String()
	}
	if verdict.Observed != nil {
		details["line"] = verdict.Observed.Line
	}
	command := commandLine("check", []string{"--depth", p.Depth, "--run-timeout", runTimeout.String()}, r.lang, verdictFile)
	a.File = study.File{Name: verdictFile, Data: file.Bytes(), Command: command}
	a.details, err = json.Marshal(details)
	return a, err
}
