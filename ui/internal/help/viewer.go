// Package help shows the Markdown pages of package resources, with their pictures.
package help

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/resources"
	"saloon/ui/internal/kit"
)

const (
	contentsWidth = 230
	scrollStep    = 56
)

// subjects orders the pages by the first word of their names. Any other comes before the credits.
var subjects = []string{"bang", "cazador", "dragons", "history", "keys", "", "credits"}

// Viewer is a list of the pages beside the page on show.
type Viewer struct {
	pages   []string
	at      int
	buttons []*kit.Button
	scroll  *container.Scroll
}

// NewViewer returns a viewer at the page of a name, or at the first if there is no such page.
func NewViewer(page string) *Viewer {
	v := &Viewer{pages: resources.HelpPages(), scroll: container.NewVScroll(layout.NewSpacer())}
	slices.SortFunc(v.pages, func(a, b string) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b)) })
	for i, name := range v.pages {
		v.buttons = append(v.buttons, kit.NewButton(title(name), func() { v.turnTo(i) }))
	}
	v.turnTo(max(0, slices.Index(v.pages, page)))
	return v
}

func rank(page string) int {
	subject, _, _ := strings.Cut(page, "-")
	if !slices.Contains(subjects, subject) {
		subject = ""
	}
	return slices.Index(subjects, subject)
}

// title returns a page's first heading.
func title(page string) string {
	for line := range strings.Lines(resources.Help(page)) {
		if heading, ok := strings.CutPrefix(line, "# "); ok {
			return strings.TrimSpace(heading)
		}
	}
	return page
}

// Dialog returns the viewer as a dialog that fills most of the window.
func (v *Viewer) Dialog() kit.Dialog {
	contents := kit.Column(kit.GapS - kit.Stroke)
	for _, button := range v.buttons {
		contents.Add(button)
	}
	body := kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		kit.Place(contents, 0, 0, contentsWidth, size.Height)
		kit.Place(v.scroll, contentsWidth+kit.GapL, 0, size.Width-contentsWidth-kit.GapL, size.Height)
	}, contents, v.scroll)
	return kit.Dialog{Title: "Help", Content: body, Size: fyne.NewSize(1040, 1100), OnKey: v.key}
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
	markdown := resources.Help(v.pages[page])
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
