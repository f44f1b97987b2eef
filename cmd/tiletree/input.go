package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// inputFlags say where a command's board or trace comes from, and how to search it.
type inputFlags struct {
	searchFlags
	app                    *app
	command                string
	board, example, puzzle string
	takesSearches          bool
	caseNumber             int
	showsMistakes          bool
	listFlags
}

// addInputFlags adds --board, --example, --puzzle and --case. A command that searches adds the search flags too.
func (a *app) addInputFlags(cmd *cobra.Command) *inputFlags {
	f := &inputFlags{app: a, command: cmd.Name(), searchFlags: searchFlags{changed: cmd.Flags().Changed}}
	cmd.Flags().StringVar(&f.board, "board", "", "take the board from these `ROWS`, as in \"2 2/4 4\"")
	cmd.Flags().StringVar(&f.example, "example", "", "take the board and its settings from the example `NAME`")
	cmd.Flags().IntVar(&f.caseNumber, "case", 0, "take only board number `K` of a file that holds several")
	completeWith(cmd, "board")
	completeWith(cmd, "example", exampleNames()...)
	f.addPuzzleFlag(cmd)
	return f
}

// withSubject calls use with the input's only search. args holds at most the INPUT argument.
func (f *inputFlags) withSubject(args []string, use func(subject) error) error {
	return f.withSubjects(args, func(subjects []subject) error {
		if len(subjects) > 1 {
			return severalCases(subjects)
		}
		return use(subjects[0])
	})
}

// withSubjects calls use with a search for each board of the input, while the input is open.
func (f *inputFlags) withSubjects(args []string, use func([]subject) error) error {
	var sources []string
	for _, flag := range []string{"board", "example", "puzzle"} {
		if f.changed(flag) {
			sources = append(sources, "--"+flag)
		}
	}
	sources = append(sources, args...)
	if len(sources) > 1 {
		return fmt.Errorf("give one input, not both %s and %s", sources[0], sources[1])
	}
	useChosen := func(subjects []subject, err error) error {
		if err == nil {
			subjects, err = f.chooseCase(subjects)
		}
		if err == nil {
			err = f.applyMistake(subjects)
		}
		if err != nil {
			return err
		}
		return use(subjects)
	}
	switch {
	case f.changed("puzzle"):
		return useChosen(f.puzzleSubjects(f.puzzle))
	case f.namesPuzzle():
		return useChosen(f.puzzleSubjects(f.example))
	case f.changed("example"):
		return useChosen(f.exampleSubjects())
	case f.changed("board"):
		return useChosen(f.boardSubjects("--board", strings.NewReader(f.board)))
	}
	return f.app.withFile(args, func(name string, file io.Reader) error { return useChosen(f.fileSubjects(name, file)) })
}

func (f *inputFlags) exampleSubjects() ([]subject, error) {
	e, err := examples.Named(f.example)
	if err != nil {
		return nil, err
	}
	settings, err := f.override(e.Settings)
	return []subject{{name: e.Name, Entry: board.Entry{Case: board.Case{Board: e.Board}}, settings: settings, maxTraced: f.app.maxTraced}}, err
}

func (f *inputFlags) boardSubjects(name string, text io.Reader) ([]subject, error) {
	settings, err := f.override(trace.Settings{Depth: trace.JudgeDepth})
	if err != nil {
		return nil, err
	}
	cases, err := f.readList(name, text)
	if err != nil {
		return nil, err
	}
	subjects := make([]subject, len(cases))
	for i, c := range cases {
		subjects[i] = subject{name: name, Entry: c, settings: settings, maxTraced: f.app.maxTraced}
	}
	return subjects, nil
}

func (f *inputFlags) fileSubjects(name string, file io.Reader) ([]subject, error) {
	buffered := bufio.NewReader(file)
	if !trace.Sniff(buffered) {
		return f.boardSubjects(name, buffered)
	}
	isSearch, whole := search.Sniff(buffered)
	if isSearch {
		return f.searchTraceSubjects(name, whole)
	}
	reader, err := f.app.readTrace(name, whole)
	if err != nil {
		return nil, err
	}
	header := reader.Header()
	return []subject{{name: name, reader: reader, settings: header.Settings, maxTraced: f.app.maxTraced}}, f.agreeWith(header)
}

func (f *inputFlags) chooseCase(subjects []subject) ([]subject, error) {
	if !f.changed("case") {
		return subjects, nil
	}
	if f.caseNumber < 1 || f.caseNumber > len(subjects) {
		return nil, phrase.Errorf("%s has no case %d: choose from 1 to %d", subjects[0].name, f.caseNumber, len(subjects))
	}
	return subjects[f.caseNumber-1 : f.caseNumber], nil
}

func severalCases(subjects []subject) error {
	const mostListed, largestQuoted = 20, 4
	text := fmt.Sprintf("%s holds %d boards: choose one with --case", subjects[0].name, len(subjects))
	for i, s := range subjects[:min(len(subjects), mostListed)] {
		size := s.Board.Size()
		text += fmt.Sprintf("\n  --case %d  line %d, %d×%d", i+1, s.Line, size, size)
		if size <= largestQuoted {
			text += ": " + s.Board.String()
		}
	}
	if len(subjects) > mostListed {
		text += fmt.Sprintf("\n  and %d more", len(subjects)-mostListed)
	}
	return errors.New(text)
}
