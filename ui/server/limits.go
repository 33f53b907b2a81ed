package server

import (
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// client is whom a limit is counted for: an address, or for messages a member.
type client string

// allowance is how often a client may do one kind of thing: burst times at once, and then once every so often.
type allowance struct {
	every time.Duration
	burst int
}

// The allowances leave room for eight phones behind one address, all loading the page at once.
var (
	anyRequest = allowance{10 * time.Millisecond, 1000}
	newTable   = allowance{5 * time.Second, 30}
	wrongCode  = allowance{2 * time.Second, 30}
	message    = allowance{time.Second, 10}
)

// mostStreams is how many streams one address may hold open.
const mostStreams = 128

// limits counts what each client does. A nil one allows everything.
type limits struct {
	mu      sync.Mutex
	used    map[account]*rate.Limiter
	streams map[client]int
}

type account struct {
	client
	allowance
}

func newLimits(off bool) *limits {
	if off {
		return nil
	}
	return &limits{used: map[account]*rate.Limiter{}, streams: map[client]int{}}
}

// allow uses up one go, if there is one.
func (l *limits) allow(who client, what allowance) bool {
	if l == nil {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	limiter := l.used[account{who, what}]
	if limiter == nil {
		limiter = rate.NewLimiter(rate.Every(what.every), what.burst)
		l.used[account{who, what}] = limiter
	}
	return limiter.Allow()
}

// spent reports whether there is no go left.
func (l *limits) spent(who client, what allowance) bool {
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	limiter := l.used[account{who, what}]
	return limiter != nil && limiter.Tokens() < 1
}

// openStream counts one more stream until done is called, if there is room for it.
func (l *limits) openStream(who client) (done func(), ok bool) {
	if l == nil {
		return func() {}, true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.streams[who] == mostStreams {
		return nil, false
	}
	l.streams[who]++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.streams[who]--; l.streams[who] == 0 {
			delete(l.streams, who)
		}
	}, true
}

// sweep forgets the clients who have their whole allowance back.
func (l *limits) sweep(now time.Time) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.used, func(a account, limiter *rate.Limiter) bool { return limiter.TokensAt(now) >= float64(a.burst) })
}

// address returns who sent a request. One home has a whole /64 of IPv6 addresses, so that counts as one.
func (s *Server) address(r *http.Request) client {
	sender, _ := netip.ParseAddrPort(r.RemoteAddr) // all that have no address count as one
	address := sender.Addr()
	if hops := strings.Join(r.Header.Values("X-Forwarded-For"), ","); s.options.BehindProxy {
		// Only the last is the proxy's own word.
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = forwarded
		}
	}
	if address = address.Unmap(); address.Is6() {
		address = netip.PrefixFrom(address.WithZone(""), 64).Masked().Addr()
	}
	return client(address.String())
}
