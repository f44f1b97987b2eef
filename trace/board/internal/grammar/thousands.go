package grammar

import (
	"regexp"
	"strings"
)

var (
	grouped       = regexp.MustCompile(`\b\d{1,3}(,\d{3})+\b`)
	spacedCell    = regexp.MustCompile(`^[ "']*[1-9]\d{0,2}([ "']\d{3})+[ "']*$`)
	delimitedText = regexp.MustCompile(`[^|;,\t]+`)
)

// joinThousands takes the commas out of every tile that is written like 1,024. That is never
// a guess: no power of two above 999 ends in three digits that could be a tile by themselves.
func joinThousands(text string) string {
	if !strings.Contains(text, ",") {
		return text
	}
	return grouped.ReplaceAllStringFunc(text, func(run string) string {
		const mostGroups = 4
		var cells []string
		for groups := strings.Split(run, ","); len(groups) > 0; {
			n := min(len(groups), mostGroups)
			for n > 1 && (groups[0][0] == '0' || cellOf(wholeNumber(strings.Join(groups[:n], ""))) == noTile) {
				n--
			}
			cells, groups = append(cells, strings.Join(groups[:n], "")), groups[n:]
		}
		return strings.Join(cells, ",")
	})
}

// joinSpacedThousands closes up numbers written like 1 024 or 1'024, unless spaces may part the line's cells.
func joinSpacedThousands(line string) string {
	if !strings.ContainsAny(line, "|;,\t") {
		return line
	}
	spacesPartCells := false
	joined := delimitedText.ReplaceAllStringFunc(line, func(cell string) string {
		groups := strings.Fields(unquote.Replace(cell))
		if len(groups) < 2 {
			return cell
		}
		digits := strings.Join(groups, "")
		paddedAlone := len(groups[0]) < 3 && groups[1][0] == '0' // as in 1 000, which is no tile but no row either
		if spacedCell.MatchString(cell) && (paddedAlone || cellOf(wholeNumber(digits)) != noTile) {
			return digits
		}
		spacesPartCells = true
		return cell
	})
	if spacesPartCells {
		return line
	}
	return joined
}
