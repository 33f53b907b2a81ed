package kit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"saloon/game/store"
)

// Setting names one of the person's choices, of any type that JSON can hold. A screen declares its
// own, with its game's name before the key:
//
//	var players = kit.Setting[int]{Key: "bang.players", Default: 5}
type Setting[T any] struct {
	Key     string
	Default T
}

// The settings that all screens share.
var (
	VariantSetting    = Setting[Variant]{"theme", SystemVariant}
	LargerTextSetting = Setting[bool]{"larger-text", false}
	MotionSetting     = Setting[bool]{"motion", true}
	VolumeSetting     = Setting[float64]{"volume", 0.7}
	MuteSetting       = Setting[bool]{"mute", false}
)

// Get returns the value kept in settings, or the default if there is none of the right type.
func (s Setting[T]) Get(settings *Settings) T {
	kept := settings.values[s.Key]
	if value := decode[T](kept); value != nil {
		return *value
	}
	if value := decode[T](tidy(kept)); value != nil {
		return *value
	}
	return s.Default
}

func decode[T any](text []byte) (value *T) {
	if json.Unmarshal(text, &value) != nil {
		return nil
	}
	return value
}

var quotedValue = regexp.MustCompile(`"\s*(-?[0-9.]+|true|false)\s*"(\s*(?:[,}\]]|$))`)

// tidy undoes what a person or a script may do to a value at any depth: quotation marks around a
// number or true or false, and a whole number written as 12.0.
func tidy(text []byte) []byte {
	if len(text) == 0 {
		return nil
	}
	tidied, _ := json.Marshal(decode[any](quotedValue.ReplaceAll(text, []byte("$1$2")))) // what was JSON can be again
	return tidied
}

// Set keeps a value and, if it is new, tells the observers.
func (s Setting[T]) Set(settings *Settings, value T) {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("kit: setting %q cannot be JSON: %v", s.Key, err))
	}
	settings.set(s.Key, encoded)
}

// Observe calls observer after each change to this setting.
func (s Setting[T]) Observe(settings *Settings, observer func(T)) {
	call := func() { observer(s.Get(settings)) }
	settings.observers[s.Key] = append(settings.observers[s.Key], settingObserver{settings, call})
}

// settingsFile is the settings' name in the store.
const settingsFile = "settings.json"

// Settings holds the value of every [Setting], and saves each change.
type Settings struct {
	store     *store.Store
	values    map[string]json.RawMessage
	observers map[string][]settingObserver
}

type settingObserver struct {
	through *Settings
	call    func()
}

// Share returns the same settings for a user that will not last, such as a screen or a dialog.
func (s *Settings) Share() *Settings {
	shared := *s
	return &shared
}

// Release drops the observers that were added through this share. It can still get and set.
func (s *Settings) Release() {
	for key, observers := range s.observers {
		// A copy, because set may be going through the old list.
		s.observers[key] = slices.DeleteFunc(slices.Clone(observers), func(o settingObserver) bool { return o.through == s })
	}
}

// OpenSettings reads the settings in a store. If they are damaged it returns the defaults, along
// with the fault.
func OpenSettings(from *store.Store) (*Settings, error) {
	var kept map[string]json.RawMessage
	err := from.Get(settingsFile, &kept)
	s := &Settings{store: from, values: map[string]json.RawMessage{}, observers: map[string][]settingObserver{}}
	maps.Copy(s.values, kept)
	return s, err
}

// Theme returns the theme that the settings ask for.
func (s *Settings) Theme() Theme {
	return Theme{Variant: VariantSetting.Get(s), LargerText: LargerTextSetting.Get(s)}
}

func (s *Settings) set(key string, value json.RawMessage) {
	if bytes.Equal(s.values[key], value) {
		return
	}
	s.values[key] = value
	s.store.Put(settingsFile, s.values)
	for _, observer := range s.observers[key] {
		observer.call()
	}
}
