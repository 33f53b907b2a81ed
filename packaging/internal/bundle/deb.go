package bundle

import (
	"bytes"
	"fmt"
	"io"
	"time"
)

// writeDeb writes a Debian package: an ar archive of a version, the control file and the files.
func (b Bundle) writeDeb(to io.Writer, now time.Time) error {
	size := 0
	for _, file := range b.Files {
		size += len(file.Data)
	}
	described := fmt.Appendf(bytes.Clone(b.Control), "Installed-Size: %d\n", size/1024+1)
	var control, data bytes.Buffer
	if err := writeTarGz(&control, ".", []File{{Name: "control", Data: described}}, now); err != nil {
		return err
	}
	if err := writeTarGz(&data, ".", b.Files, now); err != nil {
		return err
	}
	archive := []byte("!<arch>\n")
	for _, member := range []File{
		{Name: "debian-binary", Data: []byte("2.0\n")},
		{Name: "control.tar.gz", Data: control.Bytes()},
		{Name: "data.tar.gz", Data: data.Bytes()},
	} {
		archive = fmt.Appendf(archive, "%-16s%-12d%-6d%-6d%-8o%-10d`\n", member.Name, now.Unix(), 0, 0, member.mode(), len(member.Data))
		if archive = append(archive, member.Data...); len(archive)%2 == 1 {
			archive = append(archive, '\n')
		}
	}
	_, err := to.Write(archive)
	return err
}
