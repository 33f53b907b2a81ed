package sound

import (
	"errors"
	"math"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// heard is what a fake device has been asked to do.
type heard struct {
	opened int
	awake  bool
	gains  []float64
	last   []byte
}

type fakeDevice struct {
	mu  sync.Mutex
	log heard
}

func (f *fakeDevice) note(change func(*heard)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(&f.log)
}

func (f *fakeDevice) open() (speaker, error) {
	f.note(func(h *heard) { h.opened++ })
	return f, nil
}

func (f *fakeDevice) play(pcm []byte, gain float64) {
	f.note(func(h *heard) { h.awake, h.gains, h.last = true, append(h.gains, gain), pcm })
}

func (f *fakeDevice) rest() { f.note(func(h *heard) { h.awake = false }) }

// after lets the test's make-believe clock run, and reports what was heard.
func (f *fakeDevice) after(d time.Duration) (log heard) {
	time.Sleep(d)
	synctest.Wait()
	f.note(func(h *heard) { log = *h })
	return log
}

func withPlayer(t *testing.T, test func(*testing.T, *Player, *fakeDevice)) {
	synctest.Test(t, func(t *testing.T) {
		p, device := NewPlayer(), &fakeDevice{}
		p.open = device.open
		defer p.Close()
		test(t, p, device)
	})
}

func TestDeviceOpensOnceAtTheFirstAudibleCue(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, device *fakeDevice) {
		p.Play(Cue(-1))
		p.SetMuted(true)
		p.Play(Shot)
		assert.Zero(t, device.after(time.Second).opened)

		p.SetMuted(false)
		p.Play(Shot)
		p.Play(Click)
		assert.Equal(t, heard{1, true, []float64{1, 1}, Click.render().encode()}, device.after(0))
	})
}

func TestDeviceRestsWhenQuietAndWakesAgain(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, device *fakeDevice) {
		for range 2 {
			p.Play(Click)
			assert.True(t, device.after(quietAfter-time.Millisecond).awake)
			assert.False(t, device.after(time.Millisecond).awake)
		}
	})
}

func TestVolumeIsHeldToItsRange(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, device *fakeDevice) {
		for _, volume := range []float64{0.5, 7, 0, -1, math.NaN()} {
			p.SetVolume(volume)
			p.Play(Click)
			device.after(time.Second)
		}
		assert.Equal(t, []float64{0.25, 1}, device.after(0).gains)
	})
}

func TestCopiesOfACueThatStartTogetherPlayOnce(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, device *fakeDevice) {
		p.Play(Wound)
		p.Play(Wound)
		assert.Len(t, device.after(echoGap).gains, 1)
		p.Play(Wound)
		assert.Len(t, device.after(0).gains, 2)
	})
}

func TestPlayDoesNotWaitForASlowDevice(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, device *fakeDevice) {
		ready := make(chan struct{})
		p.open = func() (speaker, error) {
			<-ready
			return device.open()
		}
		for cue := range cueCount {
			p.Play(cue)
		}
		close(ready)
		assert.Len(t, device.after(0).gains, backlog)
	})
}

func TestAMissingDeviceIsTriedOnce(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, device *fakeDevice) {
		p.open = func() (speaker, error) {
			device.note(func(h *heard) { h.opened++ })
			return nil, errors.New("no sound card")
		}
		for range 2 {
			p.Play(Shot)
			assert.Equal(t, heard{opened: 1}, device.after(time.Second))
		}
	})
}

func TestAClosedPlayerIsSilent(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, device *fakeDevice) {
		p.Play(Click)
		device.after(time.Second)
		p.Close()
		p.Play(Shot)
		log := device.after(0)
		assert.Len(t, log.gains, 1)
		assert.False(t, log.awake)
	})
}

func TestANilPlayerIsSilent(t *testing.T) {
	var p *Player
	assert.NotPanics(t, func() {
		p.SetVolume(1)
		p.SetMuted(false)
		p.Play(Shot)
		p.Close()
	})
}
