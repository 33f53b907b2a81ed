package lang

import (
	"regexp"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// filling is what goes into one sentence.
type filling struct {
	parts Parts
	// amount chooses the plural form, and count is how it is written.
	amount *int
	count  string
}

// namedPart finds {{.Name}}.
var namedPart = regexp.MustCompile(`\{\{\s*\.(\w+)\s*\}\}`)

// parser reads sentences that have named parts and nothing else. A catalogue may come from anybody,
// so it gets no template language.
type parser struct{ disguise func(string) string }

// Cacheable implements [template.Parser].
func (parser) Cacheable() bool { return true }

// Parse implements [template.Parser].
func (p parser) Parse(source, _, _ string) (template.ParsedTemplate, error) {
	s := sentence{text: namedPart.Split(source, -1)}
	for _, found := range namedPart.FindAllStringSubmatch(source, -1) {
		s.names = append(s.names, found[1])
	}
	if p.disguise != nil {
		for i := range s.text {
			s.text[i] = p.disguise(s.text[i])
		}
	}
	return s, nil
}

// sentence is fixed text with a named part between each piece and the next.
type sentence struct{ text, names []string }

// Execute implements [template.ParsedTemplate]. A part that was not given stays as it is written,
// where a test or a player will notice it.
func (s sentence) Execute(data any) (string, error) {
	if len(s.names) == 0 {
		return s.text[0], nil
	}
	with, _ := data.(filling)
	var out strings.Builder
	for i, name := range s.names {
		out.WriteString(s.text[i])
		part, given := with.parts[name]
		switch {
		case given:
			out.WriteString(part)
		case name == "Count" && with.amount != nil:
			out.WriteString(with.count)
		default:
			out.WriteString("{{." + name + "}}")
		}
	}
	out.WriteString(s.text[len(s.names)])
	return out.String(), nil
}
