package desk

import (
	"encoding/binary"
	"image"
	"image/color"
	"os"

	"github.com/stretchr/testify/require"
)

// Where the header of an X window dump keeps the numbers needed here, and the size of a colour.
const (
	xwdHeaderSize = 0
	xwdWidth      = 16
	xwdHeight     = 20
	xwdStride     = 48
	xwdColors     = 76
	xwdColorSize  = 12
)

// Photograph returns part of the display. Xvfb keeps its pixels in a file, so this is quick enough
// to film an animation or to time a first frame.
func (d *Desk) Photograph(area image.Rectangle) *image.RGBA {
	d.t.Helper()
	dump, err := os.Open(d.dump)
	require.NoError(d.t, err)
	defer func() { _ = dump.Close() }() // only read
	read := func(into []byte, at int) {
		_, err := dump.ReadAt(into, int64(at))
		require.NoError(d.t, err)
	}
	header := make([]byte, xwdColors+4)
	read(header, 0)
	field := func(at int) int { return int(binary.BigEndian.Uint32(header[at:])) }

	area = area.Intersect(image.Rect(0, 0, field(xwdWidth), field(xwdHeight)))
	photo, start := image.NewRGBA(area), field(xwdHeaderSize)+field(xwdColors)*xwdColorSize
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := photo.Pix[photo.PixOffset(area.Min.X, y):][:photo.Stride]
		read(row, start+y*field(xwdStride)+4*area.Min.X)
		for i := 0; i < len(row); i += 4 {
			row[i], row[i+2], row[i+3] = row[i+2], row[i], 0xFF
		}
	}
	return photo
}

// painted reports whether anything is drawn in the middle of the display, which starts black.
func (d *Desk) painted() bool {
	middle := image.Rectangle{Min: d.size.Div(2), Max: d.size.Div(2).Add(image.Pt(1, 1))}
	return d.Photograph(middle).RGBAAt(middle.Min.X, middle.Min.Y) != color.RGBA{A: 0xFF}
}
