package plain

import (
	"slices"
	"strings"
)

const columnGap = "  "

// Table aligns rows of cells in columns, with a rule under the first row. To stay within width columns it
// wraps its widest text, and then continues in another table that repeats the first column.
func Table(rows [][]string, alignRight []bool, width int) Block {
	const narrowestText = 16
	widths := make([]int, len(alignRight))
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], Width(cell))
		}
	}
	if widest := slices.Index(widths, slices.Max(widths)); !alignRight[widest] && widths[widest] > narrowestText {
		widths[widest] = max(narrowestText, widths[widest]-max(0, totalWidth(widths)-width))
	}
	fitting := len(widths)
	for fitting > 2 && totalWidth(widths[:fitting]) > width {
		fitting--
	}
	table := aligned(rows, alignRight, widths[:fitting])
	if fitting == len(widths) {
		return table
	}
	rest := make([][]string, len(rows))
	for i, row := range rows {
		rest[i] = slices.Concat(row[:1], row[fitting:])
	}
	return slices.Concat(table, Block{""}, Table(rest, slices.Concat(alignRight[:1], alignRight[fitting:]), width))
}

func totalWidth(widths []int) int {
	total := len(columnGap) * (len(widths) - 1)
	for _, width := range widths {
		total += width
	}
	return total
}

// aligned sets as many columns as there are widths.
func aligned(rows [][]string, alignRight []bool, widths []int) Block {
	var table Block
	for i, row := range rows {
		var lines Block
		for column, width := range widths {
			cell := Wrap(row[column], width)
			lines = append(lines, make(Block, max(0, len(cell)-len(lines)))...)
			for j, line := range cell {
				if alignRight[column] {
					line = PadLeft(line, width)
				}
				lines[j] = PadRight(lines[j], totalWidth(widths[:column+1])-width) + line
			}
		}
		table = append(table, lines...)
		if i == 0 {
			table = append(table, Faint(strings.Repeat("─", totalWidth(widths))))
		}
	}
	return table
}
