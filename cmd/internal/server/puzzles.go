package server

import (
	"encoding/json"
	"net/http"

	"github.com/tiletree/tiletree/solver/puzzle"
)

// listPuzzles tells the page's editor of the built-in puzzles.
func listPuzzles(w http.ResponseWriter, _ *http.Request) {
	type entry struct {
		Name  string   `json:"name"`
		Text  string   `json:"text"`
		Rules []string `json:"rules"`
	}
	var entries []entry
	for _, p := range puzzle.Examples() {
		entries = append(entries, entry{p.Name(), p.String(), p.Rules()})
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(entries) // it fails only if the browser has gone
}
