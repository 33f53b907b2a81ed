// Package online is the window's side of a game of BANG! over the network: hosting a table, joining
// one, and leading between its lobby and its games. The window that hosts is a client of its own
// server, like any other.
package online

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/record"
	"saloon/internal/room"
	"saloon/ui/internal/bang/online/lobby"
	"saloon/ui/internal/bang/playing"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/remote"
	"saloon/ui/internal/text/roomtext"
)

// answerTime is how long a table may take to answer a request.
const answerTime = 10 * time.Second

// Screen is BANG!'s tab, as far as a network table needs it.
type Screen interface {
	// ShowPage brings a page to the front.
	ShowPage(page fyne.CanvasObject, keys func(fyne.KeyName))
	// ShowRemote brings a remote table to the front, and ResumeRemote one that it showed before.
	ShowRemote(remote playing.Remote) *playing.Game
	ResumeRemote(game *playing.Game)
	// LeaveRemote forgets the remote table, and shows New game.
	LeaveRemote()
}

// Online is the window's place at a network table, when it has one.
type Online struct {
	env    kit.Env
	screen Screen
	// page is made when it is first needed.
	page *lobby.Page
	// visit is nil away from any table.
	visit *visit
	// closing is the server of the last table that the window closed, or nil.
	closing *hosted
}

// visit is one stay at one table.
type visit struct {
	client *remote.Client
	link   remote.Link
	// server is nil at somebody else's table.
	server *hosted
	state  remote.State
	deal   *deal

	// requests wait their turn, so that the table hears them in the order of the clicks.
	requests []pendingRequest
	// wanted is the settings on their way to the table, or nil.
	wanted *room.Settings
	// dealing says that the last of the requests is for a deal.
	dealing bool
	// watching and asking are the background work for news and for the first request.
	watching, asking kit.Cancel

	// away closes the dialog that says a bot stands in. It is nil while none does.
	away     func()
	handOver *handOver
	talk     *talk
}

// pendingRequest is a request to the table, and what to do if it fails.
type pendingRequest struct {
	do     func(context.Context, *remote.Client) error
	failed func()
}

// New returns a window's place, which is at no table yet.
func New(env kit.Env, screen Screen) *Online { return &Online{env: env, screen: screen} }

// MoveTo goes on in another language, on the screen that takes the old one's place. It shows the
// table's game there if atTable, and the lobby if that was in front.
func (o *Online) MoveTo(env kit.Env, screen Screen, atTable bool) {
	inLobby := o.page != nil && o.page.Object.Visible()
	o.env, o.screen, o.page = env, screen, nil
	if o.visit == nil {
		return
	}
	if o.visit.deal != nil {
		o.visit.deal.game = nil
	}
	if atTable {
		o.showGame()
	} else if inLobby {
		o.showLobby()
	}
}

// Close lets go of the table without giving up the seat. A hosted table stops, and is there again at
// the next Host.
func (o *Online) Close() {
	o.closing.stop()
	if v := o.depart(); v != nil {
		v.client.Close()
		v.server.stop()
	}
}

func (o *Online) arrive(v *visit) {
	o.visit, v.state = v, v.client.State()
	if v.server != nil {
		openSetting.Set(o.env.Settings, string(v.server.code))
		o.startWaiting(v.server)
	} else {
		linkSetting.Set(o.env.Settings, v.link.String())
	}
	o.showLobby()
	o.follow()
}

// depart ends the visit on screen, and returns it, or nil.
func (o *Online) depart() *visit {
	v := o.visit
	if o.visit = nil; v == nil {
		return nil
	}
	v.watching.Stop()
	v.asking.Stop()
	v.dismissAway()
	if v.handOver != nil {
		v.handOver.dismiss()
	}
	if v.talk != nil {
		v.talk.dismiss()
	}
	if v.server != nil {
		v.server.waiting.Stop()
	}
	return v
}

// follow shows the table as it is now, and waits for it to change.
func (o *Online) follow() {
	v := o.visit
	v.state = v.client.State()
	if v.state.Ended != nil {
		o.Close()
		o.screen.LeaveRemote()
		o.env.Tell(o.env.Lang.Say("online.ended"), roomtext.Explain(o.env.Lang, v.state.Ended))
		return
	}
	if v.state.Match != nil && (v.deal == nil || v.deal.number != v.state.Game) {
		v.deal = &deal{number: v.state.Game}
		if v.talk != nil { // the role card is under it
			v.talk.dismiss()
		}
		o.env.ShowGame(record.Bang)
		o.showGame()
	}
	o.followGame()
	o.followAway()
	o.followHandOver()
	o.followTalk()
	o.drawLobby()
	seen := v.state.Version
	v.watching = o.env.Scheduler.Go(func(ctx context.Context) func() {
		if err := v.client.Wait(ctx, seen); err != nil && v.client.State().Ended == nil {
			return nil
		}
		return o.follow
	})
}

// request has the table do something, and tells the person if it will not.
func (o *Online) request(do func(context.Context, *remote.Client) error) { o.requestOr(do, func() {}) }

// requestOr is request, with something more to do if the table will not.
func (o *Online) requestOr(do func(context.Context, *remote.Client) error, failed func()) {
	v := o.visit
	if v == nil {
		return
	}
	v.dealing = false
	v.requests = append(v.requests, pendingRequest{do, failed})
	if len(v.requests) == 1 {
		o.sendNext()
	}
}

func (o *Online) sendNext() {
	v := o.visit
	next := v.requests[0]
	v.asking = o.env.Scheduler.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithTimeout(ctx, answerTime)
		defer stop()
		err := next.do(ctx, v.client)
		return func() {
			if err != nil {
				next.failed()
				o.env.Notify(roomtext.Explain(o.env.Lang, err))
			}
			if v.requests = v.requests[1:]; len(v.requests) > 0 {
				o.sendNext()
			} else if err != nil {
				v.wanted = nil
				o.drawLobby()
			}
		}
	})
}

// askToLeave asks before the person gives up their seat, or closes their own table for everybody.
func (o *Online) askToLeave() {
	say := o.env.Lang.Say
	switch v := o.visit; {
	case v.server == nil:
		o.env.Confirm(say("online.leave-question"), say("online.leave-warning"), say("online.leave"), o.leave)
	case len(v.state.Members) > 1 || v.state.Phase == room.Playing:
		o.env.Confirm(say("online.close-question"), say("online.close-warning"), say("online.close"), o.leave)
	default:
		o.leave()
	}
}

func (o *Online) leave() {
	v := o.depart()
	if v == nil { // it ended under the dialog
		return
	}
	o.screen.LeaveRemote()
	linkSetting.Set(o.env.Settings, "")
	if v.server != nil {
		o.endTable(v)
		return
	}
	o.env.Scheduler.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithTimeout(ctx, answerTime)
		defer stop()
		_ = v.client.Leave(ctx) // a table that does not hear it has a bot stand in all the same
		v.client.Close()
		return nil
	})
}
