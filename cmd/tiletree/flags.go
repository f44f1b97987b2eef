package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/render"
)

// help holds the help of each of the engine's options, by "COMMAND NAME" where a command has its own.
var help = map[string]string{
	"board":          "take the board from these `ROWS`, as in \"2 2/4 4\"",
	"example":        "take the board and its settings from the example `NAME`",
	"puzzle":         "search the built-in puzzle `TEXT`, as in \"queens 8\" (see tiletree examples)",
	"case":           "take only board number `K` of a file that holds several",
	"depth":          "look `N` moves ahead, 0 to 20 (default 5)",
	"style":          "search in this `STYLE`: copy or rotate (default copy)",
	"order":          "try the `MOVES` in this order, in the copy style (default UDLR)",
	"prune":          pruneHelp + "; a puzzle has its own, all on by default",
	"explain prune":  pruneHelp,
	"slides prune":   "teach these `RULES`: all, none, or some of noop,axis,seen,bound,pairs or of a puzzle's own (default all)",
	"mistake":        "go wrong on purpose, with the mistake `NAME` (see tiletree mistakes)",
	"slides mistake": "end with the mistake `NAME` (default no-restore; see tiletree mistakes)",

	"lang":  "write in this `LANGUAGE`: en or ko (default en)",
	"title": "use this `TEXT` as the heading",

	"list":       "show each answer with its board's line and the answer published there",
	"keep-going": "skip the cases that are no boards, answer the rest, and exit with 2",
	"no-boards":  "leave out every board but the root's",

	"sections":    "keep only the `PARTS` of these names; an unknown name lists them",
	"figures":     "save the figures of Markdown in this `FORMAT`: svg or png (default svg)",
	"base-url":    "in Markdown, put this `URL` before the path of each figure",
	"worksheet":   "write exercises, one sheet for each board of the input",
	"questions":   "ask only the exercises of these `NAMES`; an unknown name lists them",
	"post":        "write an article for a blog, with a whole solution and PNG figures",
	"report code": "give the post's solution in this `LANGUAGE`: python, cpp or java (default python)",
	"path":        "judge these `MOVES` of your own, such as RDULL",

	"view":           "draw this `VIEW`: " + study.OrList(render.Choices("view")).Error() + " (default tree)",
	"theme":          "use the colours of this `THEME`: light, dark or print (default light)",
	"size":           "fold to fit this `SIZE` with legible text: slide (1920x1080) or WxH",
	"bare":           "leave out the title and the legend",
	"plain":          "leave out node numbers and exit conditions, as a textbook does",
	"root":           "draw only what is below this `NODE`: its number, moves such as RD, or labels with / between them",
	"levels":         "draw at most `K` levels below the top",
	"max-nodes":      "draw up to `N` nodes, at most 5461 (default about 20)",
	"diff max-nodes": "draw up to `N` nodes, and always the line on which the traces part (default about 20)",
	"rankdir":        "let levels run in this `DIRECTION`: TB (downward) or LR (rightward)",
	"draw path":      "show the line to this `NODE`, named as for --root, and not the winning line",
	"at":             "show the search as it stands at the node numbered `ID`",
	"boards":         "show the boards of these `NODES`: all, uncut or line (default all)",
	"frames":         "play each call and return: PDF pages, a GIF, or numbered SVG or PNG files",
	"code":           "show the pseudocode or the recorded source beside the tree or lane, lit by --frames or --at",
	"ghost":          "draw a pruned search on the unpruned tree, with what was cut faded",
	"color-by":       "colour the icicle by this `MEANING`: reach or rule (default rule if pruned)",
}

const pruneHelp = "cut by these `RULES`: all, none, or some of noop,axis,seen,bound,pairs (default none)"

// addOptions adds a flag for each option that the engine has for the command.
func addOptions(cmd *cobra.Command, options *study.Options) {
	for _, option := range options.All() {
		name := option.Name
		flag := cmd.Flags().VarPF(optionFlag{options, name, option.Toggle}, name, "", cmp.Or(help[cmd.Name()+" "+name], help[name]))
		// A command for 2048 alone still takes --puzzle, so that it can say so and not "unknown flag".
		flag.Hidden = name == "puzzle" && !study.TakesAnySearch(cmd.Name())
		if option.Toggle {
			flag.NoOptDefVal = "true"
		} else {
			completeWith(cmd, name, option.Choices...)
		}
	}
}

// An optionFlag passes a flag's text to the engine.
type optionFlag struct {
	options *study.Options
	name    string
	toggle  bool
}

func (f optionFlag) Set(text string) error { return f.options.Set(f.name, text) }
func (f optionFlag) String() string        { return "" }

func (f optionFlag) Type() string {
	if f.toggle {
		return "bool"
	}
	return "string"
}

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
	addParsedFlag(cmd, &options.Lang, "lang", help["lang"], render.ParseLanguage, "en", "ko")
}

// addWordingFlags adds --lang and --title.
func addWordingFlags(cmd *cobra.Command, options *render.Options) {
	addLangFlag(cmd, options)
	cmd.Flags().StringVar(&options.Title, "title", "", help["title"])
}
