package theme

import (
	"fmt"
	"strings"
)

// Var gives the CSS expression for a colour on a page that includes [StyleSheet].
func (c Color) Var() string { return "var(--tt-" + c.String() + ")" }

// Declarations gives a palette as the CSS custom properties that [Color.Var] refers to.
func (p *Palette) Declarations() string {
	var css strings.Builder
	for _, c := range Colors() {
		fmt.Fprintf(&css, "--tt-%s:%s;", c, p[c])
	}
	return css.String()
}

// StyleSheet makes a page's colours follow the reader: light, dark, or grey on paper.
func StyleSheet() string {
	return fmt.Sprintf(":root{%s}\n@media (prefers-color-scheme:dark){:root{%s}}\n@media print{:root{%s}}\n",
		Light.Declarations(), Dark.Declarations(), Print.Declarations())
}
