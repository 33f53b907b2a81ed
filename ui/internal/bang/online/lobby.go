package online

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/online/address"
	"saloon/ui/internal/bang/online/lobby"
	"saloon/ui/internal/remote"
	"saloon/ui/internal/text/roomtext"
)

func (o *Online) showLobby() {
	if o.page == nil {
		o.page = lobby.New(o.env.Lang, lobby.Actions{
			Copy: o.copyLink, ChooseAddress: o.chooseAddress, Remove: o.askToRemove, HandOver: o.askToHandOver,
			SetUp: o.setUp, SetPlays: o.setPlays, Deal: o.dealNext, Back: o.showGame, Leave: o.askToLeave,
			Talk: func() { o.openTalk("") },
		})
	}
	o.drawLobby()
	o.screen.ShowPage(o.page.Object, o.page.Key)
}

func (o *Online) drawLobby() {
	v := o.visit
	if o.page == nil || v == nil {
		return
	}
	if v.wanted != nil && *v.wanted == v.state.Settings {
		v.wanted = nil
	}
	me, joined := v.state.Me()
	view := lobby.View{
		Link: v.invitation(), ShortLink: v.shortInvitation(),
		Members: v.listed(), You: v.state.You, Settings: v.state.Settings, Phase: v.state.Phase,
		Hosting: v.server != nil, Owner: me.Owner, Plays: !me.Watches, CanTalk: joined, Status: o.status(),
	}
	if v.wanted != nil {
		view.Settings = *v.wanted
	}
	if h := v.server; h != nil {
		view.OtherAddresses = len(h.addresses) > 1
		view.NobodyCame = h.waited && len(v.state.Members) == 1 && !h.server.Visited()
		if h.shown.Kind == address.ThisComputer {
			view.LinkNote = o.env.Lang.Say("online.only-this-computer")
		}
	}
	o.page.Show(view)
}

// invitation returns the link to give to others.
func (v *visit) invitation() string {
	if v.server != nil {
		return v.server.linkAt(v.server.shown.IP)
	}
	return v.link.String()
}

// shortInvitation returns as much of the link as has to be typed.
func (v *visit) shortInvitation() string { return strings.TrimPrefix(v.invitation(), "http://") }

// listed returns the members with those who only watch last. The window that is the TV is nobody.
func (v *visit) listed() []room.Member {
	var players, watchers []room.Member
	for _, member := range v.state.Members {
		switch {
		case !member.Watches:
			players = append(players, member)
		case member.ID != v.state.You || v.server == nil || member.Games > 0:
			watchers = append(watchers, member)
		}
	}
	return slices.Concat(players, watchers)
}

func (v *visit) seatsWanted() int {
	return len(slices.DeleteFunc(slices.Clone(v.state.Members), func(m room.Member) bool { return m.Watches || m.Left }))
}

// status returns the line for the lobby's foot: what is wrong, or what was last said, or who deals.
func (o *Online) status() string {
	state, p := &o.visit.state, o.env.Lang
	me, _ := state.Me()
	owner := slices.IndexFunc(state.Members, func(m room.Member) bool { return m.Owner })
	var lines []string
	if last := len(state.Messages) - 1; last >= 0 && (state.Messages[last].From != me.ID || state.Messages[last].Kind != room.Joined) {
		lines = append(lines, roomtext.Message(p, state.Messages[last]))
	}
	switch {
	case state.Offline:
		return p.Say("online.offline")
	case state.Phase == room.Playing:
	case !me.Owner && owner >= 0:
		lines = append(lines, p.Say("online.waiting-for", lang.Parts{"Name": state.Members[owner].Name}))
	case state.Settings.Players < roles.MaxPlayers && o.visit.seatsWanted() >= state.Settings.Players:
		lines = append(lines, p.Say("online.full"))
	case len(lines) == 0:
		return p.Say("online.deal-when-ready")
	}
	return strings.Join(lines, "\n")
}

func (o *Online) copyLink() {
	fyne.CurrentApp().Clipboard().SetContent(o.visit.invitation())
	o.env.Notify(o.env.Lang.Say("online.copied"))
}

func (o *Online) setUp(settings room.Settings) {
	o.visit.wanted = &settings
	o.drawLobby()
	o.request(func(ctx context.Context, c *remote.Client) error { return c.Configure(ctx, settings) })
}

func (o *Online) setPlays(plays bool) {
	tvSetting.Set(o.env.Settings, !plays)
	o.request(func(ctx context.Context, c *remote.Client) error { return c.SetWatching(ctx, !plays) })
}

func (o *Online) dealNext() {
	if len(o.visit.requests) > 0 && o.visit.dealing {
		return // a double click
	}
	o.request(func(ctx context.Context, c *remote.Client) error { return c.Start(ctx) })
	o.visit.dealing = true
}

func (o *Online) askToRemove(member room.Member) {
	say, name := o.env.Lang.Say, lang.Parts{"Name": member.Name}
	warning := say("online.remove-warning", name)
	if o.visit.state.Phase == room.Playing && member.Seat != bang.NoSeat {
		warning = say("online.remove-playing", name)
	}
	o.env.Confirm(say("online.remove-question"), warning, say("online.remove"), func() {
		o.request(func(ctx context.Context, c *remote.Client) error { return c.Remove(ctx, member.ID) })
	})
}
