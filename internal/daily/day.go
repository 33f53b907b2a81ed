// Package daily holds the three challenges of each date, and works out streaks from the records.
//
// A date's challenges follow from the date alone, through the fixed lists in this package. They are the
// same for everyone, in every release.
package daily

import (
	"time"
)

const day = 24 * time.Hour

// Day is a date, counted from 1 January 1970. It has no time zone.
type Day int

// DayOf returns the date that a clock shows in its own time zone.
func DayOf(moment time.Time) Day {
	year, month, date := moment.Date()
	return Day(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / int64(day.Seconds()))
}

// Parse reads a date as String spells it.
func Parse(text string) (Day, error) {
	moment, err := time.Parse(time.DateOnly, text)
	return DayOf(moment), err
}

// Time returns the start of the day in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d)*int64(day.Seconds()), 0).UTC() }

// String spells the date, such as "2026-12-25".
func (d Day) String() string { return d.Time().Format(time.DateOnly) }

// First returns the first day of the month that lies some months after d's.
func (d Day) First(months int) Day { return DayOf(d.Time().AddDate(0, months, 1-d.Time().Day())) }

// Week is seven days from a Monday.
type Week [7]Day

// Weeks returns the weeks that hold the days of d's month.
func (d Day) Weeks() (weeks []Week) {
	first := d.First(0)
	for next := first - Day(first.Time().Weekday()+6)%7; next < d.First(1); {
		var week Week
		for i := range week {
			week[i], next = next, next+1
		}
		weeks = append(weeks, week)
	}
	return weeks
}

// The first and the last time zones on Earth are this far from UTC.
const (
	firstZone = 14 * time.Hour
	lastZone  = 12 * time.Hour
)

// begun reports whether the day has begun anywhere on Earth.
func (d Day) begun(at time.Time) bool { return !at.Before(d.Time().Add(-firstZone)) }

// ended reports whether the day has ended everywhere on Earth.
func (d Day) ended(at time.Time) bool { return !at.Before(d.Time().Add(day + lastZone)) }
