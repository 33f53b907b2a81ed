package kit

import (
	"image/color"
	"math"
)

// The palette. Every other colour is a tint or a shade of one of these.
var (
	Ink     = rgb(0x24170F)
	Wood    = rgb(0x4A2C1A)
	Leather = rgb(0x8A5630)
	Tan     = rgb(0xD2A36B)
	Paper   = rgb(0xF6EBD3)
	Brass   = rgb(0xE3AE3C)
	Ember   = rgb(0xE0702A)
	Red     = rgb(0xB5302A)
	Felt    = rgb(0x1F5B41)
	Leaf    = rgb(0x6FA544)
	Sky     = rgb(0x7DBAD0)
	Deep    = rgb(0x26597F)
	Plum    = rgb(0x5B3558)
	Stone   = rgb(0x9A9488)
)

// Shade is a colour with one value for each theme. A shape filled with it needs no refresh when the
// theme changes. A bare canvas.Text does, because Fyne keeps its texture: give that [Shade.Now].
type Shade struct{ Light, Dark color.NRGBA }

// Now returns the value for the theme in use.
func (s Shade) Now() color.NRGBA { return s.in(IsDark()) }

// RGBA makes a Shade a [color.Color].
func (s Shade) RGBA() (r, g, b, a uint32) { return s.Now().RGBA() }

func (s Shade) in(dark bool) color.NRGBA {
	if dark {
		return s.Dark
	}
	return s.Light
}

// What lies behind text: the window, a card on it, a well sunk into the card, and a control's face.
var (
	Background = Shade{Mix(Paper, Tan, 0.3), Darken(Ink, 0.15)}
	Surface    = Shade{Paper, Mix(Ink, Wood, 0.4)}
	Sunken     = Shade{Mix(Paper, Tan, 0.22), Ink}
	Raised     = Shade{Lighten(Paper, 0.55), Mix(Wood, Leather, 0.12)}
)

// Colours for text. Each has a contrast of 4.5:1 on Background, Surface, Sunken and Raised.
var (
	Foreground = Shade{Ink, Paper}
	Muted      = Shade{Mix(Wood, Leather, 0.5), Mix(Tan, Paper, 0.3)}
	Accent     = Shade{Darken(Ember, 0.42), Brass}
	Danger     = Shade{Darken(Red, 0.08), Lighten(Mix(Red, Ember, 0.45), 0.45)}
	Good       = Shade{Felt, Lighten(Leaf, 0.3)}
	Info       = Shade{Deep, Sky}
)

// Colours for edges: a card's outline, a faint rule, and the shadow that things cast.
var (
	Outline = Shade{Ink, Darken(Ink, 0.6)}
	Line    = Shade{Mix(Tan, Leather, 0.15), Mix(Wood, Leather, 0.55)}
	Shadow  = Shade{Alpha(Ink, 0.35), Alpha(color.Black, 0.45)}
)

// Mood is the ground that one game is played on. Text, Muted and Accent can be read on Ground and
// on Dim.
type Mood struct {
	// Ground is the playing surface, Dim a darker part of it, and Rim what surrounds it.
	Ground, Dim, Rim    Shade
	Text, Muted, Accent Shade
}

// The three moods: BANG!'s felt and wood, El Cazador's forest, and the dragons' arena.
var (
	Saloon = newMood(Felt, Wood)
	Forest = newMood(Darken(Mix(Felt, Leaf, 0.35), 0.3), Darken(Felt, 0.5))
	Arena  = newMood(Plum, Mix(Plum, Ink, 0.6))
)

func newMood(ground, rim color.NRGBA) Mood {
	muted, accent := Mix(Paper, Tan, 0.35), Lighten(Brass, 0.3)
	return Mood{
		Ground: Shade{ground, Darken(ground, 0.3)},
		Dim:    Shade{Darken(ground, 0.25), Darken(ground, 0.52)},
		Rim:    Shade{rim, Darken(rim, 0.4)},
		Text:   Shade{Paper, Paper},
		Muted:  Shade{muted, muted},
		Accent: Shade{accent, accent},
	}
}

// Mix returns the colour that is share of the way from a to b.
func Mix(a, b color.Color, share float32) color.NRGBA {
	from, to := fixed(a), fixed(b)
	channel := func(x, y uint8) uint8 { return uint8(Lerp(float32(x), float32(y), unit(share)) + 0.5) }
	return color.NRGBA{
		R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: channel(from.A, to.A),
	}
}

// Lighten returns a tint of c.
func Lighten(c color.Color, share float32) color.NRGBA { return Mix(c, color.White, share) }

// Darken returns a shade of c.
func Darken(c color.Color, share float32) color.NRGBA { return Mix(c, color.Black, share) }

// Alpha returns c with an opacity from 0 to 1.
func Alpha(c color.Color, opacity float32) color.NRGBA {
	faded := fixed(c)
	faded.A = uint8(unit(opacity)*255 + 0.5)
	return faded
}

// Contrast returns the WCAG contrast ratio of two opaque colours, from 1 to 21.
func Contrast(a, b color.Color) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c color.Color) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	n := fixed(c)
	return 0.2126*linear(n.R) + 0.7152*linear(n.G) + 0.0722*linear(n.B)
}

// fixed returns the value that c has now.
func fixed(c color.Color) color.NRGBA {
	if shade, ok := c.(Shade); ok {
		return shade.Now()
	}
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

func unit(x float32) float32 { return min(max(x, 0), 1) }
