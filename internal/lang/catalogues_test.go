package lang

import (
	"cmp"
	"fmt"
	"go/ast"
	goparser "go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/feature/plural"

	"saloon/resources"
)

func filesOf(c *catalogue) []string {
	names, _ := fs.Glob(c.folders[0], "*.toml")
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".toml")
	}
	return names
}

func forms(m *i18n.Message) map[plural.Form]string {
	all := map[plural.Form]string{
		plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many, plural.Other: m.Other,
	}
	maps.DeleteFunc(all, func(_ plural.Form, text string) bool { return text == "" })
	return all
}

// partsOf returns a sentence's named parts, sorted. Count is left out: "one arrow" needs no number.
func partsOf(text string) (parts []string) {
	for _, found := range namedPart.FindAllStringSubmatch(text, -1) {
		parts = append(parts, found[1])
	}
	slices.Sort(parts)
	return slices.DeleteFunc(slices.Compact(parts), func(part string) bool { return part == "Count" })
}

// faults lists all that a catalogue lacks, or has too much of, beside the English one.
func faults(c *catalogue) (found []string) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(filesOf(english), filesOf(c))))) {
		own, model := c.file(name), english.file(name)
		if own.fault != nil {
			found = append(found, own.fault.Error())
		}
		for key := range own.messages {
			if model.messages[key] == nil {
				found = append(found, fmt.Sprintf("%s: English has no such entry", key))
			}
		}
		for key, wanted := range model.messages {
			if fault := faultIn(c, own.messages[key], wanted); fault != "" {
				found = append(found, fmt.Sprintf("%s: %s", key, fault))
			}
		}
	}
	slices.Sort(found)
	return found
}

func faultIn(c *catalogue, own, model *i18n.Message) string {
	if own == nil {
		return "it is missing"
	}
	counted := len(forms(model)) > 1
	for n := 0; counted && n < 200; n++ {
		if forms(own)[plural.Cardinal.MatchPlural(c.tag, n, 0, 0, 0, 0)] == "" {
			return fmt.Sprintf("it lacks the plural form for %d", n)
		}
	}
	for form, text := range forms(own) {
		// A date may take the month's long or short name.
		same := strings.NewReplacer(".Short}}", ".Month}}").Replace
		if !strings.HasPrefix(model.ID, "language.") {
			same = strings.Clone
		}
		has, wants := partsOf(same(text)), partsOf(same(cmp.Or(forms(model)[form], model.Other)))
		switch {
		case !slices.Equal(has, wants) && !slices.Equal(has, partsOf(model.Other)):
			return fmt.Sprintf("it has the parts %v, not %v", has, wants)
		case strings.Contains(namedPart.ReplaceAllString(text, ""), "{{"):
			return "a part is misspelt"
		case form == plural.Other && strings.Contains(text, ".Count") != strings.Contains(model.Other, ".Count"):
			return "it differs in the part Count"
		}
	}
	return ""
}

func TestEveryCatalogueHasEveryEntryPluralFormAndPart(t *testing.T) {
	for _, p := range BuiltIn().All() {
		t.Run(p.Tag(), func(t *testing.T) {
			if found := faults(p.catalogue()); len(found) > 0 {
				t.Errorf("%d faults:\n%s", len(found), strings.Join(found, "\n"))
			}
			for _, page := range resources.HelpPages() {
				assert.True(t, p.in == nil || p.Page(page) != resources.Help(page), "help/%s.md is missing", page)
			}
		})
	}
}

func TestAFaultyCatalogueIsFoundOut(t *testing.T) {
	library, err := Open(folderOf(t, map[string]string{"pl/network.toml": `
		message-said = "{{.Name}}"
		score = { one = "{{.Name}} {{.Count}} {{.Games}}", other = "{{.Name}} {{.Count}} {{.Games}}" }
		extra = "x"`}))
	require.NoError(t, err)
	assert.Subset(t, faults(library.For("pl").in), []string{
		"network.message-said: it has the parts [Name], not [Name Text]", "network.score: it lacks the plural form for 0",
		"network.extra: English has no such entry", "network.message-left: it is missing",
	})
}

// sourceStrings returns every string that the programs' own code spells out.
func sourceStrings(t *testing.T) map[string]string {
	found, module := map[string]string{}, os.DirFS("../..")
	for _, top := range []string{"cmd", "ui", "internal"} {
		require.NoError(t, fs.WalkDir(module, top, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "node_modules") {
				return err
			}
			file, err := goparser.ParseFile(token.NewFileSet(), "../../"+name, nil, 0)
			require.NoError(t, err)
			ast.Inspect(file, func(node ast.Node) bool {
				if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
					text, _ := strconv.Unquote(literal.Value)
					found[text] = name
				}
				value, ok := node.(*ast.CompositeLit)
				return !ok || value.Type == nil || !strings.Contains(types.ExprString(value.Type), "Setting[") // a setting's key looks the same
			})
			return nil
		}))
	}
	return found
}

func TestTheCodeAsksOnlyForSentencesThatThereAre(t *testing.T) {
	var keys []Key
	for _, file := range filesOf(english) {
		keys = append(keys, Keys(file)...)
	}
	keyLike := regexp.MustCompile(`^(` + strings.Join(filesOf(english), "|") + `)\.[a-z0-9-]+$`)
	fileName := regexp.MustCompile(`\.(md|json|html|css|js|svg|png|log|saloon|toml|ts|go|txt)$`)
	for text, source := range sourceStrings(t) {
		// A key may be made of this start and an id.
		known := slices.ContainsFunc(keys, func(key Key) bool {
			return string(key) == text || strings.HasPrefix(string(key), strings.TrimSuffix(text, "-")+"-")
		})
		assert.True(t, known || !keyLike.MatchString(text) || fileName.MatchString(text), "%s asks for %s", source, text)
	}
}
