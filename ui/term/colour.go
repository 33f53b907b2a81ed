package term

// colour is a terminal's code for a way of writing.
type colour string

const (
	bold   colour = "1"
	dim    colour = "2"
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
)

// paint colours text, on a terminal only and not under NO_COLOR.
func (c *Console) paint(with colour, text string) string {
	if !c.coloured {
		return text
	}
	return "\x1b[" + string(with) + "m" + text + "\x1b[0m"
}
