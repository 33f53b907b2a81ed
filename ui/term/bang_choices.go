package term

import (
	"saloon/game/bang"
	"saloon/game/store"
)

const bangChoicesFile = "bang-terminal.json"

// bangChoices is what the terminal remembers from one game of BANG! to the next.
type bangChoices struct {
	NoSuggestion bool `json:"noSuggestion,omitempty"`
	NoTalk       bool `json:"noTalk,omitempty"`
	// Explained lists the expansion's new things that the player has been told about.
	Explained []string `json:"explained,omitempty"`
}

func loadBangChoices(st *store.Store) (choices bangChoices) {
	if st.Get(bangChoicesFile, &choices) != nil {
		return bangChoices{} // they are quickly made again, and no reason to stop a game
	}
	return choices
}

func (c bangChoices) save(st *store.Store) { st.Put(bangChoicesFile, c) }

// whenToAsk is how often Molly Stark or Elena Fuente wants to be offered her ability.
type whenToAsk uint8

const (
	askAlways whenToAsk = iota
	askToSaveALife
	askNever
)

func canNag(ask bang.Ask) bool { return ask == bang.AskMolly || ask == bang.AskElena }

// skips reports whether the question now put is one to pass without asking.
func (w whenToAsk) skips(table *bang.Table) bool {
	return canNag(table.Ask) && (w == askNever || w == askToSaveALife && !table.LifeAtStake())
}
