package scene

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// Row sets parts side by side. It skips those that have no size.
func Row(align Align, gap float64, parts ...Scene) Scene {
	var row Scene
	for _, part := range parts {
		row.H = max(row.H, part.H)
	}
	x := 0.0
	for _, part := range parts {
		if part.W > 0 || part.H > 0 {
			row.Place(part, x, float64(align)*(row.H-part.H))
			x += part.W + gap
		}
	}
	return row
}

// Column sets parts one below another. It skips those that have no size.
func Column(align Align, gap float64, parts ...Scene) Scene {
	var column Scene
	for _, part := range parts {
		column.W = max(column.W, part.W)
	}
	y := 0.0
	for _, part := range parts {
		if part.W > 0 || part.H > 0 {
			column.Place(part, float64(align)*(column.W-part.W), y)
			y += part.H + gap
		}
	}
	return column
}

// Flow sets parts in rows of at most some width, as words are set in lines.
func Flow(align Align, width, gapX, gapY float64, parts ...Scene) Scene {
	var rows []Scene
	for len(parts) > 0 {
		count, used := 1, parts[0].W
		for ; count < len(parts) && used+gapX+parts[count].W <= width; count++ {
			used += gapX + parts[count].W
		}
		rows, parts = append(rows, Row(Start, gapX, parts[:count]...)), parts[count:]
	}
	return Column(align, gapY, rows...)
}

// Centered returns the scene in the middle of one that is at least w by h.
func (s Scene) Centered(w, h float64) Scene {
	outer := Scene{W: max(w, s.W), H: max(h, s.H), Alt: s.Alt}
	s.Alt = ""
	outer.Place(s, (outer.W-s.W)/2, (outer.H-s.H)/2)
	return outer
}

// Padded returns the scene with x more room on its left and right, and y above and below.
func (s Scene) Padded(x, y float64) Scene { return s.Centered(s.W+2*x, s.H+2*y) }

// Scaled returns the scene enlarged by a factor.
func (s Scene) Scaled(factor float64) Scene {
	outer := Scene{W: s.W * factor, H: s.H * factor, Alt: s.Alt}
	s.Alt = ""
	outer.Add(Group{Scene: s, Scale: factor})
	return outer
}

// Boxed returns the scene on a rectangle of its own size.
func (s Scene) Boxed(style Style, radius float64) Scene {
	s.Items = append([]Item{Rect{W: s.W, H: s.H, Radius: radius, Style: style}}, s.Items...)
	return s
}

// Faint returns the scene in pale colours, as something that is not there.
func (s Scene) Faint() Scene {
	pale := func(style Style) Style {
		if style.Fill != theme.None && style.Fill != theme.Paper {
			style.Fill = theme.Panel
		}
		if style.Stroke != theme.None {
			style.Stroke = theme.Grid
		}
		return style
	}
	s.Items = slices.Clone(s.Items)
	for i, item := range s.Items {
		switch item := item.(type) {
		case Group:
			item.Scene = item.Faint()
			s.Items[i] = item
		case Rect:
			item.Style = pale(item.Style)
			s.Items[i] = item
		case Path:
			item.Style = pale(item.Style)
			s.Items[i] = item
		case Mosaic:
			item.Fill = theme.Panel
			s.Items[i] = item
		case Text:
			item.Color, item.Bold = theme.Line, false
			s.Items[i] = item
		}
	}
	return s
}
