# The Debian packages that each command needs, and the installation of those that are missing.

# PACKAGE:PROGRAM is met by that program on the PATH, wherever it came from.
declare -A NEEDS=(
    # Qt's xcb platform plugin is part of libqt6gui6, which qt6-base-dev brings.
    [building]="g++ cmake ninja-build ccache mold pkgconf git:git nodejs:node npm:npm ca-certificates
        qt6-base-dev qt6-svg-dev bootstrap-icons
        nlohmann-json3-dev libssl-dev libcli11-dev libpq-dev libgit2-dev libtomlplusplus-dev
        libcurl4-openssl-dev libboost-dev libsodium-dev qtkeychain-qt6-dev qt6-tools-dev qt6-l10n-tools
        libdeflate-dev libpng-dev libjpeg-dev libicu-dev libpcre2-dev libzip-dev qt6-webengine-dev"
    [running]="postgresql bubblewrap:bwrap util-linux make:make curl:curl chromium:chromium fonts-dejavu-core
        qt6-wayland qt6-translations-l10n libsecret-1-0"
    [windows]="xvfb xauth dbus-daemon dbus-bin gnome-keyring"
    [containers]="podman:podman runc:runc uidmap"
    [fonts]="fonts-inter"
    [shells]="zsh:zsh fish:fish man-db:man"
    [archives]="zip:zip unzip:unzip openssl:openssl"
    [packaging]="dpkg-dev file"
    [linting]="clang-format-19 clang-tidy-19 clang-19 shellcheck:shellcheck"
    [peers]="iproute2 jq:jq x11-utils desktop-file-utils appstream systemd:systemd-analyze"
)

is_met() {
    case $1 in
    *:*) command -v "${1#*:}" >/dev/null ;;
    # Any version of the server will do, and Debian keeps each one off the PATH.
    postgresql) compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null ;;
    *) [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]] ;;
    esac
}

# Takes keys of NEEDS.
install_for() {
    local purpose need needs=() missing=()
    for purpose in "$@"; do
        for need in ${NEEDS[$purpose]}; do
            needs+=("$need")
        done
    done
    if ! command -v apt-get >/dev/null; then
        say "This system has no apt-get, so nothing is installed. On Debian, Forge needs: ${needs[*]%%:*}"
        return
    fi
    for need in "${needs[@]}"; do
        is_met "$need" || missing+=("${need%%:*}")
    done
    ((${#missing[@]} > 0)) || return 0

    local installer=("$PWD/packaging/setup/install-packages" "${missing[@]}")
    if ((EUID != 0)); then
        command -v sudo >/dev/null || refuse "Packages are missing, and there is no sudo to install them with." \
            "As root, run:$(printf ' %q' "${installer[@]}")"
        installer=(sudo "${installer[@]}")
    fi
    say "Installing ${missing[*]}"
    "${installer[@]}" >&2 ||
        refuse "The missing packages could not be installed." "Settle the problem that is shown above, then try again."
}
