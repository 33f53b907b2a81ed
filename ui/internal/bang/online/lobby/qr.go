package lobby

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2/canvas"
	goqr "github.com/piglig/go-qr"

	"saloon/ui/internal/kit"
)

// quietZone is the white margin that a scanner needs, in the code's own squares.
const quietZone = 4

// QR shows a link as a QR code, dark on white in both themes.
type QR struct {
	// Object is the code on the canvas.
	Object *canvas.Raster

	link string
}

// NewQR returns a blank code.
func NewQR() *QR {
	q := &QR{}
	q.Object = canvas.NewRaster(q.paint)
	q.Object.ScaleMode = canvas.ImageScalePixels
	return q
}

// SetLink changes what the code holds.
func (q *QR) SetLink(link string) {
	if q.link != link {
		q.link = link
		kit.Repaint(q.Object)
	}
}

// paint gives every square the same whole number of pixels, which scans best.
func (q *QR) paint(width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	code, err := goqr.EncodeText(q.link, goqr.Low) // a screen has no dirt, and fewer squares are larger
	if err != nil {                                // too long for any code; the link is written beside it
		return picture
	}
	side, ink := min(width, height)/(code.Size()+2*quietZone), image.NewUniform(kit.Ink)
	corner := image.Pt(width-side*code.Size(), height-side*code.Size()).Div(2)
	for y := range code.Size() {
		for x := range code.Size() {
			if code.Module(x, y) {
				square := image.Rect(x*side, y*side, (x+1)*side, (y+1)*side).Add(corner)
				draw.Draw(picture, square, ink, image.Point{}, draw.Src)
			}
		}
	}
	return picture
}
