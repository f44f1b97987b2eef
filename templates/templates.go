// Package templates embeds the text and assets that the renderers use: page
// templates, messages in every language, style sheets, scripts and the font.
package templates

import "embed"

// FS holds the files. They are raw material for the render package, not an interface of their own.
//
//go:embed */*
var FS embed.FS
