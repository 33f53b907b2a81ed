package sound

// Cue is a moment of play that has a sound.
type Cue int

// The cues. None lasts as long as two seconds.
const (
	Dice     Cue = iota // dice tumble on the table
	Arrow               // an arrow flies and sticks
	Shot                // a revolver fires
	Wound               // a life is lost
	Heal                // glasses clink and a life comes back
	Dynamite            // a fuse burns down and explodes
	Attack              // a flight of arrows lands
	Gatling             // a burst of fire
	Out                 // a player is out and their role is shown
	YourTurn            // the game waits for the person
	Win                 // a game or a round is won
	Lose                // a game or a round is lost
	Tie                 // nobody won
	Click               // something is picked or marked
	Refuse              // a move is not allowed
	Step                // a footstep in the undergrowth
	Clearing            // a clearing spreads
	Catch               // prey is caught
	Maul                // a predator strikes
	Clash               // two dragons meet

	cueCount
)

// Pitches in hertz. Every tune keeps to G major or minor, so that cues which
// overlap do not jar.
const (
	g2, d3, g3, bFlat3 = 98.0, 146.83, 196.0, 233.08
	c4, d4, g4, b4     = 261.63, 293.66, 392.0, 493.88
	d5, g5, b5, d6     = 587.33, 783.99, 987.77, 1174.66
)

// recipe says how a cue is made.
type recipe struct {
	name    string
	peak    float64 // of full scale; low, to leave room for cues that overlap
	compose func() wave
}

var recipes = [cueCount]recipe{
	Dice:     {"dice", 0.40, tumble},
	Arrow:    {"arrow", 0.35, arrow},
	Shot:     {"shot", 0.55, func() wave { return gunshot(0.45) }},
	Wound:    {"wound", 0.40, wound},
	Heal:     {"heal", 0.28, toast},
	Dynamite: {"dynamite", 0.60, explosion},
	Attack:   {"attack", 0.45, flightOfArrows},
	Gatling:  {"gatling", 0.50, burstOfFire},
	Out:      {"out", 0.35, func() wave { return swish(0.12, 1500, 4000).gain(0.4).with(0.1, bell(g3, 1.1)) }},
	YourTurn: {"your turn", 0.25, func() wave { return bell(d5, 0.35).with(0.11, bell(g5, 0.6)) }},
	Win:      {"win", 0.45, fanfare},
	Lose:     {"lose", 0.35, func() wave { return tune(0.2, d4, c4, bFlat3).with(0.6, tune(0.02, g2, d3, g3)) }},
	Tie:      {"tie", 0.30, func() wave { return tune(0.16, d4, d4) }},
	Click:    {"click", 0.18, func() wave { return knock(1100) }},
	Refuse:   {"refuse", 0.28, func() wave { return knock(260).with(0.1, knock(200)) }},
	Step:     {"step", 0.20, func() wave { return hiss(0.13, 2400, 900).with(0, glide(0.08, 170, 90).gain(0.5)) }},
	Clearing: {"clearing", 0.26, func() wave { return swish(0.45, 1200, 4200).gain(0.5).with(0.04, tune(0.06, g4, b4, d5, g5)) }},
	Catch:    {"catch", 0.32, func() wave { return knock(500).with(0.05, bell(b5, 0.25)).with(0.13, bell(d6, 0.5)) }},
	Maul:     {"maul", 0.50, func() wave { return swish(0.14, 4000, 1200).gain(0.6).with(0.05, growl(0.7, 130, 70)) }},
	Clash:    {"clash", 0.50, clash},
}

func (c Cue) valid() bool { return c >= 0 && c < cueCount }

// String names the cue.
func (c Cue) String() string {
	if !c.valid() {
		return "unknown cue"
	}
	return recipes[c].name
}

// render synthesises the cue. The result is the same every time.
func (c Cue) render() wave {
	return recipes[c].compose().finish(recipes[c].peak)
}
