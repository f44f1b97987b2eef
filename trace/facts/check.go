package facts

import (
	"encoding/json"

	"github.com/tiletree/tiletree/trace/board"
)

// A Check is the result of testing someone's solution on many boards.
type Check struct {
	OK    bool   `json:"ok"`
	Depth int    `json:"depth"`
	Seed  uint64 `json:"seed"`
	// Tried counts the boards that the program ran on; Chosen of them were picked to expose mistakes and limits.
	Tried  int `json:"tried"`
	Chosen int `json:"chosen"`
	// InputFile reports that the program reads input.txt, and was given each board there as well.
	InputFile bool `json:"input_file,omitempty"`
	// Failure is zero if the program got every board right.
	Failure
}

// MarshalJSON leaves the failure's fields out of a pass.
func (c Check) MarshalJSON() ([]byte, error) {
	type fields Check
	if !c.OK {
		return json.Marshal(fields(c))
	}
	return json.Marshal(struct {
		OK        bool   `json:"ok"`
		Depth     int    `json:"depth"`
		Seed      uint64 `json:"seed"`
		Tried     int    `json:"tried"`
		Chosen    int    `json:"chosen"`
		InputFile bool   `json:"input_file,omitempty"`
	}{c.OK, c.Depth, c.Seed, c.Tried, c.Chosen, c.InputFile})
}

// A Failure is the smallest board found on which a program fails.
type Failure struct {
	Outcome Outcome     `json:"outcome"`
	Board   board.Board `json:"board"`
	Want    int64       `json:"want"`
	Got     string      `json:"got"`              // standard output, without the space around it
	Stderr  string      `json:"stderr,omitempty"` // its start and its end
	Status  string      `json:"status,omitempty"` // how a crash ended, or the time limit that was passed
	Line    board.Line  `json:"line"`             // the shortest line that makes Want
	First   board.Board `json:"first_board"`      // the first board that failed, before shrinking
	// Stray reports that Got holds more than a number. A WrongAnswer is then the last Number in it.
	Stray  bool  `json:"stray,omitempty"`
	Number int64 `json:"number,omitempty"`
	// Slow reports a Timeout on a large board, after right answers on all the small ones.
	Slow bool `json:"slow,omitempty"`
	// MissingFile reports a Crash for want of a file.
	MissingFile bool `json:"missing_file,omitempty"`
	// Right explains the right answer.
	Right Explanation `json:"-"`

	// Observed is set if the program was watched on Board.
	Observed *Observation `json:"observed,omitempty"`

	// Answers counts the boards on which the program printed a number.
	Answers  int `json:"answers"`
	TooLarge int `json:"too_large"`
	TooSmall int `json:"too_small"`
	// Constant reports that it printed the same number on all of them.
	Constant bool `json:"constant"`
	// Suspicion holds the mistakes that give every one of those answers. It is empty unless the Outcome is WrongAnswer.
	Suspicion
	// Closest may be set if there are none: a mistake that gives most of the wrong answers.
	Closest *Suspect `json:"closest,omitempty"`
	// Replay shows the likeliest suspect going wrong on Board.
	Replay *Replay `json:"replay,omitempty"`
}

// An Outcome is how one run of a program went.
type Outcome string

// The outcomes.
const (
	RightAnswer Outcome = "right"
	WrongAnswer Outcome = "wrong"
	Crash       Outcome = "crash"   // it ended with an error status or by a signal
	Timeout     Outcome = "timeout" // it was stopped at the time limit
	NoOutput    Outcome = "no-output"
	StrayOutput Outcome = "stray-output" // it printed something other than one whole number, but no wrong number last
	Flood       Outcome = "flood"        // it was stopped for printing too much
)
