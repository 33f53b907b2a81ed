package archive

import (
	"cmp"
	"strconv"
	"time"

	"saloon/game/record"
)

// Result is how a game went for the person.
type Result uint8

// The results. To resign is to lose.
const (
	Unfinished Result = iota
	Won
	Lost
	Tied
	// Watched is a finished game in which only bots played.
	Watched
	// Shared is a finished game of several people at one screen. Each has a result in [Table.Seats].
	Shared
)

// String returns the result's name in lower case.
func (r Result) String() string {
	return [...]string{"unfinished", "won", "lost", "tied", "watched", "finished"}[r]
}

// Summary is one record in brief. It holds no secret of an unfinished game.
type Summary struct {
	Path string
	// Game is empty if no part of the file can be played.
	Game record.Kind
	// Fault is what is wrong with the file, if anything. The rest then describes the game up to there.
	Fault error

	Started  time.Time
	Moves    int
	Result   Result
	Resigned bool
	Hints    int
	// Aided says that the person had a hint, or some other help that the game offers.
	Aided bool
	// Practice and Opened say why a game does not count.
	Practice, Opened bool
	// Rated and Daily are the notes [record.NoteRated] and [record.NoteDaily].
	Rated bool
	Daily string

	// One of these is filled in, as Game says.
	Table Table
	Hunt  Hunt
	Duel  Duel
}

// Finished reports whether the game has ended or was resigned.
func (s *Summary) Finished() bool { return s.Result != Unfinished }

// Counts reports whether the statistics take this game in, once it is finished. A damaged file is
// left out, because the game may have gone on in another.
func (s *Summary) Counts() bool {
	return s.Fault == nil && !s.Practice && !s.Opened && (s.Game != record.Bang || s.Table.Seated())
}

// Read sums up the record at path.
func Read(path string) Summary {
	rec, fault := record.ReadFile(path)
	s := Summary{Path: path}
	if game, known := games[rec.Game]; known {
		fault = cmp.Or(rec.Locate(game.sum(&s, rec)), fault)
	}
	s.Fault = fault
	if s.Resigned && s.Result != Shared {
		s.Result = Lost
	}
	// A note that cannot be read is as good as none.
	s.Started, _ = time.Parse(record.TimeLayout, rec.Notes.Get(record.NoteStarted))
	s.Hints, _ = strconv.Atoi(rec.Notes.Get(record.NoteHints))
	s.Aided = s.Aided || s.Hints > 0
	s.Practice, s.Opened = rec.Notes.Get(record.NotePractice) == "yes", rec.Notes.Get(record.NoteOpened) == "yes"
	s.Rated, s.Daily = rec.Notes.Get(record.NoteRated) == "yes", rec.Notes.Get(record.NoteDaily)
	return s
}

func wonIf(won bool) Result {
	if won {
		return Won
	}
	return Lost
}
