package archive

import (
	"saloon/game/bang"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
)

// games is the one list of the games' rules. A new game needs a line here.
var games = map[record.Kind]game{
	record.Bang:    {opener(bang.OpenSession), sumTable, Results.addTable},
	record.Cazador: {opener(cazador.OpenSession), sumHunt, Results.addHunt},
	record.Dragons: {opener(dragons.OpenSession), sumDuel, Results.addDuel},
}

// game is what the archive needs to know of one kind of game.
type game struct {
	open store.Opener[Session]
	// sum plays a record into a summary. If it cannot even set the game up, it leaves Game empty.
	sum func(*Summary, record.Record) error
	// count adds a finished game to the results that only its kind has.
	count func(Results, *Summary)
}

// Session is a game of any kind, as [Open] returns it.
type Session interface {
	store.Session
	Over() bool
}

// Open is the [store.Opener] for a record of any game.
func Open(rec record.Record) (Session, error) {
	game, known := games[rec.Game]
	if !known {
		return nil, record.ErrNotRecord
	}
	return game.open(rec)
}

func opener[S interface {
	comparable
	Session
}](open store.Opener[S]) store.Opener[Session] {
	return func(rec record.Record) (Session, error) {
		var none S
		session, err := open(rec)
		if session == none {
			return nil, err
		}
		return session, err
	}
}
