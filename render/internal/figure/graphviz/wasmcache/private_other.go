//go:build !unix

package wasmcache

import "io/fs"

// isPrivate trusts any folder, since Windows gives each user a cache folder and a temporary folder of their own.
func isPrivate(folder fs.FileInfo) bool { return folder.IsDir() }
