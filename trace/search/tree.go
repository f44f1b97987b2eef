package search

import "slices"

// An ID is a node's number in visit order, from 0.
type ID int

// NoNode is the parent of the nodes at depth 0. A [Tree] answers for it as a made-up root at depth -1,
// with no label or state, so that several searches in one trace still make one tree. No count includes it.
const NoNode ID = -1

// A Tree is a finished search, indexed for random access and safe for concurrent readers.
// A [Store] is one, and a 2048 trace can be seen as one.
type Tree interface {
	Header() Header
	Summary() Summary
	// Len returns the number of nodes.
	Len() int
	// Node returns a node in constant time.
	Node(ID) Node
	// State returns a node's state, which a tree may have to work out.
	State(ID) Value
	// Best returns the end of the line to highlight in a subtree:
	// the best score, else the first solution. With neither it reports false.
	Best(top ID) (ID, bool)
	// FirstEqual returns the first node whose state equals this one's, which may be the node itself.
	// For a node without a state it reports false. A partial state equals only itself.
	FirstEqual(ID) (ID, bool)
}

// A Node is all that a tree knows of a visit, except its state.
type Node struct {
	ID, Parent  ID
	Depth       int
	Descendants int // they directly follow the node in number
	Label       string
	Unchanged   bool // its state equals its parent's
	Solution    bool
	Score       Value
	Cut         Cut
	Line        int
	Call        string
	Chosen      Value
	Partial     bool
	Cached      bool

	// From the node's Return, if it had one:

	Value    Value
	Exit     string
	ExitLine int
	Printed  string
}

// IsCut reports whether a rule stopped the search at the node.
func (n Node) IsCut() bool { return n.Cut.Reason != "" }

// IsSkipped reports whether the node is a cut that its parent made without a call.
func (n Node) IsSkipped() bool { return n.IsCut() && n.Call == "" }

// Last returns the last node of the subtree, which is the node itself for a leaf.
func (n Node) Last() ID { return n.ID + ID(n.Descendants) }

// Top returns the root: node 0, or NoNode where several nodes have depth 0.
func Top(t Tree) ID {
	if t != nil && t.Len() > 0 && t.Node(0).Descendants == t.Len()-1 {
		return 0
	}
	return NoNode
}

// Children returns a node's children in visit order.
func Children(t Tree, id ID) []ID {
	if t == nil {
		return nil
	}
	var children []ID
	for child, last := id+1, t.Node(id).Last(); child <= last; child = t.Node(child).Last() + 1 {
		children = append(children, child)
	}
	return children
}

// Path returns the nodes from depth 0 down to id, both included.
func Path(t Tree, id ID) []ID {
	var path []ID
	for ; t != nil && id != NoNode; id = t.Node(id).Parent {
		path = append(path, id)
	}
	slices.Reverse(path)
	return path
}
