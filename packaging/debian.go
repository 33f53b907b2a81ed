package main

import (
	"fmt"

	"saloon/packaging/internal/bundle"
)

// debianPlaces says where a .deb puts each file of the Linux download. The rest is left out.
var debianPlaces = map[string]string{
	"saloon":          "usr/bin/saloon",
	"saloon-cli":      "usr/bin/saloon-cli",
	desktopEntry:      "usr/share/applications/" + desktopEntry,
	icon:              "usr/share/icons/hicolor/256x256/apps/" + icon,
	mimePackage:       "usr/share/mime/packages/" + mimePackage,
	appStream:         "usr/share/metainfo/" + appStream,
	"LICENSE.txt":     "usr/share/doc/saloon/copyright",
	"THIRD-PARTY.txt": "usr/share/doc/saloon/THIRD-PARTY.txt",
}

// debian lays the Linux download out as a Debian package. It needs no scripts: dpkg's triggers
// update the desktop's caches.
func (s *stage) debian(t target, download bundle.Bundle) (bundle.Bundle, error) {
	control, err := s.fillIn("control", t, true)
	if err != nil {
		return bundle.Bundle{}, err
	}
	deb := bundle.Bundle{Name: download.Name, Format: bundle.Deb, Control: control}
	for _, file := range download.Files {
		if place, ok := debianPlaces[file.Name]; ok {
			file.Name = place
			deb.Files = append(deb.Files, file)
		}
	}
	if len(deb.Files) != len(debianPlaces) {
		return bundle.Bundle{}, fmt.Errorf("the Linux download has only %d of the %d files of the .deb", len(deb.Files), len(debianPlaces))
	}
	return deb, nil
}
