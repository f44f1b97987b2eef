package child

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
)

// BesideFile returns the command as it runs in a new, temporary folder that holds one file.
// The caller removes that folder, which is the command's Dir.
func (c Command) BesideFile(name, content string) (Command, error) {
	home, err := os.Getwd()
	if err != nil {
		return Command{}, err
	}
	c.Args = slices.Clone(c.Args)
	for i, word := range c.Args {
		onPath := i == 0 && filepath.Base(word) == word
		if _, err := os.Stat(word); err == nil && !onPath && !filepath.IsAbs(word) && word != name {
			c.Args[i] = filepath.Join(home, word)
		}
	}
	// java Main and python3 -m mine look in the working folder.
	for _, variable := range []string{"CLASSPATH", "PYTHONPATH"} {
		c.Env = append(slices.Clip(c.Env), variable+"="+home+string(os.PathListSeparator)+cmp.Or(os.Getenv(variable), home))
	}
	c.Dir, err = os.MkdirTemp("", "tiletree-")
	if err != nil {
		return Command{}, err
	}
	if err := os.WriteFile(filepath.Join(c.Dir, name), []byte(content), 0o600); err != nil {
		_ = os.RemoveAll(c.Dir)
		return Command{}, err
	}
	return c, nil
}
