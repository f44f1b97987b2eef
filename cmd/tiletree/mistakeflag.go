package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
)

// addMistakeFlag lets a command run a faulty search. Commands that explain or count the true one leave it out.
func (f *inputFlags) addMistakeFlag(cmd *cobra.Command) {
	f.showsMistakes = true
	parse := func(name string) (string, error) {
		_, err := mistake.Named(name)
		return name, err
	}
	addParsedFlag(cmd, &f.mistake, "mistake", "go wrong on purpose, with the mistake `NAME` (see tiletree mistakes)", parse, mistakeNames()...)
}

func mistakeNames() []string {
	var names []string
	for _, m := range mistake.All() {
		names = append(names, m.Name())
	}
	return names
}

// applyMistake marks the searches that are faulty, by the flag or by a trace's header, and says so.
func (f *inputFlags) applyMistake(subjects []subject) error {
	name := f.mistake
	if stored := subjects[0].reader; stored != nil {
		name = stored.Header().Mistake
	}
	if name == "" {
		return nil
	}
	for i := range subjects {
		subjects[i].mistake, subjects[i].settings.Prune = name, 0 // an example's own rules give way
	}
	switch {
	case f.mistake != "" && f.changed("prune"):
		return errors.New("--mistake refuses --prune: the rules are sound only in a right search, so drop one of the two")
	case f.showsMistakes:
		fmt.Fprintf(f.app.stderr, "Faulty search, run on purpose with the mistake %q.\n", name)
	}
	return nil
}

// checkBoardsKept refuses a faulty trace without boards, which readers would replay by the true rule.
func (s subject) checkBoardsKept(options trace.WriterOptions) error {
	if s.mistake != "" && options.NoBoards {
		return errors.New("a search with a mistake refuses --no-boards: readers would replay the boards by the true rule and hide the mistake")
	}
	return nil
}
