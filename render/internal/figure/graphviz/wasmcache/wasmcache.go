// Package wasmcache keeps go-graphviz's start-up cache from crashing the program.
//
// While it is initialised, go-graphviz compiles its WebAssembly and caches the result in the
// temporary folder. It panics, before main, if that cache is another user's, damaged or
// unwritable. So this package first points the temporary folder at a cache that it has checked.
//
// Go initialises the first package, in the order of import paths, whose imports are ready. This
// one runs before go-graphviz only because it is ready as soon as os is, while go-graphviz still
// waits for path/filepath. It must import nothing that imports os: not even fmt or path/filepath.
package wasmcache

import (
	"os"
	"runtime"
	"strconv"
)

const separator = string(os.PathSeparator)

var (
	variable      = tempVariable()
	saved, wasSet = os.LookupEnv(variable)
	opened        = openCache()
)

func init() { _ = os.Setenv(variable, opened.temp) }

// Finish restores the environment and keeps what go-graphviz has compiled. Call it from the init of the package that imports go-graphviz.
func Finish() {
	if wasSet {
		_ = os.Setenv(variable, saved)
	} else {
		_ = os.Unsetenv(variable)
	}
	opened.keep()
}

func tempVariable() string {
	if runtime.GOOS == "windows" {
		return "TMP"
	}
	return "TMPDIR"
}

// openCache tries the user's cache folder, then a private one in the temporary folder, then does without.
func openCache() cache {
	if parent, err := os.UserCacheDir(); err == nil {
		_ = os.Mkdir(parent, 0o700) // but never a missing home
		if c, ok := cacheIn(parent + separator + "tiletree"); ok {
			return c
		}
	}
	if c, ok := cacheIn(os.TempDir() + separator + "tiletree-" + strconv.Itoa(os.Getuid())); ok {
		return c
	}
	// No folder can be made inside a file, and then go-graphviz caches nothing.
	if program, err := os.Executable(); err == nil {
		return cache{temp: program}
	}
	return cache{temp: os.DevNull}
}
