package launch_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
)

// In each program, down is watched, and twice is called on line 7 and sets x on line 3.
var steppedPrograms = []struct{ file, needs, text string }{
	{"mine.py", "python3", `
def twice(k):
    x = 2 * k
    return x
def down(k):
    if k: down(k - 1)
    twice(k + 10)
down(2)`},
	{"mine.c", "gdb", `
int twice(int k) {
  int x = 2 * k;
  return x; }
void down(int k) {
  if (k) down(k - 1);
  twice(k + 10);
}
int main(void) { down(2); }`},
	{"Main.java", "javac", `public class Main {
  static int twice(int k) {
    int x = 2 * k;
    return x; }
  static void down(int k) {
    if (k > 0) down(k - 1);
    twice(k + 10);
  }
  public static void main(String[] words) { down(2); } }`},
}

func TestStepsComeOnlyInTheStretchesAskedFor(t *testing.T) {
	for _, program := range steppedPrograms {
		t.Run(program.file, func(t *testing.T) {
			t.Parallel()
			if _, err := exec.LookPath(program.needs); err != nil && os.Getenv("CI") == "" {
				t.Skipf("this test needs %s", program.needs)
			}
			// After three calls and one return, down(1) goes on.
			got := stepsOf(t, program.file, program.text, []int{4, 5})
			if want := []string{"twice:4 x=22"}; !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

// stepsOf returns the steps at which x has a value.
func stepsOf(t *testing.T, file, text string, stretches []int) (steps []string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), file)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	args, remove, err := launch.Build(t.Context(), []string{path}, launch.ForWatching)
	if err != nil {
		t.Fatal(err)
	}
	defer remove()
	choose := func(all []*probe.Function) []probe.Watch {
		down := slices.IndexFunc(all, func(f *probe.Function) bool { return f.Name == "down" })
		return []probe.Watch{{Function: all[down]}, {Steps: stretches}}
	}
	ending, err := launch.Runner(child.Command{Args: args})(t.Context(), choose, func(e probe.Event) error {
		for _, v := range e.Variables {
			if e.Kind == probe.Stepped && v.Name == "x" {
				steps = append(steps, fmt.Sprintf("%s:%d x=%s", e.Step.Function, e.Step.Line, v.Value))
			}
		}
		return nil
	})
	if err != nil || ending.Failure != nil {
		t.Fatal(err, ending)
	}
	return slices.Compact(steps)
}
