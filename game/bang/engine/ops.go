package engine

import (
	"errors"
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/internal/viewjson"
)

// engine is the one game that the requests are about.
type engine struct {
	game   *bang.Game
	memory ai.Memory
	bots   map[ai.Level]ai.Bot
}

// request is one line, with the seed that any request may carry.
type request struct {
	object
	seed uint64
}

// ops holds each request's own fields and what answers it. An answer changes nothing if it fails.
var ops = map[string]struct {
	fields []string
	answer func(*engine, request) (any, error)
}{
	"new":    {[]string{"players", "seats", "turn", "modules"}, (*engine).start},
	"act":    {[]string{"move"}, (*engine).act},
	"state":  {nil, (*engine).state},
	"view":   {[]string{"seat"}, (*engine).view},
	"advise": {[]string{"level"}, (*engine).advise},
	"belief": {[]string{"seat"}, (*engine).belief},
}

func (e *engine) answer(line []byte) any {
	reply, err := e.dispatch(line)
	if err != nil {
		return refusal{Error: err.Error()}
	}
	return reply
}

func (e *engine) dispatch(line []byte) (any, error) {
	fields, err := parseObject(line)
	if err != nil {
		return nil, err
	}
	name, err := fields.text("op")
	if err != nil {
		return nil, err
	}
	op, known := ops[name]
	if !known {
		return nil, fmt.Errorf("unknown op %.40q: use new, act, state, view, advise or belief", name)
	}
	if err := fields.only(append([]string{"op", "seed"}, op.fields...)...); err != nil {
		return nil, err
	}
	seed, err := fields.seed()
	if err != nil {
		return nil, err
	}
	if e.game == nil && name != "new" {
		return nil, errors.New(`there is no game yet: send "new" first`)
	}
	return op.answer(e, request{fields, seed})
}

func (e *engine) start(r request) (any, error) {
	setup, err := r.setup()
	if err != nil {
		return nil, err
	}
	game, err := bang.NewGame(setup)
	if err != nil {
		return nil, err
	}
	e.game, e.memory = game, ai.MemoryFor(e.bot(ai.Expert)) // any level may be asked for later
	return e.state(r)
}

func (e *engine) act(r request) (any, error) {
	move, err := word(r.object, "move", bang.ParseMove)
	if err != nil {
		return nil, err
	}
	before := *e.game.Table()
	if move, err = e.game.Apply(move); err != nil {
		return nil, err
	}
	e.memory.Observe(&before, move)
	return e.state(r)
}

func (e *engine) state(request) (any, error) {
	position := e.game.Position()
	view := position.View(bang.NoSeat)
	for seat, role := range position.Deal() {
		view.Players[seat].Role = role
	}
	return viewjson.Of(&view), nil
}

func (e *engine) view(r request) (any, error) {
	view, err := e.viewFor(r)
	if err != nil {
		return nil, err
	}
	return viewjson.Of(&view), nil
}

func (e *engine) belief(r request) (any, error) {
	view, err := e.viewFor(r)
	if err != nil {
		return nil, err
	}
	return beliefOf(&view, &e.memory), nil
}

func (e *engine) viewFor(r request) (bang.View, error) {
	seat, err := r.number("seat", 0, e.game.Table().Size()-1)
	return e.game.View(bang.Seat(seat)), err
}

func (e *engine) advise(r request) (any, error) {
	level, err := word(r.object, "level", ai.ParseLevel)
	if err != nil {
		return nil, err
	}
	if e.game.Over() {
		return nil, bang.ErrOver
	}
	view := e.game.View(e.game.Table().Asked)
	move := e.bot(level).Choose(&view, &e.memory, ai.KeyFor(r.seed, e.game.Step()))
	return advice{OK: true, Move: move.String()}, nil
}

func (e *engine) bot(level ai.Level) ai.Bot {
	if e.bots == nil {
		e.bots = map[ai.Level]ai.Bot{}
	}
	if e.bots[level] == nil {
		e.bots[level] = ai.New(level)
	}
	return e.bots[level]
}
