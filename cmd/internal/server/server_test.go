package server

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

func searchTree(ctx context.Context, start board.Board, settings trace.Settings) (*trace.Tree, error) {
	tree := new(trace.Tree)
	return tree, solver.Search(ctx, start, settings, trace.Limit(tree, trace.DefaultMaxNodes))
}

func testConfig(t *testing.T) Config {
	t.Helper()
	start, err := board.Parse("0 2/2 4")
	if err != nil {
		t.Fatal(err)
	}
	tree, err := searchTree(t.Context(), start, trace.Settings{Depth: 2})
	if err != nil {
		t.Fatal(err)
	}
	return Config{Page: []byte("the page"), Tree: tree, Search: searchTree, Reach: func(ctx context.Context) facts.Reach {
		return func(b board.Board, moves int) (int64, error) { return solver.Answer(ctx, b, moves) }
	}}
}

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
	h := New(testConfig(t))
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
	h := New(testConfig(t))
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

func TestASearchRunsOnceForAllItsQuestions(t *testing.T) {
	config, searches := testConfig(t), 0
	config.Search = func(ctx context.Context, start board.Board, settings trace.Settings) (*trace.Tree, error) {
		searches++
		return searchTree(ctx, start, settings)
	}
	h := New(config)
	for _, body := range []string{askSummary, askAbout("2 2/4 4", 1), askAbout("2", 1), askAbout("2\n2 2\n4 4", 1)} {
		if reply := call(t.Context(), h, "POST /ask", body); reply.Code != http.StatusOK {
			t.Fatal(reply.Body)
		}
	}
	if searches != 2 {
		t.Errorf("ran %d searches, want 2", searches)
	}
}

func TestTheCacheDropsTheSearchUnusedForLongest(t *testing.T) {
	for bytes, searches := range map[int]int{0: maxCachedSearches + 1, maxCachedBytes / 3: 4} {
		var c cache
		s := &shown{bytes: bytes}
		for key := range searches {
			c.put(key, s)
			c.get(0)
		}
		for key, want := range []*shown{s, nil, s} {
			if got := c.get(key); got != want {
				t.Errorf("of searches of %d bytes, number %d is kept: %t", bytes, key, got != nil)
			}
		}
	}
}

func TestSearchesTakeTurnsAndTimeOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running atomic.Int32
		config := testConfig(t)
		config.Timeout = time.Minute
		config.Search = func(ctx context.Context, _ board.Board, _ trace.Settings) (*trace.Tree, error) {
			running.Add(1)
			defer running.Add(-1)
			<-ctx.Done()
			return nil, context.Cause(ctx)
		}
		h, replies := New(config), make(chan string)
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
	config := testConfig(t)
	config.Search = func(ctx context.Context, _ board.Board, _ trace.Settings) (*trace.Tree, error) {
		started <- true
		<-ctx.Done()
		dropped <- true
		return nil, ctx.Err()
	}
	listener, err := Listen(DefaultAddr)
	if err != nil {
		t.Fatal(err)
	}
	serving, stopServer := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- Serve(serving, listener, New(config)) }()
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

func TestALargeTraceIsCompressedAndStillRight(t *testing.T) {
	config := testConfig(t)
	rows := strings.Repeat("/2 2"+strings.Repeat(" 0", 38), 40)[1:]
	body := strings.Replace(askAbout(rows, 6), `"question"`, `"download":{"name":"trace.jsonl"},"question"`, 1)
	reply := call(t.Context(), New(config), "POST /download", body)
	if got := reply.Header().Get("Content-Disposition"); got != "attachment; filename=trace.jsonl.gz" {
		t.Fatalf("Content-Disposition %q", got)
	}
	reader, err := trace.NewReader(reply.Body)
	if err != nil {
		t.Fatal(err)
	}
	var tree trace.Tree
	if verdict, err := solver.Verify(t.Context(), reader, &tree); err != nil || verdict.Fault != nil || tree.Len() != 5461 {
		t.Errorf("%d nodes, fault %v, error %v", tree.Len(), verdict.Fault, err)
	}
}
