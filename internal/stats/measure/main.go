// Command measure plays tables of bots, and writes how often each role wins, for [stats.Usual].
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"math"
	"os"

	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/game/bang/sim"
	"saloon/internal/stats"
)

// games is how many games each level plays at each size. The slower levels play fewer.
var games = map[ai.Level]int{ai.Random: 20_000, ai.Easy: 20_000, ai.Normal: 1500, ai.Hard: 1500}

func main() {
	path := flag.String("o", "usual.json", "the file to write")
	flag.Parse()
	if err := write(*path); err != nil {
		log.Fatal(err)
	}
}

func write(path string) error {
	shares := stats.Shares{}
	for level, count := range games {
		shares[level] = map[int]map[string]float64{}
		for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
			result, err := sim.Run(context.Background(), sim.Config{Players: players, Games: count, Level: level, Seed: 1})
			if err != nil {
				return err
			}
			shares[level][players] = byRole(result, roles.Deck(players))
		}
	}
	text, err := json.MarshalIndent(shares, "", " ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o644)
}

func byRole(result sim.Result, deck roles.Tally) map[string]float64 {
	shares := map[string]float64{}
	for _, role := range roles.All() {
		if deck[role] == 0 {
			continue
		}
		share := result.Share(role.Side()).Mean
		if role == roles.Renegade {
			share /= float64(deck[role]) // each wins alone
		}
		shares[role.String()] = math.Round(1000*share) / 1000
	}
	return shares
}
