package online

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/internal/room"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/remote"
	"saloon/ui/internal/text/roomtext"
)

const tauntsInARow = 2

// saidSize is the room for messages, which does not change as they come.
var saidSize = fyne.NewSize(500, 140)

// talk is the dialog with the latest messages, the taunts and a box to type in.
type talk struct {
	said    *kit.Text
	dismiss func()
}

// openTalk opens the dialog, with some words already in the box.
func (o *Online) openTalk(typed string) {
	v, p := o.visit, o.env.Lang
	if v.talk != nil {
		v.talk.dismiss()
	}
	t := &talk{said: kit.NewParagraph("", kit.Body)}
	said := kit.Arrange(saidSize, func(fyne.Size) { t.said.Resize(saidSize) }, t.said)
	// In a game the dialog makes way for the table, where the words come up in a bubble.
	sent := func() {
		if v.state.Phase == room.Playing {
			t.dismiss()
		}
	}
	content := kit.Column(kit.GapS, said)
	for taunts := range slices.Chunk(room.Taunts(), tauntsInARow) {
		row := kit.Columns(kit.GapS)
		for _, taunt := range taunts {
			row.Add(kit.NewButton(roomtext.Taunt(p, taunt), func() {
				o.request(func(ctx context.Context, c *remote.Client) error { return c.Taunt(ctx, taunt) })
				sent()
			}))
		}
		content.Add(row)
	}
	box := kit.NewEntry(p, p.Say("table-window.chat"))
	box.SetText(typed)
	box.OnSubmitted = func(words string) {
		if box.SetText(""); strings.TrimSpace(words) != "" {
			o.say(words)
			sent()
		}
	}
	send := kit.NewButton(p.Say("page.send"), func() { box.OnSubmitted(box.Text) }).WithStyle(kit.Primary)
	content.Add(container.NewBorder(nil, nil, nil, send, box))
	v.talk = t
	o.followTalk()
	t.dismiss = o.env.ShowDialog(kit.Dialog{
		Title: p.Say("page.talk"), Size: fyne.NewSize(formWidth, 0), Content: content,
		Choices: []kit.Choice{{Label: p.Say("app.close")}}, OnClosed: func() { v.talk = nil },
	})
	kit.Focus(box)
}

// say sends a message. One that is refused comes back in the dialog, to be mended.
func (o *Online) say(words string) {
	o.requestOr(func(ctx context.Context, c *remote.Client) error { return c.Say(ctx, words) }, func() { o.openTalk(words) })
}

// followTalk shows as many of the latest messages as there is room for.
func (o *Online) followTalk() {
	t := o.visit.talk
	if t == nil {
		return
	}
	var lines []string
	for _, message := range o.visit.state.Messages {
		lines = append(lines, roomtext.Message(o.env.Lang, message))
	}
	t.show(lines)
}

func (t *talk) show(lines []string) {
	t.said.SetText(strings.Join(lines, "\n"))
	if len(lines) > 1 && t.said.HeightFor(saidSize.Width) > saidSize.Height {
		t.show(lines[1:])
	}
}
