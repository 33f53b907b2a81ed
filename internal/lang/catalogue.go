package lang

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"saloon/internal/charset"
	"saloon/resources"
)

// catalogue is one language's sentences. A file is read when its first sentence is wanted, so a
// start pays only for what it shows.
type catalogue struct {
	tag language.Tag
	// folders hold the files. A later one corrects an earlier one, entry by entry.
	folders []fs.FS
	// disguise changes every piece of fixed text, for the pseudo-language.
	disguise func(string) string
	files    sync.Map // a file's name, to a func() *file

	// mu guards the bundle, which grows as files are read.
	mu        sync.RWMutex
	bundle    *i18n.Bundle
	localizer *i18n.Localizer
}

// file is one catalogue file, ready to use.
type file struct {
	messages map[Key]*i18n.Message
	// fault is why some of it could not be read. The rest is used.
	fault error
}

func (c *catalogue) file(name string) *file {
	load, ok := c.files.Load(name)
	if !ok {
		load, _ = c.files.LoadOrStore(name, sync.OnceValue(func() *file { return c.read(name) }))
	}
	return load.(func() *file)()
}

func (c *catalogue) read(name string) *file {
	f := &file{messages: map[Key]*i18n.Message{}}
	for _, folder := range c.folders {
		text, err := fs.ReadFile(folder, name+".toml")
		if err == nil {
			err = f.add(name, charset.Decode(text))
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			f.fault = fmt.Errorf("%v/%s.toml: %w", c.tag, name, err)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bundle == nil {
		c.bundle = i18n.NewBundle(c.tag)
		c.localizer = i18n.NewLocalizer(c.bundle)
	}
	if err := c.bundle.AddMessages(c.tag, slices.Collect(maps.Values(f.messages))...); err != nil {
		f.fault = err
	}
	return f
}

// add reads the entries one by one, because go-i18n's own reader takes names such as "one" and "id"
// for its keywords.
func (f *file) add(name, text string) error {
	var entries map[string]any
	if _, err := toml.Decode(text, &entries); err != nil {
		return err
	}
	var faults []error
	for entry, value := range entries {
		message, err := i18n.NewMessage(value)
		if err != nil || message.Other == "" {
			faults = append(faults, fmt.Errorf("%s needs a sentence, or plural forms that include \"other\"", entry))
			continue
		}
		message.ID = name + "." + entry
		f.messages[Key(message.ID)] = message
	}
	return errors.Join(faults...)
}

func (c *catalogue) write(key Key, with filling) (string, bool) {
	if c.file(key.file()).messages[key] == nil {
		return "", false
	}
	config := i18n.LocalizeConfig{MessageID: string(key), TemplateData: with, TemplateParser: parser{c.disguise}}
	if with.amount != nil {
		config.PluralCount = *with.amount
	}
	c.mu.RLock()
	defer c.mu.RUnlock()
	// A missing plural form is an error too, but the form "other" comes with it.
	text, _ := c.localizer.Localize(&config)
	return text, text != ""
}

func (c *catalogue) page(name string) string {
	for _, folder := range slices.Backward(c.folders) {
		if text, err := fs.ReadFile(folder, "help/"+name+".md"); err == nil {
			return charset.Decode(text)
		}
	}
	if c.disguise != nil {
		return disguisePage(resources.Help(name))
	}
	return resources.Help(name)
}

// Keys lists the sentences of one file of the English catalogue, sorted.
func Keys(file string) []Key { return slices.Sorted(maps.Keys(english.file(file).messages)) }
