package main

import (
	"embed"
	"os"
	"os/exec"
)

//go:embed programs
var programs embed.FS

// recordRows records a small search in each language whose tools are installed.
func (b *bench) recordRows() (rows []row) {
	if b.err == nil {
		b.err = os.CopyFS(b.dir, programs)
	}
	record := func(command ...string) job {
		return b.tiletree("", append([]string{"record", "-o", b.path("recorded.jsonl"), "--"}, command...)...)
	}
	if installed("python3") {
		both := b.measure(record("python3", b.path("programs/queens.py")), b.runs)
		drawn := b.measure(b.tiletree("recorded.jsonl", "draw", "--size", "slide", "-o", b.path("queens.png")), b.runs)
		both.time, both.peak = both.time+drawn.time, max(both.peak, drawn.peak)
		rows = append(rows, row{work: "`record` 8 queens in Python, 15,721 nodes, then `draw` a slide", ours: both, target: "3 s"})
		fib := b.path("programs/fib.py")
		bare := b.measure(job{args: []string{"python3", b.path("programs/bare_tracer.py"), fib, b.path("bare.jsonl")}}, b.runs)
		rows = append(rows, row{"`record` 57,313 calls in Python", b.measure(record("python3", fib), b.runs), "a bare tracer", bare, "within 2×"})
	}
	for _, c := range []struct{ compiler, source, work string }{
		{"gcc", "programs/stamps.c", "`record` 1,365 calls and 341 cuts in C"},
		{"g++", "programs/stamps.cpp", "`record` the same in C++"},
	} {
		if installed(c.compiler) && installed("gdb") {
			b.measure(job{args: []string{c.compiler, "-g", "-O0", b.path(c.source), "-o", b.path("stamps")}}, 1)
			rows = append(rows, row{work: c.work, ours: b.measure(record(b.path("stamps")), b.runs), target: "5 s"})
		}
	}
	if installed("javac") {
		java := record("java", b.path("programs/Stamps.java"))
		rows = append(rows, row{work: "`record` the same in Java, from source", ours: b.measure(java, b.runs), target: "5 s"})
	}
	return rows
}

func installed(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}
