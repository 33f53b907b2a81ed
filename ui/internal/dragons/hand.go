package dragons

import (
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

const (
	handWidth, handHeight = 424, 228
	// doubleClick is how soon a second click on the same card is taken for a slip.
	doubleClick = 250 * time.Millisecond
)

// hand is the player's three dragons, under the question.
type hand struct {
	words    dragonstext.Words
	root     *fyne.Container
	question *kit.Text
	cards    []*card
}

func newHand(words dragonstext.Words, clock kit.Scheduler, send func(dragons.Dragon)) *hand {
	h := &hand{words: words, question: newLabel("", kit.Lead).Bold()}
	h.root = drawn(fyne.NewSize(handWidth, handHeight), h.arrange, h.question)
	for _, dragon := range dragons.All() {
		var sent time.Time
		c := newCard(words, dragon, func() {
			if now := clock.Now(); now.Sub(sent) >= doubleClick {
				sent = now
				send(dragon)
			}
		})
		h.cards, h.root.Objects = append(h.cards, c), append(h.root.Objects, c)
	}
	return h
}

func (h *hand) arrange(f frame) {
	f.write(h.question, kit.Lead, 0, -4, handWidth, 28)
	const gap = (handWidth - 3*faceWidth) / 2
	for i, c := range h.cards {
		f.place(c, float32(i)*(faceWidth+gap), handHeight-faceHeight, faceWidth, faceHeight)
	}
}

// complain takes the question's place until the next match.
func (h *hand) complain(complaint string) {
	h.question.SetColor(kit.Arena.Accent)
	h.question.SetText(complaint)
}

func (h *hand) show(now scene) {
	kit.SetVisible(h.root, !now.ended)
	if h.question.SetColor(kit.Arena.Text); now.replaying {
		h.question.SetText(h.words.Say("dragons-window.replaying"))
	} else {
		h.question.SetText(h.words.Say("dragons.question"))
	}
	match, _ := now.latest()
	for _, c := range h.cards {
		c.SetEnabled(!now.replaying && !now.ended)
		c.setFaded(now.replaying && c.dragon != match.Player)
	}
}
