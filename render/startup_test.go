package render_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// This test's own program stands for any that imports render. The cache is left to the
// command's tests; here it only matters that go-graphviz never turns to the shared folder.
func TestImportingRenderLeavesTheTemporaryFolderAlone(t *testing.T) {
	if want := os.Getenv("WANT_TEMP"); want != "" {
		if got := os.TempDir(); got != want {
			t.Errorf("the temporary folder is now %s, want %s", got, want)
		}
		return
	}
	temp := t.TempDir()
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), "TMPDIR="+temp, "TMP="+temp, "WANT_TEMP="+temp)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if _, err := os.Stat(filepath.Join(temp, "go-graphviz")); err == nil {
		t.Error("go-graphviz made its own cache, which panics at start-up for the next user")
	}
}
