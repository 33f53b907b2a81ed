#!/bin/sh
# Installs Saloon from the folder that this script is in, on Linux or macOS.
#
#	./install.sh                  for you alone, under ~/.local
#	sudo ./install.sh             for everyone, under /usr/local
#	PREFIX=/opt/x ./install.sh    somewhere else
#	./install.sh --uninstall      removes it, and keeps your games
set -eu

if [ -n "${PREFIX:-}" ]; then
	share=$PREFIX/share apps=$PREFIX/Applications
elif [ "$(id -u)" = 0 ]; then
	PREFIX=/usr/local share=/usr/local/share apps=/Applications
else
	PREFIX=$HOME/.local share=${XDG_DATA_HOME:-$HOME/.local/share} apps=$HOME/Applications
fi
here=$(dirname "$0")
id=games.saloon.Saloon
bin=$PREFIX/bin
docs=$share/doc/saloon
entry=$share/applications/$id.desktop
icon=$share/pixmaps/$id.png
mime=$share/mime/packages/$id.xml
about=$share/metainfo/$id.metainfo.xml
papers='README.txt LICENSE.txt THIRD-PARTY.txt install.sh'

fail() {
	printf 'install.sh: %s\n' "$1" >&2
	exit 1
}

# put MODE FILE TO
put() {
	mkdir -p "$(dirname "$3")"
	install -m "$1" "$here/$2" "$3"
}

# The entry names the program by its full path, because a desktop's PATH may lack ~/.local/bin.
# Exec is unescaped twice: first as a string, then as a command line.
write_entry() {
	# shellcheck disable=SC2016 # the dollar and the backtick are matched, not expanded
	program=$(printf '%s\n' "$bin/saloon" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
	picture=$(printf '%s\n' "$icon" | sed 's/\\/\\\\/g')
	mkdir -p "$(dirname "$entry")"
	while IFS= read -r line; do
		case $line in
		Exec=saloon*) line="Exec=\"$program\"${line#Exec=saloon}" ;;
		Icon=*) line="Icon=$picture" ;;
		esac
		printf '%s\n' "$line"
	done <"$here/$id.desktop" >"$entry"
}

# The desktop reads file types from caches. One that is left with nothing to describe is removed.
update_file_types() {
	if rmdir "$share/mime/packages" 2>/dev/null; then
		rm -r "$share/mime"
	else
		update-mime-database "$share/mime" >/dev/null 2>&1 || true
	fi
	update-desktop-database "$share/applications" >/dev/null 2>&1 || true
	grep -qs = "$share/applications/mimeinfo.cache" || rm -f "$share/applications/mimeinfo.cache"
}

# A program that lacks a library does not get far enough to say so in a window.
warn_of_missing_libraries() {
	missing=$(ldd "$bin/saloon" 2>&1 | grep 'not found') || return 0
	printf '%s\n' "The window cannot open until this system has:" "$missing" \
		"Debian and Ubuntu have them in libgl1, libwayland-client0 and libasound2. saloon-cli needs none." >&2
}

install_saloon() {
	[ -f "$here/saloon-cli" ] || fail "there is nothing to install beside this script: run the one in the download"
	umask 022
	{ mkdir -p "$bin" 2>/dev/null && [ -w "$bin" ]; } || fail "cannot write to $bin: use sudo, or set PREFIX"
	put 755 saloon-cli "$bin/saloon-cli"
	for paper in $papers; do
		put 644 "$paper" "$docs/$paper"
	done
	if [ -d "$here/Saloon.app" ]; then
		mkdir -p "$apps"
		[ "$(cd "$here" && pwd -P)" != "$(cd "$apps" && pwd -P)" ] || fail "Saloon.app is in $apps already"
		rm -rf "$apps/Saloon.app"
		cp -R "$here/Saloon.app" "$apps/"
		printf 'Saloon is in %s, and saloon-cli in %s.\n' "$apps" "$bin"
	else
		put 755 saloon "$bin/saloon"
		put 644 "$id.png" "$icon"
		put 644 "$id.xml" "$mime"
		put 644 "$id.metainfo.xml" "$about"
		write_entry
		update_file_types
		printf 'Installed saloon and saloon-cli in %s, and a menu entry in %s.\n' "$bin" "$(dirname "$entry")"
		warn_of_missing_libraries
	fi
	case :$PATH: in
	*:"$bin":*) ;;
	*) printf 'To start them by name in a terminal, add %s to your PATH.\n' "$bin" ;;
	esac
}

uninstall_saloon() {
	[ -f "$docs/install.sh" ] || fail "Saloon is not installed under $PREFIX"
	rm -f "$bin/saloon" "$bin/saloon-cli" "$entry" "$icon" "$about"
	if [ -f "$mime" ]; then
		rm "$mime"
		update_file_types
	fi
	[ "$(uname -s)" != Darwin ] || rm -rf "$apps/Saloon.app"
	rm -r "$docs"
	echo "Saloon is removed. Your games and settings are kept."
}

case $PREFIX in
/*) ;;
*) fail "PREFIX must be a full path, not $PREFIX" ;;
esac
case $* in
'') install_saloon ;;
--uninstall) uninstall_saloon ;;
*) fail "the only option is --uninstall; PREFIX=/some/folder chooses the place" ;;
esac
