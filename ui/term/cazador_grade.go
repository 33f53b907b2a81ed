package term

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"saloon/game/archive"
	"saloon/game/cazador"
	text "saloon/ui/internal/text/cazadortext"
)

// lookBack says whether the attack from a square, in the latest move, could have been foreseen.
func (h *hunt) lookBack(at cazador.Square) {
	if bite, err := h.session.At(h.session.Step()-1).View().Explain(context.Background(), at); err == nil {
		h.say(text.Paragraph(h.words.Bite(bite)))
	}
}

// showGrade follows the verdict with the stars and the rank of a win, and with the board's code.
func (h *hunt) showGrade() {
	if grade := cazador.GradeOf(h.session); grade.Won {
		h.println("\n" + h.words.Count("cazador.stars", grade.Stars()))
		for _, star := range h.words.Stars(h.session) {
			h.printf("  [%s] %s\n", map[bool]string{true: "*", false: " "}[star.Earned], star.Label)
		}
		games, _ := archive.List(context.Background(), h.store) // games that are not being saved have no rank
		if place := archive.TopTens(games)[h.view().Kind()].Place(h.session); place > 0 {
			h.println(h.paint(yellow, h.words.Rank(place)))
		}
	}
	if code := h.words.Code(h.session); code != "" {
		h.println(code)
	}
}

// ShowBestHunts lists the top ten of each kind of hunt that has been won.
func (c *Console) ShowBestHunts() error {
	games, err := archive.List(context.Background(), c.store)
	if err != nil {
		return err
	}
	words, tops := text.In(c.lang), archive.TopTens(games)
	if len(tops) == 0 {
		c.println(words.Say("cazador.no-bests"))
		return nil
	}
	c.println(words.Say("cazador.top-ten-order"))
	for _, kind := range slices.SortedFunc(maps.Keys(tops), func(a, b cazador.Kind) int {
		return cmp.Or(cmp.Compare(a.Size, b.Size), cmp.Compare(a.Difficulty, b.Difficulty), cmp.Compare(words.Kind(a), words.Kind(b)))
	}) {
		c.println("\n" + c.paint(bold, words.TopTen(kind)))
		for i, s := range tops[kind] {
			c.printf("%3d. %7s  %-3s  %s  %s\n", i+1, text.Clock(s.Hunt.Played), strings.Repeat("*", s.Hunt.Grade.Stars()),
				words.Date(s.Started), words.Hunter(s.Hunt.Hunter))
		}
	}
	return nil
}
