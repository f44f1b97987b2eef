package record

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

// garbage notes where an array holds what look like leftovers. C does not clear an array on the stack
// or from malloc, so its unused cells need not be empty.
type garbage struct {
	nearest int  // the least index, along any dimension, that reaches some outside the first row and column
	atZero  bool // the first row or column holds some, so the program counts from 1
}

func mayHoldGarbage(h *history, source *probe.Source) bool {
	return h.scope != probe.Global && !slices.Contains([]string{".py", ".java", ""}, filepath.Ext(source.Path))
}

// look takes the least and the greatest of the indexes that lead to a value.
func (g *garbage) look(value probe.JSON, least, greatest int, letters bool) {
	const implausible = 1 << 24
	if isCompound(value) {
		for i, p := range partsOf(value) {
			if value[0] == '{' {
				g.look(p.value, least, greatest, letters)
			} else {
				g.look(p.value, min(least, i), max(greatest, i), letters)
			}
		}
		return
	}
	number, _ := wholeNumber(value)
	switch {
	case greatest < 0 || max(number, -number) < implausible && (!letters || number == 0):
	case least == 0 && greatest < 2:
		g.atZero = true
	case least > 0 || !g.atZero:
		g.nearest = min(g.nearest, greatest)
	}
}

// cleanCorner gives the cells, along every dimension, of the largest of the sizes that holds no garbage.
// It gives 0, 0 if there is no garbage, or no such size.
func cleanCorner(values []probe.JSON, sizes []int) (from, to int) {
	g := garbage{nearest: math.MaxInt}
	for _, value := range values {
		letters := strings.HasPrefix(strings.TrimLeft(string(value), "["), `"`)
		g.look(value, math.MaxInt, -1, letters)
	}
	if g.atZero {
		from = 1
	}
	for _, n := range slices.Backward(sizes) {
		if n >= 2 && from+n <= g.nearest && g.nearest < math.MaxInt {
			return from, from + n
		}
	}
	return 0, 0
}
