package term

import (
	"context"
	"errors"

	"saloon/game/archive"
	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/internal/text/dragonstext"
)

// climbed is how far the saved games have climbed the ladder.
func (c *Console) climbed() archive.Ladder {
	games, _ := archive.List(context.Background(), c.store) // with no saved games, the ladder starts at its foot
	return archive.LadderOf(games)
}

// ladderRival returns the rival to play: the one wished for if it is open, or with no wish the next.
func (d *duel) ladderRival(wish dragons.Rival) (dragons.Rival, error) {
	switch climbed := d.climbed(); {
	case wish == dragons.Random:
		return climbed.Next(), nil
	case !climbed.Open(wish):
		return wish, errors.New(d.words.Say("dragons-cli.locked", lang.Parts{"Typed": wish.String()}))
	}
	return wish, nil
}

// ShowLadder lists the rivals of the ladder, with the habit of each that has been beaten.
func (c *Console) ShowLadder() error {
	words, climbed := dragonstext.In(c.lang), c.climbed()
	for _, rival := range dragons.Ladder() {
		c.printf("%s\n    %s\n", c.paint(bold, words.Rung(rival)), words.OnLadder(rival, climbed))
		if climbed.Open(rival) {
			c.println("    " + words.Say("dragons-cli.ladder-play", lang.Parts{"Flags": "--ladder --rival " + rival.String()}))
		}
	}
	return nil
}
