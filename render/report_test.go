package render_test

import (
	"io"
	"testing"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace"
)

func TestReportRefusesPartsThatDoNotBelongTogether(t *testing.T) {
	for _, parts := range []render.Walkthrough{{}, {Tree: new(trace.Tree)}} {
		if render.Report(io.Discard, parts, render.DocumentOptions{}) == nil || render.Worksheet(io.Discard, parts, render.DocumentOptions{}) == nil {
			t.Errorf("%+v makes a report", parts)
		}
	}
}
