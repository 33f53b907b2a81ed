package online

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"saloon/game/bang"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/online/lobby"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/remote"
)

const (
	handOverWidth = 680
	handOverCode  = 220
	mostDevices   = 4
)

// handOver is the dialog that moves a seat to another device. Devices appear in it as they join.
type handOver struct {
	from    room.MemberID
	devices []room.Member
	waiting *kit.Text
	buttons []*kit.Button
	list    *fyne.Container
	dismiss func()
}

func (o *Online) askToHandOver(member room.Member) {
	v, say, name := o.visit, o.env.Lang.Say, lang.Parts{"Name": member.Name}
	h := &handOver{from: member.ID, waiting: kit.NewParagraph(say("online.hand-waiting"), kit.Body).Colored(kit.Muted)}
	h.list = kit.Column(kit.GapS, kit.NewText(strings.TrimPrefix(v.invitation(), "http://"), kit.Lead).Bold().Fitted(kit.Shrink), h.waiting)
	for i := range mostDevices {
		h.buttons = append(h.buttons, kit.NewButton("", func() {
			to := h.devices[i].ID
			h.dismiss()
			o.request(func(ctx context.Context, c *remote.Client) error { return c.Hand(ctx, h.from, to) })
		}).WithStyle(kit.Primary))
		h.list.Add(h.buttons[i])
	}
	code := lobby.NewQR()
	code.SetLink(v.invitation())
	code.Object.SetMinSize(fyne.NewSquareSize(handOverCode))
	v.handOver = h
	o.followHandOver()
	h.dismiss = o.env.ShowDialog(kit.Dialog{
		Title: say("online.hand-title"), Message: say("online.hand-about", name), Size: fyne.NewSize(handOverWidth, 0),
		Content:  kit.Beside(kit.GapL, kit.Column(0, code.Object, layout.NewSpacer()), h.list),
		Choices:  []kit.Choice{{Label: say("app.cancel")}},
		OnClosed: func() { v.handOver = nil },
	})
}

// followHandOver offers the latest devices that have joined and have no seat.
func (o *Online) followHandOver() {
	h, state := o.visit.handOver, &o.visit.state
	if h == nil {
		return
	}
	h.devices = slices.DeleteFunc(slices.Clone(state.Members), func(m room.Member) bool { return m.Seat != bang.NoSeat || m.ID == state.You })
	h.devices = h.devices[max(0, len(h.devices)-mostDevices):]
	kit.SetVisible(h.waiting, len(h.devices) == 0)
	for i, button := range h.buttons {
		if kit.SetVisible(button, i < len(h.devices)); i < len(h.devices) {
			button.SetLabel(o.env.Lang.Say("online.hand-to", lang.Parts{"Name": h.devices[i].Name}))
		}
	}
	h.list.Refresh()
}
