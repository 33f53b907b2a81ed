package master

import (
	_ "embed" // the learnt weights
	"encoding/binary"
	"fmt"
	"math"
	"sync"
)

const (
	units = 24
	// A unit's weights are one for each clue, then one for its say in the score.
	unitSize    = clueCount + 1
	weightCount = units * unitSize
)

// Network scores each throw from its clues, through one layer of rectified units. A softmax of the
// three scores is the forecast.
type Network struct{ weights [weightCount]float32 }

//go:embed weights.bin
var learntWeights []byte

// Learnt returns the network that was trained on recorded people.
var Learnt = sync.OnceValue(func() *Network {
	var n Network
	if err := n.UnmarshalBinary(learntWeights); err != nil {
		panic(err) // the build is broken: the clues were changed without training again
	}
	return &n
})

// MarshalBinary returns the weights as little-endian 32-bit floats.
func (n *Network) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, n.weights[:])
}

// UnmarshalBinary reads what [Network.MarshalBinary] wrote.
func (n *Network) UnmarshalBinary(data []byte) error {
	if want := binary.Size(n.weights[:]); len(data) != want {
		return fmt.Errorf("master: the weights are %d bytes, and the network takes %d", len(data), want)
	}
	_, err := binary.Decode(data, binary.LittleEndian, n.weights[:])
	return err
}

// Forecast returns the chance of each throw.
func (n *Network) Forecast(clues *Clues) Forecast {
	forecast, _ := n.forward(clues)
	return forecast
}

// unit returns one unit's weights on the clues, and its say in the score.
func (n *Network) unit(u int) (onClues *[clueCount]float32, say *float32) {
	weights := n.weights[u*unitSize:]
	return (*[clueCount]float32)(weights), &weights[clueCount]
}

func (n *Network) forward(clues *Clues) (forecast Forecast, active [units][throws]float32) {
	var scores [throws]float32
	for u := range units {
		onClues, say := n.unit(u)
		var water, plant, fire float32 // three sums in one pass keep the processor busy
		for i, weight := range onClues {
			water += weight * clues[Water][i]
			plant += weight * clues[Plant][i]
			fire += weight * clues[Fire][i]
		}
		active[u] = [throws]float32{max(water, 0), max(plant, 0), max(fire, 0)}
		for throw, level := range active[u] {
			scores[throw] += *say * level
		}
	}
	return softmax(scores), active
}

func softmax(scores [throws]float32) (forecast Forecast) {
	top := max(scores[0], scores[1], scores[2])
	var total float32
	for throw, score := range scores {
		forecast[throw] = float32(math.Exp(float64(score - top)))
		total += forecast[throw]
	}
	for throw := range forecast {
		forecast[throw] /= total
	}
	return forecast
}
