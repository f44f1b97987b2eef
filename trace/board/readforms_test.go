package board_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/trace/board"
)

func TestEncodings(t *testing.T) {
	// Only a reader that knows the heading can tell that the 8 is an answer.
	const text = "똠방각하의 반례\r\n２　０\r\n4 8\r\n정답\r\n8\r\n"
	const notUTF8 = ": found text that is not UTF-8: save the file as UTF-8"
	for _, c := range []struct {
		encoding.Encoding
		text, want string
	}{
		{unicode.UTF8BOM, text, two},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), text, two},
		{unicode.UTF16(unicode.BigEndian, unicode.UseBOM), text, two},
		{unicode.UTF8, "반례 \ufffd 1\n2 0\n4 8\n", two},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), text, "found binary data, expected text: if it is text, save it as UTF-8"},
		{korean.EUCKR, "똠방각하의 반례\r\n2 0\r\n4 8\r\n끝\r\n", two},
		{charmap.Windows1252, "café\r\n2 0\r\n4 8\r\n\x1a", two},
		// Each of these would lose a board or an answer, or be refused for the wrong reason.
		{korean.EUCKR, "2 0\n4 8\n\n２　０\n４　４\n", "line 5" + notUTF8},
		{korean.EUCKR, "2 0\n4 8\n\n1행: 2 2\n2행: 4 4\n", "line 4" + notUTF8},
		{korean.EUCKR, "2 0\n4 8\n정답: 8\n", "line 3" + notUTF8},
		{korean.EUCKR, "반례\n２　０\n4 8\n", "line 2" + notUTF8},
		{korean.EUCKR, "２　０\n4 8\n", "line 1" + notUTF8},
		{charmap.Windows1252, "2 0\n4 8\n\n2\u00a00\n4\u00a08\n", "line 4" + notUTF8},
	} {
		file, err := c.NewEncoder().String(c.text)
		if got := read(file); err != nil || got != c.want {
			t.Errorf("%q in %v: got %s, want %s (encoding error %v)", c.text, c.Encoding, got, c.want, err)
		}
	}
}

// A form is one way to write rows.
type form struct{ before, open, between, close, zero, after string }

var forms = []form{
	{between: " ", zero: "0"},
	{open: "  ", between: "   ", close: "\n", zero: "."},
	{open: "// ", between: " ", zero: "_"},
	{between: ",", zero: "0"},
	{between: ";", zero: "-"},
	{between: "\t", zero: "0"},
	{before: "```\n", between: ", ", zero: "0.0", after: "```\n"},
	{before: "int[][] a = {\n", open: "\t{", between: ", ", close: "},", zero: "0", after: "};\n"},
	{before: "| a |\n|---|\n", open: "| ", between: " | ", close: " |", zero: ""},
}

func (f form) write(rows [][]int64) string {
	text := f.before
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, tile := range row {
			if cells[i] = strconv.FormatInt(tile, 10); tile == 0 {
				cells[i] = f.zero
			}
		}
		text += f.open + strings.Join(cells, f.between) + f.close + "\n"
	}
	return text + f.after
}

func drawRows(t *rapid.T, smallest int) [][]int64 {
	size := rapid.IntRange(smallest, 7).Draw(t, "size")
	tile := rapid.SampledFrom([]int64{2, 0, 4, 1, 16, 128, 1024, board.MaxStartTile})
	// A 1 near the top of the first column may be a row's number.
	unnumbered := func(rows [][]int64) bool { return rows[1][0] != 1 && rows[2%size][0] != 1 }
	return rapid.SliceOfN(rapid.SliceOfN(tile, size, size), size, size).Filter(unnumbered).Draw(t, "rows")
}

func TestEveryFormReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom(forms).Draw(t, "form")
		sized, count := rapid.Bool().Draw(t, "sized"), rapid.IntRange(1, 4).Draw(t, "count")
		answers := []string{"", "=> 16\n", "정답: 16\n"}
		var text string
		if sized {
			answers = append(answers, "16\n")
			text = rapid.SampledFrom([]string{"", fmt.Sprintln(count)}).Draw(t, "count line")
		}
		answer := rapid.SampledFrom(answers).Draw(t, "answer")
		var want []string
		for i := range count {
			rows := drawRows(t, 2)
			if text += fmt.Sprintf("Case %d\n", i+1); sized {
				text += fmt.Sprintln(len(rows))
			}
			text += f.write(rows) + answer
			b, _ := board.New(rows)
			want = append(want, b.String())
		}
		if got := read(text); got != strings.Join(want, ", ") {
			t.Fatalf("got %s from\n%s", got, text)
		}
	})
}

func TestNoSlipGoesUnnoticed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, rows := rapid.SampledFrom(forms).Draw(t, "form"), drawRows(t, 3)
		text := rapid.SampledFrom([]string{"", fmt.Sprintln(len(rows))}).Draw(t, "size line")
		i := rapid.IntRange(0, len(rows)-1).Draw(t, "row")
		if f.zero == "" { // else a lost cell is just a zero left out
			f.zero = "0"
		}
		switch rapid.IntRange(0, 4).Draw(t, "slip") {
		case 0:
			rows = slices.Delete(rows, i, i+1)
		case 1:
			rows = slices.Insert(rows, i, rows[i])
		case 2:
			rows[i] = rows[i][1:]
		case 3:
			rows[i] = append(rows[i], 2)
		case 4:
			rows[i][i] = 6
		}
		text += f.write(rows)
		if got := read(text); !strings.HasPrefix(got, "line ") {
			t.Fatalf("got %s from\n%s", got, text)
		}
	})
}

func TestEverySizeReadsBack(t *testing.T) {
	for size := 1; size <= board.MaxSize; size++ {
		// Where every cell is 2, 4 or 8, a row of 5, 17 or 65 cells looks like a size and a board.
		for _, tile := range []int64{0, 1, 2, 4} {
			b := board.FromRanks(size, slices.Repeat([]byte{board.Rank(tile)}, size*size))
			array, _ := json.Marshal(b)
			for _, text := range []string{b.String(), b.JudgeFormat(), string(array), strings.ReplaceAll(b.JudgeFormat(), "\n", " ")} {
				if got, err := board.Parse(text); err != nil || got != b {
					t.Fatalf("size %d, tile %d: got size %d and error %v from %.40q", size, tile, got.Size(), err, text)
				}
			}
		}
	}
}

func FuzzReadCases(f *testing.F) {
	for _, texts := range accepted {
		for _, text := range texts {
			f.Add(text)
		}
	}
	for _, c := range refused {
		f.Add(c[0][:min(len(c[0]), 200)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		cases, err := board.ReadCases(strings.NewReader(text))
		entries, listErr := readList(text)
		if fmt.Sprint(listErr) != fmt.Sprint(err) || err == nil && len(entries) != len(cases) {
			t.Fatalf("keeping going gave %d entries and error %v, not %d and %v", len(entries), listErr, len(cases), err)
		}
		if err != nil {
			if message := err.Error(); !strings.Contains(message, "found ") || strings.HasPrefix(message, "line 0") || strings.ContainsAny(message, "\n\x1b") {
				t.Fatalf("poor error %q", message)
			}
			return
		}
		var judge string
		for _, c := range cases {
			if c.Line < 1 || c.Board.Max() > board.MaxStartTile {
				t.Fatalf("got %v on line %d", c.Board, c.Line)
			}
			judge += c.Board.JudgeFormat()
		}
		if got, want := read(judge), read(text); got != want {
			t.Fatalf("got %s from the judge's format of %s", got, want)
		}
	})
}
