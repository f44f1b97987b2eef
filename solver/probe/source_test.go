package probe

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSourcesFromKoreanWindowsAreRead(t *testing.T) {
	for _, saved := range []string{"\xff\xfe/\x00/\x00 \x00\x38\xd0\r\x00\n\x00", "\uFEFF// 퀸\r\n"} {
		path := filepath.Join(t.TempDir(), "main.cpp")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := readSource(path); got != "// 퀸\n" {
			t.Errorf("read %q as %q", saved, got)
		}
	}
}
