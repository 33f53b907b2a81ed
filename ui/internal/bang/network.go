package bang

import (
	"saloon/ui/internal/bang/playing"
	"saloon/ui/internal/kit"
)

var (
	_ kit.Networked = (*Screen)(nil)
	_ kit.Closer    = (*Screen)(nil)
)

// Host implements [kit.Networked].
func (s *Screen) Host() { s.online.Host() }

// Join implements [kit.Networked].
func (s *Screen) Join(link string) { s.online.Join(link) }

// Close implements [kit.Closer].
func (s *Screen) Close() { s.online.Close() }

// ResumeRemote implements [online.Screen].
func (s *Screen) ResumeRemote(game *playing.Game) {
	s.game = game
	s.showGame()
}
