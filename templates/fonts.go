//go:build !js

package templates

import "embed"

//go:embed fonts/*.ttf
var fonts embed.FS

// Font returns a file of the folder fonts.
func Font(name string) ([]byte, error) { return fonts.ReadFile("fonts/" + name) }
