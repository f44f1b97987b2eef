package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/klauspost/cpuid/v2"
)

const (
	tableStart = "<!-- bench -->\n"
	tableEnd   = "<!-- /bench -->"
)

func table(rows []row) string {
	var text strings.Builder
	text.WriteString("| work | time | peak memory | compared with | ratio | target |\n|---|--:|--:|---|---|---|\n")
	for _, r := range rows {
		var memory, rival, ratio string
		if r.ours.peak > 0 {
			memory = fmt.Sprintf("%.0f MB", float64(r.ours.peak)/1e6)
		}
		if r.rival.time > 0 {
			rival, ratio = r.rivalName+", "+duration(r.rival.time), compare(r.ours.time, r.rival.time)
		}
		fmt.Fprintf(&text, "| %s | %s | %s | %s | %s | %s |\n", r.work, duration(r.ours.time), memory, rival, ratio, r.target)
	}
	return text.String()
}

func duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.0f ms", 1000*d.Seconds())
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

func compare(ours, rival time.Duration) string {
	if ours < rival {
		return fmt.Sprintf("%.1f× faster", rival.Seconds()/ours.Seconds())
	}
	return fmt.Sprintf("%.1f× as long", ours.Seconds()/rival.Seconds())
}

func (b *bench) conditions() string {
	boards := "the seeded boards"
	if b.boards != "" {
		boards = "boards given with `-boards`"
	}
	return fmt.Sprintf("Measured on %d cores of %s (%s/%s, %s), on %s, with `-runs %d`.\n",
		runtime.NumCPU(), cpuid.CPU.BrandName, runtime.GOOS, runtime.GOARCH, runtime.Version(), boards, b.runs)
}

// update replaces what stands between a page's two marks.
func update(page, text string) error {
	old, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(old), tableStart)
	_, after, marked := strings.Cut(rest, tableEnd)
	if !marked {
		return fmt.Errorf("%s has no place for the table: expected %q and then %q", page, tableStart, tableEnd)
	}
	return os.WriteFile(page, []byte(before+tableStart+text+tableEnd+after), 0o644)
}
