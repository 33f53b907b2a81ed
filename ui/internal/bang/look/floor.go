package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

const planks = 9

var (
	boards = [...]kit.Shade{timber(0), timber(0.07), timber(0.03), timber(0.11)}
	seam   = kit.Shade{Light: kit.Wood, Dark: kit.Darken(kit.Ink, 0.5)}
)

func timber(darker float32) kit.Shade {
	return kit.Shade{
		Light: kit.Darken(kit.Mix(kit.Leather, kit.Tan, 0.12), darker),
		Dark:  kit.Darken(kit.Mix(kit.Ink, kit.Wood, 0.15), 2*darker),
	}
}

// Floor is the saloon's floorboards, which lie under every page.
type Floor struct {
	// Object is the floor on the canvas.
	Object *fyne.Container

	planks, seams, joints []*canvas.Rectangle
}

// NewFloor returns a floor.
func NewFloor() *Floor {
	f := &Floor{Object: Group(), planks: Several(planks, NewShape), seams: Several(planks, NewShape), joints: Several(2*planks, NewShape)}
	Add(f.Object, f.planks...)
	Add(f.Object, f.seams...)
	Add(f.Object, f.joints...)
	return f
}

// Draw lays the floor in a box.
func (f *Floor) Draw(box Box) {
	box = box.Enter(f.Object)
	for i, plank := range f.planks {
		row := box.Row(i, planks, 0)
		row.Paint(plank, Coat{Fill: boards[i%len(boards)]})
		row.At(row.X, row.Y-1, row.W, 2).Paint(f.seams[i], Coat{Fill: seam})
		for half := range 2 {
			x := row.W * (float32(half) + float32(i*3%7+1)/8) / 2
			row.At(x, row.Y, 2, row.H).Paint(f.joints[2*i+half], Coat{Fill: seam})
		}
	}
	Hide(f.seams[0])
}
