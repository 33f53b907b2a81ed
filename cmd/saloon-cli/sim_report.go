package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"

	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/game/bang/sim"
)

var simSides = []roles.Side{roles.Law, roles.Outlaws, roles.Renegades, roles.Nobody}

func writeSimTable(out io.Writer, config sim.Config, result sim.Result) error {
	var text strings.Builder
	games := "games"
	if result.Games == 1 {
		games = "game"
	}
	fmt.Fprintf(&text, "%d %s, %d players, level %s, seed %d\n\n", result.Games, games, config.Players, config.Level, config.Seed)
	fmt.Fprintf(&text, "%-9s %9s %8s %7s\n", "side", "wins", "share", "error")
	for _, side := range simSides {
		share := result.Share(side)
		fmt.Fprintf(&text, "%-9s %9d %7.1f%% %7s\n", side, result.Wins[side], 100*share.Mean, plusMinus(share))
	}
	if config.Hero != "" {
		fmt.Fprintf(&text, "\nSeat edge of %s over %s, in points\n\n", config.Hero, config.Level)
		fmt.Fprintf(&text, "%-9s %9s %8s %7s\n", "role", "games", "edge", "error")
		row := func(name string, edge sim.Edge) {
			fmt.Fprintf(&text, "%-9s %9d %+8.1f %7s\n", name, edge.Games, 100*edge.Estimate().Mean, plusMinus(edge.Estimate()))
		}
		for _, role := range roles.All() {
			if edge := result.Edges[role]; edge.Games > 0 {
				row(role.String(), edge)
			}
		}
		row("all", result.Edge())
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func plusMinus(estimate sim.Estimate) string { return fmt.Sprintf("±%.2f", 100*estimate.Error) }

// simJSON is the output of --json. Errors and edges are in percentage points.
type simJSON struct {
	Games   int                `json:"games"`
	Players int                `json:"players"`
	Level   ai.Level           `json:"level"`
	Seed    uint64             `json:"seed"`
	Wins    map[string]int     `json:"wins"`
	Errors  map[string]float64 `json:"errors"`
	Hero    *heroJSON          `json:"hero,omitempty"`
}

type heroJSON struct {
	Level ai.Level `json:"level"`
	edgeJSON
	Roles map[string]edgeJSON `json:"roles"`
}

type edgeJSON struct {
	Games int     `json:"games"`
	Edge  float64 `json:"edge"`
	Error float64 `json:"error"`
}

func writeSimJSON(out io.Writer, config sim.Config, result sim.Result) error {
	report := simJSON{
		Games: result.Games, Players: config.Players, Level: config.Level, Seed: config.Seed,
		Wins: map[string]int{}, Errors: map[string]float64{},
	}
	for _, side := range simSides {
		report.Wins[side.String()], report.Errors[side.String()] = result.Wins[side], inPoints(result.Share(side).Error)
	}
	if config.Hero != "" {
		report.Hero = &heroJSON{config.Hero, newEdgeJSON(result.Edge()), map[string]edgeJSON{}}
		for _, role := range roles.All() {
			if edge := result.Edges[role]; edge.Games > 0 {
				report.Hero.Roles[role.String()] = newEdgeJSON(edge)
			}
		}
	}
	return json.NewEncoder(out).Encode(report)
}

func newEdgeJSON(edge sim.Edge) edgeJSON {
	return edgeJSON{edge.Games, inPoints(edge.Estimate().Mean), inPoints(edge.Estimate().Error)}
}

// inPoints turns a share into percentage points, to two places.
func inPoints(share float64) float64 { return math.Round(share*1e4) / 100 }
