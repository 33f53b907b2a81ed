package smoke

import (
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/store"
	"saloon/internal/desk"
)

// window is Saloon on a newcomer's display. A launcher started it, so it is known only by its title.
type window struct {
	*newcomer
	id      string
	process *os.Process
}

// windows returns the ids of the windows on the display whose titles match.
func (n *newcomer) windows(title string) []string {
	found, _ := n.Command("xdotool", "search", "--onlyvisible", "--name", title).Output() // fails if none
	return strings.Fields(string(found))
}

// awaitWindow returns once the window is drawn and has the keys.
func (n *newcomer) awaitWindow() *window {
	n.t.Helper()
	w := &window{newcomer: n}
	n.Until("the window opens", func() bool {
		w.id = strings.Join(n.windows("^Saloon$"), "")
		return w.id != ""
	})
	pid, err := strconv.Atoi(strings.TrimSpace(n.run("xdotool", "getwindowpid", w.id)))
	require.NoError(n.t, err)
	w.process, err = os.FindProcess(pid)
	require.NoError(n.t, err)
	n.t.Cleanup(func() { _ = w.process.Kill() }) // it may have ended already
	n.Until("the window is drawn", w.drawn)
	n.run("xdotool", "windowfocus", "--sync", w.id)
	return w
}

// drawn tells a picture from a blank window by its many colours.
func (w *window) drawn() bool {
	colours, photo := map[color.RGBA]bool{}, w.Photograph(screen)
	for y := range screen.Dy() {
		colours[photo.RGBAAt(screen.Dx()/2, y)] = true
	}
	return len(colours) > 20
}

// pressEnterUntil plays BANG! with the one key that always moves it on, until the game saved in the
// data folder is as wanted. Each move has its own time limit, because a game may be long.
func (w *window) pressEnterUntil(data string, wanted func(*bang.Session) bool) *bang.Session {
	w.t.Helper()
	var game *bang.Session
	for seen := 0; game == nil || !wanted(game); seen = len(game.Moves()) {
		w.Until("the game moves on", func() bool {
			w.run("xdotool", "key", "Return")
			time.Sleep(150 * time.Millisecond) // a quick player's pace
			game = firstGame(data)
			return game != nil && len(game.Moves()) > seen
		})
	}
	return game
}

// firstGame returns the oldest game in a data folder, or nil.
func firstGame(data string) *bang.Session {
	paths, err := store.Open(data).Games()
	if err != nil || len(paths) == 0 {
		return nil
	}
	saved, err := store.Load(slices.Min(paths), bang.OpenSession)
	if err != nil {
		return nil // it may be caught in mid-line
	}
	return saved.Session
}

// photograph keeps a picture of the display in dist/smoke/, for a person to look at.
func (w *window) photograph(name string) {
	w.t.Helper()
	time.Sleep(3 * time.Second) // only so that the picture is not of an animation
	dir := filepath.Join(*dist, "smoke")
	require.NoError(w.t, os.MkdirAll(dir, 0o755))
	desk.Save(w.t, filepath.Join(dir, name+".png"), w.Photograph(screen))
}

func (w *window) quit() {
	w.t.Helper()
	w.run("xdotool", "key", "ctrl+q")
	w.Until("the program ends", func() bool {
		_, err := os.Readlink(w.about("cwd"))
		return len(w.windows("^Saloon$")) == 0 && err != nil
	})
}

// about returns the path of what Linux tells of the program's process.
func (w *window) about(what string) string {
	return filepath.Join("/proc", strconv.Itoa(w.process.Pid), what)
}

// playedATurn reports whether the person has had the dice and passed them on, or can no longer.
func playedATurn(game *bang.Session) (passed bool) {
	person, held := game.Game().Setup().Person(), false
	game.Replay(game.Step(), func(after *bang.Game, _ bang.Move, _ []bang.Event) {
		holds := after.Table().Roller == person
		passed, held = passed || held && !holds, holds
	})
	return passed || game.Over()
}
