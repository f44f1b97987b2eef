package study

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace/phrase"
)

// An Explorer replies to the explorer's page: about the search that it started with, and about any board or puzzle
// that the page names. Requests and replies are JSON, as docs/architecture.md describes. It is safe for concurrent use.
type Explorer struct {
	first  *shown
	recent cache
}

func writeExplorer(ctx context.Context, s *Study, to Destination) error {
	data, err := s.search.keep(ctx)
	if err != nil {
		return err
	}
	o := render.ExplorerFileOptions{Options: s.options.wording, Reach: exactReach(ctx)}
	if s.search.restate() != nil {
		o.Again = func(rules []string, maxNodes int64) (render.ExplorerData, error) {
			return s.search.again(ctx, rules, maxNodes)
		}
	}
	err = to.write(func(w io.Writer) error { return render.NewExplorer(data).WriteFile(w, o) })
	switch {
	case !errors.Is(err, render.ErrExplorerTooLarge):
		return err
	case data.Tree != nil:
		return phrase.Errorf("%w; drop -o to serve it, or lower --depth or add --prune", err)
	}
	return phrase.Errorf("%w; drop -o to serve it", err)
}

// A shown is a finished search, ready for questions.
type shown struct {
	study *Study
	render.ExplorerData
	index *render.Explorer
}

func (s *Study) show(ctx context.Context) (*shown, error) {
	data, err := s.search.keep(ctx)
	if err != nil {
		return nil, err
	}
	return &shown{s, data, render.NewExplorer(data)}, nil
}

// cells counts those of all the boards of 2048.
func (s *shown) cells() int {
	if s.Tree == nil {
		return 0
	}
	size := s.Tree.Header().Size
	return s.Tree.Len() * size * size
}

// bytes estimates, on the high side, the memory of a search, but for the states of a stored one.
func (s *shown) bytes() int {
	const index, puzzleNode, gameNode, keptBoard = 2 << 20, 150, 32, 64
	switch {
	case s.Tree == nil:
		return index + puzzleNode*s.Search.Len()
	case s.study.Mistake() != "": // the tree keeps the boards of wrong moves
		return index + (gameNode+keptBoard)*s.Tree.Len() + s.cells()
	}
	return index + gameNode*s.Tree.Len()
}

// Explore runs the study's search, for a page to explore.
func (s *Study) Explore(ctx context.Context) (*Explorer, error) {
	if err := s.checkOneSearch(); err != nil {
		return nil, err
	}
	first, err := s.show(ctx)
	return &Explorer{first: first}, err
}

// Page returns the page that asks.
func (e *Explorer) Page() ([]byte, error) {
	var page bytes.Buffer
	err := render.ExplorerPage(&page, examples.All(), e.first.study.options.wording)
	return page.Bytes(), err
}

// A request names a search, and what it wants of it. With no file, puzzle or rules, that is the first search.
type request struct {
	File     string          `json:"file"` // the key of an opened one, which then stands in for the first search
	Puzzle   *typed          `json:"puzzle"`
	Rules    *[]string       `json:"rules"`
	Question json.RawMessage `json:"question"`
	Download optionTexts     `json:"download"`
}

// typed is what the page's editor holds. The settings count only if the text is a board.
type typed struct {
	Text  string      `json:"text"`
	Board string      `json:"board"` // a text that is known to be a board
	Case  json.Number `json:"case"`
	Depth json.Number `json:"depth"`
	Style string      `json:"style"`
	Order string      `json:"order"`
	Lang  string      `json:"lang"` // of a puzzle's labels, if not the first search's
}

// optionTexts holds options by name. In JSON, a value may be a number or a boolean too, and null is no value.
type optionTexts map[string]string

func (o *optionTexts) UnmarshalJSON(data []byte) error {
	var values map[string]json.RawMessage
	err := json.Unmarshal(data, &values)
	*o = optionTexts{}
	for name, value := range values {
		if text := string(value); text != "null" {
			_ = json.Unmarshal(value, &text) // only a string is unquoted
			(*o)[name] = text
		}
	}
	return err
}

func parseRequest(body []byte) (r request, err error) {
	fields := json.NewDecoder(bytes.NewReader(body))
	fields.DisallowUnknownFields() // or a misspelt choice would get answers about another search
	if err := fields.Decode(&r); err != nil {
		return r, fmt.Errorf("unreadable JSON request: %w", err)
	}
	return r, nil
}

// Ask answers a request's question.
func (e *Explorer) Ask(ctx context.Context, body []byte) ([]byte, error) {
	r, err := parseRequest(body)
	if err != nil {
		return nil, err
	}
	found, err := e.find(ctx, r)
	if err != nil {
		return nil, err
	}
	return found.index.Answer(ctx, r.Question, exactReach(ctx))
}

// Kind says what the text of a request's puzzle is, and which rules it has, without searching it.
func Kind(body []byte) ([]byte, error) {
	r, err := parseRequest(body)
	if err != nil {
		return nil, err
	}
	reply := map[string]any{"board": true, "rules": gameRules()}
	if r.Puzzle != nil && puzzle.Mentioned(r.Puzzle.Text) {
		reply = map[string]any{"board": false, "rules": []string{}}
		name, _, _ := strings.Cut(strings.TrimSpace(r.Puzzle.Text), " ")
		for _, text := range []string{name, r.Puzzle.Text} { // the rest may be half typed
			if p, err := puzzle.Parse(text); err == nil {
				reply["rules"] = p.Rules()
			}
		}
	}
	return json.Marshal(reply)
}

// Puzzles lists the built-in puzzles for the page's editor.
func Puzzles() ([]byte, error) {
	var entries []map[string]any
	for _, p := range puzzle.Examples() {
		entries = append(entries, map[string]any{"name": p.Name(), "text": p.String(), "rules": p.Rules()})
	}
	return json.Marshal(entries)
}

// MaxFileBytes is the size of the largest file that the page may open.
const MaxFileBytes = 64 << 20

// ErrNotOpen says that a request's file must be opened first, or again.
var ErrNotOpen = errors.New("the file is not open")

// Open opens a file for the requests that name it by a key of the page's choosing. It stays open while the cache has room.
func (e *Explorer) Open(ctx context.Context, key, name string, content []byte) error {
	s, err := e.first.study.reopen(map[string]string{}, Input{bytes.NewReader(content), name})
	if err != nil {
		return err
	}
	if len(s.games) > 1 {
		return phrase.Errorf("the text holds %d boards: keep only one", len(s.games))
	}
	found, err := s.show(ctx)
	if err == nil {
		e.recent.put(cached{"file " + key, found, found.bytes() + len(content)})
	}
	return err
}

// find returns the search that a request names, and runs it unless it is at hand.
func (e *Explorer) find(ctx context.Context, r request) (*shown, error) {
	base := e.first
	if r.File != "" {
		if base = e.recent.get("file " + r.File); base == nil {
			return nil, ErrNotOpen
		}
	}
	if r.Puzzle == nil && r.Rules == nil {
		return base, nil
	}
	first, in := base.study, Input{Name: "board"}
	texts := r.choice(first.search.restate())
	if texts == nil {
		return nil, phrase.Errorf("this search is shown as it was recorded, so its rules cannot be switched")
	}
	s, err := first.reopen(texts, in)
	if err != nil {
		return nil, err
	}
	if len(s.games) > 1 {
		return nil, phrase.Errorf("the text holds %d boards: keep only one", len(s.games))
	}
	texts = s.search.restate()
	if r.Puzzle == nil && maps.Equal(texts, first.search.restate()) {
		return base, nil
	}
	if s.games == nil && s.options.has("lang") {
		texts["lang"] = s.options.given["lang"]
	}
	key := fmt.Sprintf("%q", texts)
	if found := e.recent.get(key); found != nil {
		return found, nil
	}
	if s, err = first.reopen(texts, in); err != nil { // for a command line without the comments and spacing that were typed
		return nil, err
	}
	found, err := s.show(ctx)
	if err != nil {
		return nil, err
	}
	e.recent.put(cached{key, found, found.bytes()})
	return found, nil
}

// choice returns the options of the request's search, given those of the first.
// Another board is searched with the first one's mistake, and with its rules unless others are chosen.
func (r request) choice(first map[string]string) map[string]string {
	texts := first
	switch t := r.Puzzle; {
	case t == nil:
	case puzzle.Mentioned(t.Text):
		texts = map[string]string{"puzzle": t.Text}
		if t.Lang != "" {
			texts["lang"] = t.Lang
		}
	default:
		texts = map[string]string{"case": string(t.Case), "depth": string(t.Depth), "style": t.Style, "order": t.Order}
		if first["board"] != "" {
			texts["prune"], texts["mistake"] = first["prune"], first["mistake"]
		}
		maps.DeleteFunc(texts, func(_, text string) bool { return text == "" })
		texts["board"] = cmp.Or(t.Text, t.Board)
	}
	if texts != nil && r.Rules != nil && (len(*r.Rules) > 0 || texts["mistake"] == "") {
		texts["prune"] = ruleList(*r.Rules)
	}
	return texts
}

// reopen opens another search, by default in the study's language. The page has no place for its warnings.
func (s *Study) reopen(texts map[string]string, in Input) (*Study, error) {
	o, texts := Options{Command: "explore"}, maps.Clone(texts)
	if s.options.has("lang") && texts["lang"] == "" {
		texts["lang"] = s.options.given["lang"]
	}
	if err := o.setAll(texts); err != nil {
		return nil, err
	}
	e := s.Engine
	e.Warn, e.MaxNodes = nil, cmp.Or(e.MaxOpened, e.MaxNodes)
	return e.Open(o, in)
}

// Fingerprint returns a name that is the same for the same first search, so that a page outlives a restart with the same input.
func (e *Explorer) Fingerprint() string {
	hash, s := xxh3.New(), e.first.study
	_, _ = fmt.Fprint(hash, s.search.restate(), s.digest.Sum64()) // a hash takes every write
	if tree := e.first.Search; tree != nil {
		_, _ = hash.WriteString(tree.Header().Title) // a puzzle's is in the language of its labels
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}

const (
	maxCachedSearches = 64
	maxCachedBytes    = 128 << 20
)

// A cache keeps the searches that were used last. The very last stays, however large it is.
type cache struct {
	mu      sync.Mutex
	entries []cached // the latest first
}

type cached struct {
	key    string
	search *shown
	bytes  int
}

func (c *cache) get(key string) *shown {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, entry := range c.entries {
		if entry.key == key {
			c.putFirst(entry)
			return entry.search
		}
	}
	return nil
}

func (c *cache) put(entry cached) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.putFirst(entry)
}

func (c *cache) putFirst(latest cached) {
	kept, bytes := []cached{latest}, latest.bytes
	for _, entry := range slices.DeleteFunc(c.entries, func(e cached) bool { return e.key == latest.key }) {
		bytes += entry.bytes
		if bytes > maxCachedBytes || len(kept) == maxCachedSearches {
			break
		}
		kept = append(kept, entry)
	}
	c.entries = kept
}
