package advice

import (
	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/trace/facts"
)

// Catalogue lists mistakes.
func (w Writer) Catalogue(mistakes []facts.Mistake) page.Page {
	return w.page("catalogue", struct {
		Writer
		Mistakes []facts.Mistake
	}{w, mistakes})
}

// Mistake explains one mistake.
func (w Writer) Mistake(m facts.Mistake) page.Page {
	return w.page("mistake", struct {
		Writer
		Entry  facts.Mistake
		Replay replayView
	}{w, m, replayView{w, m.Replay, m.Name, m.Want, m.Got}})
}

// Diagnosis explains a wrong trace's fault.
func (w Writer) Diagnosis(d facts.Diagnosis) page.Page {
	return w.page("verdict", struct {
		Writer
		facts.Diagnosis
	}{w, d})
}
