package gametest

import (
	"bytes"
	"strings"

	"github.com/stretchr/testify/require"

	"saloon/game/play"
	"saloon/game/record"
)

// maxCuts bounds the cuts in one game, since each one replays it. A longer game is cut at even
// steps, from a start that differs with the seed.
const maxCuts = 100

// requireSpelling checks that a move comes back from its text, in any letter case.
func (p *playout[G, M, E]) requireSpelling(move M) {
	text := move.String()
	for _, spelt := range []string{text, strings.ToUpper(text), strings.ToLower(text)} {
		read, err := p.whole.Game().ParseMove(spelt)
		require.NoError(p.t, err, spelt)
		require.Equal(p.t, text, read.String(), "a move came back as another")
	}
}

// cutAtEveryMove checks that a game saved, loaded and played on equals the uncut game.
func (p *playout[G, M, E]) cutAtEveryMove() {
	stride := len(p.asked)/maxCuts + 1
	want := p.whole.Record().Text()
	live := p.New(p.seed)
	for cut := 0; cut <= len(p.asked); cut++ {
		if (cut+int(p.seed))%stride == 0 || cut == len(p.asked) {
			loaded := p.load(live.Record().Text())
			p.requireSame(live.Game(), loaded.Game(), "a loaded game differs")
			p.playOn(loaded)
			require.Equal(p.t, string(want), string(loaded.Record().Text()), "cut at move %d", cut)
		}
		if cut < len(p.asked) {
			p.play(live, p.asked[cut])
		}
	}
	require.True(p.t, p.load(bytes.ToUpper(want)).Over(), "the record in capitals did not end")
}

// undoAndPlayAgain checks that taking moves back changes no draw, and that the journal keeps up.
func (p *playout[G, M, E]) undoAndPlayAgain() {
	session := p.New(p.seed)
	kept := session.Record()
	file := kept.Text()
	session.Journal(func(entry record.Entry) { file = kept.Append(file, entry) })
	p.playOn(session)
	session.Rewind(session.Step() / 2)
	p.playOn(session)
	p.requireSame(p.whole.Game(), p.load(file).Game(), "a journal with an undo loads as another game")
}

// cutAtEveryByte checks that a file cut short keeps every whole move, and makes up none.
func (p *playout[G, M, E]) cutAtEveryByte() {
	rec := p.whole.Record()
	rec.Moves = rec.Moves[:min(len(rec.Moves), maxCuts)]
	text, moves := rec.Text(), rec.Moves
	rec.Moves = nil
	header := len(rec.Text()) - len("\n")
	for size := range len(text) + 1 {
		got, err := record.Parse(text[:size])
		if size < header {
			require.Empty(p.t, got.Moves, "cut at byte %d", size)
			continue
		}
		require.NoError(p.t, err, "cut at byte %d", size)
		require.Len(p.t, got.Moves, bytes.Count(text[header:size], []byte(";")), "cut at byte %d", size)
		if last := len(got.Moves) - 1; last >= 0 {
			require.Equal(p.t, moves[last].Text, got.Moves[last].Text, "cut at byte %d", size)
		}
	}
}

func (p *playout[G, M, E]) load(text []byte) *play.Session[G, M, E] {
	rec, err := record.Parse(text)
	require.NoError(p.t, err)
	session, err := p.Open(rec)
	require.NoError(p.t, err)
	return session
}

// playOn makes the rest of the game's moves, leaving chance to draw again.
func (p *playout[G, M, E]) playOn(session *play.Session[G, M, E]) {
	for _, move := range p.asked[session.Step():] {
		p.play(session, move)
	}
	p.requireSame(p.whole.Game(), session.Game(), "the game ended differently")
}
