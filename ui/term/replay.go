package term

import (
	"cmp"
	"strconv"
	"strings"

	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/historytext"
)

// Replay tells the story of the game in a file. A damaged one is told up to the fault, which is
// returned with the file's name and the line.
func (c *Console) Replay(path string) error {
	rec, fault := record.ReadFile(path)
	if rec.Game != "" {
		story, err := historytext.In(c.lang).Story(rec)
		if fault = cmp.Or(err, fault); len(story) > 0 {
			c.println(strings.Join(story, "\n"))
		}
	}
	if fault != nil {
		return worded{filetext.InFile(c.lang, path, fault), fault}
	}
	if rec.CutLine > 0 {
		c.warn(c.lang.Say("history.cut-line", lang.Parts{"File": path, "Line": strconv.Itoa(rec.CutLine)}))
	}
	return nil
}
