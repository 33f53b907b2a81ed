package kit

import (
	"bytes"
	"encoding/binary"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavuserifcondensedbold"
	"fyne.io/fyne/v2"
)

// DisplayStyle selects the display typeface of titles. It takes the place of bold italic, so that
// Fyne still finds letters of other scripts in its fallback fonts.
var DisplayStyle = fyne.TextStyle{Bold: true, Italic: true}

var displayFont = sync.OnceValue(func() fyne.Resource {
	return fyne.NewStaticResource("DejaVuSerifCondensed-Bold.ttf", withFootroom(dejavuserifcondensedbold.TTF))
})

// footroom is the room added under the letters, in the font's units of 2,048 to the em.
const footroom = 160

// descenderAt is where each TrueType table that has one keeps the depth of a line.
var descenderAt = map[string]uint32{"hhea": 6, "OS/2": 70}

// withFootroom returns a copy of a font with deeper lines. Fyne rounds the baseline down the page,
// and would cut the foot off a y in a font that leaves no room there.
func withFootroom(font []byte) []byte {
	const countAt, firstEntry, entrySize, offsetAt = 4, 12, 16, 8
	font = bytes.Clone(font)
	for i := range int(binary.BigEndian.Uint16(font[countAt:])) {
		entry := font[firstEntry+i*entrySize:]
		if at, ok := descenderAt[string(entry[:4])]; ok {
			descender := font[binary.BigEndian.Uint32(entry[offsetAt:])+at:]
			binary.BigEndian.PutUint16(descender, binary.BigEndian.Uint16(descender)-footroom)
		}
	}
	return font
}
