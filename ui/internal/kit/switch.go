package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

var switchTrack = fyne.NewSize(40, 22)

// Switch turns something on or off. The side of its knob tells which, as well as its colour.
type Switch struct {
	Control
	// Label can be recoloured for a mood's ground.
	Label *Text
	// OnChanged hears of the person's changes, and not of [Switch.SetOn].
	OnChanged func(on bool)

	on bool
}

// NewSwitch returns a switch that is off.
func NewSwitch(label string, changed func(on bool)) *Switch {
	s := &Switch{Label: NewText(label, Body), OnChanged: changed}
	s.Extend(s)
	return s
}

// NewSettingSwitch returns a switch that shows and changes a setting.
func NewSettingSwitch(label string, setting Setting[bool], settings *Settings) *Switch {
	s := NewSwitch(label, func(on bool) { setting.Set(settings, on) })
	s.on = setting.Get(settings)
	setting.Observe(settings, s.SetOn)
	return s
}

// On reports whether the switch is on.
func (s *Switch) On() bool { return s.on }

// SetOn shows the switch as on or off.
func (s *Switch) SetOn(on bool) {
	if s.on != on {
		s.on = on
		s.Refresh()
	}
}

// Toggle does what a click does.
func (s *Switch) Toggle() {
	if s.Disabled() {
		return
	}
	s.SetOn(!s.on)
	if s.OnChanged != nil {
		s.OnChanged(s.on)
	}
}

// Tapped implements [fyne.Tappable].
func (s *Switch) Tapped(*fyne.PointEvent) {
	Unfocus(s)
	s.Toggle()
}

// TypedKey implements [fyne.Focusable].
func (s *Switch) TypedKey(event *fyne.KeyEvent) {
	if presses(event.Name) && s.Usable() {
		s.Toggle()
		return
	}
	s.Control.TypedKey(event)
}

// CreateRenderer implements [fyne.Widget].
func (s *Switch) CreateRenderer() fyne.WidgetRenderer {
	r := &switchRenderer{toggle: s, ring: NewFocusRing(), track: NewBox(Sunken, Outline), knob: NewBox(Paper, Outline)}
	r.track.CornerRadius, r.knob.CornerRadius = switchTrack.Height/2, switchTrack.Height/2
	r.ring.Shape.CornerRadius = switchTrack.Height/2 + GapXS
	r.objects = []fyne.CanvasObject{r.ring.Shape, r.track, r.knob, s.Label}
	r.Refresh()
	return r
}

type switchRenderer struct {
	drawing
	toggle      *Switch
	ring        FocusRing
	track, knob *canvas.Rectangle
}

func (r *switchRenderer) MinSize() fyne.Size {
	label := r.toggle.Label.MinSize()
	return fyne.NewSize(switchTrack.Width+GapS+label.Width, max(Target, label.Height))
}

func (r *switchRenderer) Layout(size fyne.Size) {
	width, height := switchTrack.Components()
	top, knob := (size.Height-height)/2, float32(0)
	if r.toggle.on {
		knob = width - height
	}
	r.ring.Around(switchTrack, r.toggle.Focused())
	r.ring.Shape.Move(fyne.NewPos(-GapXS, top-GapXS))
	Place(r.track, 0, top, width, height)
	Place(r.knob, knob, top, height, height)
	Place(r.toggle.Label, width+GapS, 0, size.Width-width-GapS, size.Height)
}

func (r *switchRenderer) Refresh() {
	s := r.toggle
	track, knob := color.Color(Line), Paper
	if s.on {
		track = Leaf
	}
	if s.Disabled() {
		track, knob = Sunken, Stone
	}
	r.track.FillColor, r.knob.FillColor = track, knob
	r.Layout(s.Size())
	s.Label.Refresh()
	Repaint(s)
}
