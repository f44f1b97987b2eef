// Package templates embeds the text and assets that the renderers use: page
// templates, messages in every language, style sheets, scripts and the font.
package templates

import "embed"

// FS holds the files. Their names and contents serve the render package and may change in any release.
//
//go:embed */*
var FS embed.FS
