package resources_test

import (
	"encoding/hex"
	"encoding/xml"
	"math"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/resources"
)

// Fyne parses a picture at run time and passes over every pixel once for each
// path, so a picture has one path for each colour, and few colours.
const (
	maxPaths       = 24
	maxBytes       = 32 << 10
	maxBannerBytes = 80 << 10
)

var palette = map[string]string{
	"ink": "#24170F", "wood": "#4A2C1A", "leather": "#8A5630", "tan": "#D2A36B", "paper": "#F6EBD3",
	"brass": "#E3AE3C", "ember": "#E0702A", "red": "#B5302A", "felt": "#1F5B41", "leaf": "#6FA544",
	"sky": "#7DBAD0", "deep": "#26597F", "plum": "#5B3558", "stone": "#9A9488",
}

// element is any element of an SVG file.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Children []element  `xml:",any"`
}

func (e element) attr(name string) string {
	for _, a := range e.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func group(name resources.Picture) string { return path.Dir(string(name)) }

func eachSVG(t *testing.T, check func(*testing.T, resources.Picture, element)) {
	for _, name := range resources.Pictures() {
		t.Run(string(name), func(t *testing.T) {
			var svg element
			require.NoError(t, xml.Unmarshal(resources.Art(name), &svg))
			check(t, name, svg)
		})
	}
}

func TestPicturesAreFilledPathsAlone(t *testing.T) {
	eachSVG(t, func(t *testing.T, _ resources.Picture, svg element) {
		assert.Len(t, svg.Attrs, 2, "only xmlns and viewBox")
		for _, shape := range svg.Children {
			assert.Equal(t, "path", shape.XMLName.Local)
			assert.Empty(t, shape.Children)
			assert.Len(t, shape.Attrs, 2, "only fill and d")
			assert.NotEmpty(t, shape.attr("d"))
			assert.Regexp(t, `^#[0-9A-F]{6}$`, shape.attr("fill"))
		}
	})
}

func TestPicturesAreSmallAndOfTheirShape(t *testing.T) {
	eachSVG(t, func(t *testing.T, name resources.Picture, svg element) {
		viewBox, limit := "0 0 100 100", maxBytes
		switch {
		case group(name) == "scenes":
			viewBox, limit = "0 0 300 100", maxBannerBytes
		case name == "dragons/back":
			viewBox = "0 0 90 120"
		}
		assert.Equal(t, viewBox, svg.attr("viewBox"))
		assert.LessOrEqual(t, len(resources.Art(name)), limit)
		assert.LessOrEqual(t, len(svg.Children), maxPaths)
	})
}

func TestPicturesKeepToThePalette(t *testing.T) {
	eachSVG(t, func(t *testing.T, _ resources.Picture, svg element) {
		for _, shape := range svg.Children {
			assert.True(t, inPalette(t, shape.attr("fill")), shape.attr("fill"))
		}
	})
}

func TestStrangeColoursAreNotInThePalette(t *testing.T) {
	for _, colour := range []string{"#FF00FF", "#00FFFF", "#808080", "#B5402A"} {
		assert.False(t, inPalette(t, colour), colour)
	}
}

// inPalette reports whether the colour is one of the palette's, mixed with up
// to 75% of white or of black.
func inPalette(t *testing.T, colour string) bool {
	got := channels(t, colour)
	for _, base := range palette {
		from := channels(t, base)
		for percent := -75.0; percent <= 75; percent++ {
			if slices.EqualFunc(from, got, func(from, got byte) bool {
				return math.Abs(mix(float64(from), percent/100)-float64(got)) < 1
			}) {
				return true
			}
		}
	}
	return false
}

// mix moves a channel towards white, or towards black if amount is negative.
func mix(channel, amount float64) float64 {
	if amount < 0 {
		return channel * (1 + amount)
	}
	return channel + (255-channel)*amount
}

func channels(t *testing.T, colour string) []byte {
	rgb, err := hex.DecodeString(strings.TrimPrefix(colour, "#"))
	require.NoError(t, err)
	return rgb
}
