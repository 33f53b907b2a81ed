package web

import (
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/text/regulartext"
	"saloon/ui/internal/text/roomtext"
)

const (
	// turnsSent is how much of the log each snapshot carries: a round at the largest table. The page
	// keeps the lines that it has had before.
	turnsSent = bang.MaxSeats + 1
	// turnNumbers is how many line numbers each turn has to itself. With them, a line is numbered
	// without wording all that came before it.
	turnNumbers = 1000
)

// line is one line of the log.
type line struct {
	// Number rises through the whole game's log.
	Number int    `json:"number"`
	Words  string `json:"words"`
	Weight string `json:"weight"`
	// BotTalk marks what a viewer can switch off.
	BotTalk bool     `json:"botTalk,omitempty"`
	Dice    []logDie `json:"dice,omitempty"`
}

// speech is the words of a bubble.
type speech struct {
	Number int       `json:"number"`
	Seat   bang.Seat `json:"seat"`
	Words  string    `json:"words"`
	Bot    bool      `json:"bot"`
}

type logDie struct {
	Picture string `json:"picture"`
	Name    string `json:"name"`
	Thrown  bool   `json:"thrown"`
}

var facesByPicture = sync.OnceValue(func() map[string]dice.Face {
	faces := map[string]dice.Face{}
	for _, face := range dice.AllFaces() {
		faces[present.FacePicture(face)] = face
	}
	return faces
})

// messagesInGame returns the chat of the present game, for its log.
func messagesInGame(p lang.Printer, state *room.State) (heard []present.Message) {
	for _, message := range state.Messages {
		if message.Game == state.Game {
			heard = append(heard, present.Message{After: message.After, Words: roomtext.Message(p, message)})
		}
	}
	return heard
}

func (d drawing) log() []line {
	var starts []int
	for i, event := range d.game.Events {
		if _, begins := event.(bang.TurnBegan); begins {
			starts = append(starts, i)
		}
	}
	lines, byBots := list[line](), d.botTalk()
	turn, number := max(0, len(starts)-turnsSent), 0
	for _, told := range d.Log(starts[turn]) { // every game starts with a turn
		if number++; told.Weight == present.Heading {
			number = turn * turnNumbers
			turn++
		}
		lines = append(lines, line{
			Number: number, Words: told.Words, Weight: told.Weight.String(),
			BotTalk: byBots[told.Words], Dice: each(told.Dice, d.logDie),
		})
	}
	return lines
}

// botTalk returns the log's lines that are a regular's talk.
func (d drawing) botTalk() map[string]bool {
	lines := map[string]bool{}
	for _, remark := range d.game.Remarks {
		lines[regulartext.Log(d.lang, remark.Line, d.Words().Name(remark.Speaker), d.subject(remark))] = remark.Regular != ""
	}
	return lines
}

func (d drawing) subject(remark match.Remark) string {
	if remark.About == bang.NoSeat {
		return ""
	}
	return d.Words().Name(remark.About)
}

func (d drawing) remark() *speech {
	count := len(d.game.Remarks)
	if count == 0 {
		return nil
	}
	latest := d.game.Remarks[count-1]
	return &speech{count, latest.Speaker, regulartext.Says(d.lang, latest.Line, d.subject(latest)), latest.Regular != ""}
}

func (d drawing) logDie(small present.LogDie) logDie {
	return logDie{small.Picture, d.Words().FaceUse(facesByPicture()[small.Picture]), small.Thrown}
}
