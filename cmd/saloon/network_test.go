package main

import (
	"bufio"
	"encoding/json"
	"image"
	"image/draw"
	"net/http"
	"path"
	"strings"
	"testing"

	goqr "github.com/piglig/go-qr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/internal/desk"
)

// tableSeen is what an onlooker is told of a table.
type tableSeen struct {
	Phase string
	Names []string
}

func lookAt(t *testing.T, link string) (seen tableSeen) {
	server, code := path.Split(link)
	answer, err := http.Get(server + "api/tables/" + code + "/events")
	require.NoError(t, err)
	defer func() { assert.NoError(t, answer.Body.Close()) }()
	line, err := bufio.NewReader(answer.Body).ReadString('\n')
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal([]byte(strings.TrimPrefix(line, "data: ")), &seen))
	return seen
}

// whitePart cuts out the QR code, which is all that is pure white, as aiming a camera would.
func whitePart(photo image.Image) image.Image {
	var white image.Rectangle
	for y := range photo.Bounds().Dy() {
		for x := range photo.Bounds().Dx() {
			if r, g, b, _ := photo.At(x, y).RGBA(); r&g&b == 0xFFFF {
				white = white.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	part := image.NewRGBA(image.Rectangle{Max: white.Size()})
	draw.Draw(part, part.Rect, photo, white.Min, draw.Src)
	return part
}

func TestOneWindowHostsAndAnotherJoinsByTheCodeOnItsScreen(t *testing.T) {
	host := desk.New(t).Launch("--game", "bang")
	host.Key("h") // which must not become the first letter of the name
	host.Type("Ann")
	host.Key("Return")
	var link string
	host.Until("a QR code is on the screen", func() bool {
		host.Still("")
		link, _ = goqr.Decode(whitePart(host.Photo()))
		return link != ""
	})
	require.True(t, strings.HasPrefix(link, "http://127.0.0.1:"), link)

	guest := desk.New(t).Launch(link)
	guest.Type("Bo")
	guest.Key("Return")
	guest.Until("Bo is in the lobby", func() bool { return len(lookAt(t, link).Names) == 2 })
	host.Key("d")
	host.Until("the game is dealt", func() bool { return lookAt(t, link).Phase == "playing" })
	assert.Subset(t, lookAt(t, link).Names, []string{"Ann", "Bo"})

	guest.Quit()
	host.Quit()
}
