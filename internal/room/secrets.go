package room

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"math/rand/v2"
	"strings"
)

// Code names a table. It is short enough to read aloud.
type Code string

// codeLetters has no vowels, so that a code spells no word.
const (
	codeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	codeLength  = 5
)

// ParseCode reads a code in any letter case.
func ParseCode(text string) (Code, bool) {
	code := strings.ToUpper(strings.TrimSpace(text))
	return Code(code), len(code) == codeLength && strings.Trim(code, codeLetters) == ""
}

func newCode() Code {
	code, draws := make([]byte, codeLength), rand.New(secureSource{})
	for i := range code {
		code[i] = codeLetters[draws.IntN(len(codeLetters))]
	}
	return Code(code)
}

// Token proves who a member is. The empty token is an onlooker's.
type Token string

func newToken() Token { return Token(cryptorand.Text()) }

// digest is what a table keeps of a token, so that its files let nobody in.
type digest string

func (t Token) digest() digest {
	if t == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(t))
	return digest(base64.RawStdEncoding.EncodeToString(sum[:]))
}

// secureSource draws from the system's generator, which has no seed to leak.
type secureSource struct{}

// Uint64 implements [rand.Source].
func (secureSource) Uint64() uint64 {
	var bytes [8]byte
	_, _ = cryptorand.Read(bytes[:]) // it never fails
	return binary.LittleEndian.Uint64(bytes[:])
}
