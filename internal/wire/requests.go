package wire

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"
	"unicode/utf8"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/play"
	"saloon/internal/room"
)

// LargestBody is the most bytes that a request may carry.
const LargestBody = 4096

// Heartbeat is the longest that a stream stays silent.
const Heartbeat = 5 * time.Second

// Settings is a [room.Settings], or in a request those of them that are to change.
type Settings struct {
	Players *int       `json:"players,omitempty"`
	Level   *ai.Level  `json:"level,omitempty"`
	Modules *[]string  `json:"modules,omitempty"`
	Pace    *room.Pace `json:"pace,omitempty"`
	// Patience is in seconds.
	Patience *float64 `json:"patience,omitempty"`
}

// SettingsOf writes all the settings down.
func SettingsOf(s room.Settings) Settings {
	modules := []string{}
	for _, module := range s.Modules.Modules() {
		modules = append(modules, module.String())
	}
	return Settings{&s.Players, &s.Level, &modules, &s.Pace, new(s.Patience.Seconds())}
}

// ApplyTo changes the settings that s names.
func (s Settings) ApplyTo(settings *room.Settings) (err error) {
	if s.Players != nil {
		settings.Players = *s.Players
	}
	if s.Level != nil {
		settings.Level = ai.Level(strings.ToLower(string(*s.Level)))
	}
	if s.Pace != nil {
		settings.Pace = room.Pace(strings.ToLower(string(*s.Pace)))
	}
	if s.Patience != nil {
		if *s.Patience < 0 || *s.Patience > room.MostPatience.Seconds() {
			return room.ErrPatience
		}
		settings.Patience = time.Duration(*s.Patience * float64(time.Second))
	}
	if s.Modules != nil {
		settings.Modules, err = rulesOf(*s.Modules)
	}
	return err
}

func rulesOf(modules []string) (bang.Rules, error) {
	rules, err := bang.ParseRules(strings.Join(modules, ","))
	if err != nil {
		return 0, room.ErrModules
	}
	return rules, nil
}

// The bodies of the requests.
type (
	// Join asks for a place. Wait accepts a table that has started, and Watch wants no seat.
	Join struct {
		Name  string `json:"name"`
		Wait  bool   `json:"wait,omitempty"`
		Watch bool   `json:"watch,omitempty"`
	}
	// Create asks for a new table.
	Create struct {
		Join
		Settings
	}
	// Move answers a step.
	Move struct {
		Step *play.Step `json:"step"`
		Move *string    `json:"move"`
	}
	// Say sends a text or a taunt.
	Say struct {
		Text  string     `json:"text,omitempty"`
		Taunt room.Taunt `json:"taunt,omitempty"`
	}
	// Claim accuses a seat or vouches for it.
	Claim struct {
		About  *bang.Seat `json:"about"`
		Stance ai.Stance  `json:"stance"`
	}
	// Watch gives up, or asks for, a seat at the next deal.
	Watch struct {
		Watch bool `json:"watch"`
	}
	// Remove makes a member leave.
	Remove struct {
		Member room.MemberID `json:"member"`
	}
	// Hand gives one member's place to another's device.
	Hand struct {
		From room.MemberID `json:"from"`
		To   room.MemberID `json:"to"`
	}
)

// Arrival returns who is joining.
func (j Join) Arrival() room.Arrival {
	return room.Arrival{Name: j.Name, Waits: j.Wait, Watches: j.Watch}
}

// Reply is the answer to any request but those for the stream and the record.
type Reply struct {
	Code  room.Code  `json:"code,omitempty"`
	Token room.Token `json:"token,omitempty"`
	// Error is a refusal in the client's language, and Reason the same for a program.
	Error  string       `json:"error,omitempty"`
	Reason room.Refusal `json:"reason,omitempty"`
}

// Parse reads a request's body, which is one JSON object in UTF-8.
func Parse[Request any](body []byte) (request Request, err error) {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff")))
	if !bytes.HasPrefix(body, []byte("{")) || !utf8.Valid(body) || json.Unmarshal(body, &request) != nil {
		return request, room.ErrUnreadable
	}
	return request, nil
}
