package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"saloon/ui/internal/kit"
)

// A notice stays long enough to be noticed, and then to be read.
const (
	noticeTime    = 2500 * time.Millisecond
	noticePerByte = 45 * time.Millisecond
	noticeLongest = 12 * time.Second
	noticeWidth   = 1000
)

// notice is a line that shows for a while in the header's gap, or hangs under the header
// if it is too long for that. Clicks pass through it.
type notice struct {
	// gap is the header's empty space, between the tabs and the tools.
	gap fyne.CanvasObject
	// layer lies in home: over the window, or over the top dialog.
	layer, home *fyne.Container
	card        *kit.Panel
	text        *kit.Text
	scheduler   kit.Scheduler
	fade        kit.Cancel
}

func newNotice(scheduler kit.Scheduler) *notice {
	n := &notice{scheduler: scheduler, gap: layout.NewSpacer(), text: kit.NewParagraph("", kit.Body).Bold().Colored(kit.Ink).Centered()}
	n.text.MaxLines = 3
	n.card = kit.NewCard(n.text)
	n.card.Fill, n.card.Edge = kit.Brass, kit.Ink
	n.card.Padding = kit.GapS
	n.card.Hide()
	n.layer = kit.Arrange(fyne.Size{}, n.place, n.card)
	return n
}

func (n *notice) moveTo(home *fyne.Container) {
	if n.home != nil {
		n.home.Remove(n.layer)
	}
	n.home = home
	home.Add(n.layer)
}

func (n *notice) show(line string) {
	n.text.SetText(line)
	n.place(n.layer.Size())
	n.card.Show()
	n.fade.Stop()
	n.fade = n.scheduler.After(min(noticeTime+time.Duration(len(line))*noticePerByte, noticeLongest), n.card.Hide)
}

func (n *notice) place(room fyne.Size) {
	width := min(n.text.NaturalWidth()+2*kit.GapL, noticeWidth)
	at := n.gap.Position().AddXY(n.gap.Size().Width-width, kit.Stroke)
	if width > n.gap.Size().Width {
		at = fyne.NewPos((room.Width-width)/2, headerHeight+kit.GapXS)
	}
	kit.Place(n.card, at.X, at.Y, width, kit.HeightAt(n.card, width))
}
