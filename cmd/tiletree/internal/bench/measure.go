package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A job is one command, with what goes in and where its output goes.
type job struct {
	args, env []string
	input     string // a file in the scratch folder
	pipedIn   bool   // through cat
	pipedOut  bool   // into cat
}

// A result is zero for a job that was not run.
type result struct {
	time   time.Duration
	peak   int64 // bytes of resident memory
	output string
}

// measure returns the median time of a job, and the highest peak.
func (b *bench) measure(j job, runs int) result {
	var results []result
	var peak int64
	for range runs {
		if b.err != nil {
			return result{}
		}
		r, err := b.once(j)
		if err != nil {
			b.err = fmt.Errorf("%s: %w", strings.Join(j.args, " "), err)
		}
		results, peak = append(results, r), max(peak, r.peak)
	}
	slices.SortFunc(results, func(p, q result) int { return cmp.Compare(p.time, q.time) })
	median := results[runs/2]
	median.peak = peak
	return median
}

func (b *bench) once(j job) (result, error) {
	var output, complaints bytes.Buffer
	cmd := exec.CommandContext(b.ctx, j.args[0], j.args[1:]...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), j.env...), &output, &complaints
	pipeline := []*exec.Cmd{cmd}
	if j.pipedIn {
		pipeline = slices.Insert(pipeline, 0, exec.CommandContext(b.ctx, "cat"))
	}
	if j.pipedOut {
		pipeline = append(pipeline, exec.CommandContext(b.ctx, "cat"))
	}
	if j.input != "" {
		file, err := os.Open(b.path(j.input))
		if err != nil {
			return result{}, err
		}
		defer file.Close()
		pipeline[0].Stdin = file
	}
	start := time.Now()
	if err := runPipeline(pipeline); err != nil {
		return result{}, fmt.Errorf("%w: %s", err, &complaints)
	}
	return result{time.Since(start), peakMemory(cmd.ProcessState), output.String()}, nil
}

// runPipeline joins commands by the system's own pipes, as a shell does.
func runPipeline(pipeline []*exec.Cmd) (err error) {
	var ends []io.Closer
	for i := 1; i < len(pipeline); i++ {
		reader, writer, err := os.Pipe()
		if err != nil {
			return err
		}
		pipeline[i-1].Stdout, pipeline[i].Stdin, ends = writer, reader, append(ends, reader, writer)
	}
	var started []*exec.Cmd
	for _, cmd := range pipeline {
		err = cmd.Start()
		if err != nil {
			break
		}
		started = append(started, cmd)
	}
	for _, end := range ends {
		err = errors.Join(err, end.Close())
	}
	for _, cmd := range started {
		err = errors.Join(err, cmd.Wait())
	}
	return err
}
