// Bench builds tiletree, times whole runs of it and prints the table of docs/performance.md.
// It needs cat. It compares with a reference solver if it is given one, and with dot if that is installed.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
)

// A bench holds the options and the scratch folder of one run.
type bench struct {
	ctx                     context.Context
	dir                     string
	boards, reference, only string
	depth, runs             int
	err                     error // the first failure, after which nothing more is run
}

func main() {
	var b bench
	flag.StringVar(&b.boards, "boards", "", "time the 20×20 boards of this judge-format `file`, not 30 seeded ones")
	flag.StringVar(&b.reference, "reference", "", "compare with this solver's `command`; it gets the depth as its last argument and boards on standard input")
	flag.IntVar(&b.depth, "depth", 10, "the depth of the deep rows; 10 needs 2 GB of scratch space")
	flag.IntVar(&b.runs, "runs", 5, "take the median of this many runs")
	flag.StringVar(&b.only, "only", "", "time one `group` of rows: solve, trace, report, draw, search, puzzle or record")
	page := flag.String("update", "", "also replace the table on this Markdown `page`")
	flag.Parse()
	if err := b.run(*page); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(page string) (err error) {
	if b.depth < 2 || b.runs < 1 {
		return fmt.Errorf("found -depth %d and -runs %d, expected at least 2 and 1", b.depth, b.runs)
	}
	if b.only != "" && page != "" {
		return errors.New("-update writes the whole table: drop -only")
	}
	var stop func()
	b.ctx, stop = signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	b.dir, err = os.MkdirTemp("", "tiletree-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.dir) }()
	if err := b.prepare(); err != nil {
		return err
	}
	text := table(b.rows()) + "\n" + b.conditions()
	if b.err != nil {
		return b.err
	}
	fmt.Print(text)
	if page == "" {
		return nil
	}
	return update(page, text)
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func (b *bench) prepare() error {
	build := exec.CommandContext(b.ctx, "go", "build", "-o", b.dir, "github.com/tiletree/tiletree/cmd/tiletree")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building tiletree: %w: %s", err, output)
	}
	boards, err := loadBoards(b.boards)
	if err != nil {
		return err
	}
	if err := os.WriteFile(b.path(allBoards), []byte(strings.Join(boards, "")), 0o600); err != nil {
		return err
	}
	return os.WriteFile(b.path(firstBoard), []byte(boards[0]), 0o600)
}
