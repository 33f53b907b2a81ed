package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// homeWithDutch returns a data folder to which the person has added a language.
func homeWithDutch(t *testing.T) string {
	home := t.TempDir()
	folder := filepath.Join(home, "languages", "nl")
	require.NoError(t, os.MkdirAll(folder, 0o700))
	for name, content := range map[string]string{
		"language.toml": `name = "Nederlands"`,
		"app.toml":      "settings = \"Instellingen\"\nhelp = \"Hulp\"\nmenu-new = \"Nieuw spel\"\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	return home
}

// keeper is a screen that hands its game over when the language changes.
type keeper struct {
	standIn
	env  kit.Env
	game *int
}

func newKeeper(env kit.Env, told *diary, game *int) keeper {
	k := keeper{standIn{tabName(env.Lang.Tag()), told}, env, game}
	kit.MuteSetting.Observe(env.Settings, func(bool) { k.note("hears") })
	return k
}

func (k keeper) Rebuild(env kit.Env) kit.Screen { return newKeeper(env, k.diary, k.game) }

func TestSettingsChangeTheLanguageAtOnceAndKeepTheGame(t *testing.T) {
	home, told, game := homeWithDutch(t), &diary{}, new(int)
	r := newRig(t, home, []*tab{newTab("bang", "app.tab-bang", "", func(env kit.Env) keeper { return newKeeper(env, told, game) })})
	r.open(Options{})
	r.choose("Settings…")
	told.take()
	r.tap("Nederlands")
	assert.Contains(t, r.words(), "Instellingen")
	assert.Empty(t, told.take(), "no screen is closed, started or woken under the dialog")

	r.press(fyne.KeyEscape)
	r.toggleMute()
	r.choose("Nieuw spel")
	assert.Equal(t, []string{"nl active true", "nl hears", "nl new game"}, told.take())
	assert.Same(t, game, r.screen().(keeper).game)
	assert.Contains(t, r.words(), "Hulp")
	assert.Len(t, r.frame.pages.Objects, 1)

	r.Close()
	r, _ = openStandIns(t, home, Options{})
	assert.Equal(t, "nl", r.lang.Tag(), "the choice is remembered")
}

func TestAScreenWithNothingToHandOverIsBuiltAgain(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{Seed: new(uint64(3))})
	told.take()
	r.chooseLanguage(lang.PseudoTag)
	assert.Equal(t, []string{"bang active false", "bang close", "bang start {0 0 false }", "bang active true"}, told.take())
}

func TestTheFlagComesBeforeTheSettingAndThatBeforeTheSystem(t *testing.T) {
	for _, c := range []struct{ flag, setting, want string }{
		{"", "", "nl"}, {"", "en", "en"}, {"", "no such", "nl"}, {lang.PseudoTag, "en", lang.PseudoTag},
	} {
		home := homeWithDutch(t)
		require.NoError(t, os.WriteFile(filepath.Join(home, "settings.json"), []byte(`{"language":"`+c.setting+`"}`), 0o600))
		r := newRig(t, home, tabs()[2:])
		r.systemLanguages = []string{"nl_BE.UTF-8"}
		r.open(Options{Lang: c.flag})
		assert.Equal(t, c.want, r.lang.Tag(), c)
		assert.Equal(t, c.setting, languageSetting.Get(r.settings), "the flag is for one run")
	}
}

func TestAFaultyLanguageFileIsNamed(t *testing.T) {
	home := homeWithDutch(t)
	require.NoError(t, os.WriteFile(filepath.Join(home, "languages", "nl", "app.toml"), []byte(`help = "Hulp`), 0o600))
	r, _ := openStandIns(t, home, Options{})
	assert.Regexp(t, `language file could not be read.*app\.toml`, r.words())
}

func TestAMacKeepsTheEnglishLabelsThatPlaceAboutAndSettings(t *testing.T) {
	mac := placedLabels("darwin", lang.Pseudo())
	assert.Equal(t, []string{"About", "Settings…"}, []string{mac.Say("app.menu-about"), mac.Say("app.menu-settings")})
	assert.Equal(t, lang.Pseudo(), placedLabels("windows", lang.Pseudo()))
}

func TestALetterThatNoFontHasIsExplained(t *testing.T) {
	r, _ := openStandIns(t, t.TempDir(), Options{})
	r.env().Tell("Zoë Ζωή Зоя", "")
	r.clock.Advance(0)
	assert.False(t, r.frame.notice.card.Visible())
	r.env().Tell("\U00018B00", "") // Khitan, which few fonts have
	if kittest.Find[*canvas.Text](kittest.Front(r.canvas()))[0].Text != "?" {
		t.Skip("this computer has the font")
	}
	r.clock.Advance(0)
	assert.Contains(t, r.frame.notice.text.Text, "no font for some letters (script: Khitan")
}
