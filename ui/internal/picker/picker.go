// Package picker asks for a file to open or to write.
//
// Fyne has a file dialog, but it cannot be worked from the keyboard and Escape does not close it.
package picker

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/filetext"
)

// Open asks for an existing file, starting in folder.
func Open(env kit.Env, folder string, chosen func(path string)) {
	question{env: env, title: "app.open-title", verb: "app.open", chosen: chosen}.askIn(start(folder))
}

// Save asks where to write a file called name, and asks again before one is replaced. A name typed
// with no extension is given that of name.
func Save(env kit.Env, folder, name string, chosen func(path string)) {
	question{env: env, title: "app.export-title", verb: "app.save", name: name, chosen: func(path string) {
		if filepath.Ext(path) == "" {
			path += filepath.Ext(name)
		}
		if _, err := os.Stat(path); err != nil {
			chosen(path)
			return
		}
		say := env.Lang.Say
		env.Confirm(say("app.replace-question"), say("app.replace-exists", lang.Parts{"Path": path}), say("app.replace"), func() { chosen(path) })
	}}.askIn(start(folder))
}

// question is what stays the same from one folder to the next.
type question struct {
	env         kit.Env
	title, verb lang.Key
	name        string
	chosen      func(path string)
}

// view is the dialog for one folder. Going to another closes it and opens the next.
type view struct {
	question
	folder  string
	rows    []row
	marked  int
	list    *kit.List
	typed   *kit.Entry
	dismiss func()
}

func (q question) askIn(folder string) {
	say := q.env.Lang.Say
	v := &view{question: q, folder: folder, marked: -1, typed: kit.NewEntry(q.env.Lang, say("app.type-a-name"))}
	rows, err := list(folder)
	place := kit.NewParagraph(folder, kit.Body).Bold()
	if place.MaxLines = 2; err != nil {
		place.Text, place.Color = filetext.Fault(q.env.Lang, err), kit.Danger
	}
	v.rows = rows
	v.list = kit.NewList(func() int { return len(rows) }, newRow, v.fillRow)
	v.list.OnSelected = v.clicked
	v.typed.SetText(q.name)
	well := kit.NewPanel(kit.Sunken, v.list)
	well.Padding = kit.GapXS
	v.dismiss = q.env.ShowDialog(kit.Dialog{
		Title: say(q.title), Size: fyne.NewSize(640, 560), OnKey: v.key,
		Content: container.NewBorder(place, v.typed, nil, nil, kit.InsetXY(0, kit.GapXS, well)),
		Choices: []kit.Choice{{Label: say("app.cancel")}, {Label: say(q.verb), Default: true, Do: func() { v.answer(v.typed.Text) }}},
	})
	kit.Focus(v.typed)
	v.typed.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func newRow() fyne.CanvasObject {
	return kit.Beside(kit.GapS, kit.Inset(kit.GapXS+kit.Stroke, widget.NewIcon(nil)), kit.NewText("", kit.Body).Fitted(kit.Truncate))
}

func (v *view) fillRow(i int, object fyne.CanvasObject) {
	parts, icon := object.(*fyne.Container).Objects, theme.DocumentIcon()
	if v.rows[i].folder {
		icon = theme.FolderIcon()
	}
	parts[0].(*fyne.Container).Objects[0].(*widget.Icon).SetResource(icon)
	parts[1].(*kit.Text).SetText(v.rows[i].label(v.env.Lang))
}

// key marks the next or the last row, and puts its name in the entry for Enter to take.
func (v *view) key(key fyne.KeyName) {
	step := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
	if next := v.marked + step; step != 0 && next >= 0 && next < len(v.rows) {
		v.marked = next
		v.list.Select(next)
	}
}

func (v *view) clicked(i int) {
	byKey := i == v.marked
	v.marked = i
	v.typed.SetText(v.rows[i].name)
	if v.rows[i].folder && !byKey {
		v.dismiss()
		v.answer(v.rows[i].name)
	}
}

// answer goes into a folder, or else hands over the file.
func (v *view) answer(typed string) {
	path := resolve(v.folder, strings.Trim(typed, ` "`))
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		v.askIn(path)
		return
	}
	v.chosen(path)
}

func resolve(folder, name string) string {
	if rest, ok := strings.CutPrefix(name, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(start(""), rest)
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(folder, name)
}
