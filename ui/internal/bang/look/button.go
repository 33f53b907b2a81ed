package look

import (
	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
)

// Dress is how a button looks.
type Dress struct {
	// Key names the key that does the same. It is left off where there is no room for it.
	Label, Key string
	Icon       fyne.Resource
	Size       kit.TextSize
	Style      kit.ButtonStyle
	Disabled   bool
}

// Fit shows a button in the box, with its label as near to its size as there is room for.
func (b Box) Fit(button *kit.Button, dress Dress) {
	b.Put(button)
	const padding, keycap = 2 * kit.GapS, 2*kit.GapS + kit.Stroke
	room, need := b.W-padding, Bold(dress.Size, nil).Width(dress.Label)
	if dress.Key != "" {
		if key := (Plain(kit.Caption, nil).Width(dress.Key) + keycap) / b.Zoom; need*0.85 <= room-key {
			room -= key
		} else {
			dress.Key = ""
		}
	}
	size := dress.Size * kit.TextSize(b.Zoom)
	if dress.Label != "" {
		size = kit.TextSize(int(2*float32(size)*min(room/need, 1))) / 2
	}
	if button.Label != dress.Label || button.Hint != dress.Key || button.Icon != dress.Icon || button.Scale != size || button.Style != dress.Style {
		button.Label, button.Hint, button.Icon, button.Scale, button.Style = dress.Label, dress.Key, dress.Icon, size, dress.Style
		button.Refresh()
	}
	button.SetEnabled(!dress.Disabled)
}
