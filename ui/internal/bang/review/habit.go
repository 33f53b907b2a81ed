package review

import (
	"context"
	"slices"
	"strings"
	"sync"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/game/record"
	"saloon/game/store"
)

// mostGames is how many of the latest games are searched for the commonest mistake.
const mostGames = 20

// pastGames reviews the games in a store, each only once. Any goroutine may use it.
type pastGames struct {
	store *store.Store

	mutex   sync.Mutex
	reports map[pastSeat]coach.Report
}

// pastSeat is one person's part in a finished game, which can no longer change.
type pastSeat struct {
	path string
	seat bang.Seat
}

// reviews returns the reports on a person's latest finished games. With several people in a game, the
// name says which seat is theirs. A person who plays alone is the owner of all such games, whatever
// they were called then.
func (g *pastGames) reviews(ctx context.Context, name string, alone bool) []coach.Report {
	games, _ := archive.List(ctx, g.store) // with no list there is no habit to name
	var reports []coach.Report
	for _, game := range games {
		if len(reports) == mostGames || ctx.Err() != nil {
			break
		}
		if game.Game != record.Bang || !game.Finished() || !game.Counts() {
			continue
		}
		if seat := seatOf(&game.Table, name, alone); seat != bang.NoSeat {
			if report, ok := g.review(ctx, pastSeat{game.Path, seat}); ok {
				reports = append(reports, report)
			}
		}
	}
	return reports
}

func seatOf(table *archive.Table, name string, alone bool) bang.Seat {
	return bang.Seat(slices.IndexFunc(table.Seats[:], func(seat archive.Seat) bool {
		return seat.Person && (alone && table.People() == 1 || name != "" && strings.EqualFold(seat.Name, name))
	}))
}

func (g *pastGames) review(ctx context.Context, of pastSeat) (coach.Report, bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if report, ok := g.reports[of]; ok {
		return report, true
	}
	saved, err := store.Load(of.path, bang.OpenSession)
	if err != nil {
		return coach.Report{}, false
	}
	report, err := host.NewReplay(saved.Session).Review(ctx, of.seat)
	if err != nil {
		return coach.Report{}, false
	}
	report.Chart, report.Decisions = nil, slices.Clone(slices.DeleteFunc(report.Decisions, func(d coach.Decision) bool { return !d.Mistake() }))
	g.reports[of] = report
	return report, true
}
