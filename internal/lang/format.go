package lang

import (
	"math"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Number writes a whole number, with the language's mark between thousands.
func (p Printer) Number(n int) string {
	if -1000 < n && n < 1000 {
		return strconv.Itoa(n)
	}
	return p.format(number.Decimal(n))
}

// Decimal writes a number with that many digits after the point.
func (p Printer) Decimal(x float64, digits int) string {
	return p.format(number.Decimal(x, number.Scale(digits)))
}

func (p Printer) format(n number.Formatter) string {
	return message.NewPrinter(p.catalogue().tag).Sprint(n)
}

// Percent writes a share from 0 to 1 as a whole percentage. A share that is only nearly 0 or 1
// reads "<1%" or ">99%", so that nothing is called certain when it is not.
func (p Printer) Percent(share float64) string {
	const slack = 1e-9 // what adding up chances can be off by
	whole := int(math.Round(100 * share))
	sign := ""
	switch {
	case whole == 0 && share > slack:
		sign, whole = "<", 1
	case whole == 100 && share < 1-slack:
		sign, whole = ">", 99
	}
	return p.Say("language.percent", Parts{"Number": sign + p.Number(whole)})
}

// PercentTo writes a share as a percentage with that many digits after the point.
func (p Printer) PercentTo(share float64, digits int) string {
	return p.Say("language.percent", Parts{"Number": p.Decimal(100*share, digits)})
}

// Date writes a day with its month and year.
func (p Printer) Date(t time.Time) string { return p.Say("language.date", p.calendar(t)) }

// Month writes a month with its year.
func (p Printer) Month(t time.Time) string { return p.Say("language.month", p.calendar(t)) }

// Time writes the time of day.
func (p Printer) Time(t time.Time) string {
	return p.Say("language.time", Parts{"Hour": t.Format("15"), "Minute": t.Format("04")})
}

// DateTime writes a date with the time of day.
func (p Printer) DateTime(t time.Time) string {
	return p.Say("language.date-time", Parts{"Date": p.Date(t), "Time": p.Time(t)})
}

// Weekday writes the short name of a day of the week.
func (p Printer) Weekday(day time.Weekday) string { return p.nth("language.weekdays", int(day)) }

func (p Printer) calendar(t time.Time) Parts {
	return Parts{
		"Day": strconv.Itoa(t.Day()), "Year": strconv.Itoa(t.Year()),
		"Month": p.nth("language.months", int(t.Month()-1)), "Short": p.nth("language.months-short", int(t.Month()-1)),
	}
}

func (p Printer) nth(key Key, n int) string {
	names := strings.Split(p.Say(key), ",")
	return strings.TrimSpace(names[n%len(names)])
}

// And writes a list such as "Ann, Bo and Cal".
func (p Printer) And(items []string) string { return p.list("language.and", items) }

// Or writes a list such as "Ann, Bo or Cal".
func (p Printer) Or(items []string) string { return p.list("language.or", items) }

func (p Printer) list(key Key, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return p.Say(key, Parts{"Others": strings.Join(items[:last], ", "), "Last": items[last]})
}
