package main

import (
	"context"
	"fmt"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/internal/server"
	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/trace/phrase"
)

// openingExample is what the served explorer shows when nothing is given or piped in.
const openingExample = "five-moves"

// An exploration is one run of the explore command that serves.
type exploration struct {
	app    *app
	addr   string
	noOpen bool
}

func exploreCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explore [INPUT]",
		Short: "Walk through the search tree in a browser",
		Long: `Open the search tree in a browser: unfold it, play the search step by step, and
switch the pruning rules. The page is served to this machine only, until Ctrl-C.
With -o it is written as one HTML file that works offline and in an iframe.`,
		Example: `  tiletree explore --example five-moves
  tiletree explore board.txt --depth 10
  tiletree explore board.txt --prune all -o tree.html
  tiletree explore --puzzle "queens 6"
  tiletree record -- python3 queens.py | tiletree explore`,
		Args: atMost(1),
	}
	output := a.addStudyFlags(cmd)
	cmd.Flags().Lookup("output").Usage = "write one HTML `FILE` instead of serving"
	e := exploration{app: a}
	cmd.Flags().StringVar(&e.addr, "addr", server.DefaultAddr, "serve at this loopback `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().BoolVar(&e.noOpen, "no-open", false, "print the address without opening a browser")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, changed, options := cmd.Context(), cmd.Flags().Changed, &output.options
		if changed("output") {
			if changed("addr") {
				return phrase.Errorf("-o writes a file and --addr serves: give one of them")
			}
			if _, err := output.format(); err != nil {
				return phrase.Errorf("the explorer is an HTML file: end the name %s in .html", output.path)
			}
			return output.writeStudy(ctx, args)
		}
		if len(args) == 0 && options.Inputs() == nil && isTerminal(a.stdin) {
			if err := options.Set("example", openingExample); err != nil {
				return err
			}
		}
		return a.withStudy(ctx, *options, args, func(s *study.Study) error { return e.serve(ctx, s) })
	}
	return cmd
}

func (e *exploration) serve(ctx context.Context, s *study.Study) error {
	listener, err := server.Listen(e.addr)
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	defer func() { _ = listener.Close() }() // serving has closed it, unless it never began
	explorer, err := s.Explore(ctx)
	if err != nil {
		return err
	}
	handler, err := server.New(explorer, e.app.timeout)
	if err != nil {
		return err
	}
	e.app.serving()
	e.announce("http://" + listener.Addr().String() + "/")
	return server.Serve(ctx, listener, handler)
}

func (e *exploration) announce(url string) {
	fmt.Fprintln(e.app.stdout, url)
	e.app.say(phrase.Errorf("The explorer is at this address until you press Ctrl-C."))
	if e.noOpen {
		return
	}
	go func() { // some openers return only when the browser closes
		browser.Stdout, browser.Stderr = nil, nil
		if err := browser.OpenURL(url); err != nil {
			e.app.say(phrase.Errorf("Could not open a browser (%w): open the address yourself.", err))
		}
	}()
}
