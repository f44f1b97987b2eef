package boardview

import (
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// lowerPart gives a move's four options, and under the start says what they are.
func (v pathView) lowerPart(s stop, width float64) scene.Scene {
	const height = 26
	if s.step == nil {
		return scene.Paragraph(v.Say("path.options"), scene.Quiet, width, scene.Middle).Centered(width, 2*height+optionGap)
	}
	chipWidth := (width - optionGap) / 2
	if chipWidth < v.optionWidth()-0.01 {
		chipWidth = width
	}
	var chips []scene.Scene
	for _, d := range board.Dirs() {
		style, font := v.optionLook(s, d)
		chips = append(chips, scene.Label(optionText(s.step, d), font).Centered(chipWidth, height).Boxed(style, 4))
	}
	options := scene.Flow(scene.Start, width+1, optionGap, optionGap, chips...)
	if !s.lost {
		return options
	}
	return scene.Column(scene.Middle, 4, options,
		scene.Paragraph(v.Say("path.lost", "Answer", v.Answer), scene.Strong.In(theme.Alert), width, scene.Middle))
}

var winningStyle = scene.Style{Fill: theme.AccentSoft, Stroke: theme.Accent, Width: 1}

func (v pathView) optionLook(s stop, d board.Dir) (scene.Style, scene.Font) {
	switch {
	case d == s.step.Dir && s.lost:
		return scene.Style{Fill: theme.Alert}, scene.Strong.In(theme.OnStrong)
	case d == s.step.Dir && s.step.Options[d] < v.Answer:
		return scene.Style{Fill: theme.Muted}, scene.Strong.In(theme.OnStrong)
	case d == s.step.Dir:
		return scene.Style{Fill: theme.Accent}, scene.Strong.In(theme.OnStrong)
	case s.step.Options[d] == v.Answer:
		return winningStyle, scene.Strong.In(theme.Accent)
	}
	return scene.Style{Fill: theme.Panel, Stroke: theme.Grid, Width: 0.5}, scene.Quiet
}

func (v pathView) stripKeys(stops []stop) []sheet.Key {
	var merges, setups, alternatives bool
	for _, s := range stops[1:] {
		merges, setups = merges || len(s.made) > 0, setups || len(s.made) == 0 && s.step.Changed
		for d, value := range s.step.Options {
			alternatives = alternatives || d != s.step.Dir && value == v.Answer
		}
	}
	var keys []sheet.Key
	if setups {
		keys = append(keys, sheet.SignKey(v.Say("path.setup"), v.Say("key.setup")))
	}
	if merges {
		ringed := sheet.Swatch(scene.Style{Fill: theme.Accent}).Scaled(0.75).Padded(3, 3).Boxed(scene.Style{Stroke: theme.Accent, Width: 1.6}, 5)
		keys = append(keys, sheet.Key{Sample: ringed, Words: v.Say("key.made")})
	}
	if alternatives {
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(winningStyle), Words: v.Say("key.alternative", "Answer", v.Answer)})
	}
	return keys
}
