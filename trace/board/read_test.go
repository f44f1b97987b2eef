package board_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/tiletree/tiletree/trace/board"
)

const (
	two   = "2 0/4 8"
	three = "0 2 4/1024 0 8/2 2 0"
	// Rows of the two boards, with their line breaks.
	twoRows   = "2 0\n4 8\n"
	threeRows = "0 2 4\n1024 0 8\n2 2 0\n"
	both      = two + ", " + three
)

// read returns the boards of a text, parted by commas, or its error.
func read(text string) string {
	cases, err := board.ReadCases(strings.NewReader(text))
	if err != nil {
		return err.Error()
	}
	var boards []string
	for _, c := range cases {
		boards = append(boards, c.Board.String())
	}
	return strings.Join(boards, ", ")
}

// accepted holds, by the boards that they mean, texts that must be read.
var accepted = map[string][]string{
	three: {
		"3\n" + threeRows,
		threeRows,
		"\n\n3\n\n\n0 2 4\n1024 0 8\n\n\n2 2 0\n\n",
		"0 2 4\n\n1024 0 8\n\n\n2 2 0",
		"3\n0 2 4\n\t\n1024 0 8\n2 2 0\n\t\t\n",
		"3 0 2 4 1024 0 8 2 2 0",
		"0 2 4 1024 0 8 2 2 0",
		"3\n0 2 4 1024 0 8 2 2 0",
		"3,0,2,4,1024,0,8,2,2,0",
		"3 / 0 2 4 / 1024 0 8 / 2 2 0",
		"0 2 4; 1024 0 8; 2 2 0",
		"0,2,4;1024,0,8;2,2,0",
		"input: 0 2 4/1024 0 8/2 2 0 => 1024",
		`"3\n0 2 4\n1024 0 8\n2 2 0\n"`,
		"\"3\\n\" +\n\"0 2 4\\n\" +\n\"1024 0 8\\n\" +\n\"2 2 0\\n\";",
		"N = 3\n" + threeRows,
		"N=3\n3\n" + threeRows,
		"입력: 3\n" + threeRows + "출력: 1024",
		"row 1: 0 2 4\nrow 2: 1024 0 8\nrow 3: 2 2 0",
		"0000 0002 0004\n1024 0000 0008\n0002 0002 0000",

		// Cells.
		"   .  2  4\n1024  .  8\n   2  2  .",
		"- 2 4\n1024 _ 8\n2 2 –",
		"0 2 4\n1,024 0 8\n2 2 0",
		"0,2,4\n1,024,0,8\n2,2,0",
		"0,2,4\n\"1,024\",0,8\n2,2,0",
		"3.0\n0.0 2.0 4.00\n1,024.0 0.0 8.0\n2.0 2.0 0.0",
		"0 2 4\n**1024** 0 8\n2 2 `0`",
		"３\n０　２　４\n１０２４\u00a0０\u2003８\n\u200b２ ２ ０\u200b",

		// Spreadsheets.
		",2,4\n1024,,8\n2,2,",
		"\t2\t4\n1024\t\t8\n2\t2\t\n",
		"\"\";\"2\";\"4\"\n\"1024\";\"\";\"8\"\n\"2\";\"2\";\"\"",
		"3,,\n,2,4\n1024,,8\n2,2,\n,,\n",
		"Boards,,,,\n,,,,\n3,,,,\n,2,4,,\n1024,,8,,\n2,2,,,\n,,,,\n",
		"Boards,,\n,,\n,2,4\n1024,,8\n2,2,\n",
		"0.0e+00 2.0e+00 4.0e+00\n1.024E+03 0.0e+00 8.0e+00\n2.0e+00 2.0e+00 0.0e+00",
		"0;2;4\n1 024;0;8\n2;2;0",
		"0,2,4\n\"1\u202f024\",0,8\n2,2,0",
		"\t2\t4\n1\u00a0024\t\t8\n2\t2\t",
		"0;2;4\n1’024;0;8\n2;2;0",
		"| 0 | 2 | 4 |\n|---|---|---|\n| 1 024 | 0 | 8 |\n| 2 | 2 | 0 |",
		"sep=;\n0;2;4\n1024;0;8\n2;2;0",
		"A,B,C\n0,2,4\n1024,0,8\n2,2,0",
		"0, 2, 4,\n1024, 0, 8,\n2, 2, 0",
		"3\n0\t2\t4\t\n1024\t0\t8\t\n2\t2\t0\t\n",
		"\t3\n\t0\t2\t4\n\t1024\t0\t8\n\t2\t2\t0",
		"\t0 2 4\n\t1024 0 8\n\t2 2 0",
		"0 2\t4\n1024\t0 8\n2, 2 0",
		"0 2 4;\n1024 0 8;\n2 2 0;",

		// Tables.
		"| 0 | 2 | 4 |\n|---|:-:|--:|\n| 1024 | 0 | 8 |\n| 2 | 2 | 0 |",
		"|   |   |   |\n|-|-|-|\n|   | 2 | 4 |\n| 1024 | - | 8 |\n| 2 | 2 |   |",
		"| a | b | c |\n| - | - | - |\n| 0 | 2 | 4 |\n| 1024 | 0 | 8 |\n| 2 | 2 | 0 |",
		"3\n\n| 1 | 2 | 3 |\n| --- | --- | --- |\n| 0 | 2 | 4 |\n| 1024 | 0 | 8 |\n| 2 | 2 | 0 |",
		"0 | 2 | 4\n--- | --- | ---\n1024 | 0 | 8\n2 | 2 | 0",
		"+--+--+--+\n| 0| 2| 4|\n+--+--+--+\n|1024| 0| 8|\n+--+--+--+\n| 2| 2| 0|\n+--+--+--+",
		"┌──┬──┬──┐\n│  │ 2│ 4│\n├──┼──┼──┤\n│1024│  │ 8│\n├──┼──┼──┤\n│ 2│ 2│  │\n└──┴──┴──┘",
		"|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | 0 | 2 | 4 |\n| 2 | 1024 |  | 8 |\n| 3 | 2 | 2 | 0 |",
		",0,1,2\n0,0,2,4\n1,1024,0,8\n2,2,2,0",
		"      0  1  2\n0     0  2  4\n1  1024  0  8\n2     2  2  0",

		// Lists.
		"- 3\n- 0 2 4\n- 1024 0 8\n- 2 2 0\n- 1024",
		"3\n- - 2 4\n- 1024 - 8\n- 2 2 -",
		"- 0 2 4/1024 0 8/2 2 0",
		"•\t0 2 4\n•\t1024 0 8\n•\t2 2 0",

		// Code.
		"int seen[20][20] = {{0}};\n/*\n3\n" + threeRows + "*/",
		"a = [[0] * 4 for _ in range(4)]\nb = [[0 for _ in range(8)] for _ in range(8)]\n" + threeRows,
		"grid = [[0, 2, 4], [1024, 0, 8], [2, 2, 0]]  # 3 by 3",
		"grid = [\n  [0, 2, 4],  # top\n  # the middle\n  [1024, 0, 8],\n  [2, 2, 0],\n]",
		"((0, 2, 4), (1024, 0, 8), (2, 2, 0))",
		"np.array([[0., 2., 4.],\n  [1024., 0., 8.],\n  [2., 2., 0.]], dtype=float32)",
		"[[   0    2    4]\n [1024    0    8]\n [   2    2    0]]",
		"[0, 2, 4]\n[1024, 0, 8]\n[2, 2, 0]",
		"[0, 2, 4, 1024, 0, 8, 2, 2, 0]",
		"A = [0 2 4; 1024 0 8; 2 2 0];",
		`{"n": 3, "board": [[0,2,4],[1024,0,8],[2,2,0]], "answer": 1024}`,
		`{"answer": 1024, "board": [[0,2,4],[1024,0,8],[2,2,0]]}`,
		"{\n \"board\": [\n  [\n   0,\n   2,\n   4\n  ],\n  [\n   1024,\n   0,\n   8\n  ],\n  [\n   2,\n   2,\n   0\n  ]\n ]\n}",
		"int n = 3;\nint a[3][3] = { {0,2,4}, /* x */ {1024,0,8}, {2,2,0} };",
		"int a[] = {\n  0, 2, 4,\n  1024, 0, 8,\n  2, 2, 0\n};",
		"int[][] a = new int[][] {\n\tnew int[]{0, 2, 4},\n\tnew int[]{1024, 0, 8},\n\tnew int[]{2, 2, 0}\n};",
		"val a = arrayOf(intArrayOf(0, 2, 4), intArrayOf(1024, 0, 8), intArrayOf(2, 2, 0))",
		"board:\n  - [0, 2, 4]\n  - [1024, 0, 8]\n  - [2, 2, 0]",

		// Comments, fences and prose.
		"# 3\n# 0 2 4\n# 1024 0 8\n# 2 2 0",
		"/*\n * 3\n * 0 2 4\n * 1024 0 8\n * 2 2 0\n */",
		"/* 3\n0 2 4\n1024 0 8\n2 2 0 */",
		"> 3\n>\n> 0 2 4\n> 1024 0 8\n> 2 2 0",
		"-- 0 2 4\n-- 1024 0 8\n-- 2 2 0",
		"//\t0\t2\t4\n//\t1024\t0\t8\n//\t2\t2\t0",
		"'''\n3\n" + threeRows + "'''",
		"3 // size\n0 2 4 <- here\n1024 0 8\n2 2 0 => 1024",
		"# 2048\n```text\n3\n" + threeRows + "```\n// 1024",
		"[백준 12100] 2048 (Easy)\n2024-03-01 12:30\nhttps://example.com/12100\n3 x 3\n" + threeRows + "The tile at (1, 2) moves.\n2 2 0 을 왼쪽으로 밀면 4 가 됩니다.",
		"예제 입력 1 복사\n3\n" + threeRows + "예제 출력 1 복사\n1024",
		"Input:\n" + threeRows + "Expected output:\n```\n1024\n```",
	},
	both: {
		"2\n" + twoRows + "3\n" + threeRows,
		"2\n2\n" + twoRows + "3\n" + threeRows,
		"2\n" + twoRows + "1\n3\n" + threeRows + "1",
		"2\n" + twoRows + "8\n3\n" + threeRows + "1024",
		"2\n\n2\n" + twoRows + "8\n\n3\n" + threeRows + "1024",
		"2\nCase 1\n2\n" + twoRows + "Case #2:\n3\n" + threeRows,
		"1.\n2\n" + twoRows + "- 정답: 8\n2)\n3\n" + threeRows + "answer 1024 (I get 8)",
		"## 1\n2\n" + twoRows + "--> 8\n## 2\n3\n" + threeRows + "→ 1,024",
		"2\n2\n" + twoRows + "3\n" + threeRows + "출력\n8\n1024\n",
		"2\n2\n" + twoRows + "3\n" + threeRows + "#1 8\n#2 1024\n",
		"2\n" + twoRows + "Output\n8\n3\n" + threeRows + "Output\n1024\n512\nThe end",
		"#2 0\n#4 8\n\n" + threeRows,
		"[1]\n" + twoRows + "(2)\n" + threeRows,
		twoRows + "\n" + threeRows,
		twoRows + "-----\n3\n" + threeRows,
		two + "\n" + three,
		"2 2 0 4 8\n3 0 2 4 1024 0 8 2 2 0",
		"Case 1: 2 0 4 8\nCase #2: 0 2 4 1024 0 8 2 2 0",
		"[[[2,0],[4,8]], [[0,2,4],[1024,0,8],[2,2,0]]]",
		"tests = [\n ([[2,0],[4,8]], 8),\n ([[0,2,4],[1024,0,8],[2,2,0]], 1024),\n]",
		"2,0\n4,8\n,,\n,2,4\n1024,,8\n2,2,",
		"2,,\n2,,\n4,8,\n,,\n3,,\n,2,4\n1024,,8\n2,2,",
		"|2|0|\n|-|-|\n|4|8|\n\n|0|2|4|\n|-|-|-|\n|1024|0|8|\n|2|2|0|",
		"start\n2\n" + twoRows + "\nmove 1: L (no change)\n3\n" + threeRows,
	},
	// Where readings compete: the judge's format, then a count, then bare answers.
	"2":                      {"1\n2", "1\n1\n2", "1\n2\n2", "1 2", "[[2]]", "1\n| 2 |\n|---|"},
	"0":                      {"1\n0", "1\n."},
	"1, 2":                   {"1\n1\n1\n2", "2\n1\n1\n1\n2"},
	two:                      {"1\n2\n" + twoRows, "2\n" + twoRows + "8", "2 2 0 4 8"},
	two + ", 4":              {`[{"board":[[2,0],[4,8]],"answer":8},{"board":[[4]],"answer":4}]`, "2\n" + twoRows + "Output\n8\n1\n4"},
	"0 2 2/0 4 4/0 8 8":      {"- 2 2\n- 4 4\n- 8 8"},
	"0 1 2/1 2 2/2 4 4":      {"3\n,1,2\n1,2,2\n2,4,4"},
	"0 0/0 0":                {"2\n\t\n\t\n", "2\n,\n,"},
	"1 0/2 0":                {"1,\n2,"},
	"0 0/2 4":                {",\n2,4", "- -\n2 4", "\t\n2\t4", "| | |\n|--|--|\n| - | - |\n| 2 | 4 |"},
	"2 128/4 256":            {"2,128\n4,256", "2 128,\n4 256,", "2 128;4 256", "002 128;004 256"},
	"1024 2048/4096 8192":    {"1 024;2 048\n4 096;8 192", "2\n1 024;2 048\n4 096;8 192"},
	"1048576 0/0 1073741824": {"1,048,576,0\n0,1,073,741,824", "1 048 576;0\n0;1 073 741 824"},
}

func TestReadCasesAccepts(t *testing.T) {
	for want, texts := range accepted {
		for _, text := range texts {
			for _, lineBreak := range []string{"\n", "\r\n", "\r"} {
				if got := read(strings.ReplaceAll(text, "\n", lineBreak)); got != want {
					t.Errorf("%q\n got %s\nwant %s", text, got, want)
					break
				}
			}
		}
	}
}

// refused holds texts that must not be read, each with the start of its error.
var refused = [][2]string{
	{"", "found no board"},
	{"just words\n", "found no board"},
	{"\x7fELF\x02\x01\x00\x00\x00\x00", "found binary data"},
	{"PK\x03\x04", "found a workbook"},
	{"4", "line 1: found 0 rows of 4 cells, expected 4 rows"},
	{"0", `line 1: found "0", expected a size from 1 to 64`},
	{"65\n2 2", `line 1: found "65", expected a size from 1 to 64`},
	{"99999999999999999999\n2 2", `line 1: found "99999999999999999999", expected a size`},
	{strings.Repeat(strings.Repeat("0 ", 65)+"\n", 65), "line 1: found 65 cells in a row, expected at most 64"},

	// Cells that are no tiles.
	{"2\n" + twoRows + "\n1\n6\n\n2\n" + twoRows, `line 6: found "6", expected a tile`},
	{"2\n2 6\n4 8", `line 2: found "6", expected a tile`},
	{"2 -4\n4 8", `line 1: found "-4", expected a tile`},
	{"2 0\n4 −8", `line 2: found "-8", expected a tile`},
	{"2 0\n4 8.5", `line 2: found "8.5", expected a tile`},
	{"2 0\n4 2.000", `line 2: found "2.000", expected a tile`},
	{"0,2,4\n1,000,8\n2,2,0", `line 2: found "000", expected a tile`},
	{"1 024 0\n4 8", `line 1: found "024", expected a tile`},
	{"8 192;4 4", `line 1: found "192", expected a tile`},
	{"1 000;2 000\n2;4", `line 1: found "2000", expected a tile`},
	{"2 0\n4 2147483648", `line 2: found "2147483648", expected a tile`},
	{"3\n0 2 4\n4 O 8\n2 2 0", `line 3: found "O", expected a tile`},
	{"3\nO 2 4\n" + threeRows, `line 2: found "O", expected a tile`},
	{"2\n2 0\n4 B", `line 3: found "4 B", expected row 2 of the board on line 1`},
	{"NaN,2,4\n4,0,8\n2,2,0", `line 1: found "NaN", expected a tile`},
	{"B 2 4\n4 0 8\n2 2 0", `line 2: found 2 rows of 3 cells, expected 3 rows (line 1 is not one: "B 2 4")`},
	{"2\n" + twoRows + "2\n2 O\nO 4", `line 5: found "O", expected a tile`},
	{twoRows + "\n2 2 top row\n4 4 last row", `line 5: found "row", expected a tile`},
	{twoRows + "next: 6 6/6 6", `line 3: found "6", expected a tile`},
	{"[[2, 0], [4, 8], []]", `line 1: found "[]", expected a tile`},
	{"[[2, 0], [4, 8], [a, b]]", `line 1: found "b", expected a tile`},
	{"[[2, None], [4, 8]]", `line 1: found "None", expected a tile`},
	{"| a | 2 | 0 |\n| b | 4 | 8 |", `line 1: found "a", expected a tile`},
	{"3 0 2 4 6 0 8 2 2 0", `line 1: found "6", expected a tile`},

	// Sizes that disagree.
	{"3\n0 2 4\n4 8\n2 2 0", "line 3: found 2 cells, expected a row of 3 for the size on line 1"},
	{"0 2 4\n4 8 8 8\n2 2 0", "line 2: found 4 cells, expected a row of 3 like the first row, on line 1"},
	{"2\n" + threeRows, "line 2: found 3 cells, expected a row of 2"},
	{"4\n" + threeRows, "line 2: found 3 cells, expected a row of 4"},
	{"2\n" + strings.Repeat("2 2 2 2\n", 4), "line 2: found 4 cells, expected a row of 2"},
	{"입력: 4\n" + threeRows, "line 2: found 3 cells, expected a row of 4"},
	{threeRows + "Output\n8\n4\n" + twoRows, "line 7: found 2 cells, expected a row of 4"},
	{twoRows + "결과\n1\n8", "line 5: found 0 rows of 8 cells"},
	{"2\n- 2 0\n4 8", "line 2: found 3 cells, expected a row of 2"},
	{"N = 4\n" + threeRows, "line 2: found a board of size 3, expected 4 as line 1 says"},
	{`{"n": 3, "board": [[2,0],[4,8]]}`, "line 1: found a board of size 2, expected 3"},
	{"3 0 2 4 4 0 8 2", "line 1: found the size 3 and 7 cells, expected 9"},
	{"Title,,\n,,\n,2,4\n2,,2\n,,", "line 3: found lines of empty cells above and below"},
	{"[[2],\n[4]]", "line 2: found one row too many"},
	{"[[2, 0],\n[4, 8],\n[2]]", "line 3: found one row too many"},
	{"[[2], [4, 8]]", "line 1: found one row too many"},
	{"3\n0,2,4,\n4,8,\n2,2,0,", "line "},
	{"3,,\n0,2,4\n2,2,0", "line 1: found 2 rows of 3 cells, expected 3 rows"},

	// Missing rows, which must not turn into smaller boards.
	{"3\n0 2 4\n2 2 0", "line 1: found 2 rows of 3 cells, expected 3 rows"},
	{strings.Repeat("2 2 2 2\n", 3), "line 1: found 3 rows of 4 cells, expected 4 rows"},
	{strings.Repeat("2 2 2 2\n\n", 3), "line 1: found 3 rows of 4 cells"},
	{strings.Repeat("2 2 2 2 2\n", 4), "line 1: found 4 rows of 5 cells"},
	{"- 2 0\n- 4 8", "line 1: found 2 rows of 3 cells, expected 3 rows (a dash counts as an empty cell"},
	{"[[2, 2, 2, 2]]", "line 1: found 1 row of 4 cells"},
	{"[[2, 0]], [[4, 8]]", "line 1: found 1 row of 2 cells"},
	{"2 0\nNext case\n4 8", "line 1: found 1 row of 2 cells"},
	{",2,2\n4,4,", "line 1: found 2 rows of 3 cells"},
	{"| 2 | 0 |\n| - | - |", "line 1: found 1 row of 2 cells"},
	{"2\n" + twoRows + "3\n0 2 4\n2 2 0\n2\n" + twoRows, "line 7: found 1 cell, expected a row of 3"},

	// Rows and numbers that belong to no board.
	{"2\n" + twoRows + twoRows, "line 4: found one row too many"},
	{twoRows + twoRows, "line 3: found one row too many"},
	{"2\n" + twoRows + "\n2 2", "line 5: found 1 row of 2 cells"},
	{"2\n" + twoRows + "words\n2 2 2 2", "line 5: found 1 row of 4 cells"},
	{"2\n" + twoRows + "\n1 2", "line 5: found 1 row of 2 cells"},
	{"3\n" + threeRows + "2 O 2", `line 5: found "O", expected a tile`},
	{"2\n" + twoRows + "answer: 2 2", "line 4: found 1 row of 2 cells"},
	{"2 0 => 0 2\n4 8 => 4 8", `line 1: found "=>", expected a tile`},
	{"2\n" + twoRows + "3", "line 4: found 0 rows of 3 cells"},
	{twoRows + "8", "line 3: found 0 rows of 8 cells"},
	{"3\n2\n" + twoRows + "3\n" + threeRows, "line 1: found 2 boards, expected 3 as this count says"},
	{"1\n2\n" + twoRows + "3\n" + threeRows, "line 1: found 2 boards, expected 1 as this count says"},
	{"2\n" + twoRows + "8\n3\n" + threeRows, "line 5: found no bare answer after this board"},
}

func TestReadCasesRefuses(t *testing.T) {
	for _, c := range refused {
		if got := read(c[0]); !strings.HasPrefix(got, c[1]) {
			t.Errorf("%.200q\n got %.200s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestSmallThingsAreCounted(t *testing.T) {
	for want, text := range map[string]string{
		"line 2000001: found more than 1000000 boards": strings.Repeat("1\n2\n", 1_000_001),
		"line 4000001: found more than 4000000 rows":   strings.Repeat("2\n2 2\n2 2\n", 100_000) + strings.Repeat("2\n", 3_700_001),
		"line 2: found more than 4 MiB in one line":    "\n" + strings.Repeat(",", 4<<20+1),
	} {
		if got := read(text); !strings.HasPrefix(got, want) {
			t.Errorf("got %.100s, want %s", got, want)
		}
	}
}

func TestEveryTileMayGroupItsThousands(t *testing.T) {
	for tile := 1024; tile <= board.MaxStartTile; tile *= 2 {
		grouped := message.NewPrinter(language.English).Sprintf("%d", tile)
		if got, want := read("2,"+grouped+"\n"+grouped+",128"), fmt.Sprintf("2 %d/%[1]d 128", tile); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCasesKnowTheirLines(t *testing.T) {
	cases, err := board.ReadCases(strings.NewReader("title\r\n2\r\n2 0\r\n4 8\r\n\r\n[[2,\r\n0], [4,\r\n8]]\r\nnext\r\n2 0/4 8"))
	var lines []int
	for _, c := range cases {
		lines = append(lines, c.Line)
	}
	if want := []int{2, 6, 10}; err != nil || !slices.Equal(lines, want) {
		t.Errorf("got lines %v and error %v, want %v", lines, err, want)
	}
}

// endless is a text that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = ' '
	}
	return len(p), nil
}

func TestReadCasesStopsAtItsLimit(t *testing.T) {
	const limit = 16 << 20
	padded := func() io.Reader { return io.MultiReader(strings.NewReader(twoRows), endless{}) }
	if _, err := board.ReadCases(io.LimitReader(padded(), limit)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := board.ReadCases(padded()); err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Errorf("past the limit: got error %v", err)
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		two: two, "2/" + two: two, " 2, 0 / 4, 8 /": two, "2,/4,8": two, "[[2,0],[4,8]]": two, "2 0 4 8": two, "２ ０／４ ８": two,
		"// 2 0\n// 4 8": two, "4": "4", "1/4": "4", "0": "0",
	} {
		if b, err := board.Parse(text); err != nil || b.String() != want {
			t.Errorf("%q: got %v and error %v, want %s", text, b, err, want)
		}
	}
	for _, text := range []string{"", "3", "2 2/4", "2 2/4 4/8 8", two + "/2/" + two} {
		if b, err := board.Parse(text); err == nil {
			t.Errorf("%q: got %v, want an error", text, b)
		}
	}
}

func BenchmarkReadCases(b *testing.B) {
	text := strings.Repeat("20\n"+strings.Repeat(strings.Repeat("0 2 16 128 1024 ", 4)+"\n", 20), 1000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := board.ReadCases(strings.NewReader(text)); err != nil {
			b.Fatal(err)
		}
	}
}
