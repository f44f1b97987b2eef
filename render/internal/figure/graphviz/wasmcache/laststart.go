package wasmcache

import (
	"os"
	"strconv"
)

// Another build or processor may add an entry even to a warm cache. To try for room takes
// milliseconds, so this file tells a start that is like the last one that it need not.
const lastStartFile = separator + "last-start"

func isLastStart(folder string, entries []entry) bool {
	last, err := os.ReadFile(folder + lastStartFile)
	this, known := describeStart(entries)
	return err == nil && known && string(last) == this
}

func recordStart(folder string) {
	entries, _ := entriesIn(folder)
	if this, known := describeStart(entries); known {
		_ = os.WriteFile(folder+lastStartFile, []byte(this), 0o600)
	}
}

// describeStart names the machine, the program's file, and the entries that it finds.
func describeStart(entries []entry) (text string, known bool) {
	host, hostErr := os.Hostname()
	program, _ := os.Executable() // without it, Stat fails
	file, err := os.Stat(program)
	if hostErr != nil || err != nil {
		return "", false
	}
	text = host + "\n" + program + "\n" + strconv.FormatInt(file.ModTime().UnixNano(), 10) + "\n"
	for _, e := range entries {
		text += e.in("") + "\n"
	}
	return text, true
}
