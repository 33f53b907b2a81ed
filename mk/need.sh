#!/bin/sh
# Installs those of the Debian packages named that are missing, and says so first.
# On another system it says what to install, if the compiler or the headers seem to be missing.
set -eu

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
	case $(uname -s) in
	Darwin) xcode-select -p >/dev/null 2>&1 && exit 0 ;;
	MINGW* | MSYS* | CYGWIN*) command -v gcc >/dev/null && exit 0 ;;
	*) command -v cc >/dev/null && pkg-config --exists gl x11 xcursor xrandr xinerama xi xxf86vm wayland-client alsa 2>/dev/null && exit 0 ;;
	esac
	cat >&2 <<-EOF
		Saloon's window needs a C compiler and the system's graphics and sound headers. Install:
		  macOS    xcode-select --install
		  Windows  MSYS2, and in it: pacman -S mingw-w64-ucrt-x86_64-gcc
		  Fedora   dnf install gcc pkgconf mesa-libGL-devel libX{cursor,randr,inerama,i,xf86vm}-devel libxkbcommon-devel wayland-devel alsa-lib-devel
		  Arch     pacman -S base-devel mesa libx{cursor,randr,inerama,i,xf86vm} libxkbcommon wayland alsa-lib
		  others   what Debian calls: $*
		The real-window tests also need Xvfb and xdotool, and are skipped without them.
	EOF
	exit 1
fi

# A package also counts as present when an installed one provides it.
present=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr -s ', ' '\n')
missing=
for package; do
	printf '%s\n' "$present" | grep -qxF "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
if [ "$(id -u)" != 0 ]; then
	sudo=sudo
	if ! command -v sudo >/dev/null; then
		echo "Some system packages are missing. As root, run: apt-get install$missing" >&2
		exit 1
	fi
fi
echo "Installing the missing system packages with ${sudo:+sudo }apt-get:$missing"
$sudo apt-get update -qq || echo "The package lists could not all be updated; trying with those at hand." >&2
# shellcheck disable=SC2086 # one word a package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=120 $missing
