package plain

// Outline draws a tree with one node on each line. describe gives a node's
// text, the children to draw, and perhaps a last line for those that are left out.
func Outline[Node any](top Node, describe func(Node) (text string, children []Node, rest string)) Block {
	text, children, rest := describe(top)
	var branches []Block
	for _, child := range children {
		branches = append(branches, Outline(child, describe))
	}
	if rest != "" {
		branches = append(branches, Block{rest})
	}
	lines := Block{text}
	for i, branch := range branches {
		fork, stem := "├─ ", "│  "
		if i == len(branches)-1 {
			fork, stem = "└─ ", "   "
		}
		for _, line := range branch {
			lines, fork = append(lines, fork+line), stem
		}
	}
	return lines
}
