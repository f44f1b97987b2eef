//go:build unix

package wasmcache

import (
	"io/fs"
	"os"
	"syscall"
)

// isPrivate reports whether only this user can write to a folder. The cache holds machine code that we run.
func isPrivate(folder fs.FileInfo) bool {
	stat, ok := folder.Sys().(*syscall.Stat_t)
	return ok && folder.IsDir() && int(stat.Uid) == os.Geteuid() && folder.Mode().Perm()&0o022 == 0
}
