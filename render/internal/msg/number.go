package msg

import (
	"fmt"
	"strings"
)

// Number gives a count with commas between its thousands, as both languages write it.
func Number[N ~int | ~int64](n N) string { return number(n) }

func number(n any) string {
	digits := fmt.Sprintf("%d", n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// ordinal goes up to the most moves that a line can have.
func (p *Printer) ordinal(n int) string { return strings.Split(p.Text("ordinals"), ", ")[n-1] }

func count(n any, noun string) string { return number(n) + " " + pick(n, noun, noun+"s") }

func pick(n any, singular, plural string) string {
	if number(n) == "1" {
		return singular
	}
	return plural
}
