package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/match"
	"saloon/game/play"
	"saloon/game/record"
)

// ledger is all of a room that outlives the program, but for the game itself.
type ledger struct {
	Settings Settings  `json:"settings"`
	Members  []*member `json:"members"`
	LastID   MemberID  `json:"lastId"`
	Messages []Message `json:"messages"`
	// FixedOwner says that the owner is the hosting computer, which never hands the table on.
	FixedOwner bool `json:"fixedOwner,omitempty"`

	// Game counts the deals, and DealtAt is the table's step at the latest.
	Game    int       `json:"game"`
	DealtAt play.Step `json:"dealtAt"`
	TalkKey ai.Key    `json:"talkKey"`
	// Scored is the last game that is in the members' scores, and Finished its record.
	Scored   int    `json:"scored"`
	Finished string `json:"finished,omitempty"`
	// Touched is when a person last changed anything but the game.
	Touched time.Time `json:"touched"`
}

// firstLine is a room's first line in the log. Each later line holds more moves.
type firstLine struct {
	ledger
	Record string `json:"record,omitempty"`
}

const betweenMoves = ","

func (r *Room) save() (err error) {
	made := r.step() - r.DealtAt
	switch {
	case r.unsaved:
		r.Touched = time.Now()
		line := firstLine{ledger: r.ledger}
		if r.match != nil {
			line.Record = string(r.session.Record().Text())
		}
		text, _ := json.Marshal(line) // every field can be written
		err = r.hall.disk.Put(string(r.code), string(text))
	case made > r.savedMoves:
		var moves []string
		for _, move := range r.session.Moves()[r.savedMoves:] {
			moves = append(moves, move.String())
		}
		err = r.hall.disk.Add(string(r.code), strings.Join(moves, betweenMoves))
	}
	r.unsaved, r.savedMoves = false, made
	return err
}

// load makes the room what the disk says that it is.
func (r *Room) load() error {
	lines := r.hall.disk.Lines(string(r.code))
	if len(lines) == 0 {
		return ErrNoTable
	}
	var first firstLine
	if err := json.Unmarshal([]byte(lines[0]), &first); err != nil {
		return err
	}
	r.ledger, r.match, r.session = first.ledger, nil, nil
	for _, m := range r.Members {
		m.seen = time.Now()
	}
	if first.Record != "" {
		if err := r.loadGame(first.Record, lines[1:]); err != nil {
			return fmt.Errorf("its game cannot be played on: %w", err)
		}
	}
	r.unsaved, r.savedMoves = false, r.step()-r.DealtAt
	r.clock = clock{moved: time.Now(), pause: restartPause}
	return nil
}

func (r *Room) loadGame(text string, later []string) error {
	rec, err := record.Parse([]byte(text))
	if err != nil {
		return err
	}
	for _, line := range later {
		for move := range strings.SplitSeq(line, betweenMoves) {
			rec.Apply(record.Move{Text: move})
		}
	}
	session, err := bang.OpenSession(rec)
	if err == nil {
		r.session, r.match = session, match.Unseeded(session, r.hall.source, r.TalkKey)
	}
	return err
}

// takeBack returns to what was last saved, and goes on from there.
func (r *Room) takeBack() {
	if err := r.load(); err != nil {
		if !errors.Is(err, ErrNoTable) {
			r.hall.log.Error("a table cannot be read back", "table", r.code, "error", err)
		}
		r.shut()
		return
	}
	r.clock.moved = time.Now().Add(restartPause) // bots must not hammer a full disk
	r.plan()
}
