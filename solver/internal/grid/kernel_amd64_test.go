//go:build !purego

package grid

import "testing"

func eachKernel(t *testing.T, test func(*testing.T)) {
	available := useAVX2
	defer func() { useAVX2 = available }()
	t.Run("avx2", func(t *testing.T) {
		if !available {
			t.Skip("this processor has no AVX2")
		}
		test(t)
	})
	useAVX2 = false
	t.Run("portable", test)
}
