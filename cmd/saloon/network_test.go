package main

import (
	"bufio"
	"encoding/json"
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

func TestOneWindowHostsAndAnotherJoinsByTheCodeOnItsScreen(t *testing.T) {
	host := desk.New(t).Launch("--game", "bang")
	host.Key("h") // which must not become the first letter of the name
	host.Type("Ann\n")
	var link string
	host.Until("a QR code is on the screen", func() bool {
		host.Still("")
		link, _ = goqr.Decode(host.Photo())
		return link != ""
	})
	require.True(t, strings.HasPrefix(link, "http://127.0.0.1:"), link)

	guest := desk.New(t).Launch(link)
	guest.Type("Bo\n")
	guest.Until("Bo is in the lobby", func() bool { return len(lookAt(t, link).Names) == 2 })
	host.Key("d")
	host.Until("the game is dealt", func() bool { return lookAt(t, link).Phase == "playing" })
	assert.Subset(t, lookAt(t, link).Names, []string{"Ann", "Bo"})

	guest.Quit()
	host.Quit()
}
