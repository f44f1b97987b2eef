package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestUpdateReplacesOnlyTheTable(t *testing.T) {
	page := filepath.Join(t.TempDir(), "page.md")
	if err := os.WriteFile(page, []byte("above\n"+tableStart+"stale\n"+tableEnd+"\nbelow\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	quick, slow := result{time: 80 * time.Millisecond, peak: 30e6}, result{time: 1600 * time.Millisecond}
	if err := update(page, table([]row{{"a", quick, "rival", slow, "6×"}, {"b", slow, "rival", quick, ""}, {work: "c", ours: quick, rivalName: "absent"}})); err != nil {
		t.Fatal(err)
	}
	const want = `| a | 80 ms | 30 MB | rival, 1.60 s | 20.0× faster | 6× |
| b | 1.60 s |  | rival, 80 ms | 20.0× as long |  |
| c | 80 ms | 30 MB |  |  |  |
` + tableEnd + "\nbelow\n"
	got, err := os.ReadFile(page)
	if err != nil || !strings.HasPrefix(string(got), "above\n"+tableStart+"| work |") || !strings.HasSuffix(string(got), want) {
		t.Errorf("got\n%s\nand error %v, want the end\n%s", got, err, want)
	}
}
