//go:build !amd64 || purego

package grid

import "testing"

func eachKernel(t *testing.T, test func(*testing.T)) { t.Run("portable", test) }
