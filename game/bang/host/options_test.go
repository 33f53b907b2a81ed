package host_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang/host"
)

func TestPeopleNeedNamesThatLookDifferent(t *testing.T) {
	for _, c := range []struct {
		first, second string
		want          error
	}{
		{"José", "Jose", nil},
		{"Ann", " ", host.ErrNoName},
		{"Ann", "ANN ", host.ErrSameName},
		{"Ann Lee", "Ann \u00a0Lee", host.ErrSameName},
		{"José", "Jose\u0301", host.ErrSameName},
	} {
		options := host.Options{Players: 4, Name: c.first}
		options.Others[1] = host.Other{Person: true, Name: c.second}
		_, err := host.Deal(options)
		assert.ErrorIs(t, err, c.want, c.second)
	}
}
