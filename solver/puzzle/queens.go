package puzzle

import (
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// mostQueens keeps the unpruned tree's size below 2^53.
const mostQueens = 13

var queensKind = kind{
	name: "queens", example: "4", rules: []string{"column", "diagonal"},
	spellings: []string{"queens", "queen", "nqueens", "nqueen", "퀸", "n퀸", "여왕"},
	parse: func(text string) (model, error) {
		size, err := parseNumber(phrase.Errorf("a number of queens"), strings.Trim(text, "n=) "), 1, mostQueens)
		return queens(size), err
	},
}

// queens places a queen in each row of a square board, so that no two attack each other.
type queens int8

func (q queens) String() string               { return strconv.Itoa(int(q)) }
func (q queens) shape() (depth, children int) { return int(q), int(q) }
func (q queens) root() position               { return &placement{size: int8(q)} }
func (q queens) facts() []any                 { return []any{"Size", int(q)} }

// A placement has a queen in each of its first rows.
type placement struct {
	size, rows int8
	columns    [mostQueens]int8
	// The squares of the next row that the queens attack, a bit for each: straight down, and along each diagonal.
	down, left, right uint32
	attacked          [2]bool // the last queen, by rule
	anyAttacked       bool    // which only a search with a rule off gets past
}

const columnRule, diagonalRule = 0, 1

func (p *placement) become(parent position, choice int) {
	*p = *parent.(*placement)
	square := uint32(1) << choice
	p.columns[p.rows] = int8(choice)
	p.rows++
	p.attacked = [2]bool{columnRule: p.down&square != 0, diagonalRule: (p.left|p.right)&square != 0}
	p.anyAttacked = p.anyAttacked || (p.down|p.left|p.right)&square != 0
	p.down, p.left, p.right = p.down|square, (p.left|square)>>1, (p.right|square)<<1
}

func (p *placement) breaks(rule int, _ int64) bool { return p.attacked[rule] }

// evidence names the first row whose queen attacks the last one.
func (p *placement) evidence(rule int, _ int64) message {
	last := p.rows - 1
	for row := int8(0); ; row++ {
		switch apart := p.columns[row] - p.columns[last]; {
		case rule == columnRule && apart == 0:
			return messageOf("cut.column", p.lastColumn(), int64(row)+1)
		case rule == diagonalRule && max(apart, -apart) == last-row:
			return messageOf("cut.diagonal", int64(row)+1)
		}
	}
}

func (p *placement) lastColumn() int64          { return int64(p.columns[p.rows-1]) + 1 }
func (p *placement) isSolution() bool           { return p.rows == p.size && !p.anyAttacked }
func (p *placement) score() (int64, bool)       { return 0, false }
func (p *placement) label() message             { return messageOf("place", p.lastColumn()) }
func (p *placement) identity() (identity, bool) { return identity{}, false }

func (p *placement) state(*speaker) search.Value {
	text := []byte{'['}
	for row := range p.size {
		text = append(text, '[')
		for column := range p.size {
			if row < p.rows && p.columns[row] == column {
				text = append(text, `"Q",`...)
			} else {
				text = append(text, `"",`...)
			}
		}
		text = append(text[:len(text)-1], "],"...)
	}
	return search.Value(append(text[:len(text)-1], ']'))
}
