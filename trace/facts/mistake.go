package facts

import "github.com/tiletree/tiletree/trace/board"

// A Mistake is an entry of the catalogue of mistakes, with a board that shows it at the judge's depth.
type Mistake struct {
	Name  string      `json:"name"`
	Board board.Board `json:"board"`
	Want  int64       `json:"want"`
	Got   int64       `json:"got"`
	Line  board.Line  `json:"line"` // the shortest that makes Want
	// Row is set for a mistake in the move rule.
	Row    *WrongRow `json:"row,omitempty"`
	Replay *Replay   `json:"replay"`
}

// A WrongRow is a row, what a move to the left makes of it, and what a mistake makes of it.
type WrongRow struct {
	Before []int64 `json:"before"`
	Want   []int64 `json:"want"`
	Got    []int64 `json:"got"`
}

// A Replay follows one line through a faulty search to show where it goes wrong. If the
// mistake's answer is too large, it is the line that makes it; if not, the shortest winning line.
type Replay struct {
	Line board.Line `json:"line"`
	// Boards are those of the faulty search, from the start. They end early if it never plays the whole line.
	Boards []board.Board `json:"boards"`
	// WrongAt is the first move, from 1, that is played wrongly, never played or one too many; 0 if there is none.
	WrongAt int `json:"wrong_at"`
	// Move is set if that move is played wrongly.
	Move *WrongMove `json:"move,omitempty"`
}

// A Suspect is a mistake of the catalogue that accounts for what a program did.
type Suspect struct {
	Name string `json:"name"`
	// Dirs is set if only these directions have the mistake.
	Dirs board.Line `json:"dirs,omitempty"`
	// Orders holds the move orders that fit, "rotate" among them, if the mistake depends on the order.
	Orders []string `json:"orders,omitempty"`
	// Depths holds the numbers of moves that fit, if the mistake is a wrong depth.
	Depths []int `json:"depths,omitempty"`
	// Explains counts the program's wrong results that the mistake gives too, out of Wrong.
	Explains int `json:"explains"`
	Wrong    int `json:"wrong"`
}

// Suspicion ranks the mistakes that fit the evidence, the likeliest first.
type Suspicion struct {
	Suspects []string  `json:"suspects"`
	Fits     []Suspect `json:"fits"` // the same, in detail
}

// Suspecting returns the suspicion of some ranked suspects.
func Suspecting(ranked []Suspect) Suspicion {
	s := Suspicion{Suspects: []string{}, Fits: append([]Suspect{}, ranked...)}
	for _, suspect := range ranked {
		s.Suspects = append(s.Suspects, suspect.Name)
	}
	return s
}

// A Diagnosis is a verdict on a trace, with the likely causes of its fault.
type Diagnosis struct {
	Verdict
	Suspicion
	// Declared is the mistake that the trace's own header names.
	Declared string `json:"mistake,omitempty"`
	// Renamed is set if the moves are all right under other names: it maps each letter in the trace to the move made.
	Renamed map[board.Dir]board.Dir `json:"renamed,omitempty"`
}
