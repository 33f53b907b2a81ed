package match

import (
	"errors"
	"strconv"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/play"
	"saloon/game/record"
)

// mostClaims keeps a game's record small, whoever sits at the table.
const mostClaims = 200

// ErrTalkedOut says that a game has heard as many claims as it keeps.
var ErrTalkedOut = errors.New("no more can be claimed in this game")

// Remark is one line of table talk.
type Remark struct {
	regulars.Line
	// After is how many events had happened when it was said.
	After int
}

// Claim lets a person accuse another seat or vouch for it. Everybody hears it, so the choices before
// it can no longer be taken back.
func (m *Match) Claim(claim ai.Claim) error {
	switch {
	case m.session.Over():
		return play.ErrOver
	case !m.people.Has(claim.Speaker):
		return ErrNotYourMove
	case m.past.claims == mostClaims:
		return ErrTalkedOut
	}
	if err := claim.Check(m.table()); err != nil {
		return err
	}
	m.session.SetNote(claimKey(m.past.claims), strconv.Itoa(int(m.session.Step()))+" "+claim.String())
	m.past.hear(claim, m.session.Game())
	m.version++
	return nil
}

func claimKey(earlier int) record.Key { return record.Key("claim-" + strconv.Itoa(earlier+1)) }

// hearNoted takes in the claims that a session notes for the step that game is at.
func (h *history) hearNoted(session *bang.Session, game *bang.Game) {
	for h.claims < mostClaims {
		number, text, _ := strings.Cut(session.Note(claimKey(h.claims)), " ")
		step, err := strconv.Atoi(number)
		if err != nil || play.Step(step) > game.Step() {
			return
		}
		if claim, err := ai.ParseClaim(text); err == nil && claim.Check(game.Table()) == nil {
			h.hear(claim, game)
		} else {
			h.claims++ // a note never stops a game
		}
	}
}

func (h *history) hear(claim ai.Claim, game *bang.Game) {
	h.claims, h.choices = h.claims+1, nil
	h.memory.Hear(claim)
	h.remark(regulars.LineOf(claim), true)
	h.remark(h.talk.Answer(claim, game.View, &h.memory))
}

func (h *history) remark(line regulars.Line, said bool) {
	if said {
		h.remarks = append(h.remarks, Remark{line, len(h.events)})
	}
}
