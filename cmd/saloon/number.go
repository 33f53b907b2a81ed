package main

import (
	"errors"
	"fmt"
	"strconv"
)

// number is a flag for a whole number that stays nil unless it is given.
type number[T int | uint64] struct{ target **T }

func (n number[T]) Set(text string) error {
	parsed, err := strconv.ParseUint(text, 10, 64)
	value := T(parsed)
	if errors.Is(err, strconv.ErrRange) || err == nil && (value < 0 || uint64(value) != parsed) {
		return errors.New("the number is too large")
	}
	if err != nil {
		return errors.New("it must be a whole number, and not negative")
	}
	*n.target = &value
	return nil
}

func (n number[T]) String() string {
	if *n.target == nil {
		return ""
	}
	return fmt.Sprint(**n.target)
}

func (number[T]) Type() string { return "number" }
