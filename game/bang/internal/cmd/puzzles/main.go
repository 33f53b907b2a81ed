// Command puzzles mines BANG! puzzles from games between hard bots, and writes the list that the game embeds.
//
//	go run ./game/bang/internal/cmd/puzzles -seed 1 -out game/bang/puzzles/puzzles.jsonl
//
// A released puzzle keeps its number, so to add more, mine with another seed and append them.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"

	"github.com/schollz/progressbar/v3"

	"saloon/game/bang/internal/mine"
	"saloon/game/bang/internal/puzzlefile"
	"saloon/game/internal/chance"
)

func main() {
	seed := flag.Uint64("seed", 1, "draw every game from this number")
	out := flag.String("out", "puzzles.jsonl", "write the puzzles to this file")
	count := flag.Int("count", 520, "stop at this many puzzles")
	flag.Parse()
	if err := run(*seed, *count, *out); err != nil {
		fmt.Fprintln(os.Stderr, "puzzles:", err)
		os.Exit(1)
	}
}

func run(seed uint64, count int, out string) error {
	miner, byTheme := mine.NewMiner(), map[string]int{}
	// No theme may take much more than a quarter of the list.
	miner.Wanted = func(theme string) bool { return byTheme[theme] <= count/4 }
	bar := progressbar.Default(int64(count), "puzzles")
	var entries []puzzlefile.Entry
	games := 0
	for ; len(entries) < count; games++ {
		entry, found, err := miner.Mine(seed, games)
		if err != nil {
			return err
		}
		if found {
			entries = append(entries, entry)
			byTheme[entry.Theme]++
			_ = bar.Add(1) // a bar that cannot be drawn is no reason to stop
		}
	}
	fmt.Printf("%d games, %d checked, %d dropped, kept %v\n", games, miner.Checked, miner.Dropped, byTheme)

	// The rare themes are found last.
	draws := chance.At(seed, 0)
	chance.Shuffle(&draws, entries)
	var list bytes.Buffer
	for _, entry := range entries {
		if err := puzzlefile.Write(&list, entry); err != nil {
			return err
		}
	}
	return os.WriteFile(out, list.Bytes(), 0o644)
}
