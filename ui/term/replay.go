package term

import (
	"cmp"
	"fmt"
	"strings"

	"saloon/game/bang"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/ui/internal/text/bangtext"
	"saloon/ui/internal/text/cazadortext"
	"saloon/ui/internal/text/dragonstext"
	"saloon/ui/internal/text/filetext"
)

// storyteller tells as much of a record as can be played.
type storyteller func(record.Record) ([]string, error)

var storytellers = map[record.Kind]storyteller{
	record.Bang:    teller(bang.OpenSession, bangtext.Story),
	record.Cazador: teller(cazador.OpenSession, cazadortext.Story),
	record.Dragons: teller(dragons.OpenSession, dragonstext.Story),
}

func teller[S any](open store.Opener[*S], tell func(*S) []string) storyteller {
	return func(rec record.Record) ([]string, error) {
		session, err := open(rec)
		if session == nil {
			return nil, rec.Locate(err)
		}
		return tell(session), err
	}
}

// Replay tells the story of the game in a file. A damaged one is told up to the fault, which is
// returned with the file's name and the line.
func (c *Console) Replay(path string) error {
	rec, fault := record.ReadFile(path)
	if tell := storytellers[rec.Game]; tell != nil {
		story, err := tell(rec)
		if fault = cmp.Or(err, fault); len(story) > 0 {
			c.println(strings.Join(story, "\n"))
		}
	}
	if fault != nil {
		return worded{filetext.InFile(c.lang, path, fault), fault}
	}
	if rec.CutLine > 0 {
		c.warn(fmt.Sprintf("%s: line %d was cut short, and is left out.", path, rec.CutLine))
	}
	return nil
}
