package probe

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a word, a literal or a mark of C, C++ or Java.
type token struct {
	text        string
	line, start int
	branches    bool // it is a macro that holds a test
}

type tokens []token

var (
	tokenPattern = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|(?m:^[ \t]*#(?:.*\\\n)*.*)|(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|\d[\w.']*|` +
		`'(?:\\.|[^'\\\n])*'|[\pL_$][\pL\d_$]*|::|->|<<=?|>>+=?|[-+*/%&|^<>=!]=|&&|\|\||\+\+|--|\S`)
	loopMacro = regexp.MustCompile(`^#\s*define\s+(\w+)\(.*?\)\s*for\s*\([^{]*$`)
	testMacro = regexp.MustCompile(`(?s)^#\s*define\s+(\w+)\b.*(\?|&&|\|\||\bif\b)`)
)

// tokenize leaves out comments and the preprocessor's lines. A macro for the head of a loop, as in rep(i, n), becomes for.
func tokenize(text string) (all tokens) {
	line, counted, loops, tests := 1, 0, map[string]bool{}, map[string]bool{}
	for _, span := range tokenPattern.FindAllStringIndex(text, -1) {
		line += strings.Count(text[counted:span[0]], "\n")
		counted = span[0]
		word := strings.TrimSpace(text[span[0]:span[1]])
		switch {
		case strings.HasPrefix(word, "#"):
			if macro := loopMacro.FindStringSubmatch(word); macro != nil {
				loops[macro[1]] = true
			}
			if macro := testMacro.FindStringSubmatch(word); macro != nil {
				tests[macro[1]] = true
			}
		case loops[word] && strings.HasPrefix(strings.TrimLeft(text[span[1]:], " "), "("):
			all = append(all, token{"for", line, span[0], tests[word]})
		case !strings.HasPrefix(word, "//") && !strings.HasPrefix(word, "/*"):
			all = append(all, token{word, line, span[0], tests[word]})
		}
	}
	return all
}

// at returns the text of a token, or nothing past either end.
func (t tokens) at(i int) string {
	if i < 0 || i >= len(t) {
		return ""
	}
	return t[i].text
}

// is reports whether the token at i is one of some words.
func (t tokens) is(i int, words ...string) bool { return slices.Contains(words, t.at(i)) }

func (t tokens) count(words ...string) (count int) {
	for i := range t {
		if t.is(i, words...) {
			count++
		}
	}
	return count
}

// afterLine returns the index of the first token below a line.
func (t tokens) afterLine(line int) int {
	i, _ := slices.BinarySearchFunc(t, line+1, func(t token, line int) int { return t.line - line })
	return i
}

func (t tokens) onLine(line int) tokens { return t[t.afterLine(line-1):t.afterLine(line)] }

// after returns the index that follows the token at i, or its partner if it opens a bracket.
func (t tokens) after(i int) int {
	for depth := 0; i < len(t); i++ {
		switch t[i].text {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		if depth <= 0 {
			return i + 1
		}
	}
	return len(t)
}

// afterTypeArguments skips the <N - 1> of solve<N - 1>(x), if i is at such a list.
func (t tokens) afterTypeArguments(i int) int {
	for k, depth := i, 0; t.at(i) == "<" && !t.is(k, "", ";", ")", "{", "&&", "||"); k++ {
		switch t.at(k) {
		case "<":
			depth++
		case ">", ">>", ">>>":
			depth -= len(t.at(k))
		}
		if depth == 0 {
			return k + 1
		}
	}
	return i
}

// afterExpression returns the index of the semicolon or the closing bracket that ends the expression around i.
func (t tokens) afterExpression(i int) int {
	for !t.is(i, "", ";", ")", "]", "}") {
		i = t.after(i)
	}
	return i
}

// afterStatement returns the index that follows the statement that starts at i.
func (t tokens) afterStatement(i int) int {
	switch t.at(i) {
	case "{":
		return t.after(i)
	case "for", "while", "switch":
		return t.afterStatement(t.after(i + 1))
	case "do":
		return min(len(t), t.after(t.afterStatement(i+1)+1)+1)
	case "try", "catch", "finally":
		end := t.after(i + 1)
		if t.at(i+1) == "(" {
			end = t.after(end)
		}
		if t.is(end, "catch", "finally") {
			return t.afterStatement(end)
		}
		return end
	case "if":
		end := t.afterStatement(t.after(i + 1))
		if t.at(end) == "else" {
			return t.afterStatement(end + 1)
		}
		return end
	}
	for i < len(t) && t.at(i) != ";" && t.at(i) != "}" {
		i = t.after(i)
	}
	if t.at(i) == ";" {
		i++
	}
	return i
}

// String returns the tokens on one line, with a space wherever the source has any.
func (t tokens) String() string {
	var text strings.Builder
	for i, word := range t {
		if i > 0 && word.start > t[i-1].start+len(t[i-1].text) {
			text.WriteByte(' ')
		}
		text.WriteString(word.text)
	}
	return text.String()
}

func isName(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return first == '_' || first == '$' || unicode.IsLetter(first)
}
