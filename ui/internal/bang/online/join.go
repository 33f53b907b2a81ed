package online

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"saloon/internal/lang"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/remote"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/roomtext"
	"saloon/ui/server"
)

const (
	formWidth = 580
	// mostChoices is how many buttons a dialog has room to list.
	mostChoices = 8
)

var (
	nameSetting = kit.Setting[string]{Key: "bang.online-name"}
	// linkSetting is the table last joined and not left, so that it is easy to go back after a crash.
	linkSetting = kit.Setting[string]{Key: "bang.online-link"}
)

// Join asks for a table's link, starting from the one given, and for the person's name.
func (o *Online) Join(link string) {
	if o.visit != nil {
		o.showLobby()
		o.env.Notify(o.env.Lang.Say("online.at-a-table"))
		return
	}
	o.askToJoin(cmp.Or(link, linkSetting.Get(o.env.Settings)), "")
}

// askToJoin shows the form, with the reason why the last try failed if there was one.
func (o *Online) askToJoin(typed, fault string) {
	say := o.env.Lang.Say
	link, name := kit.NewEntry(o.env.Lang, "192.168.1.20:7777/WZWFQ"), o.newNameEntry()
	link.SetText(typed)
	form := kit.Column(kit.GapS, field(say("online.link"), link), field(say("online.your-name"), name))
	if fault != "" {
		form.Add(kit.NewParagraph(fault, kit.Body).Bold().Colored(kit.Danger))
	}
	o.env.ShowDialog(kit.Dialog{
		Title: say("online.join-title"), Message: say("online.join-about"), Size: fyne.NewSize(formWidth, 0), Content: form,
		Choices: []kit.Choice{
			{Label: say("app.cancel")},
			{Label: say("online.watch"), Do: func() { o.join(link.Text, "") }},
			{Label: say("online.join"), Default: true, Do: func() { o.join(link.Text, o.keepName(name)) }},
		},
	})
	if typed != "" && fault == "" && name.Text == "" {
		kit.Focus(name)
		return
	}
	kit.Focus(link)
	link.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// join sits down under a name, or only watches if the name is "".
func (o *Online) join(typed, name string) {
	link, err := remote.ParseLink(typed)
	if err != nil {
		o.askToJoin(typed, o.explain(err))
		return
	}
	games := o.env.Store
	o.connect(o.env.Lang.Say("online.joining"), func(ctx context.Context) (v *visit, err error) {
		v = &visit{link: link}
		if name == "" {
			v.client, err = remote.Watch(ctx, link)
		} else {
			v.client, err = remote.Join(ctx, link, name, games)
		}
		return v, err
	}, func(why string) { o.askToJoin(typed, why) })
}

// connect reaches a table in the background, under a dialog that can give the attempt up.
func (o *Online) connect(title string, reach func(context.Context) (*visit, error), failed func(why string)) {
	attempt, giveUp := context.WithTimeout(context.Background(), answerTime)
	wanted := true
	dismiss := o.env.ShowDialog(kit.Dialog{
		Title: title, Choices: []kit.Choice{{Label: o.env.Lang.Say("app.cancel")}},
		OnClosed: func() {
			wanted = false
			giveUp()
		},
	})
	o.env.Scheduler.Go(func(context.Context) func() {
		v, err := reach(attempt)
		return func() {
			stillWanted := wanted
			dismiss()
			switch {
			case err == nil && stillWanted:
				o.arrive(v)
			case err == nil:
				v.client.Close()
				v.server.stop()
			case stillWanted:
				failed(o.explain(err))
			}
		}
	})
}

func (o *Online) explain(err error) string {
	p := o.env.Lang
	if cannot, ok := errors.AsType[listenError](err); ok {
		return p.Say("online.cannot-listen", lang.Parts{"Address": cannot.address, "Cause": cannot.Error()})
	}
	if errors.Is(err, server.ErrFolderBusy) {
		return p.Say("online.hosting-elsewhere")
	}
	if cannot, ok := errors.AsType[folderError](err); ok {
		return filetext.Fault(p, cannot.error)
	}
	return roomtext.Explain(p, err)
}

func (o *Online) newNameEntry() *kit.Entry {
	name := kit.NewEntry(o.env.Lang, o.env.Lang.Say("online.no-name"))
	name.SetText(cmp.Or(nameSetting.Get(o.env.Settings), options.Table(o.env.Settings).Name))
	name.CursorColumn = len([]rune(name.Text))
	return name
}

// keepName remembers the name in an entry, and returns it or the stand-in for none.
func (o *Online) keepName(entry *kit.Entry) string {
	name := strings.TrimSpace(entry.Text)
	nameSetting.Set(o.env.Settings, name)
	return cmp.Or(name, entry.PlaceHolder)
}

func field(label string, entry *kit.Entry) fyne.CanvasObject {
	return kit.Column(kit.GapXS, kit.NewText(label, kit.Body).Bold(), entry)
}
