package kittest

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"saloon/ui/internal/kit"
)

// Walk visits root and each visible object under it, in drawing order. It does not go inside an
// object for which visit returns false.
func Walk(root fyne.CanvasObject, visit func(fyne.CanvasObject) bool) {
	if root == nil || !root.Visible() || !visit(root) {
		return
	}
	for _, child := range children(root) {
		Walk(child, visit)
	}
}

func children(object fyne.CanvasObject) []fyne.CanvasObject {
	switch parent := object.(type) {
	case *fyne.Container:
		return parent.Objects
	case fyne.Widget:
		return test.WidgetRenderer(parent).Objects()
	default:
		return nil
	}
}

// Find returns every visible T under root, in drawing order.
func Find[T any](root fyne.CanvasObject) (found []T) {
	Walk(root, func(object fyne.CanvasObject) bool {
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
		return true
	})
	return found
}

// FindButton returns the topmost visible button with a label, or nil.
func FindButton(root fyne.CanvasObject, label string) (found *kit.Button) {
	for _, button := range Find[*kit.Button](root) {
		if button.Label == label {
			found = button
		}
	}
	return found
}

// Words returns the visible text under root, a line for each piece, before any wrapping.
func Words(root fyne.CanvasObject) string {
	var lines []string
	Walk(root, func(object fyne.CanvasObject) bool {
		switch text := object.(type) {
		case *kit.Text:
			lines = append(lines, text.Text)
		case *canvas.Text:
			lines = append(lines, text.Text)
		default:
			return true
		}
		return false
	})
	return strings.Join(lines, "\n")
}

// Front returns what a click can reach: the top overlay, or else the content.
func Front(on fyne.Canvas) fyne.CanvasObject {
	if top := on.Overlays().Top(); top != nil {
		return top
	}
	return on.Content()
}

// Press delivers a key as the real driver does.
func Press(on fyne.Canvas, key fyne.KeyName) {
	switch focused := on.Focused(); {
	case key == fyne.KeyTab:
		on.FocusNext()
	case focused != nil:
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	case on.OnTypedKey() != nil:
		on.OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
}
