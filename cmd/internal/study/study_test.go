package study

import (
	"io"
	"strings"
	"testing"
)

// A typedInput ends once, as what is typed at a terminal does.
type typedInput struct {
	io.Reader
	ends int
}

func (in *typedInput) Read(p []byte) (int, error) {
	n, err := in.Reader.Read(p)
	if err != nil {
		in.ends++
	}
	return n, err
}

func TestTypedInputNeedsOneCtrlD(t *testing.T) {
	for text, want := range map[string]string{"2\n2 2\n4 4\n": "8\n", "\ufeffqueens 6\r\n": "4\n"} {
		in, answer := &typedInput{Reader: strings.NewReader(text)}, new(strings.Builder)
		s, err := usual.Open(Options{Command: "solve"}, Input{Reader: in})
		if err == nil {
			err = s.Write(t.Context(), Destination{Format: Text, Create: func(_ string, fill func(io.Writer) error) error { return fill(answer) }})
		}
		if err != nil || answer.String() != want || in.ends != 1 {
			t.Errorf("%q gives %q and error %v after %d ends; want %q after 1", text, answer, err, in.ends, want)
		}
	}
}

func TestACopyOfOptionsSharesNothing(t *testing.T) {
	o := Options{Command: "report"}
	if err := o.Set("sections", "tree"); err != nil {
		t.Fatal(err)
	}
	more := o
	if err := more.setAll(map[string]string{"sections": "answer", "depth": "2"}); err != nil {
		t.Fatal(err)
	}
	if own, added := strings.Join(o.document.Sections, " "), strings.Join(more.document.Sections, " "); o.has("depth") || own != "tree" || added != "tree answer" {
		t.Errorf("the options have the sections %q and %v, and their copy %q", own, o.given, added)
	}
}
