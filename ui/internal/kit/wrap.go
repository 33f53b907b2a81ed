package kit

import (
	"math"
	"sort"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"github.com/rivo/uniseg"
)

const (
	ellipsis  = "…"
	unbounded = math.MaxFloat32
	// slack forgives the rounding of a width that was measured and handed back by a layout.
	slack = 0.5
)

// face is a typeface at a size.
type face struct {
	points float32
	style  fyne.TextStyle
}

func (f face) width(text string) float32 { return fyne.MeasureText(text, f.points, f.style).Width }

func (f face) lineHeight() float32 { return fyne.MeasureText("M", f.points, f.style).Height }

func (f face) widest(text string) (width float32) {
	for line := range strings.SplitSeq(text, "\n") {
		width = max(width, f.width(printable(line)))
	}
	return width
}

// cut returns as many whole letters of text as fit in width, and always the first.
func (f face) cut(text string, width float32) string {
	ends := []int{0}
	// No letter is narrower than a unit, which bounds the search in a very long text.
	for letters := uniseg.NewGraphemes(text); letters.Next() && float32(len(ends)) <= max(width, 1); {
		_, end := letters.Positions()
		ends = append(ends, end)
	}
	fitting := sort.Search(len(ends), func(i int) bool { return i > 1 && f.width(text[:ends[i]]) > width })
	return text[:ends[fitting-1]]
}

// wrap breaks one paragraph where Unicode allows it, and inside a word that is wider than a line.
// Fyne keeps every string it has measured, so this measures words and not each longer line.
func (f face) wrap(text string, width float32) (lines []string) {
	if width == unbounded || f.width(text) <= width {
		return []string{text}
	}
	line, used, state := "", float32(0), -1
	for word := ""; text != ""; {
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		bare := strings.TrimRight(word, " ")
		if line != "" && used+f.width(bare) > width {
			lines, line, used = append(lines, strings.TrimRight(line, " ")), "", 0
		}
		for f.width(bare) > width {
			head := f.cut(bare, width)
			if head == bare {
				break
			}
			lines, word, bare = append(lines, head), word[len(head):], bare[len(head):]
		}
		line, used = line+word, used+f.width(bare)+float32(len(word)-len(bare))*f.width(" ")
	}
	return append(lines, strings.TrimRight(line, " "))
}

type wrapRequest struct {
	text     string
	face     face
	width    float32
	maxLines int
}

func (r wrapRequest) lines() (lines []string) {
	for paragraph := range strings.SplitSeq(r.text, "\n") {
		lines = append(lines, r.face.wrap(printable(paragraph), r.width+slack)...)
	}
	if r.maxLines == 0 || len(lines) <= r.maxLines {
		return lines
	}
	last := r.maxLines - 1
	rest := r.face.cut(lines[last]+" "+lines[last+1], r.width-r.face.width(ellipsis))
	return append(lines[:last], strings.TrimRight(rest, " ")+ellipsis)
}

// wrapping remembers the latest answer, because Fyne asks for every minimum size on every frame.
type wrapping struct {
	request wrapRequest
	answer  []string
}

func (w *wrapping) of(request wrapRequest) []string {
	if w.answer == nil || w.request != request {
		w.request, w.answer = request, request.lines()
	}
	return w.answer
}

// printable turns control characters, which a font would draw as boxes, into spaces, and marks the
// letters that no font has.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return drawable(r)
	}, text)
}
