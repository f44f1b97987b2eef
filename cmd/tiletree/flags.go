package main

import (
	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/render"
)

// A parsedFlag is a flag whose text a parse function turns into a value.
type parsedFlag[T any] struct {
	value *T
	parse func(string) (T, error)
	text  string
}

func (f *parsedFlag[T]) String() string { return f.text }
func (f *parsedFlag[T]) Type() string   { return "string" }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = text
	*f.value, err = f.parse(text)
	return err
}

// addParsedFlag adds a flag that leaves *value alone unless it is given. The shell completes the choices.
func addParsedFlag[T any](cmd *cobra.Command, value *T, name, usage string, parse func(string) (T, error), choices ...string) {
	cmd.Flags().Var(&parsedFlag[T]{value: value, parse: parse}, name, usage)
	completeWith(cmd, name, choices...)
}

func completeWith(cmd *cobra.Command, flag string, choices ...string) {
	if err := cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)); err != nil {
		panic(err) // only a misspelt or repeated flag name fails
	}
}

func addLangFlag(cmd *cobra.Command, options *render.Options) {
	addParsedFlag(cmd, &options.Lang, "lang", "write in this `LANGUAGE`: en or ko (default en)", render.ParseLanguage, "en", "ko")
}

// addWordingFlags adds --lang and --title.
func addWordingFlags(cmd *cobra.Command, options *render.Options) {
	addLangFlag(cmd, options)
	cmd.Flags().StringVar(&options.Title, "title", "", "use this `TEXT` as the heading")
}
