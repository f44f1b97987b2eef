// Package server serves the explorer to a browser on the same machine. It only carries requests to
// the engine and its replies back, and reads no files.
package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace/phrase"
)

const (
	maxRequestBytes = 256 << 10 // several times the text of the largest board
	maxAtWork       = 3         // requests that may search at once; the others wait their turn
	// idleAfter is how long after its last request the server hands its garbage back to the system.
	// Go collects only as a program allocates, and would otherwise hold a large search's for minutes.
	idleAfter = 2 * time.Second

	// startedHeader names the search that the server started with. The page sends back the name that
	// it was first told, or after a restart with other input it would mix two searches.
	startedHeader = "Tiletree-Started"
	// commandHeader and warningHeader come with a download, percent-encoded.
	commandHeader = "Tiletree-Command"
	warningHeader = "Tiletree-Warning"
)

// An Explorer replies to requests, as a [study.Explorer] does.
type Explorer interface {
	Page() ([]byte, error)
	Fingerprint() string
	Open(ctx context.Context, key, name string, content []byte) error
	Ask(ctx context.Context, request []byte) ([]byte, error)
	Download(ctx context.Context, request []byte) (study.File, error)
}

type server struct {
	explorer Explorer
	timeout  time.Duration
	started  string
	sweep    *time.Timer
	turns    *semaphore.Weighted
}

// New returns the explorer's handler. A request may take as long as the timeout, or any time if that is 0.
func New(e Explorer, timeout time.Duration) (http.Handler, error) {
	page, err := e.Page()
	if err != nil {
		return nil, err
	}
	s := &server{e, timeout, e.Fingerprint(), time.AfterFunc(idleAfter, debug.FreeOSMemory), semaphore.NewWeighted(maxAtWork)}
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", reply("text/html; charset=utf-8", func(context.Context, http.Header, []byte) ([]byte, error) { return page, nil }))
	mux.Handle("GET /puzzles", reply(jsonType, func(context.Context, http.Header, []byte) ([]byte, error) { return study.Puzzles() }))
	mux.Handle("GET /downloads", reply(jsonType, func(context.Context, http.Header, []byte) ([]byte, error) { return study.Downloads() }))
	mux.Handle("POST /kind", reply(jsonType, func(_ context.Context, _ http.Header, body []byte) ([]byte, error) { return study.Kind(body) }))
	mux.HandleFunc("POST "+openRoute, s.open)
	mux.Handle("POST /ask", s.work(jsonType, s.ask))
	mux.Handle("POST /download", s.work("application/octet-stream", s.download))
	return guard(mux), nil
}

const (
	jsonType  = "application/json"
	openRoute = "/open" // its body is a file, and may be far larger than any other
)

// A task returns the reply to a request's body, and may add to its header.
type task func(ctx context.Context, header http.Header, body []byte) ([]byte, error)

func (s *server) open(w http.ResponseWriter, r *http.Request) {
	s.work(jsonType, func(ctx context.Context, _ http.Header, body []byte) ([]byte, error) {
		return nil, s.explorer.Open(ctx, r.URL.Query().Get("key"), r.URL.Query().Get("name"), body)
	})(w, r)
}

func (s *server) ask(ctx context.Context, _ http.Header, body []byte) ([]byte, error) {
	return s.explorer.Ask(ctx, body)
}

func (s *server) download(ctx context.Context, header http.Header, body []byte) ([]byte, error) {
	file, err := s.explorer.Download(ctx, body)
	if err != nil {
		return nil, err
	}
	header.Set("Content-Disposition", "attachment; filename="+file.Name)
	header.Set(commandHeader, url.PathEscape(file.Command))
	if file.Warnings != nil {
		header.Set(warningHeader, url.PathEscape(strings.Join(file.Warnings, "\n")))
	}
	return file.Data, nil
}

// work is reply for a task that may search, and so must keep to the server's limits.
func (s *server) work(contentType string, do task) http.HandlerFunc {
	inTurn := reply(contentType, func(ctx context.Context, header http.Header, body []byte) ([]byte, error) {
		if err := s.turns.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer s.turns.Release(1)
		if s.timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeoutCause(ctx, s.timeout, phrase.Errorf("the search took longer than the --timeout of %s", s.timeout))
			defer cancel()
		}
		return do(ctx, header, body)
	})
	return func(w http.ResponseWriter, r *http.Request) {
		s.sweep.Stop()
		defer s.sweep.Reset(idleAfter)
		w.Header().Set(startedHeader, s.started)
		if started := r.Header.Get(startedHeader); started != "" && started != s.started {
			http.Error(w, "the server was started again with another search", http.StatusConflict)
			return
		}
		inTurn(w, r)
	}
}

// reply sends what a task returns, or its error in the language of the page.
func reply(contentType string, do task) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		limit := int64(maxRequestBytes)
		if r.URL.Path == openRoute {
			limit = study.MaxFileBytes
		}
		// Only once the body is read to its end does a closed connection cancel the request's context.
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
		if err == nil {
			body, err = do(r.Context(), w.Header(), body)
		}
		if err == nil {
			w.Header().Set("Content-Type", contentType)
			_, _ = w.Write(body) // if the browser has gone, there is nobody left to tell
			return
		}
		status := http.StatusBadRequest
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			status, err = http.StatusRequestEntityTooLarge, phrase.Errorf("the request is larger than %d KB", limit>>10)
		} else if errors.Is(err, study.ErrNotOpen) {
			status = http.StatusGone
		} else if r.Context().Err() != nil { // if anyone is still listening, it is the server that has stopped
			status = http.StatusServiceUnavailable
		}
		options := render.Options{OnPage: true}
		if strings.HasPrefix(r.Header.Get("Accept-Language"), string(render.Korean)) {
			options.Lang = render.Korean
		}
		http.Error(w, render.ErrorText(err, options), status)
	}
}
