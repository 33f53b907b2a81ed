package record

// Key names a field: lower-case letters, digits and hyphens.
type Key string

// KeySeed is the field of every set-up that holds the seed.
const KeySeed Key = "seed"

// The notes that any game may carry.
const (
	// NoteHints counts the hints that the person asked for.
	NoteHints Key = "hints"
	// NotePlayed is the time played, as [time.Duration] spells it.
	NotePlayed Key = "played"
	// NotePractice is "yes" on a game that statistics leave out.
	NotePractice Key = "practice"
	// NoteOpened is "yes" on a game that came from a file, which statistics leave out too.
	NoteOpened Key = "opened"
	// NoteDaily is the date of the daily challenge that the game is, such as "2026-12-25".
	NoteDaily Key = "daily"
	// NoteRated is "yes" on a game that counts towards the rating, and so allows no aid and no undo.
	NoteRated Key = "rated"
	// NoteSeat is the keeper's own seat in a game that was played over a network.
	NoteSeat Key = "seat"
	// NoteStarted is when the person made the first move, in [TimeLayout].
	NoteStarted Key = "started"
)

// TimeLayout is how a note spells a moment, for [time.Time.Format].
const TimeLayout = "2006-01-02 15:04:05.999 -0700"

// Field is one named value of a set-up or of the notes. The value may be any text.
type Field struct {
	Key   Key
	Value string
}

// Fields is a list of values, each key at most once.
type Fields []Field

// Get returns the value of key, or "" if there is none.
func (f Fields) Get(key Key) string {
	for _, field := range f {
		if field.Key == key {
			return field.Value
		}
	}
	return ""
}

// Set gives key a value, in its old place if it had one.
func (f *Fields) Set(key Key, value string) {
	for i := range *f {
		if (*f)[i].Key == key {
			(*f)[i].Value = value
			return
		}
	}
	*f = append(*f, Field{key, value})
}
