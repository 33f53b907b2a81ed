// Package help shows the Markdown pages of package resources, with their pictures.
package help

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/internal/lang"
	"saloon/resources"
	"saloon/ui/internal/kit"
)

const (
	contentsWidth = 260
	scrollStep    = 56
)

// lastSubjects come after the tabs' own. A page of any other subject goes in the place of "".
var lastSubjects = []string{"", "keys", "languages", "credits"}

// Viewer is a list of the pages beside the page on show.
type Viewer struct {
	lang         lang.Printer
	pages        []string
	at           int
	buttons      []*kit.Button
	list, scroll *container.Scroll
}

// NewViewer returns a viewer at the page of a name, or at the first if there is no such page. The
// pages are in the order of their subjects, which are the first words of their names.
func NewViewer(p lang.Printer, subjects []string, page string) *Viewer {
	subjects = slices.Concat(subjects, lastSubjects)
	v := &Viewer{lang: p, pages: resources.HelpPages(), scroll: container.NewVScroll(layout.NewSpacer())}
	slices.SortFunc(v.pages, func(a, b string) int { return cmp.Or(rank(a, subjects)-rank(b, subjects), cmp.Compare(a, b)) })
	contents := kit.Column(kit.GapXS)
	for i, name := range v.pages {
		v.buttons = append(v.buttons, kit.NewButton(v.title(name), func() { v.turnTo(i) }))
		contents.Add(v.buttons[i])
	}
	v.list = container.NewVScroll(kit.Columns(0, kit.InsetXY(kit.GapXS+kit.Stroke, kit.GapXS, contents)))
	v.turnTo(max(0, slices.Index(v.pages, page)))
	return v
}

func rank(page string, subjects []string) int {
	subject, _, _ := strings.Cut(page, "-")
	if !slices.Contains(subjects, subject) {
		subject = ""
	}
	return slices.Index(subjects, subject)
}

// title returns a page's first heading.
func (v *Viewer) title(page string) string {
	for line := range strings.Lines(v.lang.Page(page)) {
		if heading, ok := strings.CutPrefix(line, "# "); ok {
			return strings.TrimSpace(heading)
		}
	}
	return page
}

// Dialog returns the viewer as a dialog that fills most of the window.
func (v *Viewer) Dialog() kit.Dialog {
	body := kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		kit.Place(v.list, 0, 0, contentsWidth, size.Height)
		v.revealButton()
		kit.Place(v.scroll, contentsWidth+kit.GapL, 0, size.Width-contentsWidth-kit.GapL, size.Height)
	}, v.list, v.scroll)
	return kit.Dialog{
		Title: v.lang.Say("app.help"), Content: body, Size: fyne.NewSize(1060, 1100), HidesScreen: true, OnKey: v.key,
	}
}

// revealButton scrolls the list of pages, if it is too long for the window, to the page on show.
func (v *Viewer) revealButton() {
	button, height := v.buttons[v.at], v.list.Size().Height
	top := button.Position().Y
	if bottom := top + button.Size().Height + kit.GapS; height > 0 {
		v.list.ScrollToOffset(fyne.NewPos(0, min(max(v.list.Offset.Y, bottom-height), top)))
	}
}

func (v *Viewer) turnTo(page int) {
	v.at = page
	for i, button := range v.buttons {
		button.Style = kit.Plain
		if i == page {
			button.Style = kit.Primary
		}
		button.Refresh()
	}
	v.revealButton()
	markdown := v.lang.Page(v.pages[page])
	v.scroll.Content = container.New(layout.NewCustomPaddedLayout(0, kit.GapS, 0, kit.GapL), render(markdown))
	v.scroll.Content.Resize(fyne.NewSize(max(v.scroll.Size().Width, contentsWidth), 0))
	v.scroll.Offset = fyne.Position{}
	v.scroll.Refresh()
}

func (v *Viewer) key(key fyne.KeyName) {
	screen, whole := v.scroll.Size().Height-scrollStep, v.scroll.Content.Size().Height
	switch key {
	case fyne.KeyLeft:
		v.turnTo((v.at + len(v.pages) - 1) % len(v.pages))
	case fyne.KeyRight:
		v.turnTo((v.at + 1) % len(v.pages))
	case fyne.KeyUp:
		v.scrollBy(-scrollStep)
	case fyne.KeyDown:
		v.scrollBy(scrollStep)
	case fyne.KeyPageUp:
		v.scrollBy(-screen)
	case fyne.KeyPageDown, fyne.KeySpace:
		v.scrollBy(screen)
	case fyne.KeyHome:
		v.scrollBy(-whole)
	case fyne.KeyEnd:
		v.scrollBy(whole)
	}
}

func (v *Viewer) scrollBy(distance float32) {
	most := max(0, v.scroll.Content.Size().Height-v.scroll.Size().Height)
	v.scroll.ScrollToOffset(fyne.NewPos(0, min(max(v.scroll.Offset.Y+distance, 0), most)))
}
