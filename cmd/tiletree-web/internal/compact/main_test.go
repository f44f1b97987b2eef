package main

import (
	"errors"
	"testing"
)

func TestCompactJoinsTheSegmentsAndKeepsTheRest(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	const apart = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	const joined = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	if got, err := compact([]byte(before + apart + after)); err != nil || string(got) != before+joined+after {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"\x00asm", before + apart[:9], before + "\x0b\x04\x01\x01\x01a"} {
		if _, err := compact([]byte(bad)); !errors.Is(err, errUnknownForm) {
			t.Errorf("%q: got %v", bad, err)
		}
	}
}
