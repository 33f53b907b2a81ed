package cazadortext

import "saloon/game/cazador"

// Story is [Words.Story] in English.
func Story(s *cazador.Session) []string { return Words{}.Story(s) }
