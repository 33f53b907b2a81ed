package playing

import (
	"slices"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/match"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/bang/table"
)

// heard returns the latest snapshot, without the regulars' talk if that is switched off.
func (g *Game) heard() match.Snapshot {
	now := g.now
	if !options.Talk.Get(g.Env.Settings) {
		now.Remarks = slices.DeleteFunc(slices.Clone(now.Remarks), func(r match.Remark) bool { return r.Regular != "" })
	}
	return now
}

// drawTalk hands the table all that has been said. It shows each line once it has got that far.
func (g *Game) drawTalk() {
	g.Table.Scene.Change(func(s *table.Scene) { s.Remarks, s.Messages = g.heard().Remarks, g.messages })
}

// catchUp shows the position itself, now that its events have been shown.
func (g *Game) catchUp() {
	g.Table.Scene.Change(func(s *table.Scene) {
		s.Snapshot, s.Help.Odds = g.heard(), g.roleOdds()
		s.Mine = 0 // until the question is put
		if g.IsLesson() {
			beat, of := g.lesson.Progress()
			card := g.words().Lesson(g.lesson.Beat())
			s.Note = table.Note{Text: card.Text, Title: g.Env.Lang.Say("table-window.lesson-step", lang.Parts{
				"Step": g.Env.Lang.Number(beat), "Steps": g.Env.Lang.Number(of), "Title": card.Title,
			})}
		}
	})
}

// draw shows what the people at this screen can do now.
func (g *Game) draw() {
	if !g.entered {
		return
	}
	g.Table.Scene.Change(func(s *table.Scene) {
		s.Mine, s.Choice, s.Sharing, s.Deal = 0, present.Choice{}, 0, g.roles.shown(&g.now)
		if s.Refused {
			s.Prompt, s.Refused = "", false
		}
		if g.now.Shared() {
			s.Sharing = g.now.Mine
		}
		s.Pace = table.Pace{Speed: g.Speed, Paused: g.paused, Remote: g.IsRemote()}
		s.CanClaim, s.CanChat = g.speaker() != bang.NoSeat, g.IsRemote() && g.remote.Send != nil
		s.Help.OffersOdds = g.offersOdds() && !g.IsLesson()
		// The chances are the same for every role, so only a rated game goes without them.
		s.Help.Chips = options.Chances.Get(g.Env.Settings) && (g.hasCoach() || g.now.Shared() || g.IsRemote())
		if g.phase == asking || g.phase == weighing {
			g.drawQuestion(s)
		}
		if s.Tip = (table.Note{}); g.phase == explaining {
			tip := g.tips.queue[0]
			s.Tip = table.Note{Title: tip.Title, Text: tip.Text, Picture: tip.Picture}
		}
		if g.now.Offline {
			s.Prompt, s.Refused = g.Env.Lang.Say("table-window.offline"), true
		}
		if s.Buttons = g.buttons(s); !g.IsLesson() {
			s.Note = g.note(s)
		}
	})
}

func (g *Game) drawQuestion(s *table.Scene) {
	s.Mine, s.Choice = g.now.Mine, g.choice.Choice
	s.Prompt, s.Refused = g.choice.complaint, g.choice.complaint != ""
	s.Choice.Hinted = g.choice.advice != nil && g.choice.Move == g.choice.advice.Best.Move
}

// note returns the card beside the table. It goes by the table as shown so far.
func (g *Game) note(s *table.Scene) table.Note {
	shown, say := present.New(g.Env.Lang, s.Snapshot), g.Env.Lang.Say
	switch {
	case g.phase == ended:
		if story := shown.Result().Story; len(story) > 0 {
			return table.Note{Title: say("table-window.story"), Text: "• " + strings.Join(story, "\n• "), Picture: present.TrophyPicture}
		}
	case g.choice.advice != nil:
		return table.Note{Title: say("table-window.hint"), Text: shown.Words().Hint(&g.now.View, *g.choice.advice, g.choice.odds)}
	case g.watching(&s.View) && g.local != nil && !g.now.Shared():
		return table.Note{Title: say("table-window.you-are-out"), Text: shown.Words().Watching(&s.View), Picture: present.SkullPicture}
	case g.now.Mine.Has(s.View.Roller) && s.View.Alive.Has(s.View.Roller):
		if lines := shown.Since(); lines != nil {
			return table.Note{Title: shown.SinceTitle(), Text: strings.Join(lines, " "), Picture: art.Turn}
		}
	}
	if g.now.Rated && g.phase != ended {
		return table.Note{Title: say("today.rated-games"), Text: say("today.invite-rated"), Picture: present.TrophyPicture}
	}
	return table.Note{}
}

// watching reports whether the game goes on without anybody at this screen, and the table has shown that.
func (g *Game) watching(shown *bang.View) bool {
	return shown.TurnTakers()&g.now.Mine == 0 && !g.now.Over()
}
