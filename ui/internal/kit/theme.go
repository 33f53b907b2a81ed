package kit

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The scale of spacing.
const (
	GapXS float32 = 4
	GapS  float32 = 8
	GapM  float32 = 12
	GapL  float32 = 20
	GapXL float32 = 32
)

// The measures that shapes share.
const (
	// Radius rounds a card's or a button's corners.
	Radius float32 = 8
	// Stroke is the width of an outline.
	Stroke float32 = 2
	// Target is the least width and height of anything that takes a click.
	Target float32 = 32
)

// ScreenSize is the room that a screen has in the smallest window, 1024×680. A screen's minimum
// size must not exceed it, with larger text either.
var ScreenSize = fyne.NewSize(1024, 600)

// TextSize is a step on the scale of type.
type TextSize float32

// The scale of type.
const (
	Caption TextSize = 12
	Body    TextSize = 14
	Lead    TextSize = 17
	Heading TextSize = 22
	Title   TextSize = 32
	Poster  TextSize = 48
)

// largerText is how much the larger-text setting adds.
const largerText = 1.15

// Points returns the size to draw at, which the larger-text setting raises.
func (s TextSize) Points() float32 { return currentTheme().points(s) }

// Variant is the person's choice between light and dark.
type Variant string

// The variants.
const (
	SystemVariant Variant = "system"
	LightVariant  Variant = "light"
	DarkVariant   Variant = "dark"
)

// UnmarshalText reads a variant in any letter case, as a person may type it into the settings' file.
func (v *Variant) UnmarshalText(text []byte) error {
	*v = Variant(strings.ToLower(strings.TrimSpace(string(text))))
	return nil
}

// Theme gives Fyne's own widgets the palette, and says which way each [Shade] falls.
type Theme struct {
	Variant    Variant
	LargerText bool
}

// IsDark reports whether the dark theme is in use.
func IsDark() bool {
	app := fyne.CurrentApp()
	return app != nil && currentTheme().isDark(app.Settings().ThemeVariant())
}

func currentTheme() Theme {
	var current Theme
	if app := fyne.CurrentApp(); app != nil {
		current, _ = app.Settings().Theme().(Theme)
	}
	return current
}

func (t Theme) isDark(system fyne.ThemeVariant) bool {
	return t.Variant == DarkVariant || t.Variant != LightVariant && system == theme.VariantDark
}

func (t Theme) points(size TextSize) float32 {
	if t.LargerText {
		return float32(size) * largerText
	}
	return float32(size)
}

// colorNamePaper lets an icon be paper-coloured in both themes.
const colorNamePaper fyne.ThemeColorName = "paper"

var stockColors = map[fyne.ThemeColorName]Shade{
	colorNamePaper:                     {Paper, Paper},
	theme.ColorNameBackground:          Background,
	theme.ColorNameButton:              Raised,
	theme.ColorNameDisabled:            {Mix(Stone, Wood, 0.3), Stone},
	theme.ColorNameDisabledButton:      Sunken,
	theme.ColorNameError:               Danger,
	theme.ColorNameFocus:               {Alpha(Sky, 0.6), Alpha(Sky, 0.35)},
	theme.ColorNameForeground:          Foreground,
	theme.ColorNameForegroundOnError:   {Paper, Ink},
	theme.ColorNameForegroundOnPrimary: {Paper, Ink},
	theme.ColorNameForegroundOnSuccess: {Paper, Ink},
	theme.ColorNameForegroundOnWarning: {Ink, Ink},
	theme.ColorNameHeaderBackground:    Sunken,
	theme.ColorNameHover:               {Alpha(Leather, 0.14), Alpha(Tan, 0.14)},
	theme.ColorNameHyperlink:           Info,
	theme.ColorNameInputBackground:     {Raised.Light, Sunken.Dark},
	theme.ColorNameInputBorder:         {Leather, Leather},
	theme.ColorNameMenuBackground:      Surface,
	theme.ColorNameOverlayBackground:   Surface,
	theme.ColorNamePlaceHolder:         Muted,
	theme.ColorNamePressed:             {Alpha(Leather, 0.25), Alpha(Tan, 0.25)},
	theme.ColorNamePrimary:             Accent,
	theme.ColorNameScrollBar:           {Alpha(Leather, 0.8), Alpha(Tan, 0.7)},
	theme.ColorNameScrollBarBackground: {Alpha(Leather, 0.12), Alpha(Tan, 0.1)},
	theme.ColorNameSelection:           {Alpha(Brass, 0.45), Alpha(Brass, 0.25)},
	theme.ColorNameSeparator:           Line,
	theme.ColorNameShadow:              {Alpha(Ink, 0.25), Shadow.Dark},
	theme.ColorNameSuccess:             Good,
	theme.ColorNameWarning:             {Ember, Ember},
}

// Color implements [fyne.Theme].
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	if shade, ok := stockColors[name]; ok {
		return shade.in(t.isDark(system))
	}
	return theme.DefaultTheme().Color(name, system)
}

// Font implements [fyne.Theme].
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Bold && style.Italic {
		return displayFont()
	}
	return theme.DefaultTheme().Font(style)
}

// Icon implements [fyne.Theme].
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements [fyne.Theme].
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameCaptionText:
		return t.points(Caption)
	case theme.SizeNameText:
		return t.points(Body)
	case theme.SizeNameSubHeadingText:
		return t.points(Lead)
	case theme.SizeNameHeadingText:
		return t.points(Heading)
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return Radius - Stroke
	case theme.SizeNameScrollBarSmall:
		return GapXS + 1
	default:
		return theme.DefaultTheme().Size(name)
	}
}

// OnDark returns one of Fyne's icons in the colour of paper, for a ground that is dark in both themes.
func OnDark(icon fyne.Resource) fyne.Resource { return theme.NewColoredResource(icon, colorNamePaper) }
