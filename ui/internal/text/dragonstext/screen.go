package dragonstext

import (
	"fmt"

	"saloon/game/dragons"
)

// What the window says besides the sentences of a match.
const (
	Title      = "Dragon Trainers"
	Invitation = "My dragon lies face down. Which will meet it?"
	FaceDown   = "Already chosen"
	NoMatches  = "Each match will be listed here. Pick a dragon to begin."
	NoneYet    = "Each match will be listed here as the replay reaches it."
	LeftBehind = "The unfinished game is kept in History."
	Replaying  = "Step through with the arrow keys"

	ResignTitle    = "Resign this tournament?"
	ResignQuestion = "It will count as a loss."
	ForgetTitle    = "Make the master forget you?"
	ForgetQuestion = "It will meet you as a stranger, and learn your habits again. Your games stay in History."

	DamagedGame   = "This game's file is damaged"
	DamagedMemory = "The master's memory is damaged"
	Unreadable    = "The last game could not be opened"
)

// GoesOn explains what becomes of a game whose file is damaged.
func GoesOn(damage error) string {
	return fmt.Sprintf("%v\n\nThe game goes on from the match before. The damaged file is left as it is.", damage)
}

// StartsAfresh explains what becomes of a damaged memory.
func StartsAfresh(damage error) string {
	return fmt.Sprintf("%v\n\nThe master starts afresh. The damaged file is kept.", damage)
}

// AboutRival describes a rival who remembers that many of the player's matches.
func AboutRival(rival dragons.Rival, remembered int) string {
	switch {
	case rival != dragons.Master:
		return "Picks each dragon with equal chance. Luck alone decides."
	case remembered == 0:
		return "Knows how people play, and learns your habits match by match."
	case remembered == 1:
		return "Reads your play, and remembers your last match."
	}
	return fmt.Sprintf("Reads your play, and remembers your last %d matches.", remembered)
}

// Defeats says what a dragon is good for.
func Defeats(d dragons.Dragon) string { return fmt.Sprintf("defeats %v", d.Prey()) }

// Result is one word for how a match went.
func Result(r dragons.Result) string {
	switch r {
	case dragons.Win:
		return "Won"
	case dragons.Loss:
		return "Lost"
	}
	return "Tied"
}

// Tally is a score in few words.
func Tally(s dragons.Score) string {
	return fmt.Sprintf("%d won · %d lost · %d tied", s.Won, s.Lost, s.Tied)
}

// Headline is the result of a game, as a title.
func Headline(r dragons.Result) string {
	switch r {
	case dragons.Win:
		return "Victory!"
	case dragons.Loss:
		return "Defeat"
	}
	return "Evenly matched"
}

// NoHabit is what the master says when the evidence supports no habit.
const NoHabit = "I have found no habit in your play. Yet."
