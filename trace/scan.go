package trace

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// scanNode is the fast path for a node's line. It reads our own fields, in any order, with plain
// numbers and strings. It declines all else, which encoding/json then reads or finds fault with.
func (c *completer) scanNode(line []byte, record *nodeRecord) bool {
	*record = nodeRecord{}
	s, isNode := scanner{rest: line}, false
	for more := s.expect('{'); more; more = s.nextField() {
		switch string(s.key()) {
		case "type":
			isNode = string(s.text()) == "node"
		case "id":
			record.ID = given(search.ID(s.number()))
		case "parent":
			record.Parent = given(search.ID(s.number()))
		case "depth":
			record.Depth = given(s.number())
		case "dir":
			record.Dir = given(string(s.text()))
		case "turns":
			record.Turns = given(s.number())
		case "changed":
			record.Changed = given(s.boolean())
		case "merges":
			record.Merges = given(s.number())
		case "max":
			record.Max = given(int64(s.number()))
		case "best":
			record.Best = given(int64(s.number()))
		case "board":
			record.Board = given(c.scanBoard(&s, record))
		case "cut":
			record.Cut.given = true
			scanCut(&s, &record.Cut.value)
		default:
			return false
		}
	}
	return isNode && s.done()
}

// scanBoard first tries the board that the record's move should give: writing it out
// and comparing the text takes a fraction of the time of reading it.
func (c *completer) scanBoard(s *scanner, record *nodeRecord) (b board.Board) {
	text := s.take(bytes.LastIndexByte(s.rest, ']') + 1) // saves a pass over the board to find its end
	parent := slices.IndexFunc(c.ancestors, func(a ancestor) bool { return a.ID == record.Parent.value })
	if d, named := letterDir(record.Dir.value); named && parent >= 0 {
		b, _ = c.ancestors[parent].Board.Move(d)
		c.expected = b.AppendJSON(c.expected[:0])
		if bytes.Equal(text, c.expected) || equalWithBlanks(text, c.expected) {
			return b
		}
	}
	s.require(b.UnmarshalJSON(text) == nil)
	return b
}

// equalWithBlanks reports whether spaced is compact with a blank after each comma, as Python's json writes it.
func equalWithBlanks(spaced, compact []byte) bool {
	if len(spaced) != len(compact)+bytes.Count(compact, []byte(",")) {
		return false
	}
	at := 0
	for _, c := range compact {
		if spaced[at] != c || c == ',' && spaced[at+1] != ' ' {
			return false
		}
		if at++; c == ',' {
			at++
		}
	}
	return true
}

// letterDir reads a direction as we write it.
func letterDir(name string) (board.Dir, bool) {
	for _, d := range board.Dirs() {
		if name == d.String() {
			return d, true
		}
	}
	return 0, false
}

func scanCut(s *scanner, record *cutRecord) {
	for more := s.expect('{'); more; more = s.nextField() {
		switch string(s.key()) {
		case "rule":
			record.Rule = string(s.text())
		case "saved":
			record.Saved = given(int64(s.number()))
		case "same_as":
			record.SameAs = given(search.ID(s.number()))
		case "bound":
			record.Bound = int64(s.number())
		case "best":
			record.Best = given(int64(s.number()))
		default:
			s.require(false)
		}
	}
}

// A scanner takes tokens off the front of a line, for the fast path. It declines
// whatever is unusual, and from then on what it gives means nothing.
type scanner struct {
	rest     []byte
	declined bool
}

// done reports whether the whole line was scanned.
func (s *scanner) done() bool { return !s.declined && len(s.rest) == 0 }

// require declines unless ok, and reports whether the scan goes on.
func (s *scanner) require(ok bool) bool {
	s.declined = s.declined || !ok
	return !s.declined
}

// accept takes a punctuation mark, if it comes next, and a blank after it.
func (s *scanner) accept(mark byte) bool {
	if len(s.rest) == 0 || s.rest[0] != mark {
		return false
	}
	s.take(1)
	if len(s.rest) > 0 && s.rest[0] == ' ' {
		s.take(1)
	}
	return true
}

// expect takes a punctuation mark that must come next.
func (s *scanner) expect(mark byte) bool { return s.require(s.accept(mark)) }

// nextField takes what follows a field, and reports whether its object has another.
func (s *scanner) nextField() bool { return !s.accept('}') && s.expect(',') }

// key takes a field's name and its colon.
func (s *scanner) key() []byte {
	key := s.text()
	s.expect(':')
	return key
}

// text takes a string of printable ASCII without blanks or escapes.
func (s *scanner) text() []byte {
	end := 1
	for end < len(s.rest) && s.rest[end] > '"' && s.rest[end] < 0x7f && s.rest[end] != '\\' {
		end++
	}
	if !s.require(end < len(s.rest) && s.rest[0] == '"' && s.rest[end] == '"') {
		return nil
	}
	return s.take(end + 1)[1:end]
}

// number takes a whole number that is not negative and surely fits an int.
func (s *scanner) number() (n int) {
	const maxDigits = 9 * strconv.IntSize / 32
	length := 0
	for ; length < len(s.rest) && '0' <= s.rest[length] && s.rest[length] <= '9'; length++ {
		n = 10*n + int(s.rest[length]-'0')
	}
	s.require(length == 1 || length > 1 && length <= maxDigits && s.rest[0] != '0')
	s.take(length)
	return n
}

// boolean takes true or false.
func (s *scanner) boolean() bool {
	value := bytes.HasPrefix(s.rest, []byte("true"))
	rest, found := bytes.CutPrefix(s.rest, []byte(strconv.FormatBool(value)))
	s.rest = rest
	s.require(found)
	return value
}

// take takes so many bytes, whatever they are.
func (s *scanner) take(length int) (token []byte) {
	token, s.rest = s.rest[:length], s.rest[length:]
	return token
}
