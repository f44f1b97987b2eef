//go:build unix

package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// startWith runs the program with only these folders to keep a cache in.
func startWith(t *testing.T, home, temp string, hardships ...func(*process)) {
	p := newProcess(t, "solve", "--example", "sample")
	for _, arrange := range hardships {
		arrange(p)
	}
	p.Env = []string{"HOME=" + home, "XDG_CACHE_HOME=" + home, "TMPDIR=" + temp}
	if err := p.Run(); err != nil || p.stdout.String() != "16\n" || p.stderr.Len() > 0 {
		t.Errorf("got %q and %.200q, error %v", p.stdout.String(), p.stderr.String(), err)
	}
}

// cacheEntry returns the only compiled file under a folder.
func cacheEntry(t *testing.T, root string) (path string, info fs.FileInfo) {
	t.Helper()
	succeed(t, filepath.Walk(root, func(name string, file fs.FileInfo, err error) error {
		if err == nil && file.Mode().IsRegular() && file.Size() > 0 && file.Name() != "last-start" {
			if info != nil {
				t.Errorf("found both %s and %s", path, name)
			}
			path, info = name, file
		}
		return err
	}))
	if info == nil {
		t.Fatal("nothing was cached in", root)
	}
	return path, info
}

func TestGraphvizCacheSurvivesColdStartsAndDamage(t *testing.T) {
	home, nowhere := t.TempDir(), os.DevNull
	succeed(t, os.Mkdir(filepath.Join(home, "Library"), 0o700)) // as on macOS
	var starts sync.WaitGroup
	for range 4 {
		starts.Go(func() { startWith(t, home, nowhere) })
	}
	starts.Wait()
	startWith(t, home, nowhere)

	path, cold := cacheEntry(t, home)
	startWith(t, home, nowhere)
	if _, warm := cacheEntry(t, home); !os.SameFile(cold, warm) || !cold.ModTime().Equal(warm.ModTime()) {
		t.Error("a warm start compiled again")
	}

	succeed(t, os.Truncate(path, cold.Size()/2))
	startWith(t, home, nowhere)
	if _, mended := cacheEntry(t, home); mended.Size() != cold.Size() {
		t.Errorf("the damaged entry has %d bytes, want %d", mended.Size(), cold.Size())
	}
}

func TestGraphvizCacheNeedsNoHome(t *testing.T) {
	temp := t.TempDir()
	startWith(t, "", temp)
	path, entry := cacheEntry(t, temp)

	// What others can write to is not trusted, and the library's own place is never looked at.
	relative, err := filepath.Rel(temp, path)
	succeed(t, err)
	private, inside, _ := strings.Cut(relative, "/")
	succeed(t, os.MkdirAll(filepath.Join(temp, filepath.Dir(inside)), 0o777))
	succeed(t, os.WriteFile(filepath.Join(temp, inside), nil, 0o666))
	succeed(t, errors.Join(os.Chmod(filepath.Join(temp, private), 0o777), os.Truncate(path, entry.Size()/2)))
	startWith(t, "", temp)
	if _, after := cacheEntry(t, temp); after.Size() != entry.Size()/2 {
		t.Error("used a folder that others can write to")
	}
}

func TestGraphvizCacheSurvivesAnUpgradeOnAFullDisk(t *testing.T) {
	temp := t.TempDir()
	startWith(t, "", temp)

	// Under another key, the sealed entry is one that another build or processor left.
	path, _ := cacheEntry(t, temp)
	entryAndSeal, err := filepath.Glob(path + "*")
	succeed(t, err)
	key := filepath.Base(path)
	for _, name := range entryAndSeal {
		succeed(t, os.Rename(name, strings.Replace(name, key, strings.Repeat("0", len(key)), 1)))
	}
	startWith(t, "", temp, (*process).onAFullDisk)
}

func TestGraphvizCacheIsOnlyReadByAWarmStart(t *testing.T) {
	temp := t.TempDir()
	startWith(t, "", temp)
	path, _ := cacheEntry(t, temp)
	folder, longAgo := filepath.Dir(path), time.Unix(1e9, 0)
	succeed(t, os.Chtimes(folder, longAgo, longAgo))
	startWith(t, "", temp)
	info, err := os.Stat(folder)
	succeed(t, err)
	if !info.ModTime().Equal(longAgo) {
		t.Error("a warm start wrote to the cache")
	}
}
