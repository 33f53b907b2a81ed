// Package bang is the tab of BANG! The Dice Game. It only leads from page to page:
//
//   - newgame, table and review are the pages, and options is the table's dialog.
//   - playing runs a game or the lesson on the table, and review also replays a recorded one there.
//   - present works out what a table shows, with no Fyne in it.
//   - effects is what flies over the table, and art names the pictures and colours.
//
// A click travels one way: table, playing, the match, its snapshot, present, table.
package bang

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"saloon/ui/internal/bang/newgame"
	"saloon/ui/internal/bang/online"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/playing"
	"saloon/ui/internal/bang/review"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
)

// user is what has the table: a game, the lesson or a replay.
type user interface {
	table.Input
	SetActive(active bool)
	Key(key fyne.KeyName)
	Exit()
}

// tableInput passes the table's clicks to whatever has it.
type tableInput struct{ user }

// Screen is BANG!'s tab.
type Screen struct {
	env    kit.Env
	active bool
	speed  kit.Speed

	pages *fyne.Container
	// keys is what hears the keys for the page in front.
	keys    func(fyne.KeyName)
	newGame *newgame.Page
	review  *review.Page

	table *table.Page
	// tablePage is the table with, in a replay, the foot under it.
	tablePage, foot fyne.CanvasObject
	input           *tableInput
	viewer          *review.Viewer
	// game is the latest game. It waits while anything else is in front.
	game   *playing.Game
	online *online.Online
}

var (
	_ kit.GameScreen   = (*Screen)(nil)
	_ kit.KeyHolder    = (*Screen)(nil)
	_ kit.Rebuilder    = (*Screen)(nil)
	_ kit.ResignWarner = (*Screen)(nil)
	_ kit.Reviewer     = (*Screen)(nil)
	_ kit.Teacher      = (*Screen)(nil)
	_ kit.Undoer       = (*Screen)(nil)
)

// New returns the tab.
func New(env kit.Env) *Screen {
	s := &Screen{env: env, speed: options.Speed(env.Settings), input: &tableInput{}}
	s.table = table.New(env, s.input)
	s.newGame = newgame.New(env, newgame.Actions{
		Deal: s.dealChosen, Lesson: s.Lesson, Back: s.showGame,
		Host: s.Host, Join: func() { s.Join("") },
	})
	s.online = online.New(env, s)
	s.review = review.New(env, review.Actions{Replay: s.replayReviewed, Practise: s.playNew, Close: s.showGame})
	s.viewer = review.NewViewer(env, s.table, review.ViewerActions{Practise: s.playNew, Press: s.leaveReplay, Close: s.closeReplay})
	s.foot = container.NewStack(canvas.NewRectangle(kit.Saloon.Rim), kit.InsetXY(kit.GapS, kit.GapXS, s.viewer.Bar))
	s.tablePage = kit.Arrange(fyne.Size{}, s.arrangeTable, s.table.Object, s.foot)
	s.pages = kit.Arrange(kit.ScreenSize, s.arrangePages, s.newGame.Object, s.tablePage, s.review.Object)
	s.ShowPage(s.newGame.Object, s.newGame.Key)
	for _, setting := range []kit.Setting[bool]{options.Suggest, options.Hints, options.Chances, options.RoleOdds} {
		setting.Observe(env.Settings, func(bool) { s.ifPlaying((*playing.Game).Refresh) })
	}
	options.Talk.Observe(env.Settings, func(bool) { s.ifPlaying((*playing.Game).Enter) }) // which writes the log again
	return s
}

// Rebuild implements [kit.Rebuilder].
func (s *Screen) Rebuild(env kit.Env) kit.Screen {
	next := New(env)
	next.speed, next.game = s.speed, s.game
	next.newGame.SetOptions(s.newGame.Options())
	front := s.input.user
	if front != nil {
		front.Exit()
	}
	if s.game != nil && s.game.IsRemote() { // whoever showed it shows it again
		next.game = nil
	} else if s.game != nil {
		s.game.MoveTo(next.config())
	}
	switch game, ok := front.(*playing.Game); {
	case ok && game.IsLesson():
		game.MoveTo(next.lessonConfig())
		next.enter(game)
	case ok:
		next.showGame()
	case front != nil:
		next.giveTable(next.viewer, func() { next.viewer.TakeOver(s.viewer) })
	case s.review.Object.Visible():
		next.showReview(s.review.Replay())
	default:
		next.NewGame()
	}
	game, _ := front.(*playing.Game)
	next.online = s.online
	next.online.MoveTo(env, next, game != nil && game.IsRemote())
	return next
}

// Content implements [kit.Screen].
func (s *Screen) Content() fyne.CanvasObject { return s.pages }

// SetActive implements [kit.Screen].
func (s *Screen) SetActive(active bool) {
	if s.active = active; s.input.user != nil {
		s.input.SetActive(active)
	}
}

// Key implements [kit.Screen].
func (s *Screen) Key(key fyne.KeyName) {
	if !s.tablePage.Visible() || !s.table.Key(key) {
		s.keys(key)
	}
}

// KeyUp implements [kit.KeyHolder].
func (s *Screen) KeyUp(key fyne.KeyName) { s.ifPlaying(func(game *playing.Game) { game.KeyUp(key) }) }

// Undo implements [kit.Undoer].
func (s *Screen) Undo() { s.ifPlaying((*playing.Game).Undo) }

// playing returns the game or the lesson, if one is in front.
func (s *Screen) playing() (*playing.Game, bool) {
	game, ok := s.input.user.(*playing.Game)
	return game, ok
}

func (s *Screen) ifPlaying(do func(*playing.Game)) {
	if game, ok := s.playing(); ok {
		do(game)
	}
}

// ShowPage brings a page to the front, and stops whatever was going on at the table. A page that the
// tab has not shown before is added to it.
func (s *Screen) ShowPage(page fyne.CanvasObject, keys func(fyne.KeyName)) {
	if s.input.user != nil {
		s.input.Exit()
	}
	s.input.user, s.keys = nil, keys
	kit.Unfocus(s.pages)
	if !slices.Contains(s.pages.Objects, page) {
		kit.AddTo(s.pages, page)
	}
	for _, other := range s.pages.Objects {
		kit.SetVisible(other, other == page)
	}
	s.arrangePages(s.pages.Size())
}

// giveTable gives the table to a user, which enter sets going.
func (s *Screen) giveTable(to user, enter func()) {
	s.ShowPage(s.tablePage, to.Key)
	s.input.user = to
	kit.SetVisible(s.foot, to == s.viewer)
	s.arrangeTable(s.tablePage.Size())
	enter()
	to.SetActive(s.active)
	s.table.CatchUp()
}

func (s *Screen) arrangePages(size fyne.Size) { kit.ResizeVisible(s.pages.Objects, size) }

func (s *Screen) arrangeTable(size fyne.Size) {
	if s.foot.Visible() {
		height := s.foot.MinSize().Height
		size.Height -= height
		kit.Place(s.foot, 0, size.Height, size.Width, height)
	}
	s.table.Object.Resize(size)
}
