package record

// Entry is one change to a record: a [Move], a note as a [Field], an [Undo] or a [Resignation].
// A file only ever grows by entries, so a crash cannot harm what it already holds.
type Entry interface {
	applyTo(r *Record)
	// appendTo adds the entry's line to text, in a record of so many moves made.
	appendTo(text []byte, made int) []byte
}

// Undo takes back that many of the latest moves.
type Undo int

// Resignation ends the game as the person's loss.
type Resignation struct{}

// Apply makes one change to r.
func (r *Record) Apply(entry Entry) { entry.applyTo(r) }

func (m Move) applyTo(r *Record)      { r.Moves = append(r.Moves, m) }
func (f Field) applyTo(r *Record)     { r.Notes.Set(f.Key, f.Value) }
func (u Undo) applyTo(r *Record)      { r.Moves = r.Moves[:max(0, len(r.Moves)-int(u))] }
func (Resignation) applyTo(r *Record) { r.Resigned = true }
