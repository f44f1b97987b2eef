package search

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/trace/internal/jsonl"
	"github.com/tiletree/tiletree/trace/phrase"
)

// Find returns the node that a user names: by its number, as in "12" or "#12", or by the labels that lead to it
// from the top, with slashes or commas between them. A lone label that is a number takes a slash before it.
func Find(t Tree, name string) (ID, error) {
	if t == nil {
		return NoNode, jsonl.ErrNoNodes
	}
	name = strings.TrimSpace(name)
	if number, err := strconv.ParseUint(strings.TrimPrefix(name, "#"), 10, 63); err == nil {
		if number >= uint64(t.Len()) {
			return NoNode, phrase.Errorf("there is no node #%d: choose from 0 to %d", number, t.Len()-1)
		}
		return ID(number), nil
	}
	f := finder{tree: t, stuckAt: Top(t), stuckOn: name}
	f.follow(Top(t), name)
	if len(f.found) == 0 && strings.HasPrefix(name, "/") {
		f.follow(Top(t), name[1:])
	}
	switch len(f.found) {
	case 0:
		return NoNode, f.whyStuck()
	case 1:
		return f.found[0], nil
	}
	return NoNode, phrase.Errorf("the labels %q lead to both #%d and #%d: give the node's number", name, f.found[0], f.found[1])
}

// A finder matches whole labels against the text rather than split it, since a label may hold a separator.
type finder struct {
	tree    Tree
	found   []ID
	stuckAt ID // the node at which the least text was left over
	stuckOn string
}

func (f *finder) follow(id ID, rest string) {
	if rest == "" {
		f.found = append(f.found, id)
		return
	}
	if len(rest) < len(f.stuckOn) {
		f.stuckAt, f.stuckOn = id, rest
	}
	for _, child := range Children(f.tree, id) {
		label := strings.TrimSpace(f.tree.Node(child).Label)
		after, matches := strings.CutPrefix(rest, label)
		after = strings.TrimSpace(after)
		switch {
		case !matches || label == "":
		case after == "":
			f.follow(child, "")
		case after[0] == '/' || after[0] == ',':
			f.follow(child, strings.TrimSpace(after[1:]))
		}
	}
}

func (f *finder) whyStuck() error {
	const mostListed = 8
	n, children := f.tree.Node(f.stuckAt), Children(f.tree, f.stuckAt)
	place := fmt.Sprintf("#%d", n.ID)
	if n.ID == NoNode {
		place = "the top"
	}
	switch {
	case n.IsCut():
		return phrase.Errorf("the search has no node at %q below %s, which was cut by %q", f.stuckOn, place, n.Cut.Reason)
	case children == nil:
		return phrase.Errorf("the search has no node at %q below %s, which has no children", f.stuckOn, place)
	}
	var choices []string
	for _, child := range children[:min(len(children), mostListed)] {
		choices = append(choices, strings.TrimSuffix(fmt.Sprintf("#%d %.40q", child, f.tree.Node(child).Label), ` ""`))
	}
	if len(children) > mostListed {
		choices = append(choices, fmt.Sprintf("and %d more", len(children)-mostListed))
	}
	return phrase.Errorf("the search has no node at %q below %s, whose children are %s", f.stuckOn, place, strings.Join(choices, ", "))
}
