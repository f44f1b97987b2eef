package check

import (
	"context"
	"regexp"
	"strings"

	"github.com/tiletree/tiletree/solver/check/internal/observe"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A Watcher returns what runs the solution under its language's probe, on a board in the judge's format.
// Unless file is empty, [InputFile] must hold it. Its runners are never used concurrently.
type Watcher func(input, file string) probe.Runner

// watch returns what the program does on the counterexample, or nil for a failure that no line of it explains.
func (c *checker) watch(ctx context.Context, f *facts.Failure, readsFile bool) (*facts.Observation, error) {
	if c.Watch == nil || f.MissingFile || f.Slow || f.Outcome == facts.NoOutput || f.Outcome == facts.StrayOutput {
		return nil, nil
	}
	c.begin(Watching, 1)
	return observe.Failure(ctx, func(input board.Board) probe.Runner {
		if readsFile {
			return c.Watch(input.JudgeFormat(), input.JudgeFormat())
		}
		return c.Watch(input.JudgeFormat(), "")
	}, f, c.Depth)
}

// The folders of an absolute path. One that is not in quotes may have spaces only in names without a dot.
var (
	quotedFolders = regexp.MustCompile(`(["'])(?:[A-Za-z]:[\\/]|/)[^"'\s][^"'\n]*[\\/]`)
	bareFolders   = regexp.MustCompile(`(^|[\s(\[=]|file://)(?:[A-Za-z]:[\\/]|/)(?:(?:[^\s"'\\/:]+|[^\s"'\\/:.][^\n"'\\/:.]*)[\\/]+)+`)
)

// hideFolders takes the folders out of every path that a failure quotes. They name the user, and a report gets passed on.
func hideFolders(f *facts.Failure) {
	hideQuoted := func(text string) string { return quotedFolders.ReplaceAllString(text, "${1}…/") }
	texts := []*string{&f.Got, &f.Stderr, &f.Status}
	if seen := f.Observed; seen != nil {
		texts = append(texts, &seen.Why, &seen.Crash)
		for i, line := range seen.Source {
			seen.Source[i].Text = hideQuoted(line.Text)
		}
	}
	for _, text := range texts {
		*text = strings.ReplaceAll(bareFolders.ReplaceAllString(hideQuoted(*text), "${1}…/"), "file://…", "…")
	}
}
