package gametest_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"saloon/game/gametest"
	"saloon/game/internal/chance"
	"saloon/game/play"
	"saloon/game/record"
)

// pile is a game in which a die is thrown twelve times. It is also the least that a game must do.
type pile struct {
	seed  uint64
	faces []face
}

// face is a throw. Zero leaves it to chance.
type face int

func (f face) String() string { return strconv.Itoa(int(f)) }

func (p *pile) Kind() record.Kind { return record.Dragons }
func (p *pile) Over() bool        { return len(p.faces) == 12 }
func (p *pile) Clone() *pile      { return &pile{p.seed, slices.Clone(p.faces)} }

func (p *pile) Fields() record.Fields {
	return record.Fields{{Key: "seed", Value: strconv.FormatUint(p.seed, 10)}}
}

func (p *pile) ParseMove(text string) (face, error) {
	n, err := strconv.Atoi(text)
	return face(n), err
}

func (p *pile) Play(f face) (face, []face, error) {
	if f > 6 || p.Over() {
		return f, nil, strconv.ErrRange
	}
	if f == 0 {
		draws := chance.At(p.seed, uint64(len(p.faces)))
		f = face(1 + draws.IntN(6))
	}
	p.faces = append(p.faces, f)
	return f, []face{f}, nil
}

func TestASoundGamePasses(t *testing.T) {
	type session = play.Session[*pile, face, face]
	gametest.Run(t, gametest.Subject[*pile, face, face]{
		New: func(seed uint64) *session { return play.New(&pile{seed: seed}) },
		Open: func(rec record.Record) (*session, error) {
			seed, err := strconv.ParseUint(rec.Setup.Get("seed"), 10, 64)
			if err != nil {
				return nil, err
			}
			return play.Load(&pile{seed: seed}, rec)
		},
		Legal:   func(*pile, *rand.Rand) face { return 0 },
		Illegal: func(*pile) []face { return []face{7} },
	}, 3)
}
