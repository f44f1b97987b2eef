package main

import (
	"bytes"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

//go:generate go test -run TestGalleryIsCurrent|TestManualExamples -update

var galleryPicture = regexp.MustCompile(`(?m) -o (\S+\.(?:svg|gif))$`)

// TestGalleryIsCurrent runs the gallery's examples, and compares what they draw with its pictures.
func TestGalleryIsCurrent(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples need a POSIX shell")
	}
	folder, scratch := filepath.Join(projectRoot, "docs", "gallery"), t.TempDir()
	page, err := os.ReadFile(folder + ".md")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range codeBlock.FindAllStringSubmatch(string(page), -1) {
		t.Run("", func(t *testing.T) { // so that only the blocks that need Python are skipped without it
			if shell := (manualShell{t, scratch}); block[1] == "console" {
				shell.runTranscript(block[2])
			} else if output, err := shell.run(block[2]); err != nil || strings.Contains(output, "warning") {
				t.Fatalf("%s%v\n%s", block[2], err, output)
			}
			for _, picture := range galleryPicture.FindAllStringSubmatch(block[2], -1) {
				matchPicture(t, filepath.Join(scratch, picture[1]), filepath.Join(folder, picture[1]))
			}
		})
	}
	commands := galleryPicture.FindAllString(string(page), -1)
	if pictures, err := os.ReadDir(folder); err != nil || len(pictures) != len(commands) {
		t.Errorf("the gallery has %d commands and %d pictures (%v)", len(commands), len(pictures), err)
	}
}

func matchPicture(t *testing.T, drawnFile, keptFile string) {
	t.Helper()
	drawn, err := os.ReadFile(drawnFile)
	if err == nil && *update {
		err = os.WriteFile(keptFile, drawn, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if kept, err := os.ReadFile(keptFile); err != nil || !bytes.Equal(kept, drawn) && !sameFilm(kept, drawn) {
		t.Errorf("%s is out of date: run go generate ./cmd/tiletree", keptFile)
	}
}

// sameFilm overlooks the soft edges of shapes, which processors round differently.
func sameFilm(a, b []byte) bool {
	first, errFirst := gif.DecodeAll(bytes.NewReader(a))
	second, errSecond := gif.DecodeAll(bytes.NewReader(b))
	if errFirst != nil || errSecond != nil || len(first.Image) != len(second.Image) {
		return false
	}
	for i, frame := range first.Image {
		other, differing := second.Image[i], 0
		if frame.Rect != other.Rect {
			return false
		}
		for at, index := range frame.Pix {
			_, green, _, _ := frame.Palette[index].RGBA()
			_, otherGreen, _, _ := other.Palette[other.Pix[at]].RGBA()
			if max(green, otherGreen)-min(green, otherGreen) > 0x2000 {
				differing++
			}
		}
		if differing > 20 {
			return false
		}
	}
	return true
}
