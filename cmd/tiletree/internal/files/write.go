// Package files writes output files so that they appear whole or not at all.
package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what fill writes. If fill fails, an earlier file stays as it was.
func Write(path string, fill func(io.Writer) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), ".tiletree-*")
	if err != nil {
		return err
	}
	err = errors.Join(fill(draft), draft.Chmod(0o644), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one worth reporting
	}
	return err
}
