package sound

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// sharedContext opens the system's sound output, which Oto allows only once
// in a process.
var sharedContext = sync.OnceValues(func() (*oto.Context, error) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: 1,
		Format:       oto.FormatSignedInt16LE,
		BufferSize:   60 * time.Millisecond,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	// A missing device shows only here, once the context is ready.
	return context, context.Err()
})

// device is the system's sound output. It ignores errors: they mean that the
// hardware has gone, and the answer to that is silence.
type device struct {
	context *oto.Context
	// sounding keeps players from the garbage collector, which stops them.
	sounding []*oto.Player
}

func openDevice() (speaker, error) {
	context, err := sharedContext()
	if err != nil {
		return nil, err
	}
	return &device{context: context}, nil
}

func (d *device) play(pcm []byte, gain float64) {
	if d.context.Resume() != nil {
		return
	}
	player := d.context.NewPlayer(bytes.NewReader(pcm))
	player.SetVolume(gain)
	player.Play()
	d.sounding = slices.DeleteFunc(d.sounding, func(p *oto.Player) bool { return !p.IsPlaying() })
	d.sounding = append(d.sounding, player)
}

func (d *device) rest() {
	d.sounding = nil
	_ = d.context.Suspend()
}
