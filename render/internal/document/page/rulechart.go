package page

import (
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// Visited words the nodes that a search visits under some rules. A nil count is one past the limit on traced nodes.
func Visited(printer *msg.Printer, count *int64) string {
	if count == nil {
		return printer.Text("pruning.past-limit")
	}
	return msg.Number(*count)
}

// VisitedBar shows such a count as a share of the full tree.
func VisitedBar(printer *msg.Printer, label string, count *int64, full int64, color theme.Color) Bar {
	bar := Bar{Label: label, Count: Visited(printer, count), Color: color}
	if count != nil {
		bar.Share = float64(*count) / float64(full)
	}
	return bar
}
