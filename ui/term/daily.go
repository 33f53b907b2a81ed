package term

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/ui/internal/text/dragonstext"
	"saloon/ui/internal/text/todaytext"
)

// DailyOptions says which day's challenges to show, or which one to play.
type DailyOptions struct {
	// Date is a day in its own time zone, and Now the present moment.
	Date, Now time.Time
	// Game is the challenge to play. With none, all three are shown.
	Game record.Kind
}

// Daily shows a day's challenges with the streak, the calendar and the ratings, or plays one of them.
func (c *Console) Daily(ctx context.Context, options DailyOptions) error {
	day := daily.DayOf(options.Date)
	progress, err := daily.Read(ctx, c.store)
	switch {
	case err != nil:
		return c.failure("history.list-failed", err)
	case options.Game == "":
		c.showDay(progress, day, options.Now)
		return nil
	case day > daily.DayOf(options.Now):
		return errors.New(c.lang.Say("today.future", lang.Parts{"Date": day.String()}))
	}
	if err := c.playChallenge(progress, day, options); err != nil {
		return err
	}
	if progress, err = daily.Read(ctx, c.store); progress.Days[day][options.Game].Outcome > daily.Started {
		c.println("\n" + todaytext.In(c.lang).Share(day, progress.Days[day], progress.Streak(options.Now)))
	}
	return err
}

func (c *Console) playChallenge(progress daily.Progress, day daily.Day, options DailyOptions) error {
	try := progress.Days[day][options.Game]
	if try.Outcome > daily.Started {
		c.println(c.lang.Say("today.is-practice"))
	}
	if options.Game == record.Bang {
		_, err := c.askPuzzle(progress.Attempts, day.Puzzle(), day.String(), options.Now)
		return err
	}
	resume := try.Outcome == daily.Started
	if resume {
		if err := c.makeCurrent(try.Game.Path); err != nil {
			return err
		}
	}
	if options.Game == record.Cazador {
		session, err := day.StartHunt(c.store, options.Now)
		if err != nil {
			return err
		}
		return c.PlayCazador(CazadorOptions{Session: session, Resume: resume, Graded: true})
	}
	session, err := day.StartDuel(c.store, options.Now)
	if err != nil {
		return err
	}
	words, duel := dragonstext.In(c.lang), day.Duel()
	c.printf("%s\n%s\n%s\n", c.paint(bold, words.Rival(duel.Rival)), words.AboutRival(duel.Rival, 0), words.DailyRules(duel.Format))
	return c.PlayDragons(DragonsOptions{session: session, Resume: resume})
}

// makeCurrent makes a saved game the one that is resumed.
func (c *Console) makeCurrent(path string) error {
	saved, err := store.Load(path, archive.Open)
	if err == nil {
		c.store.Continue(saved.Session, path)
	}
	return err
}

func (c *Console) showDay(progress daily.Progress, day daily.Day, now time.Time) {
	words, today, streak := todaytext.In(c.lang), daily.DayOf(now), progress.Streak(now)
	c.println(c.paint(bold, words.Title(day, today)))
	var names []string
	for _, game := range daily.Games() {
		c.printf("  %s: %s\n    %s\n", words.Game(game), words.Challenge(day, game), words.Try(progress.Days[day][game]))
		names = append(names, string(game))
	}
	command := "saloon-cli daily " + strings.Join(names, "|")
	if day != today {
		command += " --date " + day.String()
	}
	if day <= today {
		c.println(words.Say("today.how-to-play", lang.Parts{"Command": command}))
	}
	current, more := words.Streak(streak)
	c.printf("\n%s\n%s\n\n%s\n", c.paint(bold, current), more, c.calendar(progress, day))
	c.println(words.Say("today.rating-line", lang.Parts{"Title": words.Say("today.puzzles"), "Rating": words.Rating(progress.Attempts.Rating())}))
	c.println(words.Say("today.rating-line", lang.Parts{"Title": words.Say("today.rated-games"), "Rating": words.Rating(progress.Rated.History)}))
	if len(progress.Days[day]) > 0 {
		c.printf("\n%s\n%s\n", words.Say("today.share-heading"), words.Share(day, progress.Days[day], streak))
	}
}

// calendar draws the month of a day, a week to a line.
func (c *Console) calendar(progress daily.Progress, day daily.Day) string {
	lines := []string{c.lang.Month(day.Time()), ""}
	for _, d := range day.Weeks()[0] {
		lines[1] += fmt.Sprintf("%4s ", c.lang.Weekday(d.Time().Weekday()))
	}
	for _, week := range day.Weeks() {
		line := ""
		for _, d := range week {
			mark := " "
			if progress.Kept(d) {
				mark = "*"
			} else if len(progress.Days[d]) > 0 {
				mark = "+"
			}
			if d.First(0) == day.First(0) {
				line += fmt.Sprintf("%4d%s", d.Time().Day(), mark)
			} else {
				line += "     "
			}
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(append(lines, c.lang.Say("today.calendar-key"), ""), "\n")
}
