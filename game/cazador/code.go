package cazador

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"strings"
	"unicode"

	"saloon/game/cazador/internal/grid"
)

// Code is all that makes one board, in a form short enough to pass to a friend.
type Code struct {
	// Setup is the hunt. The hunter's name is not part of the spelling.
	Setup Setup
	// First is the step that a fair board was laid out around. A classic board has none.
	First Square
}

// errCode refuses text that is not a board's code, or has a slip in it.
var errCode = errors.New("that is not a board code")

// NewSeed returns a seed at random, small enough to give a code of ten letters.
func NewSeed() uint64 { return rand.Uint64N(1 << 30) }

// CodeOf returns the code of a hunt's board. A fair hunt has none before its first step, and nor has
// a board that its seed does not give, as in a record that was edited.
func CodeOf(s *Session) (Code, bool) {
	code := Code{Setup: s.Game().setup}
	if code.Setup.Fair && s.Step() > 0 {
		code.First = s.Moves()[0].squares[0]
	}
	again, err := code.Start()
	return code, err == nil && *again.Game().board == *s.Game().board
}

// Start begins a hunt on the code's board, with the first step of a fair one taken.
func (c Code) Start() (*Session, error) {
	s, err := NewSession(c.Setup)
	if err == nil && c.Setup.Fair {
		_, err = s.Play(0, Step(c.First))
	}
	return s, err
}

// codeLetters is Crockford's base 32, which leaves out the letters that look like digits.
const (
	codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeBase    = len(codeLetters)
	codeGroup   = 5
	shortest    = 2 * codeGroup
	// A code is one number: the seed, and under it this many bits of everything else.
	rulesBits = 15
)

// String spells the code, such as "3F7KQ-9WX2M". Its last letter catches any one slip in the others.
func (c Code) String() string {
	rules := int64(c.Setup.Size-MinSize) | int64(c.Setup.Mode)<<3 | int64(c.Setup.Difficulty)<<4
	if c.Setup.Fair {
		rules |= 1<<6 | int64(c.First.cell())<<7
	}
	number := new(big.Int).SetUint64(c.Setup.Seed)
	number.Lsh(number, rulesBits).Or(number, big.NewInt(rules))
	var digits []int
	for rest, base := new(big.Int), big.NewInt(int64(codeBase)); number.Sign() > 0 || len(digits) < shortest-1; {
		number.DivMod(number, base, rest)
		digits = append(digits, int(rest.Int64()))
	}
	var code []byte
	for i, digit := range append(digits, checkDigit(digits)) {
		if i > 0 && i%codeGroup == 0 {
			code = append(code, '-')
		}
		code = append(code, codeLetters[digit])
	}
	return string(code)
}

// checkDigit weighs each digit by an odd number, so that no change to one of them goes unnoticed.
func checkDigit(digits []int) int {
	sum := len(digits)
	for i, digit := range digits {
		sum += (2*i + 3) * digit
	}
	return sum % codeBase
}

var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// ParseCode reads a code in any letter case, and ignores spaces and punctuation. It fails only if
// the text is no code, or has a slip in it.
func ParseCode(text string) (Code, error) {
	var digits []int
	for _, letter := range lookalikes.Replace(strings.ToUpper(text)) {
		if digit := strings.IndexRune(codeLetters, letter); digit >= 0 {
			digits = append(digits, digit)
		} else if unicode.IsLetter(letter) {
			return Code{}, errCode
		}
	}
	last := len(digits) - 1
	if len(digits) < shortest || len(digits) > 2*shortest || digits[last] != checkDigit(digits[:last]) {
		return Code{}, errCode
	}
	number := new(big.Int)
	for i := last - 1; i >= 0; i-- {
		number.Mul(number, big.NewInt(int64(codeBase))).Add(number, big.NewInt(int64(digits[i])))
	}
	seed, rules := number.DivMod(number, big.NewInt(1<<rulesBits), new(big.Int))
	code := unpack(seed.Uint64(), rules.Uint64())
	if !seed.IsUint64() || code.Setup.Kind().check() != nil || code.Setup.Fair && !code.Setup.Size.Holds(code.First) {
		return Code{}, errCode
	}
	return code, nil
}

func unpack(seed, rules uint64) Code {
	code := Code{Setup: Setup{
		Size: MinSize + Size(rules&7), Mode: Mode(rules >> 3 & 1), Difficulty: Difficulty(rules >> 4 & 3),
		Fair: rules>>6&1 == 1, Seed: seed,
	}}
	if code.Setup.Fair {
		code.First = squareOf(grid.Cell(rules >> 7))
	}
	return code
}
