package grammar

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	numberLike = regexp.MustCompile(`^[-+]?\d+(\.\d+)?([eE][-+]\d+)?$`)
	dimensions = regexp.MustCompile(`^\s*\d+ [xX×*] \d+\s*$`)
	unquote    = strings.NewReplacer(`"`, " ", "'", " ", "`", " ")
)

// A candidate is a part of a line read as cells, with the counts that tell a row from prose.
type candidate struct {
	row
	tiles, numbers, placeholders, wordCount int // numbers include tiles; placeholders such as "." stand for 0
	typos                                   int // the words that may be typos for a cell, as O is for 0
	leadingTiles                            int // those before the first word
	opensWithWord, delimited                bool
}

func (c *candidate) written() int { return c.numbers + c.placeholders + c.wordCount }

// isRow reports whether the part is a row, perhaps a damaged one such as "4 O 4".
func (c *candidate) isRow() bool {
	switch {
	case c.wordCount == 0:
		return len(c.cells) > 0
	case c.typos == c.wordCount:
		return c.tiles > 0
	case c.opensWithWord && !c.delimited: // more likely a title, as "Cases 1 2" is
		return c.tiles >= 3*c.wordCount
	}
	return c.tiles >= 2*c.wordCount
}

// readCells reads a part of a line. Inside an array, "16." is a number.
func readCells(text string, inArray bool) candidate {
	if dimensions.MatchString(text) {
		return candidate{numbers: 2, wordCount: 1}
	}
	text = unquote.Replace(joinThousands(text))
	fields, delimiter := splitFields(text)
	hasComma := strings.Contains(text, ",")
	c := candidate{row: row{number: -1, tabbed: delimiter == "\t"}, delimited: delimiter != ""}
	for _, field := range fields {
		if inArray && len(field) > 1 {
			field = strings.TrimSuffix(field, ".")
		}
		c.add(field, hasComma)
	}
	c.hasWords = c.wordCount > 0
	return c
}

func (c *candidate) add(field string, hasComma bool) {
	if field == "" {
		c.cells = append(c.cells, empty)
		return
	}
	first, number := c.written() == 0, int64(-1)
	bare := strings.Trim(field, "*") // without Markdown's emphasis
	switch {
	case bare == "." || bare == "-" || bare == "_":
		c.placeholders++
		number = 0
	case numberLike.MatchString(bare):
		c.numbers++
		// In "1,000" the comma may part cells or thousands.
		if ambiguous := hasComma && !first && len(bare) == 3 && bare[0] == '0' && bare[1] != '.'; !ambiguous {
			number = wholeNumber(bare)
		}
		if cellOf(number) != noTile {
			c.tiles++
		}
	default:
		c.wordCount++
		if c.wordCount == 1 {
			c.leadingTiles = c.tiles
		}
		if strings.Trim(bare, "0123456789OoIlXx?ㅇ") == "" && len([]rune(bare)) <= 2 && bare != "" {
			c.typos++
		}
		c.opensWithWord = c.opensWithWord || first
	}
	if first {
		c.number = number
	}
	c.cells = append(c.cells, cellOf(number))
	if cellOf(number) == noTile {
		c.badCell = field
	}
}

// wholeNumber reads 16, 16.0 or 1.6e+01, and gives -1 for anything else. That includes
// 2.000, where the point may mark thousands.
func wholeNumber(text string) int64 {
	const largestExact = 1 << 53
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || number < 0 || number > largestExact || number != math.Trunc(number) || number > 0 && strings.HasSuffix(text, ".000") {
		return -1
	}
	return int64(number)
}

// splitFields parts a row at its strongest delimiter, where it may have empty cells, or else at spaces.
func splitFields(text string) (fields []string, delimiter string) {
	for _, delimiter = range []string{"|", ";", ",", "\t"} {
		if !strings.Contains(text, delimiter) {
			continue
		}
		if delimiter == "|" {
			text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
		}
		parts := strings.Split(text, delimiter)
		for _, part := range parts {
			if inner := strings.Fields(part); len(inner) > 0 {
				fields = append(fields, inner...)
			} else {
				fields = append(fields, "")
			}
		}
		if len(fields) > len(parts) { // spaces part the cells too, so the delimiter is only decoration
			return strings.Fields(strings.Join(fields, " ")), ""
		}
		return fields, delimiter
	}
	return strings.Fields(text), ""
}

// splitRows parts a line that holds several rows, as "2 2/4 4" and "2 2; 4 4" do.
func splitRows(text string) (parts []string, separator string) {
	for _, separator = range []string{`\n`, "/", ";", "|"} {
		if !strings.Contains(text, separator) {
			continue
		}
		parts = nil
		several := false
		for part := range strings.SplitSeq(text, separator) {
			if c := readCells(strings.Trim(part, ` +"`), false); len(c.cells) > 0 {
				parts, several = append(parts, part), several || c.numbers+c.placeholders > 1 || separator == `\n`
			}
		}
		if several {
			return parts, separator
		}
	}
	return []string{text}, ""
}

// readParts reads the rows of one line, and adds the counts of the others to the first one's candidate.
func readParts(parts []string) (rows []row, all candidate) {
	for i, part := range parts {
		c := readCells(part, false)
		if i == 0 {
			all = c
		} else {
			all.tiles, all.numbers = all.tiles+c.tiles, all.numbers+c.numbers
			all.wordCount, all.typos = all.wordCount+c.wordCount, all.typos+c.typos
		}
		c.inGrid = len(parts) > 1 && len(all.cells) > 1 // unless a size comes first
		rows = append(rows, c.row)
	}
	return rows, all
}

var (
	groupedTile = regexp.MustCompile(`\b(1,024|2,048|4,096|8,192|16,384|32,768|65,536|131,072|262,144|524,288|1,048,576|2,097,152|` +
		`4,194,304|8,388,608|16,777,216|33,554,432|67,108,864|134,217,728|268,435,456|536,870,912|1,073,741,824)\b`)
	spacedCell    = regexp.MustCompile(`^[ "']*[1-9]\d{0,2}([ "']\d{3})+[ "']*$`)
	delimitedText = regexp.MustCompile(`[^|;,\t]+`)
)

// joinThousands takes the commas out of every tile that is written like 1,024. That is never
// a guess: no power of two above 999 ends in three digits that could be a tile by themselves.
func joinThousands(text string) string {
	return groupedTile.ReplaceAllStringFunc(text, func(tile string) string { return strings.ReplaceAll(tile, ",", "") })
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
