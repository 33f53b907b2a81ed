package project

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCoverageFloorCountsEachBlockOnce(t *testing.T) {
	if _, err := exec.LookPath("awk"); err != nil {
		t.Skip("the Makefile's check needs awk")
	}
	check := func(floors string) (string, error) {
		awk := exec.Command("awk", "-v", "floors="+floors, "-f", "../../mk/coverage.awk")
		awk.Stdin = strings.NewReader("mode: set\n" +
			"saloon/game/a.go:1.1,2.2 3 0\nsaloon/game/a.go:1.1,2.2 3 1\nsaloon/game/a.go:3.1,4.2 1 0\n")
		report, err := awk.Output()
		return string(report), err
	}
	report, err := check("game=75")
	require.NoError(t, err)
	assert.Contains(t, report, "game/: 75.0%")

	_, err = check("game=76")
	require.Error(t, err)
}
