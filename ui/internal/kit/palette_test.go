package kit_test

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func assertReadable(t *testing.T, texts, grounds map[string]kit.Shade) {
	t.Helper()
	for textName, text := range texts {
		for groundName, ground := range grounds {
			assert.GreaterOrEqual(t, kit.Contrast(text.Light, ground.Light), 4.5, "light: %s on %s", textName, groundName)
			assert.GreaterOrEqual(t, kit.Contrast(text.Dark, ground.Dark), 4.5, "dark: %s on %s", textName, groundName)
		}
	}
}

func TestContrastMatchesPublishedRatios(t *testing.T) {
	assert.InDelta(t, 21, kit.Contrast(color.Black, color.White), 0.01)
	assert.InDelta(t, 4.54, kit.Contrast(color.White, color.Gray{Y: 0x76}), 0.01)
}

func TestTextIsReadableOnEverySurface(t *testing.T) {
	assertReadable(t, map[string]kit.Shade{
		"Foreground": kit.Foreground, "Muted": kit.Muted, "Accent": kit.Accent,
		"Danger": kit.Danger, "Good": kit.Good, "Info": kit.Info,
	}, map[string]kit.Shade{
		"Background": kit.Background, "Surface": kit.Surface, "Sunken": kit.Sunken, "Raised": kit.Raised,
	})
}

func TestTextIsReadableInEveryMood(t *testing.T) {
	for name, mood := range map[string]kit.Mood{"Saloon": kit.Saloon, "Forest": kit.Forest, "Arena": kit.Arena} {
		assertReadable(t,
			map[string]kit.Shade{"Text": mood.Text, "Muted": mood.Muted, "Accent": mood.Accent},
			map[string]kit.Shade{name + ".Ground": mood.Ground, name + ".Dim": mood.Dim, name + ".Rim": mood.Rim})
	}
}

func TestLabelsAreReadableOnFilledButtons(t *testing.T) {
	assert.GreaterOrEqual(t, kit.Contrast(kit.Ink, kit.Brass), 4.5)
	assert.GreaterOrEqual(t, kit.Contrast(kit.Paper, kit.Red), 4.5)
	for _, variant := range []kit.Variant{kit.LightVariant, kit.DarkVariant} {
		of := func(name fyne.ThemeColorName) color.Color { return kit.Theme{Variant: variant}.Color(name, 0) }
		for text, fill := range map[fyne.ThemeColorName]fyne.ThemeColorName{
			theme.ColorNameForegroundOnError:   theme.ColorNameError,
			theme.ColorNameForegroundOnPrimary: theme.ColorNamePrimary,
			theme.ColorNameForegroundOnSuccess: theme.ColorNameSuccess,
			theme.ColorNameForegroundOnWarning: theme.ColorNameWarning,
			theme.ColorNamePlaceHolder:         theme.ColorNameInputBackground,
		} {
			assert.GreaterOrEqual(t, kit.Contrast(of(text), of(fill)), 4.5, "%s: %s", variant, text)
		}
	}
}

func TestShadesAndSizesFollowTheTheme(t *testing.T) {
	world := kittest.New(t)
	assert.Equal(t, kit.Ink, kit.Foreground.Now())
	usual := kit.Body.Points()

	world.SetTheme(kit.Theme{Variant: kit.DarkVariant, LargerText: true})
	assert.Equal(t, kit.Paper, color.NRGBAModel.Convert(kit.Foreground))
	assert.Greater(t, kit.Body.Points(), usual)
	assert.InDelta(t, kit.Body.Points(), theme.TextSize(), 0)
}

func TestSystemVariantFollowsTheSystem(t *testing.T) {
	system := kit.Theme{Variant: kit.SystemVariant}
	assert.Equal(t, kit.Paper, system.Color(theme.ColorNameForegroundOnPrimary, theme.VariantLight))
	assert.Equal(t, kit.Ink, system.Color(theme.ColorNameForegroundOnPrimary, theme.VariantDark))
}
