package msg

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"
)

var (
	action   = regexp.MustCompile(`\{\{.*?\}\}|\{\w+\}`)
	longWord = regexp.MustCompile(`[a-z]{3,} [a-z]{3,}`)
)

func TestNoMessageLacksATranslation(t *testing.T) {
	english, korean := catalogue()[English], catalogue()[Korean]
	for _, key := range slices.Concat(slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(korean))) {
		if english[key] == "" || korean[key] == "" {
			t.Errorf("%s is missing in one language", key)
			continue
		}
		For(English).template(key) // panics on bad syntax
		For(Korean).template(key)
		isHangul := func(r rune) bool { return unicode.Is(unicode.Hangul, r) }
		if longWord.MatchString(action.ReplaceAllString(english[key], "")) && !strings.ContainsFunc(korean[key], isHangul) {
			t.Errorf("%s is not translated: %s", key, korean[key])
		}
	}
}

func TestEveryKeyInTheCodeHasAMessage(t *testing.T) {
	const renderers = "../.."
	keys := 0
	err := fs.WalkDir(os.DirFS(renderers), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), renderers+"/"+name, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if key, found := literalKey(node); found {
				if keys++; !For(English).Has(key) {
					t.Errorf("%s uses %s, which has no message", name, key)
				}
			}
		}
		return nil
	})
	if err != nil || keys == 0 {
		t.Fatalf("found %d keys, error %v", keys, err)
	}
}

var keyShape = regexp.MustCompile(`^[a-z-]+(\.[a-zA-Z-]+)+$`)

// literalKey returns the key of a call such as p.Text("some.key", ...).
func literalKey(node ast.Node) (string, bool) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall || len(call.Args) == 0 {
		return "", false
	}
	method, isMethod := call.Fun.(*ast.SelectorExpr)
	literal, isLiteral := call.Args[0].(*ast.BasicLit)
	if !isMethod || !isLiteral || method.Sel.Name != "Text" {
		return "", false
	}
	key, _ := strconv.Unquote(literal.Value)
	return key, keyShape.MatchString(key)
}

func TestAKeyMayStandOnce(t *testing.T) {
	file := &fstest.MapFile{Data: []byte("[a.b]\nen = 'x'")}
	if _, err := load(fstest.MapFS{"messages/1.toml": file, "messages/2.toml": file}); err == nil {
		t.Error("two files may define one message")
	}
}

func TestParticles(t *testing.T) {
	for _, c := range []struct {
		value          any
		particle, want string
	}{
		{2, "을", "2를"}, {8, "을", "8을"}, {16, "이", "16이"}, {64, "이", "64가"}, {1024, "은", "1024는"}, {40, "과", "40과"},
		{8, "으로", "8로"}, {16, "으로", "16으로"}, {32, "으로", "32로"}, {1, "으로", "1로"},
		{"타일", "으로", "타일로"}, {"보드", "을", "보드를"}, {"왼쪽(←)", "으로", "왼쪽(←)으로"}, {"**8**", "을", "**8**을"},
		{"(2,4)", "과", "(2,4)와"}, {"(1,3)", "과", "(1,3)과"}, {"↑ ←", "을", "↑ ←을"}, {"↑ ← (UL)", "으로", "↑ ← (UL)로"}, {"↑ (U)", "은", "↑ (U)는"},
	} {
		if got, err := withParticle(c.particle, c.value); err != nil || got != c.want {
			t.Errorf("got %s (%v), want %s", got, err, c.want)
		}
	}
}

func TestCounts(t *testing.T) {
	for n, want := range map[int]string{-100: "-100 nodes", -1000: "-1,000 nodes", 0: "0 nodes", 1: "1 node", 999: "999 nodes", 1365: "1,365 nodes", 1398101: "1,398,101 nodes"} {
		if got := count(n, "node"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOrdinalsAreWordsUpToTwenty(t *testing.T) {
	for n, want := range map[int]string{1: "첫 번째", 2: "두 번째", 20: "스무 번째", 21: "21번째", 1200: "1,200번째"} {
		if got := For(Korean).ordinal(n); got != want {
			t.Errorf("ordinal(%d) = %q, want %q", n, got, want)
		}
	}
}
