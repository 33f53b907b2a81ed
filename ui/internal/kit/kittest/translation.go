package kittest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"

	"saloon/ui/internal/kit"
)

var (
	word      = regexp.MustCompile(`\pL+`)
	plainWord = regexp.MustCompile(`^[A-Za-z]{3,}$`)
)

// AssertTranslated checks what is in front, under lang.Pseudo, for plain English and for clipped
// text. The allowed names are the same in every language.
func (w *World) AssertTranslated(allowed ...string) {
	w.t.Helper()
	front := Front(w.Window.Canvas())
	assert.Empty(w.t, PlainEnglish(front, allowed...), "plain English is left")
	assert.Empty(w.t, Clipped(front), "text is clipped")
}

// PlainEnglish returns each visible line with a word that lang.Pseudo has not accented, unless that
// word is part of an allowed name.
func PlainEnglish(root fyne.CanvasObject, allowed ...string) (lines []string) {
	names := word.FindAllString(strings.ToLower(strings.Join(allowed, " ")), -1)
	for line := range strings.SplitSeq(Words(root), "\n") {
		if slices.ContainsFunc(word.FindAllString(line, -1), func(w string) bool {
			return plainWord.MatchString(w) && !slices.Contains(names, strings.ToLower(w))
		}) {
			lines = append(lines, line)
		}
	}
	return lines
}

// Clipped returns each visible text that is cut, spills out of its own size, or reaches outside
// root. Text that can be scrolled to may lie outside.
func Clipped(root fyne.CanvasObject) []string {
	if root == nil {
		return nil
	}
	return clippedIn(root, fyne.Position{}, root.Size(), false)
}

func clippedIn(object fyne.CanvasObject, at fyne.Position, room fyne.Size, scrolls bool) (faults []string) {
	if !object.Visible() {
		return nil
	}
	switch object := object.(type) {
	case *container.Scroll, *widget.List, *kit.List:
		scrolls = true
	case interface {
		Clipped() bool
		Size() fyne.Size
	}:
		const slack = 2
		end := at.Add(object.Size())
		outside := at.X < -slack || at.Y < -slack || end.X > room.Width+slack || end.Y > room.Height+slack
		if words := Words(object.(fyne.CanvasObject)); words != "" && (object.Clipped() || outside && !scrolls) {
			return []string{fmt.Sprintf("%q at %v in %v", words, at, object.Size())}
		}
		return nil
	}
	for _, child := range children(object) {
		faults = append(faults, clippedIn(child, at.Add(child.Position()), room, scrolls)...)
	}
	return faults
}
