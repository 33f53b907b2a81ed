package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/bang/sim"
	"saloon/internal/lang"
)

var simSides = []roles.Side{roles.Law, roles.Outlaws, roles.Renegades, roles.Nobody}

// simReport is the result as text, being written.
type simReport struct {
	strings.Builder
	lang lang.Printer
}

func (r *simReport) printf(format string, args ...any) { _, _ = fmt.Fprintf(r, format, args...) }

func writeSimTable(out io.Writer, p lang.Printer, config sim.Config, result sim.Result) error {
	r := &simReport{lang: p}
	r.printf("%s\n", p.Count("sim.heading", result.Games, lang.Parts{
		"Games": strconv.Itoa(result.Games), "Players": strconv.Itoa(config.Players),
		"Level": string(config.Level), "Seed": strconv.FormatUint(config.Seed, 10),
	}))
	if config.Rules != 0 {
		r.printf("%s\n", p.Say("sim.modules", lang.Parts{"Modules": config.Rules.String()}))
	}
	r.columns("sim.column-side", "sim.column-wins", "sim.column-share")
	for _, side := range simSides {
		r.share(r.rowName(side.String()), result.Wins[side], result.Share(side))
	}
	if len(config.Regulars) > 0 {
		r.columns("sim.column-regular", "sim.column-games", "sim.column-wins")
		for i, id := range config.Regulars {
			games, won := result.Regular(i)
			r.share(string(id), games, won)
		}
	}
	if config.Hero != "" {
		r.edges(config, result)
	}
	_, err := io.WriteString(out, r.String())
	return err
}

func (r *simReport) edges(config sim.Config, result sim.Result) {
	hero := regulars.Player{Level: config.Hero, Regular: config.HeroRegular}
	r.printf("\n%s\n", r.lang.Say("sim.edge-heading", lang.Parts{"Hero": string(hero.Driver()), "Level": string(config.Level)}))
	r.columns("sim.column-role", "sim.column-games", "sim.column-edge")
	for _, role := range roles.All() {
		if edge := result.Edges[role]; edge.Games > 0 {
			r.edge(role.String(), edge)
		}
	}
	r.edge("all", result.Edge())
}

func (r *simReport) rowName(id string) string { return r.lang.Say(lang.Key("sim.row-" + id)) }

func (r *simReport) columns(name, count, figure lang.Key) {
	r.WriteString("\n")
	r.row(r.lang.Say(name), r.lang.Say(count), r.lang.Say(figure), r.lang.Say("sim.column-error"))
}

func (r *simReport) share(name string, count int, share sim.Estimate) {
	r.row(name, strconv.Itoa(count), r.lang.Decimal(100*share.Mean, 1)+"%", r.plusMinus(share))
}

func (r *simReport) edge(id string, edge sim.Edge) {
	mean, sign := 100*edge.Estimate().Mean, "+"
	if mean < 0 {
		sign = "-"
	}
	r.row(r.rowName(id), strconv.Itoa(edge.Games), sign+r.lang.Decimal(math.Abs(mean), 1), r.plusMinus(edge.Estimate()))
}

// row keeps the columns in line for as long as the longest name of a row allows.
func (r *simReport) row(name, count, figure, spread string) {
	width := 9
	for _, id := range []string{"law", "outlaws", "nobody", "sheriff", "deputy", "outlaw", "renegade"} {
		width = max(width, utf8.RuneCountInString(r.rowName(id)))
	}
	r.printf("%-*s %9s %8s %7s\n", width, name, count, figure, spread)
}

func (r *simReport) plusMinus(estimate sim.Estimate) string {
	return "±" + r.lang.Decimal(100*estimate.Error, 2)
}

// simJSON is the output of --json. Errors and edges are in percentage points.
type simJSON struct {
	Games   int                `json:"games"`
	Players int                `json:"players"`
	Level   ai.Level           `json:"level"`
	Seed    uint64             `json:"seed"`
	Wins    map[string]int     `json:"wins"`
	Errors  map[string]float64 `json:"errors"`
	Hero    *heroJSON          `json:"hero,omitempty"`

	Modules  []string                    `json:"modules,omitempty"`
	Regulars map[regulars.ID]regularJSON `json:"regulars,omitempty"`
}

type regularJSON struct {
	Games int     `json:"games"`
	Share float64 `json:"share"`
	Error float64 `json:"error"`
}

type heroJSON struct {
	Level   ai.Level    `json:"level"`
	Regular regulars.ID `json:"regular,omitempty"`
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
		Modules: spell(config.Rules.Modules()), Regulars: map[regulars.ID]regularJSON{},
	}
	for i, id := range config.Regulars {
		games, won := result.Regular(i)
		report.Regulars[id] = regularJSON{games, inPoints(won.Mean), inPoints(won.Error)}
	}
	for _, side := range simSides {
		report.Wins[side.String()], report.Errors[side.String()] = result.Wins[side], inPoints(result.Share(side).Error)
	}
	if config.Hero != "" {
		report.Hero = &heroJSON{config.Hero, config.HeroRegular, newEdgeJSON(result.Edge()), map[string]edgeJSON{}}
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
