package grid

import (
	"encoding/binary"

	"github.com/tiletree/tiletree/trace/board"
)

// The portable kernels work on eight lanes at a time, one in each byte of a word. A mask has
// all ones in the bytes that it selects. Ranks stay below 0x80, so sums never cross bytes.
const (
	wordWidth = 8
	ones      = 0x0101010101010101
	highBits  = 0x80 * ones
	lowBits   = 0x7f * ones
)

func (r *row) word(column int) uint64 {
	return binary.LittleEndian.Uint64(r[column&(stripWidth-wordWidth):])
}

func (r *row) setWord(column int, w uint64) {
	binary.LittleEndian.PutUint64(r[column&(stripWidth-wordWidth):], w)
}

// filled selects the bytes that are not zero.
func filled(w uint64) uint64 { return (w + lowBits) & highBits >> 7 * 0xff }

func choose(mask, yes, no uint64) uint64 { return no ^ (no^yes)&mask }

func larger(a, b uint64) uint64 { return choose((a|highBits-b)&highBits>>7*0xff, a, b) }

func largestByte(w uint64) byte {
	w = larger(w, w>>32)
	w = larger(w, w>>16)
	return byte(larger(w, w>>8))
}

func sumOfBytes(w uint64) int {
	const evenBytes = 0x00ff00ff00ff00ff
	return int((w&evenBytes + w>>8&evenBytes) * 0x0001000100010001 >> 48)
}

// slideWords takes two passes. The first runs away from the wall and doubles the second tile of each
// pair. The second runs back, drops each pair's first tile and pushes the others onto their lanes.
func slideWords(to, from *strip, rows, columns int, flip bool) (height int, top byte, merges int) {
	var tiles, seconds, lanes [board.MaxSize]uint64
	var largest uint64
	clear(to[:rows])
	for column := 0; column < columns; column += wordWidth {
		var waiting, pairs uint64
		for i := range rows {
			r := i
			if flip {
				r = rows - 1 - i
			}
			ranks := from[r].word(column)
			present := filled(ranks)
			second := present &^ filled(ranks^waiting)
			waiting = choose(present, ranks, waiting) &^ second
			tiles[i], seconds[i] = ranks+second&ones, second
			largest, pairs = larger(largest, tiles[i]), pairs+second&ones
		}
		packed := pack(lanes[:0], tiles[:rows], seconds[:rows])
		for r, ranks := range packed {
			to[r].setWord(column, ranks)
		}
		height, merges = max(height, len(packed)), merges+sumOfBytes(pairs)
	}
	return height, largestByte(largest), merges
}

func pack(lanes, tiles, seconds []uint64) []uint64 {
	var absorbed uint64 // the lanes whose next tile is the first of a pair
	for i := len(tiles) - 1; i >= 0; i-- {
		present := filled(tiles[i])
		keep := present &^ absorbed
		absorbed = absorbed&^present | seconds[i]
		if keep == 0 {
			continue
		}
		pushed := tiles[i] & keep
		for r, ranks := range lanes {
			lanes[r], pushed = ranks&^keep|pushed, ranks&keep
		}
		if pushed != 0 {
			lanes = append(lanes, pushed)
		}
	}
	return lanes
}

func strandedWords(s *strip, rows, columns int, rank byte) (tiles int) {
	wanted := uint64(rank) * ones
	for column := 0; column < columns; column += wordWidth {
		// Here a lane's flags are the high bit of its byte.
		var waiting, unpaired uint64
		for r := range s[:rows] {
			ranks := s[r].word(column)
			match, empty := highBits&^(ranks^wanted+lowBits), ^(ranks + lowBits)
			first, second := match&^waiting, match&waiting
			waiting = waiting&empty | first
			unpaired += first>>7 - second>>7
		}
		tiles += sumOfBytes(unpaired)
	}
	return tiles
}

func transposeWords(to, from *square, rows, columns int) {
	clear(to[:columns])
	for r := 0; r < rows; r += wordWidth {
		inside := ^uint64(0) >> (8 * max(0, r+wordWidth-rows))
		for c := 0; c < columns; c += wordWidth {
			transposeBlock((*[wordWidth]row)(to[c:]), (*[wordWidth]row)(from[r:]), r, c, inside)
		}
	}
}

// transposeBlock turns 8×8 cells by swapping ever larger corners: of 1, 2 and 4 cells a side.
func transposeBlock(to, from *[wordWidth]row, r, c int, inside uint64) {
	const single, double, quad = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff
	w0, w1 := swap(from[0].word(c), from[1].word(c), 8, single)
	w2, w3 := swap(from[2].word(c), from[3].word(c), 8, single)
	w4, w5 := swap(from[4].word(c), from[5].word(c), 8, single)
	w6, w7 := swap(from[6].word(c), from[7].word(c), 8, single)
	w0, w2 = swap(w0, w2, 16, double)
	w1, w3 = swap(w1, w3, 16, double)
	w4, w6 = swap(w4, w6, 16, double)
	w5, w7 = swap(w5, w7, 16, double)
	w0, w4 = swap(w0, w4, 32, quad)
	w1, w5 = swap(w1, w5, 32, quad)
	w2, w6 = swap(w2, w6, 32, quad)
	w3, w7 = swap(w3, w7, 32, quad)
	for i, w := range [...]uint64{w0, w1, w2, w3, w4, w5, w6, w7} {
		to[i].setWord(r, w&inside)
	}
}

// swap exchanges the masked bytes of lower with the bytes of upper that lie shift bits higher.
func swap(upper, lower uint64, shift uint, mask uint64) (uint64, uint64) {
	differing := (upper>>shift ^ lower) & mask
	return upper ^ differing<<shift, lower ^ differing
}
