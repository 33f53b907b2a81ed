// Package bang is the tab of BANG! The Dice Game. This package only leads from page to page; each
// part is a package of its own:
//
//   - lobby, review and room are the three pages. The room is a board, a sidebar and a layer of
//     effects, bound to a scene.
//   - live plays a game or the lesson in the room, and replay shows a recorded one there.
//   - stage lets the room catch up with the rules, one event at a time.
//   - dossier and prefs are the dialogs, and look and backdrop are what all are drawn with.
//
// A click travels one way: board, live, host, events, stage, scene, board.
package bang

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"saloon/ui/internal/bang/live"
	"saloon/ui/internal/bang/lobby"
	"saloon/ui/internal/bang/prefs"
	"saloon/ui/internal/bang/replay"
	"saloon/ui/internal/bang/review"
	"saloon/ui/internal/bang/room"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
)

// performer is a use of the room: a game, the lesson or a replay.
type performer interface {
	scene.Input
	SetActive(active bool)
	Key(key fyne.KeyName)
	Exit()
}

// microphone passes the room's clicks to whoever is using it.
type microphone struct{ performer }

// Screen is BANG!'s tab.
type Screen struct {
	env    kit.Env
	active bool
	speed  kit.Speed

	pages *fyne.Container
	// keys is what hears the keys for the page in front.
	keys   func(fyne.KeyName)
	lobby  *lobby.Lobby
	review *review.Review

	room      *room.Room
	table     fyne.CanvasObject
	foot      fyne.CanvasObject
	performer *microphone
	viewer    *replay.Viewer
	// game is the latest game. It waits while anything else is in front.
	game *live.Game
}

var (
	_ kit.GameScreen = (*Screen)(nil)
	_ kit.Reviewer   = (*Screen)(nil)
	_ kit.Teacher    = (*Screen)(nil)
	_ kit.Undoer     = (*Screen)(nil)
)

// New returns the tab.
func New(env kit.Env) *Screen {
	s := &Screen{env: env, speed: prefs.Speed(env.Settings), performer: &microphone{}}
	s.room = room.New(s.performer)
	s.lobby = lobby.New(env, lobby.Actions{Deal: s.dealFromLobby, Lesson: s.Lesson, Back: s.showGame})
	s.review = review.New(env, review.Actions{Replay: s.replayReviewed, Close: s.showGame})
	s.viewer = replay.New(env, s.room, replay.Actions{Practise: s.playNew, Press: s.leaveReplay, Close: s.closeReplay})
	s.foot = container.NewStack(canvas.NewRectangle(kit.Saloon.Rim), kit.InsetXY(kit.GapS, kit.GapXS, s.viewer.Bar))
	s.table = kit.Arrange(fyne.Size{}, s.arrangeTable, s.room.Page, s.foot)
	s.pages = kit.Arrange(kit.ScreenSize, s.arrangePages, s.lobby.Page, s.table, s.review.Page)
	s.turnTo(s.lobby.Page, s.lobby.Key)
	for _, setting := range []kit.Setting[bool]{prefs.Hints, prefs.Odds, prefs.Suspicion} {
		setting.Observe(env.Settings, func(bool) {
			if game, ok := s.playing(); ok {
				game.Restyle()
			}
		})
	}
	return s
}

// Content implements [kit.Screen].
func (s *Screen) Content() fyne.CanvasObject { return s.pages }

// SetActive implements [kit.Screen].
func (s *Screen) SetActive(active bool) {
	if s.active = active; s.performer.performer != nil {
		s.performer.SetActive(active)
	}
}

// Key implements [kit.Screen].
func (s *Screen) Key(key fyne.KeyName) {
	switch inRoom := s.table.Visible(); {
	case inRoom && key == fyne.KeyPageUp:
		s.room.Log.Page(-1)
	case inRoom && key == fyne.KeyPageDown:
		s.room.Log.Page(1)
	default:
		s.keys(key)
	}
}

// Undo implements [kit.Undoer].
func (s *Screen) Undo() {
	if game, ok := s.playing(); ok {
		game.Undo()
	}
}

// playing returns the game or the lesson, if one is in front.
func (s *Screen) playing() (*live.Game, bool) {
	game, ok := s.performer.performer.(*live.Game)
	return game, ok
}

// turnTo brings a page to the front, and stops whatever was going on in the room.
func (s *Screen) turnTo(page fyne.CanvasObject, keys func(fyne.KeyName)) {
	if s.performer.performer != nil {
		s.performer.Exit()
	}
	s.performer.performer, s.keys = nil, keys
	kit.Unfocus(s.pages)
	for _, other := range s.pages.Objects {
		kit.SetVisible(other, other == page)
	}
	s.arrangePages(s.pages.Size())
}

// perform gives the room to a performer, which enter sets going.
func (s *Screen) perform(who performer, enter func()) {
	s.turnTo(s.table, who.Key)
	s.performer.performer = who
	kit.SetVisible(s.foot, who == s.viewer)
	s.arrangeTable(s.table.Size())
	enter()
	who.SetActive(s.active)
	s.room.CatchUp()
}

// arrangePages spares the hidden pages the work of following the window's size.
func (s *Screen) arrangePages(size fyne.Size) {
	for _, page := range s.pages.Objects {
		if page.Visible() {
			page.Resize(size)
		}
	}
}

func (s *Screen) arrangeTable(size fyne.Size) {
	if s.foot.Visible() {
		height := s.foot.MinSize().Height
		size.Height -= height
		kit.Place(s.foot, 0, size.Height, size.Width, height)
	}
	s.room.Page.Resize(size)
}
