// Package templates embeds the text and assets that the renderers use: page
// templates, messages in every language, style sheets, scripts and the font.
package templates

import "embed"

// FS holds the files, but for the fonts, which [Font] returns, and the folder site, which only .ci/site reads.
// They are raw material for the render package, not an interface of their own.
//
//go:embed */*.toml */*.tmpl */*.css explorer
var FS embed.FS
