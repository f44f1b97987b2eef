package probe

import (
	"regexp"
	"slices"
	"strings"
)

// A token is a word, a literal or a mark of C, C++ or Java.
type token struct {
	text        string
	line, start int
}

type tokens []token

var tokenPattern = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|(?m:^[ \t]*#(?:.*\\\n)*.*)|"(?:\\.|[^"\\\n])*"|\d[\w.']*|'(?:\\.|[^'\\\n])*'|[\pL_$][\pL\d_$]*|::|->|[<>=!]=|&&|\|\||\S`)

// tokenize leaves out comments and the preprocessor's lines.
func tokenize(text string) (all tokens) {
	line, counted := 1, 0
	for _, span := range tokenPattern.FindAllStringIndex(text, -1) {
		line += strings.Count(text[counted:span[0]], "\n")
		counted = span[0]
		word := strings.TrimSpace(text[span[0]:span[1]])
		if !strings.HasPrefix(word, "//") && !strings.HasPrefix(word, "/*") && !strings.HasPrefix(word, "#") {
			all = append(all, token{word, line, span[0]})
		}
	}
	return all
}

// at gives the text of a token, or nothing past either end.
func (t tokens) at(i int) string {
	if i < 0 || i >= len(t) {
		return ""
	}
	return t[i].text
}

// after gives the index that follows the token at i, or its partner if it opens a bracket.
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
	for k, depth := i, 0; t.at(i) == "<" && !slices.Contains([]string{"", ";", ")", "{", "&&", "||"}, t.at(k)); k++ {
		switch t.at(k) {
		case "<":
			depth++
		case ">":
			depth--
		}
		if depth == 0 {
			return k + 1
		}
	}
	return i
}

// afterStatement gives the index that follows the statement that starts at i.
func (t tokens) afterStatement(i int) int {
	switch t.at(i) {
	case "{":
		return t.after(i)
	case "for", "while", "switch":
		return t.afterStatement(t.after(i + 1))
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

// String gives the tokens on one line, with a space wherever the source has any.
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
