package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// object is a JSON object whose values are read one by one. Decoding into a struct would let null
// pass for a missing value, and "OP" for "op".
type object map[string]json.RawMessage

func parseObject(text []byte) (object, error) {
	var o object
	err := json.Unmarshal(text, &o)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("the line is not JSON: %w", syntax)
	}
	if err != nil || o == nil {
		return nil, fmt.Errorf("expected a JSON object, not %.40s", text)
	}
	return o, nil
}

// only refuses any other field, which is most likely a mistyped one.
func (o object) only(keys ...string) error {
	for _, key := range slices.Sorted(maps.Keys(o)) {
		if !slices.Contains(keys, key) {
			return fmt.Errorf("unknown field %.40q: this takes %s", key, strings.Join(keys, ", "))
		}
	}
	return nil
}

func (o object) has(key string) bool { return o[key] != nil }

func (o object) wrong(key, want string) error {
	if !o.has(key) {
		return fmt.Errorf("%q is missing: it must be %s", key, want)
	}
	return fmt.Errorf("%q must be %s, not %.40s", key, want, o[key])
}

func (o object) text(key string) (string, error) {
	var text *string
	if json.Unmarshal(o[key], &text) != nil || text == nil {
		return "", o.wrong(key, "a string")
	}
	return *text, nil
}

// word reads a string and has parse make sense of it.
func word[T any](o object, key string, parse func(string) (T, error)) (T, error) {
	const longest = 200 // so that an error never echoes a megabyte
	text, err := o.text(key)
	if err == nil && len(text) > longest {
		err = o.wrong(key, "a short string")
	}
	if err != nil {
		var none T
		return none, err
	}
	return parse(text)
}

func (o object) number(key string, least, most int) (int, error) {
	number, err := strconv.Atoi(string(o[key]))
	if err != nil || number < least || number > most {
		return 0, o.wrong(key, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return number, nil
}

// numberOr reads a number from 0 to most that may be left out.
func (o object) numberOr(key string, most, missing int) (int, error) {
	if !o.has(key) {
		return missing, nil
	}
	return o.number(key, 0, most)
}

// flag reads true or false. Left out, it is false.
func (o object) flag(key string) (bool, error) {
	if value := string(o[key]); value != "" && value != "true" && value != "false" {
		return false, o.wrong(key, "true or false")
	}
	return string(o[key]) == "true", nil
}

// words reads a list of strings. Left out, it is empty.
func (o object) words(key string) ([]string, error) {
	var words []string
	if o.has(key) && (json.Unmarshal(o[key], &words) != nil || words == nil) {
		return nil, o.wrong(key, "a list of strings")
	}
	return words, nil
}

func (o object) seed() (uint64, error) {
	if !o.has("seed") {
		return 0, nil
	}
	seed, err := strconv.ParseUint(string(o["seed"]), 10, 64)
	if err != nil {
		return 0, o.wrong("seed", "a whole number from 0 to 2^64-1")
	}
	return seed, nil
}

func (o object) list(key string) ([]json.RawMessage, error) {
	var items []json.RawMessage
	if json.Unmarshal(o[key], &items) != nil || items == nil {
		return nil, o.wrong(key, "a list")
	}
	return items, nil
}
