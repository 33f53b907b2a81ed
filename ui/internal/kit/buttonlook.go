package kit

// ButtonLook is how a button looks.
type ButtonLook struct {
	// Key names the key that does the same. It is left off where there is no room for it.
	Label, Key string
	Size       TextSize
	Style      ButtonStyle
	Disabled   bool
}

// Fit shows a button in the box, with its label as near to its size as there is room for.
func (b Rect) Fit(button *Button, look ButtonLook) {
	b.Put(button)
	const padding, keycap = 2 * GapS, 2*GapS + Stroke
	room, need := b.W-padding, b.Width(look.Label, BoldFont(look.Size, nil))
	if look.Key != "" {
		if key := b.Width(look.Key, PlainFont(Caption, nil)) + keycap/b.Zoom; need*0.85 <= room-key {
			room -= key
		} else {
			look.Key = ""
		}
	}
	size := sizeOf(int(float32(wholePoints(look.Size, b.Zoom)) * min(room/need, 1)))
	if button.Label != look.Label || button.Hint != look.Key || button.Scale != size || button.Style != look.Style {
		button.Label, button.Hint, button.Scale, button.Style = look.Label, look.Key, size, look.Style
		button.Refresh()
	}
	button.SetEnabled(!look.Disabled)
}
