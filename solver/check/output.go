package check

import (
	"context"
	"regexp"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/trace/facts"
)

// Output is what one run of a solution left.
type Output struct {
	Stdout, Stderr string
	// Ended is facts.Crash, facts.Timeout or facts.Flood, or empty if the program ended well.
	Ended facts.Outcome
	// Status says more about such an end, as in "exit status 1".
	Status string
}

var number = regexp.MustCompile(`-?\d+(\.\d+)?`)

// judge returns a run's outcome by its last number, and whether it printed anything else.
func (o Output) judge(want int64) (outcome facts.Outcome, got int64, stray bool) {
	text := strings.TrimSpace(o.Stdout)
	switch {
	case o.Ended != "":
		return o.Ended, 0, false
	case text == "":
		return facts.NoOutput, 0, false
	}
	got, found := lastNumber(text)
	stray = text != strconv.FormatInt(got, 10)
	switch {
	case isFollowedByRemark(text, want):
		return facts.RightAnswer, want, true
	case !found:
		return facts.StrayOutput, 0, true
	case got != want:
		return facts.WrongAnswer, got, stray
	}
	return facts.RightAnswer, got, stray
}

// lastNumber finds none if the last one has a fraction, as a time has.
func lastNumber(text string) (n int64, found bool) {
	numbers := number.FindAllString(text, -1)
	if numbers == nil {
		return 0, false
	}
	whole, fraction, _ := strings.Cut(numbers[len(numbers)-1], ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	return n, err == nil && strings.Trim(fraction, "0") == ""
}

// isFollowedByRemark recognises an answer with one more line after it, such as "took 3 ms".
func isFollowedByRemark(text string, answer int64) bool {
	first, rest, found := strings.Cut(text, "\n")
	_, err := strconv.Atoi(strings.TrimSpace(rest))
	return found && err != nil && !strings.Contains(rest, "\n") && strings.TrimSpace(first) == strconv.FormatInt(answer, 10)
}

// missingFile matches how Python, Java, Node and the C library report one.
var missingFile = regexp.MustCompile(`FileNotFound|NoSuchFile|ENOENT|No such file|No module named|ClassNotFoundException|Cannot find module`)

func (o Output) missesFile() bool { return o.Ended == facts.Crash && missingFile.MatchString(o.Stderr) }

// InputFile is the file from which many solutions read their board while they are being written.
const InputFile = "input.txt"

// A FileProgram is a Program that runs where [InputFile] holds the text of file.
type FileProgram func(ctx context.Context, input, file string) (Output, error)

// readsFile finds out whether a program that has failed takes its board from the input file.
func (c *checker) readsFile(ctx context.Context, failed trial) (bool, error) {
	switch {
	case c.WithFile == nil, failed.outcome == facts.Timeout && !isSmall(failed.board):
		return false, nil
	case failed.missesFile():
		return strings.Contains(failed.Stderr, InputFile), nil
	}
	// C's freopen fails in silence, and the user may have such a file. So give the sample
	// on standard input and a multiple of it in the file, and see which the answer comes from.
	const doublings, factor = 6, 1 << 6
	scaled := edited(sample, 0, len(sample.Ranks()), func(rank byte) byte { return rank + doublings })
	output, _ := c.WithFile(ctx, sample.JudgeFormat(), scaled.JudgeFormat()) // some commands run only in their own folder
	got, found := lastNumber(output.Stdout)
	return found && got > factor && got <= scaled.Sum() && got%factor == 0, context.Cause(ctx)
}

// useFile starts afresh, with each board in the input file as well.
func (c *checker) useFile() {
	c.program = func(ctx context.Context, input string) (Output, error) { return c.WithFile(ctx, input, input) }
	clear(c.known)
}
