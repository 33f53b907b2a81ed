package look

import "saloon/ui/internal/kit"

// Dress is how a button looks.
type Dress struct {
	// Key names the key that does the same. It is left off where there is no room for it.
	Label, Key string
	Size       kit.TextSize
	Style      kit.ButtonStyle
	Disabled   bool
}

// Fit shows a button in the box, with its label as near to its size as there is room for.
func (b Box) Fit(button *kit.Button, dress Dress) {
	b.Put(button)
	const padding, keycap = 2 * kit.GapS, 2*kit.GapS + kit.Stroke
	room, need := b.W-padding, b.Width(dress.Label, Bold(dress.Size, nil))
	if dress.Key != "" {
		if key := b.Width(dress.Key, Plain(kit.Caption, nil)) + keycap/b.Zoom; need*0.85 <= room-key {
			room -= key
		} else {
			dress.Key = ""
		}
	}
	size := sizeOf(int(float32(wholePoints(dress.Size, b.Zoom)) * min(room/need, 1)))
	if button.Label != dress.Label || button.Hint != dress.Key || button.Scale != size || button.Style != dress.Style {
		button.Label, button.Hint, button.Scale, button.Style = dress.Label, dress.Key, size, dress.Style
		button.Refresh()
	}
	button.SetEnabled(!dress.Disabled)
}
