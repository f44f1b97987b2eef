package explorer

import (
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/trace/search"
)

// A stateNode holds the user's own words and values, as text.
type stateNode struct {
	Label      string     `json:"label,omitempty"`
	Call       string     `json:"call,omitempty"`
	State      []part     `json:"state,omitempty"`
	TriedOn    bool       `json:"triedOn,omitzero"` // the state is the parent's, since a cut has none
	Partial    bool       `json:"partial,omitzero"`
	Cached     bool       `json:"cached,omitzero"`
	Printed    string     `json:"printed,omitempty"`
	Same       *search.ID `json:"same,omitempty"` // the first node with an equal state
	Solution   bool       `json:"solution,omitzero"`
	Score      string     `json:"score,omitempty"`
	Value      string     `json:"value,omitempty"`
	Exit       string     `json:"exit,omitempty"`
	SourceLine int        `json:"sourceLine,omitzero"`
	ExitLine   int        `json:"exitLine,omitzero"`
}

// A part is a [state.Part] in fewer bytes, since a file holds thousands.
type part struct {
	Name    string     `json:"name,omitempty"`
	Kind    state.Kind `json:"kind"`
	Rows    [][]string `json:"rows"`
	Fills   [][]int    `json:"fills,omitempty"`   // for a grid: the rank of the tile whose colour a cell takes, 0 for none
	Changed [][2]int   `json:"changed,omitempty"` // rows and columns
	Faded   [][2]int   `json:"faded,omitempty"`   // likewise: not chosen yet, or not read
	Origin  []int      `json:"origin,omitempty"`
	InCall  bool       `json:"inCall,omitzero"`
	Box     int        `json:"box,omitzero"`
}

// emptyFill is the fill of a cell that looks empty.
const emptyFill = -1

func (s states) describe(n *node, id search.ID) error {
	at := s.tree.Node(id)
	n.stateNode = &stateNode{
		Label: at.Label, Solution: at.Solution, Score: string(at.Score), Value: s.spell(at.Value),
		Exit: at.Exit, SourceLine: at.Line, ExitLine: at.ExitLine,
		Call: at.Call, Partial: at.Partial, Cached: at.Cached, Printed: at.Printed,
	}
	if first, hasState := s.tree.FirstEqual(id); hasState {
		n.Same = &first
	}
	parts := s.reader.TriedOn(id)
	if n.TriedOn = parts != nil; !n.TriedOn {
		parts = s.reader.Of(id)
	}
	for _, p := range parts {
		n.State = append(n.State, partOf(p))
	}
	return nil
}

// spell returns a result as the figures write it, but a string with its quotes, since "1" is not 1.
func (s states) spell(v search.Value) string {
	if v == "" || v[0] == '"' {
		return string(v)
	}
	return state.Spell(v, s.tree.Header().Source.File)
}

func partOf(p state.Part) part {
	packed := part{Name: p.Name, Kind: p.Kind, Origin: p.Origin, InCall: p.InCall, Box: p.Box}
	for r, row := range p.Rows {
		texts, fills := make([]string, len(row)), make([]int, len(row))
		for c, cell := range row {
			texts[c], fills[c] = cell.Text, fillOf(cell)
			if cell.Changed {
				packed.Changed = append(packed.Changed, [2]int{r, c})
			}
			if cell.Faded || cell.Missing {
				packed.Faded = append(packed.Faded, [2]int{r, c})
			}
		}
		packed.Rows = append(packed.Rows, texts)
		if p.Kind == state.Grid {
			packed.Fills = append(packed.Fills, fills)
		}
	}
	return packed
}

func fillOf(cell state.Cell) int {
	switch {
	case cell.Empty && !cell.Changed:
		return emptyFill
	case cell.Number == nil || *cell.Number == 0:
		return 0
	}
	return int(cell.Rank())
}
