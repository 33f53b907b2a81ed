package term

import (
	"context"
	"math/rand/v2"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/game/record"
	"saloon/game/store"
)

// PlayBang plays the game of BANG! that options.Seed deals, to its end or to the end of the input.
// If a saved game has that seed already, this one is for practice.
func (c *Console) PlayBang(ctx context.Context, options host.Options) error {
	local, err := host.Deal(options)
	if err != nil {
		return err
	}
	if local.MarkRepeat(c.store) && !c.scripted { // a seed gives a script the same lines every time
		speaker{c}.sayKey("bang-term.seed-played")
	}
	return c.startBang(ctx, local)
}

// DealBang is [Console.PlayBang] with a new seed in place of options.Seed.
func (c *Console) DealBang(ctx context.Context, options host.Options) error {
	options.Seed = rand.Uint64()
	local, err := host.Deal(options)
	if err != nil {
		return err
	}
	return c.startBang(ctx, local)
}

func (c *Console) startBang(ctx context.Context, local *host.Local) error {
	g := newLocalBang(c, local)
	local.OnFirstMove(func(session store.Session) {
		c.store.Keep(session)
		g.saved = true
	})
	g.introduce()
	g.dealRoles()
	return g.run(ctx)
}

// ResumeBang goes on with the saved game of BANG!.
func (c *Console) ResumeBang(ctx context.Context) error {
	session, err := resume(c, record.Bang, bang.OpenSession)
	if err != nil {
		return err
	}
	local, err := host.Open(session)
	if err != nil {
		return err
	}
	g := newLocalBang(c, local)
	g.saved, g.helped = true, session.Hints() > 0
	g.introduce()
	return g.run(ctx)
}

// TeachBang plays the lesson, which is not saved.
func (c *Console) TeachBang(ctx context.Context) error {
	l := lesson.New()
	g := newLocalBang(c, l.Host().Local())
	g.lesson = l
	g.say(g.n.Table(g.view())...)
	g.told = len(g.now.Events)
	return g.run(ctx)
}
