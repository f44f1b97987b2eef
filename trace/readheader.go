package trace

import (
	"fmt"

	"github.com/tiletree/tiletree/trace/board"
)

// checkVersion goes first, since a later version may give the other fields new meanings.
func checkVersion(line []byte) error {
	var record struct {
		Format  string        `json:"format"`
		Version optional[int] `json:"version"`
	}
	switch err := decode(line, &record); {
	case err != nil:
		return err
	case record.Format != formatName:
		return fmt.Errorf("found format %q, expected %q", record.Format, formatName)
	case !record.Version.given:
		return missingField("header", "version")
	case record.Version.value > formatVersion:
		return fmt.Errorf("the trace has format version %d, and this tiletree reads up to version %d: install a newer one",
			record.Version.value, formatVersion)
	case record.Version.value < 1:
		return fmt.Errorf("found version %d, expected %d", record.Version.value, formatVersion)
	}
	return nil
}

// parseHeader also reports whether the trace's boards are turned, as a rotating program holds them.
func parseHeader(line []byte) (h Header, turned bool, err error) {
	if err = checkVersion(line); err != nil {
		return h, false, err
	}
	var record headerRecord
	if err = decode(line, &record); err != nil {
		return h, false, err
	}
	h = Header{Size: record.Size.value, OwnPruning: !record.Prune.given, Mistake: record.Mistake}
	h.Settings, err = record.settings()
	return h, record.Boards == "turned", err
}

func (r headerRecord) settings() (s Settings, err error) {
	if !r.Depth.given {
		return s, missingField("header", "depth")
	}
	s.Depth = r.Depth.value
	usualStyle := Copy
	switch r.Boards {
	case "":
	case "turned":
		usualStyle = Rotate
	default:
		return s, fmt.Errorf(`field "boards": found %q, expected "turned"`, r.Boards)
	}
	if s.Style, err = ParseStyle(r.Style.or(usualStyle.String())); err != nil {
		return s, err
	}
	if usualStyle == Rotate && s.Style != Rotate {
		return s, fmt.Errorf("turned boards belong to the rotate style, not to %s", s.Style)
	}
	if r.Order.given {
		if s.Order, err = board.ParseLine(r.Order.value); err != nil {
			return s, fmt.Errorf(`field "order": %w`, err)
		}
	}
	for _, name := range r.Prune.value {
		rule, err := parseRule(name)
		if err != nil {
			return s, err
		}
		s.Prune |= RulesOf(rule)
	}
	return s, s.Validate()
}
