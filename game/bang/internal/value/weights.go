package value

import (
	"bufio"
	"bytes"
	"compress/gzip"
	_ "embed" // for the learnt weights
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"
	"unsafe"
)

var (
	//go:embed weights.gz
	weights []byte
	//go:embed expert.gz
	expertChanges []byte
)

// Learnt returns the net that the bots play with. Nobody may change it.
var Learnt = sync.OnceValue(func() *Net { return mustRead(new(Net), weights) })

// Expert returns [Learnt] after more training among strong players. Nobody may change it.
var Expert = sync.OnceValue(func() *Net { return mustRead(Learnt(), expertChanges) })

func mustRead(base *Net, stored []byte) *Net {
	net, err := Read(bytes.NewReader(stored), base)
	if err != nil {
		panic(err) // the embedded files are tested
	}
	return net
}

// grain is what a stored weight is a multiple of. Rounding to it moves a chance by about a tenth of a
// point; any coarser, and the search starts to chase the rounding.
const grain = 1.0 / 512

// header begins a weights file.
type header struct {
	Magic [8]byte
	// Version goes up whenever a row changes its meaning or its place.
	Version uint32
	// Width is the weights in a row, and Rows the rows.
	Width, Rows uint32
}

var currentHeader = header{
	Magic: [8]byte([]byte("bang net")), Version: 1,
	Width: width, Rows: uint32(unsafe.Sizeof(Net{}) / unsafe.Sizeof(vector{})),
}

func (h header) check() error {
	switch want := currentHeader; {
	case h.Magic != want.Magic:
		return errors.New("it is not a weights file")
	case h.Version != want.Version:
		return fmt.Errorf("it is version %d, and this program reads version %d", h.Version, want.Version)
	case h != want:
		return fmt.Errorf("it has %d rows of %d weights, and this program needs %d rows of %d", h.Rows, h.Width, want.Rows, want.Width)
	}
	return nil
}

// rows sees the net as the list of vectors that it is.
func (net *Net) rows() []vector {
	return unsafe.Slice((*vector)(unsafe.Pointer(net)), currentHeader.Rows)
}

// Write stores how the net differs from base, each weight as a varint count of grains. With an empty
// base that is the whole net.
func (net *Net) Write(w io.Writer, base *Net) error {
	data, err := binary.Append(nil, binary.BigEndian, currentHeader)
	if err != nil {
		return err
	}
	for i, row := range net.rows() {
		for unit, weight := range row {
			data = binary.AppendVarint(data, int64(math.Round(float64(weight-base.rows()[i][unit])/grain)))
		}
	}
	zipped := gzip.NewWriter(w)
	if _, err := zipped.Write(data); err != nil {
		return err
	}
	return zipped.Close()
}

// Read loads a net that [Net.Write] stored with that base. It refuses a file of another version or size.
func Read(r io.Reader, base *Net) (*Net, error) {
	net := *base
	if err := net.add(r); err != nil {
		return nil, fmt.Errorf("reading the weights: %w", err)
	}
	return &net, nil
}

func (net *Net) add(r io.Reader) error {
	zipped, err := gzip.NewReader(r)
	if err != nil {
		return err
	}
	data := bufio.NewReader(zipped)
	var h header
	if err := binary.Read(data, binary.BigEndian, &h); err != nil {
		return err
	}
	if err := h.check(); err != nil {
		return err
	}
	rows := net.rows()
	for i := range rows {
		for unit := range width {
			grains, err := binary.ReadVarint(data)
			if errors.Is(err, io.EOF) {
				return errors.New("it stops before its last row")
			}
			if err != nil {
				return err
			}
			rows[i][unit] += float32(grains) * grain
		}
	}
	// Reading to the end also checks the file's checksum.
	extra, err := io.Copy(io.Discard, io.LimitReader(data, 1))
	if extra > 0 {
		return errors.New("it goes on after its last row")
	}
	return err
}
