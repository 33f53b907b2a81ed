package dragonstext

import "saloon/game/dragons"

// Story is [Words.Story] in English.
func Story(s *dragons.Session) []string { return Words{}.Story(s) }

// Rival is [Words.Rival] in English.
func Rival(r dragons.Rival) string { return Words{}.Rival(r) }
