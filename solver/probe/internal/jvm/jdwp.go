package jvm

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
)

// A command of the Java Debug Wire Protocol is its set and its number.
type command [2]byte

var (
	classesBySignature = command{1, 2}
	idSizes            = command{1, 7}
	resumeAll          = command{1, 9}
	typeSignature      = command{2, 1}
	typeFields         = command{2, 4}
	typeMethods        = command{2, 5}
	staticValues       = command{2, 6}
	sourceFile         = command{2, 7}
	superclass         = command{3, 1}
	lineTable          = command{6, 1}
	variableTable      = command{6, 2}
	bytecodes          = command{6, 3}
	objectType         = command{9, 1}
	fieldValues        = command{9, 2}
	stringValue        = command{10, 1}
	resumeThread       = command{11, 3}
	threadFrames       = command{11, 6}
	frameCount         = command{11, 7}
	arrayLength        = command{13, 1}
	arrayValues        = command{13, 2}
	requestEvents      = command{15, 1}
	cancelEvents       = command{15, 2}
	cancelBreakpoints  = command{15, 3}
	localValues        = command{16, 1}
)

// The kinds of event.
const (
	breakpointHit byte = 2
	thrown        byte = 4
	classPrepared byte = 8
	methodExited  byte = 42
	machineDying  byte = 99
)

// What an event holds up.
const (
	holdNothing byte = iota
	holdThread
	holdAll
)

// The filters on a request for events.
const (
	classMatches  byte = 5
	classExcluded byte = 6
	atLocation    byte = 7
	ofExceptions  byte = 8
)

// An id names an object, a thread, a type, a method, a field or a frame. The zero id is null.
type id uint64

type location struct {
	class, method id
	index         uint64 // of an instruction
}

// A value is a primitive's bits or an object's id, with the letter of its type.
type value struct {
	tag  byte
	bits uint64
}

var primitiveSizes = [256]int{'Z': 1, 'B': 1, 'C': 2, 'S': 2, 'I': 4, 'F': 4, 'J': 8, 'D': 8}

func (v value) isObject() bool { return primitiveSizes[v.tag] == 0 && v.bits != 0 }

// A connection sends commands only once it must wait for something, so that many share one round trip.
// After a failure it does nothing more, and every reply has failed.
type connection struct {
	in      *bufio.Reader
	out     *bufio.Writer
	sent    uint32
	pending map[uint32]*packet
	events  []*packet
	err     error
}

const (
	handshake  = "JDWP-Handshake"
	headerSize = 11
	maxPacket  = 1 << 28
)

// ErrNotJava is the error for a connection that is not a Java machine's.
var ErrNotJava = errors.New("the connection is not from a 64-bit Java machine")

func connect(in io.Reader, out io.Writer) (*connection, error) {
	c := &connection{in: bufio.NewReaderSize(in, 1<<16), out: bufio.NewWriter(out), pending: map[uint32]*packet{}}
	_, _ = io.WriteString(out, handshake) // if it fails, so does the read
	answer := make([]byte, len(handshake))
	if _, err := io.ReadFull(c.in, answer); err != nil || string(answer) != handshake {
		return nil, ErrNotJava
	}
	sizes := c.ask(idSizes)
	for range 5 {
		if sizes.int() != 8 {
			return nil, ErrNotJava
		}
	}
	return c, nil
}

// ask queues a command. The first read of the packet that it returns waits for the reply.
func (c *connection) ask(what command, arguments ...any) *packet {
	c.sent++
	data := appendAll([]byte{0, 0, 0, 0, 0, 0, 0, 0, 0, what[0], what[1]}, arguments)
	binary.BigEndian.PutUint32(data, uint32(len(data)))
	binary.BigEndian.PutUint32(data[4:], c.sent)
	_, _ = c.out.Write(data) // Flush returns the error
	c.pending[c.sent] = &packet{awaited: c}
	return c.pending[c.sent]
}

func appendAll(data []byte, arguments []any) []byte {
	for _, argument := range arguments {
		switch a := argument.(type) {
		case byte:
			data = append(data, a)
		case int:
			data = binary.BigEndian.AppendUint32(data, uint32(a))
		case id:
			data = binary.BigEndian.AppendUint64(data, uint64(a))
		case string:
			data = append(appendAll(data, []any{len(a)}), a...)
		case location:
			data = appendAll(data, []any{byte(1), a.class, a.method, id(a.index)})
		case []any:
			data = appendAll(data, a)
		}
	}
	return data
}

// receive reads one reply or one set of events.
func (c *connection) receive() {
	var header [headerSize]byte
	if c.err = c.out.Flush(); c.err == nil {
		_, c.err = io.ReadFull(c.in, header[:])
	}
	size, number := binary.BigEndian.Uint32(header[:]), binary.BigEndian.Uint32(header[4:])
	if c.err == nil && (size < headerSize || size > maxPacket) {
		c.err = ErrNotJava
	}
	if c.err != nil {
		return
	}
	received := packet{data: make([]byte, size-headerSize)}
	_, c.err = io.ReadFull(c.in, received.data)
	if isReply := header[8] != 0; !isReply {
		c.events = append(c.events, &received)
	} else if reply := c.pending[number]; reply != nil {
		received.broken = header[9]|header[10] != 0
		*reply = received
		delete(c.pending, number)
	}
}

// nextEvents returns the next set of events, or nil once the machine has gone.
func (c *connection) nextEvents() *packet {
	for len(c.events) == 0 && c.err == nil {
		c.receive()
	}
	if c.err != nil {
		return nil
	}
	next := c.events[0]
	c.events = c.events[1:]
	return next
}

// A packet is read from its start, field by field. One that has failed reads as zeros.
type packet struct {
	awaited *connection // until it has come
	data    []byte
	broken  bool
}

func (p *packet) failed() bool {
	for p.awaited != nil && p.awaited.err == nil {
		p.awaited.receive()
	}
	return p.broken || p.awaited != nil
}

func (p *packet) bytes(count int) []byte {
	if p.broken = p.failed() || count < 0 || count > len(p.data); p.broken {
		return nil
	}
	taken := p.data[:count]
	p.data = p.data[count:]
	return taken
}

func (p *packet) number(size int) (n uint64) {
	for _, b := range p.bytes(size) {
		n = n<<8 | uint64(b)
	}
	return n
}

func (p *packet) byte() byte     { return byte(p.number(1)) }
func (p *packet) int() int       { return int(int32(p.number(4))) }
func (p *packet) id() id         { return id(p.number(8)) }
func (p *packet) string() string { return string(p.bytes(p.int())) }

// count reads the length of a list.
func (p *packet) count() int { return min(p.int(), len(p.data)) }

func (p *packet) location() location {
	p.byte()
	return location{p.id(), p.id(), p.number(8)}
}

func (p *packet) value() value { return p.untagged(p.byte()) }

func (p *packet) untagged(tag byte) value {
	switch {
	case tag == 'V':
		return value{}
	case primitiveSizes[tag] > 0:
		return value{tag, p.number(primitiveSizes[tag])}
	}
	return value{tag, p.number(8)}
}

func (p *packet) values() (values []value) {
	for range p.count() {
		values = append(values, p.value())
	}
	return values
}

// items reads a part of an array.
func (p *packet) items() []value {
	tag := p.byte()
	if primitiveSizes[tag] == 0 {
		return p.values()
	}
	items := make([]value, max(0, p.count()))
	for i := range items {
		items[i] = p.untagged(tag)
	}
	return items
}
