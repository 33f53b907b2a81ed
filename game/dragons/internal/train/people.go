package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"saloon/game/dragons/internal/master"
)

const header = "person\topponent"

var throwByLetter = map[byte]master.Throw{'F': master.Fire, 'P': master.Plant, 'W': master.Water}

// readPeople reads a file with one person a row: their throws, a tab, and the throws they faced.
func readPeople(path string, weight float32) ([]master.Person, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rows := strings.Split(strings.TrimSpace(string(data)), "\n")
	if len(rows) < 2 || strings.TrimSpace(rows[0]) != header {
		return nil, fmt.Errorf("%s: want the header %q and then a row for each person", path, header)
	}
	var people []master.Person
	for i, row := range rows[1:] {
		rounds, err := parseRounds(row)
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", path, i+2, err)
		}
		people = append(people, master.Person{Rounds: rounds, Weight: weight})
	}
	return people, nil
}

func parseRounds(row string) ([]master.Round, error) {
	columns := strings.Fields(row)
	if len(columns) != 2 || len(columns[0]) != len(columns[1]) {
		return nil, errors.New("want two columns of the same length")
	}
	rounds := make([]master.Round, len(columns[0]))
	for i := range rounds {
		person, personOK := throwByLetter[columns[0][i]]
		rival, rivalOK := throwByLetter[columns[1][i]]
		if !personOK || !rivalOK {
			return nil, fmt.Errorf("round %d has a letter other than F, P and W", i+1)
		}
		rounds[i] = master.Round{Person: person, Rival: rival}
	}
	return rounds, nil
}
