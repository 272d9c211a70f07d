# shellcheck shell=bash
# Finds what the machine has, and installs what it lacks. Keep to bash 3.2, which macOS ships.

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

package_tool() {
  local tool
  for tool in apt-get dnf pacman brew; do
    if have "$tool"; then echo "$tool"; return; fi
  done
}

# Releases of Debian and Ubuntu carry different names: the first one known wins, or else the last.
first_known_to_apt() {
  local name
  for name in "$@"; do
    if apt-cache show "$name" 2>/dev/null | grep '^Filename:' >/dev/null; then break; fi
  done
  echo "$name"
}

# packages_for TOOL NEED
packages_for() {
  case "$1:$2" in
    apt-get:jdk) first_known_to_apt "openjdk-${java_major:-17}-jdk" openjdk-17-jdk openjdk-21-jdk default-jdk ;;
    dnf:jdk) echo java-21-openjdk-devel ;;
    pacman:jdk) echo jdk-openjdk ;;
    brew:jdk) echo --cask temurin ;;
    apt-get:browser) first_known_to_apt chromium chromium-browser chromium ;;
    brew:browser) echo --cask google-chrome ;;
    *:browser) echo chromium ;;
    apt-get:Xvfb) echo xvfb ;;
    dnf:Xvfb) echo xorg-x11-server-Xvfb ;;
    pacman:Xvfb) echo xorg-server-xvfb ;;
    apt-get:wine) echo wine wine64 ;;
    apt-get:x86_64-w64-mingw32-g++) echo g++-mingw-w64-x86-64-win32 ;;
    dnf:x86_64-w64-mingw32-g++) echo mingw64-gcc-c++ ;;
    pacman:x86_64-w64-mingw32-g++) echo mingw-w64-gcc ;;
    apt-get:pactl | dnf:pactl) echo pulseaudio-utils ;;
    pacman:pactl) echo libpulse ;;
    dnf:ffmpeg) echo ffmpeg-free ;;
    apt-get:xwininfo) echo x11-utils ;;
    pacman:xwininfo) echo xorg-xwininfo ;;
    apt-get:accessibility | dnf:accessibility | pacman:accessibility) echo at-spi2-core ;;
    apt-get:xkbcommon) echo libxkbcommon-x11-0 ;;
    dnf:xkbcommon | pacman:xkbcommon) echo libxkbcommon-x11 ;;
    apt-get:setxkbmap) echo x11-xkb-utils ;;
    pacman:setxkbmap) echo xorg-setxkbmap ;;
    apt-get:dbus-daemon | pacman:dbus-daemon) echo dbus ;;
    apt-get:pyqt) echo python3-pyqt5 ;;
    dnf:pyqt) echo python3-qt5 ;;
    pacman:pyqt) echo python-pyqt5 ;;
    apt-get:gtk4-builder-tool) echo libgtk-4-bin ;;
    dnf:gtk4-builder-tool) echo gtk4-devel ;;
    pacman:gtk4-builder-tool) echo gtk4 ;;
    apt-get:fonts) echo fontconfig fonts-dejavu-core ;;
    dnf:fonts) echo fontconfig dejavu-sans-fonts ;;
    pacman:fonts) echo fontconfig ttf-dejavu ;;
    apt-get:pip | dnf:pip) echo python3-pip ;;
    pacman:pip) echo python-pip ;;
    brew:pip) echo python ;;
    apt-get:gcc) echo gcc libc6-dev ;;
    dnf:shellcheck) echo ShellCheck ;;
    brew:node | brew:npm) echo node ;;
    *:node) echo nodejs ;;
    *:setpriv) echo util-linux ;;
    *:mvn) echo maven ;;
    *) echo "$2" ;;
  esac
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

apt_install() {
  [ "$(id -u)" = 0 ] || sudo -n apt-get --version >/dev/null 2>&1 || return 1
  say "Installing $1..."
  if [ -z "${apt_updated:-}" ]; then
    # One unreachable source fails the update, while the others may still serve.
    as_root apt-get update -qq >&2 || true
    apt_updated=1
  fi
  # shellcheck disable=SC2046 # A need may take several packages.
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=120 $(packages_for apt-get "$1") >&2 </dev/null
}

# provide NEED: installs it where that takes no password. Otherwise prints the command and fails.
provide() {
  local tool
  tool=$(package_tool)
  if [ "$tool" = apt-get ] && apt_install "$1"; then hash -r; return; fi
  case "$tool" in
    apt-get) say "To install $1, run: sudo apt-get update && sudo apt-get install $(packages_for "$tool" "$1")" ;;
    dnf) say "To install $1, run: sudo dnf install $(packages_for "$tool" "$1")" ;;
    pacman) say "To install $1, run: sudo pacman -S $(packages_for "$tool" "$1")" ;;
    brew) say "To install $1, run: brew install $(packages_for "$tool" "$1")" ;;
    *) say "Install $(packages_for other "$1") with this system's package manager." ;;
  esac
  return 1
}

require_commands() {
  local name missing=
  for name in "$@"; do
    have "$name" || provide "$name" || missing="$missing $name"
  done
  [ -z "$missing" ] || die "Cannot go on without:$missing"
}

# Debian 12 and Ubuntu 24.04 have no package of it.
require_micromamba() {
  have micromamba || die "The tests need micromamba, to fetch $1 from conda-forge. It is one file, and needs no root.
Install it, and put it on PATH: https://mamba.readthedocs.io/en/stable/installation/micromamba-installation.html"
}

require_pip() {
  python3 -m pip --version >/dev/null 2>&1 || provide pip
}

# Sets java_home, java_major and jdk_fault, which is empty for a complete JDK.
inspect_jdk() {
  local settings
  java_home='' java_major='' jdk_fault=''
  if ! settings=$("${JAVA_HOME:+$JAVA_HOME/bin/}java" -XshowSettings:properties -version 2>&1); then
    jdk_fault="No working Java was found."
    return
  fi
  java_home=$(sed -n 's/^ *java\.home = //p' <<<"$settings")
  java_major=$(sed -n 's/^ *java\.specification\.version = \(1\.\)\{0,1\}//p' <<<"$settings")
  if [ "${java_major:-0}" -lt 17 ]; then
    jdk_fault="The Java in $java_home is version $java_major."
    java_major=''
  elif [ ! -x "$java_home/bin/javac" ]; then
    jdk_fault="The Java in $java_home is a runtime with no compiler."
  elif [ "$(uname -s)" = Linux ] && [ ! -e "$java_home/lib/libawt_xawt.so" ]; then
    jdk_fault=headless
  fi
}

require_jdk() {
  if [ -n "${JAVA_HOME:-}" ] && [ ! -x "$JAVA_HOME/bin/java" ]; then
    die "JAVA_HOME is $JAVA_HOME, which has no bin/java. Point it at a JDK 17 or newer, or unset it."
  fi
  inspect_jdk
  if [ -n "$jdk_fault" ]; then
    # A package can complete the system's own Java, but not one that JAVA_HOME picks from elsewhere.
    case "${JAVA_HOME:+$java_major:$java_home}" in
      '' | ?*:/usr/lib/jvm/*) if provide jdk; then inspect_jdk; fi ;;
    esac
  fi
  case "$jdk_fault" in
    '') ;;
    headless) say "The JDK in $java_home is headless, so it cannot show the control window. Use a full JDK, or record with --badge." ;;
    *) die "$jdk_fault Reprise needs a JDK 17 or newer, on PATH or in JAVA_HOME." ;;
  esac
  # Maven must build with the JDK that was checked.
  export JAVA_HOME="$java_home"
}

has_browser() {
  local name folder
  for name in google-chrome google-chrome-stable microsoft-edge microsoft-edge-stable chromium chromium-browser; do
    if have "$name"; then return; fi
  done
  for folder in /Applications "${HOME:-}/Applications"; do
    for name in "Google Chrome" "Microsoft Edge" Chromium; do
      if [ -d "$folder/$name.app" ]; then return; fi
    done
  done
  return 1
}

provide_browser() {
  if [ -z "${REPRISE_BROWSER:-}" ]; then
    has_browser || provide browser
  elif ! have "$REPRISE_BROWSER"; then
    say "REPRISE_BROWSER is $REPRISE_BROWSER, which is not a program. Correct it, or unset it."
    return 1
  fi
}

# The X server, the buses and the native apps that the desktop tests and the desktop benchmark work.
provide_test_desktop() {
  require_commands Xvfb openbox xdotool wmctrl xwininfo dbus-daemon setxkbmap zenity mousepad galculator xterm xclip gtk4-builder-tool
  [ -f /usr/share/dbus-1/services/org.a11y.Bus.service ] || provide accessibility
  /sbin/ldconfig -p | grep libxkbcommon-x11.so.0 >/dev/null || provide xkbcommon
  /usr/bin/python3 -c 'import PyQt5.QtWidgets' 2>/dev/null || provide pyqt
}
