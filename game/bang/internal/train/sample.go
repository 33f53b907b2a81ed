package train

import (
	"fmt"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/internal/value"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
)

// A sample is one game between hard bots, as a line of text: the table's size and its seed, and then
// for each turn "|", its moves but the throws with "," after each, and what came of it. That is either
// the roller's chance as foreseen and as it turned out, or posedTurn.
const posedTurn = "posed"

// hardDeals is how many deals a hard bot weighs.
const hardDeals = 12

var (
	sampleSizes = []int{3, 4, 4, 5, 5, 5, 5, 5, 5, 6, 7, 8}
	masks       = []roles.Role{roles.Deputy, roles.Deputy, roles.Renegade, roles.Outlaw}
)

// Series is a numbered run of sample games.
type Series struct {
	Name  string
	Games int
	// sizes is the tables to draw from evenly.
	sizes []int
	// space keeps these games apart from those of any other series or simulation.
	space uint64
}

// ExpertSeries returns the games that the embedded weights were taught. Tables of three have a network
// of their own, which larger tables teach nothing.
func ExpertSeries() []Series {
	return []Series{
		{"mixed", 99_000, sampleSizes, 0x657870657274},
		{"three", 60_000, []int{3}, 0x7468726565},
	}
}

// watched is a game with all that the bots remember of it.
type watched struct {
	*bang.Game
	view    bang.View
	grudges yardstick.Grudges
	tracks  belief.Tracks
}

func watch(players int, seed uint64) (*watched, error) {
	setup, err := bang.Shuffle(players, seed)
	if err != nil {
		return nil, err
	}
	game, err := bang.NewGame(setup)
	return &watched{Game: game}, err
}

func (w *watched) play(move bang.Move) error {
	if table := w.Table(); !table.Over() && table.Check(move) == nil {
		w.tracks.Observe(table, &w.grudges, move)
		w.grudges.Observe(table, move)
	}
	_, err := w.Apply(move)
	return err
}

// knowledge is what a hard bot in the seat asked knows.
func (w *watched) knowledge() search.Knowledge {
	w.view = w.View(w.Table().Asked)
	skilled := bang.SeatsOf(w.view.Seat)
	if w.tracks.LookAhead(w.view.Seats().Without(w.view.Seat), 0) {
		skilled = w.view.Seats()
	}
	return search.Knowledge{View: &w.view, Grudges: &w.grudges, Evidence: &w.tracks, Skilled: skilled}
}

// Sampler plays the games that the expert learns from. It belongs to one goroutine.
type Sampler struct{ searcher, referee *search.Searcher }

// NewSampler returns a sampler.
func NewSampler() *Sampler {
	return &Sampler{search.New(value.Learnt(), hardDeals), search.New(value.Learnt(), deals)}
}

// Sample plays one game of the series. In many games one seat poses as another role for
// its first few turns: hard bots hardly ever do, and the net must see what comes of it.
func (s *Sampler) Sample(series Series, seed uint64, number int) (string, error) {
	draws := chance.At(chance.Key(seed, series.space), uint64(number))
	players := series.sizes[draws.IntN(len(series.sizes))]
	deal := draws.Uint64()
	game, err := watch(players, deal)
	if err != nil {
		return "", err
	}
	poser, poses, mask := bang.Seat(draws.IntN(players)), draws.IntN(4), masks[draws.IntN(len(masks))]
	var line strings.Builder
	fmt.Fprint(&line, players, " ", deal)
	for table := game.Table(); !table.Over(); {
		pose := roles.Secret
		if table.Roller == poser && poses > 0 {
			poses--
			if view := game.View(poser); canPose(&view, mask) {
				pose = mask
			}
		}
		if err := s.playTurn(game, pose, &line); err != nil {
			return "", err
		}
	}
	return line.String(), nil
}

func canPose(view *bang.View, mask roles.Role) bool {
	return view.Players[view.Seat].Role == roles.Secret && mask != view.Role && view.InPlay()[mask] > 0 && view.Alive == view.Seats()
}

// playTurn has the roller act the role of pose, unless that is [roles.Secret].
func (s *Sampler) playTurn(game *watched, pose roles.Role, line *strings.Builder) error {
	line.WriteString("|")
	table, foreseen := game.Table(), float32(-1)
	for roller := table.Roller; !table.Over() && table.Roller == roller; {
		k, move := game.knowledge(), bang.Roll()
		if table.Ask != bang.AskRoll {
			if pose != roles.Secret && table.Asked == roller && table.Alive == table.Seats() {
				k.View.Role = pose
			}
			move = search.Best(s.searcher.Rank(k)).Move
			fmt.Fprint(line, move, ",")
		} else if foreseen < 0 && pose == roles.Secret {
			foreseen = s.referee.Foresee(k)
		}
		if err := game.play(move); err != nil {
			return err
		}
	}
	if pose != roles.Secret {
		line.WriteString(posedTurn)
	} else {
		fmt.Fprintf(line, "%.4f %.4f", foreseen, s.referee.Hindsight(table, &game.grudges))
	}
	return nil
}
