package value

import (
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

// packed is a vector as it is stored: a byte a weight, as a share of the largest.
type packed struct {
	Scale   float32
	Weights [width]int8
}

// rows sees the net as the list of vectors that it is.
func (net *Net) rows() []vector {
	return unsafe.Slice((*vector)(unsafe.Pointer(net)), unsafe.Sizeof(*net)/unsafe.Sizeof(vector{}))
}

// Write stores the net, rounded to a byte a weight.
func (net *Net) Write(w io.Writer) error {
	rows := make([]packed, len(net.rows()))
	for i, row := range net.rows() {
		for _, weight := range row {
			rows[i].Scale = max(rows[i].Scale, weight/math.MaxInt8, -weight/math.MaxInt8)
		}
		for unit, weight := range row {
			if weight != 0 {
				rows[i].Weights[unit] = int8(math.Round(float64(weight / rows[i].Scale)))
			}
		}
	}
	zipped := gzip.NewWriter(w)
	if err := binary.Write(zipped, binary.LittleEndian, rows); err != nil {
		return err
	}
	return zipped.Close()
}

// Read loads a net that [Net.Write] stored.
func Read(r io.Reader) (*Net, error) {
	net := new(Net)
	rows := make([]packed, len(net.rows()))
	zipped, err := gzip.NewReader(r)
	if err == nil {
		err = binary.Read(zipped, binary.LittleEndian, rows)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the weights: %w", err)
	}
	for i, row := range rows {
		for unit, weight := range row.Weights {
			net.rows()[i][unit] = row.Scale * float32(weight)
		}
	}
	return net, nil
}
