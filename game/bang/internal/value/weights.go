package value

import (
	"bufio"
	"bytes"
	"compress/gzip"
	_ "embed" // for the learnt weights
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"sync"
	"unsafe"
)

//go:embed weights.gz
var weights []byte

// Learnt returns the net that the bots play with. Nobody may change it.
var Learnt = sync.OnceValue(func() *Net {
	net, err := Read(bytes.NewReader(weights))
	if err != nil {
		panic(err)
	}
	return net
})

// grain is what a stored weight is a multiple of. Rounding to it moves a chance by about a tenth of a
// point; any coarser, and the search starts to chase the rounding.
const grain = 1.0 / 512

// rows sees the net as the list of vectors that it is.
func (net *Net) rows() []vector {
	return unsafe.Slice((*vector)(unsafe.Pointer(net)), unsafe.Sizeof(*net)/unsafe.Sizeof(vector{}))
}

// Write stores the net, each weight as a varint count of grains.
func (net *Net) Write(w io.Writer) error {
	var data []byte
	for _, row := range net.rows() {
		for _, weight := range row {
			data = binary.AppendVarint(data, int64(math.Round(float64(weight)/grain)))
		}
	}
	zipped := gzip.NewWriter(w)
	if _, err := zipped.Write(data); err != nil {
		return err
	}
	return zipped.Close()
}

// Read loads a net that [Net.Write] stored.
func Read(r io.Reader) (*Net, error) {
	zipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, fmt.Errorf("reading the weights: %w", err)
	}
	net, data := new(Net), bufio.NewReader(zipped)
	for i := range net.rows() {
		for unit := range width {
			grains, err := binary.ReadVarint(data)
			if err != nil {
				return nil, fmt.Errorf("reading the weights: %w", err)
			}
			net.rows()[i][unit] = float32(grains) * grain
		}
	}
	return net, nil
}
