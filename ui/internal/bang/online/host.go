package online

import (
	"context"
	"net"
	"net/netip"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/online/address"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/remote"
	"saloon/ui/server"
)

// silenceTime is how long no phone may come before the usual causes are named.
const silenceTime = 45 * time.Second

// goodbyeTime is how long a closed table still answers, so that the phones hear that it has closed and
// do not take it for a lost connection.
const goodbyeTime = 1500 * time.Millisecond

// tvSetting says that the window that hosts takes no seat.
var tvSetting = kit.Setting[bool]{Key: "bang.host-tv"}

// openSetting is the code of the window's own table, until that is closed.
var openSetting = kit.Setting[string]{Key: "bang.host-open"}

// hosted is the server of the window's own table.
type hosted struct {
	server   *server.Server
	cancel   context.CancelFunc
	served   chan struct{}
	stopOnce sync.Once

	code      room.Code
	port      uint16
	addresses []address.Address
	// shown is the address in the QR code.
	shown address.Address
	// waiting is the timer that sets waited.
	waiting kit.Cancel
	waited  bool
}

// Host asks for the person's name and opens a table. At a table already, it shows that table's lobby.
func (o *Online) Host() {
	if o.visit != nil {
		o.showLobby()
		return
	}
	say := o.env.Lang.Say
	name := o.newNameEntry()
	tv := kit.NewSwitch(say("online.tv-switch"), func(on bool) { tvSetting.Set(o.env.Settings, on) })
	tv.SetOn(tvSetting.Get(o.env.Settings))
	about := say("online.host-about")
	if code := openSetting.Get(o.env.Settings); code != "" {
		about = say("online.host-again", lang.Parts{"Code": code})
	}
	o.env.ShowDialog(kit.Dialog{
		Title: say("online.host-title"), Message: about, Size: fyne.NewSize(formWidth, 0),
		Content: kit.Column(kit.GapS, field(say("online.your-name"), name), tv),
		Choices: []kit.Choice{
			{Label: say("app.cancel")},
			{Label: say("online.host"), Default: true, Do: func() { o.open(o.keepName(name)) }},
		},
	})
	kit.Focus(name)
}

func (o *Online) open(name string) {
	p, games, at, last := o.env.Lang, o.env.Store, o.env.Listen, o.closing
	settings, tv := o.firstSettings(), tvSetting.Get(o.env.Settings)
	o.connect(p.Say("online.opening"), func(ctx context.Context) (*visit, error) {
		last.stop()
		listener, err := listen(ctx, at)
		if err != nil {
			return nil, listenError{at, err}
		}
		h, token, err := serve(listener, games, name, settings, tv)
		if err != nil {
			return nil, err
		}
		link, err := remote.ParseLink(h.linkAt(ownIP(listener)))
		var client *remote.Client
		if err == nil {
			client, err = remote.Enter(ctx, link, token, games)
		}
		if err != nil {
			h.stop()
			return nil, err
		}
		return &visit{client: client, link: link, server: h}, nil
	}, func(why string) { o.env.Tell(p.Say("online.host-failed"), why) })
}

// listenError says that there is no listening at an address.
type listenError struct {
	address string
	error
}

// folderError says that the table cannot be kept in the data folder.
type folderError struct{ error }

func (e folderError) Unwrap() error { return e.error }

// listen listens where it was told to. Told nothing, it takes the usual port on every network, or
// any free one.
func listen(ctx context.Context, at string) (net.Listener, error) {
	var config net.ListenConfig
	if at != "" {
		return config.Listen(ctx, "tcp", at)
	}
	if listener, err := config.Listen(ctx, "tcp", ":"+strconv.Itoa(server.DefaultPort)); err == nil {
		return listener, nil
	}
	return config.Listen(ctx, "tcp", ":0")
}

func boundTo(listener net.Listener) netip.AddrPort {
	bound, _ := netip.ParseAddrPort(listener.Addr().String()) // a TCP listener's always parses
	return bound
}

// ownIP returns the address at which this window reaches its own server.
func ownIP(listener net.Listener) netip.Addr {
	if ip := boundTo(listener).Addr(); !ip.IsUnspecified() {
		return ip
	}
	return netip.AddrFrom4([4]byte{127, 0, 0, 1})
}

// serve starts a server for one table. It closes the listener if it cannot.
func serve(listener net.Listener, games *store.Store, name string, settings room.Settings, tv bool) (*hosted, room.Token, error) {
	languages, _ := lang.OpenHome(games.Dir()) // the window has told of any fault
	srv, err := server.Open(server.Options{Folder: filepath.Join(games.Dir(), "hosted"), OneTable: true, Languages: languages})
	if err != nil {
		_ = listener.Close() // nobody has used it
		return nil, "", folderError{err}
	}
	ctx, cancel := context.WithCancel(context.Background())
	bound := boundTo(listener)
	h := &hosted{server: srv, cancel: cancel, served: make(chan struct{}), port: bound.Port(), addresses: address.Of(bound.Addr())}
	h.shown = h.addresses[0]
	code, token, err := srv.Host(name, settings, tv)
	h.code = code
	go func() {
		defer close(h.served)
		_ = srv.Serve(ctx, listener) // a failure shows as a lost connection
	}()
	if err != nil {
		h.stop()
		return nil, "", err
	}
	return h, token, nil
}

func (h *hosted) linkAt(ip netip.Addr) string {
	return "http://" + netip.AddrPortFrom(ip, h.port).String() + "/" + string(h.code)
}

// stop stops listening, and keeps the table. It does nothing on nil, or a second time.
func (h *hosted) stop() {
	if h == nil {
		return
	}
	h.stopOnce.Do(func() {
		h.cancel()
		<-h.served
		_ = h.server.Close() // every move was saved as it was made
	})
}

// endTable closes the window's own table for good.
func (o *Online) endTable(v *visit) {
	v.client.Close()
	v.server.server.EndTable()
	openSetting.Set(o.env.Settings, "")
	if !v.server.server.Visited() {
		v.server.stop()
		return
	}
	o.closing = v.server
	o.env.Scheduler.Go(func(ctx context.Context) func() {
		select {
		case <-time.After(goodbyeTime):
		case <-ctx.Done():
		}
		v.server.stop()
		return nil
	})
}

// startWaiting names the usual causes after a while, if no phone has got through by then.
func (o *Online) startWaiting(h *hosted) {
	h.waiting = o.env.Scheduler.After(silenceTime, func() {
		h.waited = true
		o.drawLobby()
	})
}

// firstSettings starts a table from the choices for the last game on this computer.
func (o *Online) firstSettings() room.Settings {
	settings, last := room.DefaultSettings(), options.Table(o.env.Settings)
	settings.Players, settings.Level, settings.Modules = last.Players, last.Level, last.Rules
	return settings
}

func (o *Online) chooseAddress() {
	h, p := o.visit.server, o.env.Lang
	var dismiss func()
	list := kit.Column(kit.GapS)
	for _, each := range h.addresses[:min(len(h.addresses), mostChoices)] {
		key := lang.Key("online.address-local")
		if each.Kind == address.Virtual {
			key = "online.address-virtual"
		}
		button := kit.NewButton(p.Say(key, lang.Parts{"Address": each.IP.String(), "Network": each.Network}), func() {
			h.shown = each
			dismiss()
			o.drawLobby()
		})
		if each == h.shown {
			button.Style = kit.Primary
		}
		list.Add(button)
	}
	dismiss = o.env.ShowDialog(kit.Dialog{
		Title: p.Say("online.address-title"), Message: p.Say("online.address-about"), Size: fyne.NewSize(formWidth, 0), Content: list,
	})
}
