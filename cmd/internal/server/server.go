// Package server serves the explorer to a browser on the same machine. It reads no
// files: the page is in memory, and a request can only name a board or a puzzle and how to search it.
package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

const (
	maxRequestBytes = 256 << 10 // several times the text of the largest board
	maxAtWork       = 3         // requests that may search at once; the others wait their turn

	// startedHeader names the search that the server started with. The page sends back the name that
	// it was first told, or after a restart with other input it would mix two searches.
	startedHeader = "Tiletree-Started"
)

// A Config says what a server shows, and how it searches.
type Config struct {
	Page    []byte
	Title   string      // for downloads
	Tree    *trace.Tree // the search to start with, if that is 2048's
	Search  func(context.Context, board.Board, trace.Settings) (*trace.Tree, error)
	Study   func(context.Context, *trace.Tree) (render.Walkthrough, error)
	Reach   func(context.Context) facts.Reach
	Timeout time.Duration // for one request; 0 means none

	// For other searches:

	Other        search.Tree    // the search to start with, if there is no Tree
	Puzzle       *puzzle.Puzzle // the built-in puzzle that Other is the search of, if any
	SearchPuzzle func(context.Context, puzzle.Puzzle) (search.Tree, error)
	Compare      func(context.Context, *puzzle.Puzzle) (*facts.Comparison, error)
}

type server struct {
	Config
	first   *shown
	started string // the first search's fingerprint
	recent  cache
	sweeper sweeper
	turns   *semaphore.Weighted
}

// New gives the explorer's handler.
func New(c Config) http.Handler {
	s := &server{Config: c, turns: semaphore.NewWeighted(maxAtWork)}
	if c.Tree != nil {
		s.first = showTiles(c.Tree)
	} else {
		s.first = showOther(c.Other, c.Puzzle)
	}
	s.started = s.first.fingerprint()
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.page)
	mux.HandleFunc("GET /puzzles", listPuzzles)
	mux.Handle("POST /ask", s.work(s.ask))
	mux.Handle("POST /download", s.work(s.download))
	return guard(mux)
}

// A request names a search, and what it wants of it.
type request struct {
	choice
	Question json.RawMessage `json:"question"`
	Download download        `json:"download"`
}

// A task replies to a request. It writes nothing if it fails.
type task func(ctx context.Context, w http.ResponseWriter, r request, found *shown) error

func (s *server) page(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	send(w, s.Page)
}

func (s *server) ask(ctx context.Context, w http.ResponseWriter, r request, found *shown) error {
	reply, err := found.answers(ctx, r.Question, s.Reach(ctx))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	send(w, reply)
	return nil
}

// work runs a task within the server's limits.
func (s *server) work(do task) http.HandlerFunc {
	return func(w http.ResponseWriter, httpRequest *http.Request) {
		defer s.sweeper.postpone()
		w.Header().Set(startedHeader, s.started)
		if started := httpRequest.Header.Get(startedHeader); started != "" && started != s.started {
			http.Error(w, "the server was started again with another search", http.StatusConflict)
			return
		}
		// Only once the body is read to its end does a closed connection cancel the request's context.
		body, err := io.ReadAll(http.MaxBytesReader(w, httpRequest.Body, maxRequestBytes))
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			http.Error(w, fmt.Sprintf("the request is larger than %d KB", maxRequestBytes>>10), http.StatusRequestEntityTooLarge)
			return
		}
		var r request
		if err == nil {
			fields := json.NewDecoder(bytes.NewReader(body))
			fields.DisallowUnknownFields() // or a misspelt choice would get answers about another search
			err = fields.Decode(&r)
		}
		if err != nil {
			err = fmt.Errorf("unreadable JSON request: %w", err)
		} else {
			err = s.run(httpRequest.Context(), w, r, do)
		}
		if err != nil {
			refuse(w, httpRequest, err)
		}
	}
}

// refuse gives the cause in the language of the page.
func refuse(w http.ResponseWriter, r *http.Request, err error) {
	status := http.StatusBadRequest
	if r.Context().Err() != nil { // if anyone is still listening, it is the server that has stopped
		status = http.StatusServiceUnavailable
	}
	var options render.Options
	if strings.HasPrefix(r.Header.Get("Accept-Language"), string(render.Korean)) {
		options.Lang = render.Korean
	}
	http.Error(w, render.ErrorText(err, options), status)
}

func (s *server) run(ctx context.Context, w http.ResponseWriter, r request, do task) error {
	if err := s.turns.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.turns.Release(1)
	if s.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, s.Timeout, fmt.Errorf("the search took longer than the --timeout of %s", s.Timeout))
		defer cancel()
	}
	found, err := s.find(ctx, r.choice)
	if err != nil {
		return err
	}
	return do(ctx, w, r, found)
}

// send drops the error of a browser that has gone: there is nobody left to tell.
func send(w http.ResponseWriter, body []byte) { _, _ = w.Write(body) }
