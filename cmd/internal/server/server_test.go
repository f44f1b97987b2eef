package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/trace/search"
)

// explorerOf returns the explorer of a board, two moves deep.
func explorerOf(t *testing.T, rows string) Explorer {
	t.Helper()
	o := study.Options{Command: "explore"}
	if err := errors.Join(o.Set("board", rows), o.Set("depth", "2")); err != nil {
		t.Fatal(err)
	}
	s, err := study.Engine{MaxNodes: search.DefaultMaxNodes}.Open(o, study.Input{})
	if err != nil {
		t.Fatal(err)
	}
	e, err := s.Explore(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func handlerOf(t *testing.T, e Explorer, timeout time.Duration) http.Handler {
	t.Helper()
	h, err := New(e, timeout)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// A slowExplorer answers every question with a function.
type slowExplorer struct {
	Explorer
	ask func(context.Context) error
}

func (e slowExplorer) Ask(ctx context.Context, _ []byte) ([]byte, error) { return nil, e.ask(ctx) }

// call hands a request straight to the handler; headers alternate names and values.
func call(ctx context.Context, h http.Handler, route, body string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	r := httptest.NewRequestWithContext(ctx, method, "http://127.0.0.1:4000"+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
		if headers[i] == "Host" {
			r.Host = headers[i+1]
		}
	}
	reply := httptest.NewRecorder()
	h.ServeHTTP(reply, r)
	return reply
}

const askSummary = `{"question":{"ask":"summary"}}`

func askAbout(rows string, depth int) string {
	return fmt.Sprintf(`{"puzzle":{"board":%q,"depth":%d,"style":"copy"},"question":{"ask":"summary"}}`, rows, depth)
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	h := handlerOf(t, explorerOf(t, "0 2/2 4"), 0)
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{"127.0.0.1:4000", "", 200},
		{"127.0.0.1:4000", "http://127.0.0.1:4000", 200},
		{"localhost:9000", "http://localhost:9000", 200}, // a forwarded port
		{"[::1]:4000", "http://[::1]:4000", 200},
		{"other.example:4000", "http://other.example:4000", 403},
		{"localhost.other.example", "", 403},
		{"127.0.0.1:4000", "http://other.example", 403},
		{"127.0.0.1:4000", "http://127.0.0.1:4001", 403},
		{"127.0.0.1:4000", "null", 403},
	} {
		for _, route := range []string{"GET /", "POST /ask"} {
			if got := call(t.Context(), h, route, askSummary, "Host", c.host, "Origin", c.origin).Code; got != c.want {
				t.Errorf("%s with Host %q and Origin %q: status %d, want %d", route, c.host, c.origin, got, c.want)
			}
		}
	}
}

func TestBadRequestsSayWhatIsWrong(t *testing.T) {
	h := handlerOf(t, explorerOf(t, "0 2/2 4"), 0)
	for _, c := range []struct {
		route, body string
		status      int
		says        string
	}{
		{"GET /server.go", "", 404, "not found"},
		{"GET /ask", "", 405, "Not Allowed"},
		{"POST /ask", "{", 400, "JSON"},
		{"POST /ask", strings.Repeat(" ", maxRequestBytes+1), 413, "larger than 256 KB"},
		{"POST /ask", askAbout("server.go", 2), 400, "board: "},
		{"POST /ask", askAbout("2", 21), 400, "depth 21 is out of range"},
		{"POST /ask", askAbout("2", 12), 400, "too many nodes"},
		{"POST /ask", `{"prune":["noop"]}`, 400, `unknown field "prune"`},
		{"POST /ask", `{"rules":["guess"]}`, 400, `unknown pruning rule "guess"`},
		{"POST /ask", `{"question":{"ask":"line","id":21}}`, 400, "no node #21"},
		{"POST /ask", `{"question":{"ask":"paths","lines":["UX"]}}`, 400, "move 2"},
		{"POST /ask", `{"question":{"ask":"next","mark":"odd"}}`, 400, `unknown mark "odd"`},
		{"POST /download", `{"download":{"name":"server.go"}}`, 400, `unknown download "server.go"`},
	} {
		reply := call(t.Context(), h, c.route, c.body)
		if reply.Code != c.status || !strings.Contains(reply.Body.String(), c.says) {
			t.Errorf("%s %.60s: %d %q, want %d with %q", c.route, c.body, reply.Code, reply.Body, c.status, c.says)
		}
	}
}

func TestAPageIsNotAnsweredAboutAnotherSearch(t *testing.T) {
	started := call(t.Context(), handlerOf(t, explorerOf(t, "0 2/2 4"), 0), "POST /ask", askSummary).Header().Get(startedHeader)
	for rows, want := range map[string]int{"0 2/2 4": http.StatusOK, "0 2/2 8": http.StatusConflict} {
		h, body := handlerOf(t, explorerOf(t, rows), 0), `{"question":{"ask":"summary"},"download":{"name":"trace.jsonl"}}`
		for _, route := range []string{"POST /ask", "POST /download"} {
			if got := call(t.Context(), h, route, body, startedHeader, started).Code; got != want {
				t.Errorf("%s after a restart with %s: status %d, want %d", route, rows, got, want)
			}
		}
	}
}

func TestRefusalsAreInThePagesLanguage(t *testing.T) {
	h := handlerOf(t, explorerOf(t, "0 2/2 4"), 0)
	for body, want := range map[string]string{askAbout("2 3/4 4", 1): "거듭제곱", askAbout("2", 12): "깊이를 낮추"} {
		if got := call(t.Context(), h, "POST /ask", body, "Accept-Language", "ko").Body.String(); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", body, got)
		}
	}
}

func TestSearchesTakeTurnsAndTimeOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running atomic.Int32
		slow := slowExplorer{explorerOf(t, "2"), func(ctx context.Context) error {
			running.Add(1)
			defer running.Add(-1)
			<-ctx.Done()
			return context.Cause(ctx)
		}}
		h, replies := handlerOf(t, slow, time.Minute), make(chan string)
		for range maxAtWork + 2 {
			go func() { replies <- call(t.Context(), h, "POST /ask", askAbout("2", 1)).Body.String() }()
		}
		synctest.Wait()
		if running.Load() != maxAtWork {
			t.Errorf("%d searches run at once, want %d", running.Load(), maxAtWork)
		}
		for range maxAtWork + 2 {
			if reply := <-replies; !strings.Contains(reply, "--timeout of 1m0s") {
				t.Errorf("reply %q", reply)
			}
		}
	})
}

func TestWorkEndsWithItsRequestOrWithTheServer(t *testing.T) {
	started, dropped := make(chan bool), make(chan bool)
	h := handlerOf(t, slowExplorer{explorerOf(t, "2"), func(ctx context.Context) error {
		started <- true
		<-ctx.Done()
		dropped <- true
		return ctx.Err()
	}}, 0)
	listener, err := Listen(DefaultAddr)
	if err != nil {
		t.Fatal(err)
	}
	serving, stopServer := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- Serve(serving, listener, h) }()
	ask := func(ctx context.Context) {
		r, _ := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+listener.Addr().String()+"/ask", strings.NewReader(askAbout("2", 1)))
		if reply, err := http.DefaultClient.Do(r); err == nil {
			_ = reply.Body.Close()
		}
	}
	asking, closeRequest := context.WithCancel(t.Context())
	go ask(asking)
	<-started
	closeRequest()
	<-dropped

	go ask(t.Context())
	<-started
	stopServer()
	<-dropped
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}
