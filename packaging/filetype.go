package main

import (
	"bytes"
	"errors"
	"os"
	"slices"

	"saloon/packaging/internal/bundle"
)

// How the systems know Saloon and its saved games. Linux names its files after the id.
const (
	appID        = "games.saloon.Saloon"
	desktopEntry = appID + ".desktop"
	icon         = appID + ".png"
	mimePackage  = appID + ".xml"
	appStream    = appID + ".metainfo.xml"
	mimeType     = "application/x-saloon"
	registrar    = "register.cmd"
)

// describeToLinux adds the file type and the AppStream data to the files that fyne made.
func (s *stage) describeToLinux(t target, files []bundle.File) ([]bundle.File, error) {
	at := slices.IndexFunc(files, func(file bundle.File) bool { return file.Name == desktopEntry })
	if at < 0 {
		return nil, errors.New("fyne made no " + desktopEntry)
	}
	const group = "[Desktop Entry]\n"
	files[at].Data = bytes.Replace(files[at].Data, []byte(group), []byte(group+"MimeType="+mimeType+";\n"), 1)
	for _, name := range []string{mimePackage, appStream} {
		text, err := s.fillIn(name, t, true)
		if err != nil {
			return nil, err
		}
		files = append(files, bundle.File{Name: name, Data: text})
	}
	return files, nil
}

// windowsRegistrar is the script that registers the file type, with the line ends that cmd.exe needs
// to find its labels.
func (s *stage) windowsRegistrar() (bundle.File, error) {
	script, err := s.file(templates+registrar, registrar, true)
	script.Data = bytes.ReplaceAll(script.Data, []byte("\n"), []byte("\r\n"))
	return script, err
}

// describeToMac adds the file type to an app's property list.
func (s *stage) describeToMac(list []byte) ([]byte, error) {
	types, err := os.ReadFile(s.path(templates + "document-types.plist"))
	if err != nil {
		return nil, err
	}
	end := bytes.LastIndex(list, []byte("</dict>"))
	if end < 0 {
		return nil, errors.New("fyne's Info.plist has no dictionary")
	}
	return slices.Concat(list[:end], types, list[end:]), nil
}
