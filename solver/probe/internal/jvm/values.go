package jvm

import (
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/go-json-experiment/json/jsontext"
)

// How much of a value is reported, as in the other probes' channel.py. What lies beyond is replaced by more.
const (
	more       = `"…"`
	maxCells   = 5000
	maxFlat    = 1000 // items of a list that neither holds lists nor lies in one
	maxItems   = 64   // items of anything else
	maxNesting = 6
	maxText    = 200
	maxBuckets = 1 << 14 // of a hash table
)

// A copier copies one value as JSON, as far as its allowance of cells goes.
type copier struct {
	*machine
	cells  int
	inside []value
	lists  int // how many of those are lists or maps
}

func (m *machine) encode(v value) string { return (&copier{machine: m, cells: maxCells}).copy(v) }

func (c *copier) copy(v value) string {
	c.cells--
	if !v.isObject() {
		return primitive(v)
	}
	o := c.object(v)
	switch {
	case o.lost:
		return unreadable("an object")
	case v.tag == 's':
		return text(o.text)
	case o.class != nil && o.class.isBox():
		return primitive(c.field(v, "value"))
	case len(c.inside) == maxNesting || c.cells < 0 || slices.Contains(c.inside, v):
		return more
	}
	c.inside = append(c.inside, v)
	defer func() { c.inside = c.inside[:len(c.inside)-1] }()
	switch {
	case v.tag == '[':
		return c.list(c.slice(v, 0, c.most()), o.length)
	case o.class.isTool():
		return text("<" + strings.Split(o.class.shortName(), "$$")[0] + ">")
	case c.field(v, "ordinal").tag == 'I' && o.class.fields[0].name == "name": // an enum
		return c.copy(c.field(v, "name"))
	case o.class.isLibrary():
		return c.library(v, o.class.shortName())
	}
	return c.members(o)
}

func (c *copier) members(o *object) string {
	c.fetch(o.contents, c.most())
	var members []string
	for i, f := range o.class.fields[:min(len(o.class.fields), len(o.contents))] {
		if !strings.HasPrefix(f.name, "this$") {
			members = append(members, quote(f.name)+":"+c.copy(o.contents[i]))
		}
	}
	return "{" + strings.Join(members, ",") + "}"
}

// library copies an object of the JDK by the fields that it has had since Java 8 or its first release.
func (c *copier) library(v value, name string) string {
	size := c.number(v, "size", "elementCount", "count")
	switch name {
	case "ArrayList", "Vector", "Stack", "PriorityQueue":
		return c.list(c.slice(c.field(v, "elementData", "queue"), 0, min(size, c.most())), size)
	case "ArrayList$SubList":
		return c.list(c.slice(c.field(c.field(v, "root"), "elementData"), c.number(v, "offset"), min(size, c.most())), size)
	case "ArrayDeque":
		ring, head, tail := c.field(v, "elements"), c.number(v, "head"), c.number(v, "tail")
		if size = tail - head; size < 0 {
			size += c.object(ring).length
		}
		items := c.slice(ring, head, min(size, c.most()))
		return c.list(append(items, c.slice(ring, 0, min(size, c.most())-len(items))...), size)
	case "LinkedList":
		return c.list(c.column(c.follow(c.field(v, "first"), "next", nil), "item"), size)
	case "HashSet", "LinkedHashSet", "TreeSet":
		if owner := c.field(v, "map", "m"); c.field(owner, "size").tag == 'I' && c.field(owner, "m").bits == 0 { // no view of a part
			return c.list(c.column(c.entries(owner), "key"), c.number(owner, "size"))
		}
	case "HashMap", "LinkedHashMap", "TreeMap", "Hashtable":
		return c.pairs(c.entries(v), size)
	case "Collections$EmptyList", "Collections$EmptySet":
		return "[]"
	case "Collections$SingletonList", "Collections$SingletonSet", "ImmutableCollections$List12":
		// A list of one holds null or a bare Object in second place.
		items := slices.DeleteFunc(slices.Clone(c.object(v).contents), func(item value) bool {
			return !item.isObject() || c.object(item).class != nil && c.object(item).class.name == "java.lang.Object"
		})
		return c.list(items, max(1, len(items)))
	case "AbstractMap$SimpleEntry", "AbstractMap$SimpleImmutableEntry", "KeyValueHolder", "HashMap$Node", "TreeMap$Entry", "LinkedHashMap$Entry":
		return c.list([]value{c.field(v, "key"), c.field(v, "value")}, 2)
	case "Arrays$ArrayList", "ImmutableCollections$ListN", "Collections$UnmodifiableRandomAccessList", "Collections$UnmodifiableList",
		"Collections$UnmodifiableSet", "Collections$UnmodifiableMap", "Optional", "AtomicInteger", "AtomicLong", "AtomicReference":
		return c.copy(c.field(v, "a", "elements", "c", "m", "value"))
	case "StringBuilder", "StringBuffer":
		return c.builtText(v, size)
	case "BitSet":
		return c.setBits(v)
	case "BigInteger":
		return c.bigInteger(v)
	case "Point", "Object":
		return c.members(c.object(v))
	}
	return unreadable(name)
}

func (c *copier) most() int {
	if c.lists > 0 {
		return maxItems
	}
	return maxFlat
}

// list copies the first items of a list that has some in all.
func (c *copier) list(items []value, all int) string {
	if len(items) > maxItems && items[0].isObject() && items[0].tag != 's' {
		if first := c.object(items[0]).class; first == nil || !first.isBox() {
			items = items[:maxItems]
		}
	}
	c.lists++
	defer func() { c.lists-- }()
	c.fetch(items, maxItems)
	copied := make([]string, 0, len(items)+1)
	for _, item := range items {
		if c.cells > 0 {
			copied = append(copied, c.copy(item))
		}
	}
	if len(copied) < all {
		copied = append(copied, more)
	}
	return "[" + strings.Join(copied, ",") + "]"
}

func (c *copier) pairs(entries []value, all int) string {
	keys, items := c.column(entries, "key"), c.column(entries, "value")
	c.lists++
	defer func() { c.lists-- }()
	c.fetch(slices.Concat(keys, items), maxItems)
	var members []string
	for i := 0; i < len(entries) && c.cells > 0; i++ {
		key := c.copy(keys[i])
		if !strings.HasPrefix(key, `"`) {
			key = quote(key)
		}
		members = append(members, key+":"+c.copy(items[i]))
	}
	if len(members) < all {
		members = append(members, more+":"+more)
	}
	return "{" + strings.Join(members, ",") + "}"
}

// entries returns the first entries of a map, in its own order.
func (c *copier) entries(of value) (entries []value) {
	if head := c.field(of, "head"); head.isObject() {
		return c.follow(head, "after", nil)
	}
	buckets := slices.DeleteFunc(c.slice(c.field(of, "table"), 0, maxBuckets), func(v value) bool { return !v.isObject() })
	buckets = buckets[:min(len(buckets), maxItems)]
	c.fetch(buckets, 0)
	for _, bucket := range buckets {
		entries = c.follow(bucket, "next", entries)
	}
	return c.inOrder(c.field(of, "root"), entries)
}

func (c *copier) follow(node value, link string, nodes []value) []value {
	for ; node.isObject() && len(nodes) < maxItems; node = c.field(node, link) {
		nodes = append(nodes, node)
	}
	return nodes
}

func (c *copier) inOrder(root value, nodes []value) []value {
	if !root.isObject() || len(nodes) == maxItems {
		return nodes
	}
	if nodes = c.inOrder(c.field(root, "left"), nodes); len(nodes) < maxItems {
		nodes = append(nodes, root)
	}
	return c.inOrder(c.field(root, "right"), nodes)
}

func (c *copier) column(nodes []value, name string) (values []value) {
	for _, node := range nodes {
		values = append(values, c.field(node, name))
	}
	return values
}

func (c *copier) builtText(builder value, length int) string {
	wide := c.number(builder, "coder") // 1 for two bytes a character
	units := c.slice(c.field(builder, "value"), 0, min(length, 2*maxText+2)<<wide)
	if wide == 1 {
		for i := range len(units) / 2 {
			units[i].bits = units[2*i].bits | units[2*i+1].bits<<8
		}
	}
	return text(characters(units[:len(units)>>wide]))
}

func characters(units []value) string {
	codes := make([]uint16, len(units))
	for i, unit := range units {
		codes[i] = uint16(unit.bits)
	}
	return string(utf16.Decode(codes))
}

// setBits copies a BitSet as Java prints it: as the indexes that are set.
func (c *copier) setBits(set value) string {
	inUse := c.number(set, "wordsInUse")
	words := c.slice(c.field(set, "words"), 0, min(inUse, maxBuckets))
	var indexes []value
	for i := 0; i < 64*len(words) && len(indexes) <= c.most(); i++ {
		if words[i/64].bits>>(i%64)&1 == 1 {
			indexes = append(indexes, value{'I', uint64(i)})
		}
	}
	return c.list(indexes[:min(len(indexes), c.most())], len(indexes)+inUse-len(words))
}

func (c *copier) bigInteger(v value) string {
	const mostWords = 10 // about a hundred digits
	magnitude := c.field(v, "mag")
	if words := c.object(magnitude).length; words > mostWords {
		return unreadable("so large a number")
	}
	var digits []byte
	for _, word := range c.slice(magnitude, 0, mostWords) {
		digits = binary.BigEndian.AppendUint32(digits, uint32(word.bits))
	}
	n := new(big.Int).SetBytes(digits)
	return n.Mul(n, big.NewInt(int64(c.number(v, "signum")))).String()
}

func primitive(v value) string {
	switch v.tag {
	case 'Z':
		return strconv.FormatBool(v.bits != 0)
	case 'C':
		if v.bits == 0 { // a cell that was never set
			return "0"
		}
		return quote(characters([]value{v}))
	case 'F':
		return decimal(float64(math.Float32frombits(uint32(v.bits))), 32)
	case 'D':
		return decimal(math.Float64frombits(v.bits), 64)
	case 'B', 'S', 'I', 'J':
		unused := 64 - 8*primitiveSizes[v.tag]
		return strconv.FormatInt(int64(v.bits)<<unused>>unused, 10)
	}
	return "null"
}

func decimal(f float64, bits int) string {
	switch {
	case math.IsNaN(f) || math.IsInf(f, 0):
		return quote(strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(f, 'g', -1, bits), "+")))
	case f == math.Trunc(f) && math.Abs(f) < 1e16:
		return strconv.FormatFloat(f, 'f', 1, bits)
	}
	return strconv.FormatFloat(f, 'g', -1, bits)
}

func unreadable(what string) string { return quote("…cannot read " + what) }

func text(s string) string {
	if letters := []rune(s); len(letters) > maxText {
		s = string(letters[:maxText]) + "…"
	}
	return quote(s)
}

func quote(s string) string {
	quoted, _ := jsontext.AppendQuote(nil, s) // it replaces what is not UTF-8
	return string(quoted)
}
