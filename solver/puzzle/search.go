package puzzle

import (
	"context"
	"strconv"

	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// Search passes the whole search to a sink, with its labels and evidence in some words.
// To refuse a large one before any of it is passed, call Fits first.
func (p Puzzle) Search(ctx context.Context, words facts.Words, sink search.Sink) error {
	if p.kind == nil {
		return errZeroPuzzle
	}
	s := newSpeaker(p.kind, words)
	return p.emit(ctx, s, sink, func(node step) search.Value { return node.at.state(s) })
}

// emit leaves each node's state to stateOf.
func (p Puzzle) emit(ctx context.Context, s *speaker, sink search.Sink, stateOf func(step) search.Value) error {
	header := search.Header{Title: s.text("title", p.model.facts()...), About: s.text("about", p.model.facts()...), Rules: s.rules(p.prune)}
	if _, scored := p.model.root().score(); scored {
		header.Goal = search.Max
	}
	if err := sink.Begin(header); err != nil {
		return err
	}
	depth, width := p.model.shape()
	labels, savings := make([]string, (depth+1)*width), make([]int64, depth+1)
	for depth := range savings {
		savings[depth] = p.descendants(depth)
	}
	answer, err := p.run(ctx, func(node step) error {
		label := &labels[node.depth*width+node.choice]
		if node.depth > 0 && *label == "" {
			*label = s.say(node.at.label())
		}
		v := search.Visit{Depth: node.depth, Label: *label, State: stateOf(node), Solution: node.at.isSolution()}
		if score, scored := node.at.score(); scored {
			v.Score = search.Value(strconv.FormatInt(score, 10))
		}
		if node.rule != uncut {
			v.Cut = search.Cut{Reason: p.kind.rules[node.rule], Detail: s.say(node.at.evidence(node.rule, node.best)), Saved: &savings[node.depth]}
		}
		return sink.Add(v)
	})
	if err != nil {
		return err
	}
	return sink.End(search.Summary{Answer: search.ValueOf(answer)})
}

// Tree returns the search, or at once the error of Fits. The tree keeps no states: it replays them.
func (p Puzzle) Tree(ctx context.Context, words facts.Words, maxNodes int64) (search.Tree, error) {
	if err := p.Fits(ctx, maxNodes); err != nil {
		return nil, err
	}
	t := &replayed{model: p.model, speaker: newSpeaker(p.kind, words)}
	firstWith := map[identity]int32{}
	err := p.emit(ctx, t.speaker, &t.Store, func(node step) search.Value {
		first := int32(len(t.choices))
		if key, mayRepeat := node.at.identity(); mayRepeat {
			if earlier, met := firstWith[key]; met {
				first = earlier
			} else {
				firstWith[key] = first
			}
		}
		t.choices, t.firstEqual = append(t.choices, int8(node.choice)), append(t.firstEqual, first)
		return ""
	})
	return t, err
}

// A replayed tree is a store without states, and the choices from which they follow.
type replayed struct {
	search.Store
	model      model
	speaker    *speaker
	choices    []int8
	firstEqual []int32
}

func (t *replayed) has(id search.ID) bool { return id >= 0 && int(id) < len(t.choices) }

func (t *replayed) Node(id search.ID) search.Node {
	n := t.Store.Node(id)
	n.Unchanged = t.has(n.Parent) && t.firstEqual[id] == t.firstEqual[n.Parent]
	return n
}

func (t *replayed) State(id search.ID) search.Value {
	if !t.has(id) {
		return ""
	}
	at := t.model.root()
	for _, node := range search.Path(&t.Store, id)[1:] {
		at.become(at, int(t.choices[node]))
	}
	return at.state(t.speaker)
}

func (t *replayed) FirstEqual(id search.ID) (search.ID, bool) {
	if !t.has(id) {
		return search.NoNode, false
	}
	return search.ID(t.firstEqual[id]), true
}
