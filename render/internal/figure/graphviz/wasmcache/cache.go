package wasmcache

import (
	"hash/crc32"
	"io"
	"os"
	"slices"
	"strconv"
)

const (
	top       = "go-graphviz" // the library keeps its entries in top/VERSION/
	entrySize = 8 << 20       // more than one entry takes
	keyLength = 64            // of an entry's name
)

// A cache is a folder of compiled entries. Beside each lies an empty file, its
// seal, whose name ends in the entry's checksum. An entry with no seal is never used.
type cache struct {
	folder string
	intact []entry
	proven bool // this program has started from these entries before, so it will add none
	// temp is what go-graphviz takes for the temporary folder. On a cold start
	// it is a scratch folder, so that programs that start together never meet.
	temp string
}

type entry struct{ version, key string }

func (e entry) folderIn(root string) string { return root + separator + top + separator + e.version }
func (e entry) in(root string) string       { return e.folderIn(root) + separator + e.key }

func cacheIn(folder string) (c cache, ok bool) {
	_ = os.Mkdir(folder, 0o700)
	if info, err := os.Stat(folder); err != nil || !isPrivate(info) {
		return cache{}, false
	}
	c = cache{folder: folder, temp: folder}
	entries, usable := entriesIn(folder)
	for _, e := range entries {
		if _, err := os.Stat(e.in(folder) + sealOf(e.in(folder))); err == nil {
			c.intact = append(c.intact, e)
		} else if os.RemoveAll(e.in(folder)) != nil {
			usable = false
		}
	}
	if len(c.intact) > 0 {
		c.proven = isLastStart(folder, c.intact)
		return c, usable && (c.proven || hasRoom(c.intact[0].folderIn(folder)))
	}
	if !usable || !hasRoom(folder) {
		return cache{}, false
	}
	var err error
	c.temp, err = os.MkdirTemp(folder, "cold-")
	return c, err == nil
}

// keep seals the new entries and moves them into the cache. A failure costs only the next start's time.
func (c cache) keep() {
	if c.folder == "" || c.proven {
		return
	}
	entries, _ := entriesIn(c.temp)
	for _, e := range entries {
		if !slices.Contains(c.intact, e) {
			_ = os.MkdirAll(e.folderIn(c.folder), 0o700)
			_ = os.WriteFile(e.in(c.folder)+sealOf(e.in(c.temp)), nil, 0o600)
			_ = os.Rename(e.in(c.temp), e.in(c.folder))
		}
	}
	if c.temp != c.folder {
		_ = os.RemoveAll(c.temp)
	}
	recordStart(c.folder)
}

func entriesIn(root string) (entries []entry, readable bool) {
	versions, err := os.ReadDir(root + separator + top)
	readable = err == nil || os.IsNotExist(err)
	for _, version := range versions {
		files, err := os.ReadDir(entry{version: version.Name()}.folderIn(root))
		readable = readable && (err == nil || !version.IsDir())
		for _, file := range files {
			if len(file.Name()) == keyLength {
				entries = append(entries, entry{version.Name(), file.Name()})
			}
		}
	}
	return entries, readable
}

// sealOf returns the ending of the name of a file's seal.
func sealOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return separator + "unreadable" // a name that cannot exist
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	_, _ = io.Copy(sum, file) // a short read gives a checksum that no seal has
	return "." + strconv.FormatUint(uint64(sum.Sum32()), 16)
}

// hasRoom tries a write, since go-graphviz panics if its own fails.
func hasRoom(folder string) bool {
	file, err := os.CreateTemp(folder, "probe-")
	if err != nil {
		return false
	}
	_, err = file.Write(make([]byte, entrySize))
	closed := file.Close()
	_ = os.Remove(file.Name())
	return err == nil && closed == nil
}
