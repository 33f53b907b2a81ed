package licences

import (
	"errors"
	"io/fs"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// fontTerms returns what a font says of its own makers and licence. The licence files of its module
// may leave that out: Fyne has none for its emoji, and no copyright line for Noto Sans.
func fontTerms(files fs.FS, name string) (string, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return "", err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return "", err
	}
	var lines []string
	for _, id := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDDesigner, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		if line, err := font.Name(nil, id); err == nil {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return "", errors.New("it names no copyright and no licence")
	}
	return strings.Join(lines, "\n"), nil
}
