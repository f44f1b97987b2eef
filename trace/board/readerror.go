package board

import (
	"fmt"
	"strconv"
)

// A ReadError says why a text is not boards or not moves. Its message is English;
// its kind and values let a program word it otherwise, as render.ErrorText does.
type ReadError struct {
	Kind string // such as "not-a-tile"; docs/input.md lists the kinds
	Line int    // counted from 1, or 0 if no one line is at fault

	Found, Expected int    // what the kind counts: cells, rows, boards, KiB or MiB
	Place           int    // which row or move is at fault, counted from 1
	Text            string // what was found, as written
	OtherLine       int    // a second line that the message names
	StartsWithDash  bool   // the line's dash was taken for a cell, and may be a bullet
}

func (e *ReadError) Error() string {
	text := e.cause()
	if e.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Line, text)
	}
	if e.StartsWithDash {
		text += " (a dash counts as an empty cell: if it is a bullet, write the size above the rows)"
	}
	return text
}

func (e *ReadError) cause() string {
	text, cells := strconv.Quote(e.Text), plural(e.Found, "cell")
	missingRows := fmt.Sprintf("found %s of %s, expected %s", plural(e.Found, "row"), plural(e.Expected, "cell"), plural(e.Expected, "row"))
	overLimit := func(what string) string {
		return fmt.Sprintf("found more than %d %s, which is the limit: split the file", e.Expected, what)
	}
	switch e.Kind {
	case "workbook":
		return "found a workbook or an archive, expected text: save the sheet as CSV, or paste its cells"
	case "binary":
		return "found binary data, expected text: if it is text, save it as UTF-8"
	case "not-utf8":
		return "found text that is not UTF-8: save the file as UTF-8"
	case "no-board":
		return `found no board, expected rows of numbers such as "2 2" and "4 0"`
	case "several-boards":
		return fmt.Sprintf("found %d boards, expected one", e.Found)
	case "long-text":
		return fmt.Sprintf("found more than %d MiB of text, which is the limit for boards: split the file", e.Expected)
	case "long-line":
		return overLimit("MiB in one line or list")
	case "long-prose":
		return overLimit("KiB of numbered lines without a row")
	case "too-many-rows":
		return overLimit("rows")
	case "too-many-boards":
		return overLimit("boards")
	case "not-a-tile":
		return fmt.Sprintf("found %s, expected a tile: 0 or a power of two up to 2^30", text)
	case "not-a-size":
		return fmt.Sprintf("found %s, expected a size from 1 to %d", text, e.Expected)
	case "not-a-row":
		return fmt.Sprintf("found %s, expected row %d of the board on line %d", text, e.Place, e.OtherLine)
	case "row-unlike-size":
		return fmt.Sprintf("found %s, expected a row of %d for the size on line %d", cells, e.Expected, e.OtherLine)
	case "row-unlike-first":
		return fmt.Sprintf("found %s, expected a row of %d like the first row, on line %d", cells, e.Expected, e.OtherLine)
	case "wide-row":
		return fmt.Sprintf("found %s in a row, expected at most %d", cells, e.Expected)
	case "stray-row":
		return fmt.Sprintf("found a row of %s that belongs to no board, expected a size", cells)
	case "extra-row":
		return fmt.Sprintf("found one row too many, expected %s for the board on line %d (a further board needs its size or a blank line before it)",
			plural(e.Expected, "row"), e.OtherLine)
	case "missing-rows":
		return missingRows
	case "words-for-first-row":
		return fmt.Sprintf("%s (line %d is not one: %s)", missingRows, e.OtherLine, text)
	case "unclear-rows":
		return "found lines of empty cells above and below, expected a size line or zeros to show which are rows"
	case "size-without-rows":
		return fmt.Sprintf("found the size %d, expected %s after it", e.Expected, plural(e.Expected, "row"))
	case "cells-unlike-size":
		return fmt.Sprintf("found the size %s and %s, expected %d", e.Text, cells, e.Expected)
	case "board-unlike-size":
		return fmt.Sprintf("found a board of size %d, expected %d as line %d says", e.Found, e.Expected, e.OtherLine)
	case "wrong-count":
		return fmt.Sprintf("found %s, expected %d as this count says", plural(e.Found, "board"), e.Expected)
	case "missing-answer":
		return "found no bare answer after this board, expected one after every board or none"
	case "not-a-move":
		return fmt.Sprintf("move %d: found '%s', expected U, D, L or R, a word such as left or 왼쪽, or an arrow", e.Place, text[1:len(text)-1])
	case "names-and-arrows":
		return "found both names and arrows, expected one kind, since in R→D the arrow may or may not be a move"
	}
	return e.Kind
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
