package render

import (
	"context"
	"errors"
	"io"

	"github.com/tiletree/tiletree/render/internal/document/deck"
	"github.com/tiletree/tiletree/render/internal/paint/pdf"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A Lecture is what slides are made from: Searches, or else a 2048 search's Trees and Explanation.
// The slides that need another field are left out without it.
type Lecture struct {
	// Searches and Trees hold one search under ever more rules: with none, with the first, with the first two, and so on.
	// Any but the last may be missing.
	Searches []search.Tree
	Trees    []*trace.Tree
	Growth   facts.Growth

	Explanation facts.Explanation
	// Shallow is the unpruned search of the same board, a move or two deep, on which the order of visits is shown.
	Shallow *trace.Tree
	// Faulty is a search with a mistake of the catalogue, and Reach gives its right answer.
	Faulty *trace.Tree
	Reach  facts.Reach

	Theme Theme

	// LeftOut, if set, gets the title of each slide that is dropped because its figure cannot be made legible.
	LeftOut func(title string)
}

// SlidesPDF writes a lecture as pages of 1920×1080 pixels, with no text under [LegibleText]. Of the options, it heeds Options and Sections.
func SlidesPDF(ctx context.Context, w io.Writer, l Lecture, o DocumentOptions) error {
	d, err := l.deck(ctx, o)
	if err != nil {
		return err
	}
	return pdf.Write(ctx, w, d.Pages(), d.Palette)
}

// SlidesMarp writes the same slides as Markdown for Marp, with speaker notes. The options need SaveFigure.
func SlidesMarp(ctx context.Context, w io.Writer, l Lecture, o DocumentOptions) error {
	if o.SaveFigure == nil {
		return errors.New("slides in Markdown need a place for their figures: set SaveFigure")
	}
	d, err := l.deck(ctx, o)
	if err != nil {
		return err
	}
	o.Format, o.Sections = Markdown, nil
	return o.write(w, d.Marp())
}

func (l Lecture) deck(ctx context.Context, o DocumentOptions) (deck.Deck, error) {
	if len(l.Searches)+len(l.Trees) == 0 {
		return deck.Deck{}, errors.New("a lecture needs a search")
	}
	if err := oneOf("theme", string(l.Theme)); err != nil {
		return deck.Deck{}, err
	}
	options := deck.Options{Printer: o.printer(), Palette: palettes[l.Theme], Title: o.Title, Sections: o.Sections, LeftOut: l.LeftOut}
	if len(l.Searches) > 0 {
		return deck.OfSearch(ctx, l.Searches, l.Growth, options)
	}
	return deck.OfBoards(ctx, deck.Boards{
		Searches: l.Trees, Growth: l.Growth, Explanation: l.Explanation, Shallow: l.Shallow, Faulty: l.Faulty, Reach: l.Reach,
	}, options)
}
