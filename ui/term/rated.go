package term

import (
	"cmp"
	"context"

	"saloon/game/bang/ai"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/internal/rating"
	"saloon/ui/internal/text/todaytext"
)

// PlayRated deals a rated game of BANG!, or goes on with the unfinished one. With no level, the bots
// are those nearest to the person's rating.
func (c *Console) PlayRated(ctx context.Context, level ai.Level, players int) error {
	progress, err := daily.Read(ctx, c.store)
	if err != nil {
		return c.failure("history.list-failed", err)
	}
	if err := c.openRated(progress.Rated, cmp.Or(level, progress.Rated.History.Now().Level()), players); err != nil {
		return err
	}
	if err := c.ResumeBang(ctx); err != nil {
		return err
	}
	before := progress.Rated.History
	if progress, err = daily.Read(ctx, c.store); progress.Rated.Unfinished == "" {
		words := todaytext.In(c.lang)
		now := words.NewRating(before, progress.Rated.History)
		c.println(words.Say("today.rating-line", lang.Parts{"Title": words.Say("today.rated-games"), "Rating": now}))
	}
	return err
}

// openRated makes a rated game the one that is resumed.
func (c *Console) openRated(rated rating.Games, level ai.Level, players int) error {
	if rated.Unfinished != "" {
		c.println(c.lang.Say("today.rated-unfinished"))
		return c.makeCurrent(rated.Unfinished)
	}
	session, err := rating.Deal(level, players)
	if err != nil {
		return err
	}
	return c.store.Keep(session).Wait()
}
