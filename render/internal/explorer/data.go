// Package explorer prepares the interactive explorer: its page, and the data that the page shows.
// The page holds no rule of any puzzle and counts nothing, so every state, count and bar comes from here.
package explorer

import (
	"encoding/json"
	"strconv"

	"github.com/tiletree/tiletree/trace/search"
)

// The types of this file are the page's too: templates/explorer/types.d.ts mirrors them.

// A node is one place in the tree. Its presenter fills in one of the embedded parts.
type node struct {
	Key    string  `json:"key"` // names it whichever rules are on
	Parent *string `json:"parent"`
	Depth  int     `json:"depth"`
	Index  int     `json:"index"` // among its siblings
	Fan    int     `json:"fan"`   // the number of its children
	*position
	*stateNode
	Visit *visit `json:"visit,omitempty"` // nil below a cut
}

// A visit is how one search meets a node.
type visit struct {
	ID    search.ID `json:"id"`
	Below int       `json:"below"`
	Best  score     `json:"best,omitempty"`
	Cut   *cut      `json:"cut,omitempty"`
	SoFar soFar     `json:"soFar"`
	Marks []string  `json:"marks,omitempty"`
	look
}

// soFar has the running counts but for the visits, which the node's number tells.
type soFar struct {
	Unchanged int64 `json:"unchanged"`
	Solutions int64 `json:"solutions"`
	Cuts      int64 `json:"cuts"`
	Saved     int64 `json:"saved"`
}

// A look is a node's bar in the overview.
type look struct {
	Span  [2]int64 `json:"span"` // its start and length, out of the summary's Extent
	Color string   `json:"color"`
}

type cut struct {
	Rule   string     `json:"rule"`
	Saved  *int64     `json:"saved"`
	Color  string     `json:"color"`
	Detail string     `json:"detail,omitempty"`
	SameAs *search.ID `json:"sameAs,omitempty"`
	Bound  int64      `json:"bound,omitzero"`
}

// A summary describes one whole search. Its presenter fills in the first group of fields.
type summary struct {
	Kind    string   `json:"kind"`
	Reasons []reason `json:"reasons"`
	Rules   []string `json:"rules"` // those that are on
	Fixed   bool     `json:"fixed"` // the rules cannot be switched
	Answer  any      `json:"answer,omitempty"`
	Full    int64    `json:"full"` // the size of the unpruned tree, or 0 if that is unknown
	*tileSummary
	*stateSummary

	Title         string            `json:"title,omitempty"`
	Root          string            `json:"root"`
	Levels        int               `json:"levels"`
	Winner        *string           `json:"winner"`
	WinnerID      search.ID         `json:"winnerId"`
	WinnerDepth   int               `json:"winnerDepth"`
	LastRise      search.ID         `json:"lastRise"`      // NoNode in a search without scores
	LastBacktrack search.ID         `json:"lastBacktrack"` // NoNode in a search that never turns back
	Total         search.Counts     `json:"total"`
	Savings       map[string]saving `json:"savings"`
	Extent        int64             `json:"extent"`
	Stopped       map[string]string `json:"stopped,omitempty"` // why, by language
}

type reason struct {
	Name  string `json:"name"`
	Color string `json:"color"`
	Why   string `json:"why,omitempty"`
}

type saving struct {
	Cuts  int64  `json:"cuts"`
	Saved *int64 `json:"saved"` // nil unless every cut declares it
}

// A score goes to the page as a number, or as a string where a browser would round or respell it.
type score search.Value

func (s score) MarshalJSON() ([]byte, error) {
	if whole, err := strconv.ParseInt(string(s), 10, 64); err == nil && -1<<53 <= whole && whole <= 1<<53 {
		return []byte(s), nil
	}
	return json.Marshal(string(s))
}
