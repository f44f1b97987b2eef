package files

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// A batch is a set of drafts that become files together.
type batch struct {
	drafts  []*draft
	folders []string // those made for the drafts, outermost first
}

type draft struct {
	target
	file  *os.File
	aside string // where the earlier file waits during the commit
}

// hiddenBeside returns a new name in the same folder, because a rename cannot cross file systems.
func hiddenBeside(path string) string {
	return filepath.Join(filepath.Dir(path), ".tiletree-"+rand.Text())
}

func (b *batch) newDraft(t target) (*os.File, error) {
	if err := b.makeFolder(filepath.Dir(t.path)); err != nil {
		return nil, err
	}
	mode := fs.FileMode(0o666) // less the umask
	if t.earlier != nil {
		mode = t.earlier.Mode().Perm()
	}
	file, err := os.OpenFile(hiddenBeside(t.path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	if t.earlier != nil {
		_ = file.Chmod(mode) // undoes the umask; some file systems have no modes
	}
	b.drafts = append(b.drafts, &draft{target: t, file: file})
	return file, nil
}

func (b *batch) makeFolder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := b.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		return err
	}
	b.folders = append(b.folders, path)
	return nil
}

// commit returns every draft its name. If one fails, it puts back the files that it had replaced.
func (b *batch) commit() error {
	for i, d := range b.drafts {
		// The last rename is never undone, so a lone file is replaced in one step.
		if err := d.place(i < len(b.drafts)-1); err != nil {
			d.putBack()
			for _, placed := range slices.Backward(b.drafts[:i]) {
				_ = os.Remove(placed.path)
				placed.putBack()
			}
			return cannotWrite(d.path, err)
		}
	}
	for _, d := range b.drafts {
		if d.aside != "" {
			_ = os.Remove(d.aside)
		}
	}
	*b = batch{}
	return nil
}

func (d *draft) place(keepEarlier bool) error {
	if keepEarlier && d.earlier != nil {
		aside := hiddenBeside(d.path)
		if err := os.Rename(d.path, aside); err != nil {
			return err
		}
		d.aside = aside
	}
	return os.Rename(d.file.Name(), d.path)
}

func (d *draft) putBack() {
	if d.aside != "" {
		_ = os.Rename(d.aside, d.path)
	}
}

// discard removes what the batch made. It ignores errors, since the one that led here is the one to report.
func (b *batch) discard() {
	for _, d := range b.drafts {
		d.file.Close() // Windows cannot remove an open file
		_ = os.Remove(d.file.Name())
	}
	for _, folder := range slices.Backward(b.folders) {
		_ = os.Remove(folder) // which fails, rightly, if another program has put something there
	}
	*b = batch{}
}
