# shellcheck shell=bash disable=SC2034 # board/image/build uses the variables.
# Raspberry Pi's kernel, firmware and camera stack: also the Pi 5, camera modules, panels and a passive buzzer.

# shellcheck source=board/image/flavours/raspberry.sh
. "$RECIPE/flavours/raspberry.sh"
# The v8 kernel runs on every 64-bit Pi, the 5 included.
PACKAGES+=(linux-image-rpi-v8 raspi-firmware rpicam-apps-core)

PI_ARCHIVE=${PI_ARCHIVE:-https://archive.raspberrypi.com/debian}
# The only key that is trusted, as in pi-gen and Debian's extrepo-offline-data.
PI_KEY=${PI_KEY:-$RECIPE/flavours/raspberrypi-archive.asc}

from_pi_archive() {
    curl --fail --silent --show-error --location --retry 3 --max-time 120 -o "$2" "$PI_ARCHIVE/$1" ||
        die "cannot fetch $PI_ARCHIVE/$1"
}

in_keyring() { gpg --homedir "$1/gnupg" --batch --quiet --no-autostart "${@:2}"; }

# The committed key is signed by itself with SHA-1, which Debian 13's apt refuses. The archive's keyring package has newer
# signatures, and only those are taken from it: it cannot add a key.
renew_signatures() {
    local keyring
    from_pi_archive "dists/$SUITE/main/binary-arm64/Packages.gz" "$1/Packages.gz"
    keyring=$(zcat "$1/Packages.gz" | sed -n 's|^Filename: \(.*/raspberrypi-archive-keyring_.*\)|\1|p' | sort -V | tail -n 1)
    # An older apt needs none.
    [ -n "$keyring" ] || return 0
    from_pi_archive "$keyring" "$1/keyring.deb"
    dpkg-deb --fsys-tarfile "$1/keyring.deb" | tar -xO --wildcards './usr/share/keyrings/raspberrypi-archive-keyring.*' |
        in_keyring "$1" --import-options merge-only --import || say "$keyring does not renew the archive's key"
}

# more_sources FOLDER: prints the line for apt, and leaves the key in the folder.
more_sources() {
    need_packages curl ca-certificates gpg
    mkdir -m 700 "$1/gnupg"
    in_keyring "$1" --import "$PI_KEY"
    renew_signatures "$1"
    in_keyring "$1" --export >"$1/pi.gpg"
    echo "deb [signed-by=$1/pi.gpg] ${PI_ARCHIVE/#file:/copy:} $SUITE main"
}
