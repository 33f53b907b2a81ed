// Package sound synthesises Saloon's sounds and plays them.
//
// A screen calls [Player.Play] with a [Cue] and carries on. The sound device is
// opened, and each cue synthesised, on first use and on a goroutine of the
// player's own; the device is suspended again when all is quiet. With no
// device a player is silent and otherwise the same.
package sound

import (
	"sync"
	"time"
)

const (
	// backlog is how many cues may wait. More are dropped: a late sound is
	// worse than none.
	backlog = 4
	// echoGap is the least time between two plays of one cue. Copies that
	// start together only add up to a louder, distorted one.
	echoGap = 45 * time.Millisecond
	// quietAfter is how long after the last cue the device is suspended. It
	// outlasts the longest cue.
	quietAfter = 3 * time.Second
)

// speaker is a sound device.
type speaker interface {
	// play wakes the device and starts the samples, over any still sounding.
	play(pcm []byte, gain float64)
	// rest stops the device from using the processor until the next play.
	rest()
}

// Player plays cues. Its methods never wait for the device and may be called
// from any goroutine. A nil Player is silent. A program needs only one.
type Player struct {
	open func() (speaker, error)

	mu     sync.Mutex
	queue  chan Cue // nil until the first cue that is to be heard
	volume float64
	muted  bool
	closed bool
}

// NewPlayer returns a player at full volume. It does not touch the device.
func NewPlayer() *Player {
	return &Player{open: openDevice, volume: 1}
}

// Play starts the cue's sound and returns at once.
func (p *Player) Play(cue Cue) {
	if !cue.valid() || p.gain() == 0 {
		return
	}
	p.update(func() {
		if p.queue == nil {
			p.queue = make(chan Cue, backlog)
			go p.serve(p.queue)
		}
		select {
		case p.queue <- cue:
		default:
		}
	})
}

// SetVolume sets the loudness of later cues, from 0 (silent) to 1 (full).
// A value outside that range counts as the nearer end.
func (p *Player) SetVolume(volume float64) {
	if !(volume > 0) { // also catches NaN
		volume = 0
	}
	p.update(func() { p.volume = min(volume, 1) })
}

// SetMuted silences later cues, or lets them be heard at the volume set.
func (p *Player) SetMuted(muted bool) {
	p.update(func() { p.muted = muted })
}

// Close silences the player for good and ends its goroutine.
func (p *Player) Close() {
	p.update(func() {
		p.closed = true
		if p.queue != nil {
			close(p.queue)
		}
	})
}

// update runs change under the lock, unless the player is nil or closed.
func (p *Player) update(change func()) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.closed {
		change()
	}
}

// gain is the factor for samples. It is the volume squared, which makes equal
// steps of a slider sound about equal.
func (p *Player) gain() (gain float64) {
	p.update(func() {
		if !p.muted {
			gain = p.volume * p.volume
		}
	})
	return gain
}

// serve owns the device, and plays the queue until it is closed.
func (p *Player) serve(queue <-chan Cue) {
	device, err := p.open()
	if err != nil {
		p.Close()
		return
	}
	defer device.rest()

	var (
		pcm    [cueCount][]byte
		played [cueCount]time.Time
	)
	quiet := time.NewTimer(quietAfter)
	defer quiet.Stop()
	for {
		select {
		case <-quiet.C:
			device.rest()
		case cue, open := <-queue:
			if !open {
				return
			}
			gain := p.gain()
			if gain == 0 || time.Since(played[cue]) < echoGap {
				continue
			}
			if pcm[cue] == nil {
				pcm[cue] = cue.render().encode()
			}
			device.play(pcm[cue], gain)
			played[cue] = time.Now()
			quiet.Reset(quietAfter)
		}
	}
}
