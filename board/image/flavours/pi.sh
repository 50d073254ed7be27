# shellcheck shell=bash disable=SC2034 # board/image/build uses the variables.
# Raspberry Pi's kernel, firmware and camera stack: also the Pi 5, camera modules, panels and a passive buzzer.

# shellcheck source=board/image/flavours/raspberry.sh
. "$RECIPE/flavours/raspberry.sh"
# The v8 kernel runs on every 64-bit Pi, the 5 included.
PACKAGES+=(linux-image-rpi-v8 raspi-firmware rpicam-apps-core)

PI_ARCHIVE=${PI_ARCHIVE:-https://archive.raspberrypi.com/debian}
# The only key that is trusted. Its signatures on itself get renewed, so it is taken from the current keyring package.
# Older copies of the same key are signed with SHA-1, which Debian 13's apt refuses.
PI_KEY_FINGERPRINT=${PI_KEY_FINGERPRINT:-CF8A1AF502A2AA2D763BAE7E82B129927FA3303E}

from_pi_archive() {
    curl --fail --silent --show-error --location --retry 3 --max-time 120 -o "$2" "$PI_ARCHIVE/$1" ||
        die "cannot fetch $PI_ARCHIVE/$1"
}

# more_sources FOLDER: prints the line for apt, and leaves the key in the folder.
more_sources() {
    local keyring gpg=(gpg --homedir "$1/gnupg" --batch --quiet --no-autostart)
    need_packages curl ca-certificates gpg
    from_pi_archive "dists/$SUITE/main/binary-arm64/Packages.gz" "$1/Packages.gz"
    keyring=$(zcat "$1/Packages.gz" | sed -n 's|^Filename: \(.*/raspberrypi-archive-keyring_.*\)|\1|p' | sort -V | tail -n 1)
    [ -n "$keyring" ] || die "$PI_ARCHIVE lists no raspberrypi-archive-keyring"
    from_pi_archive "$keyring" "$1/keyring.deb"
    mkdir -m 700 "$1/gnupg"
    dpkg-deb --fsys-tarfile "$1/keyring.deb" | tar -xO --wildcards './usr/share/keyrings/raspberrypi-archive-keyring.*' |
        "${gpg[@]}" --import
    "${gpg[@]}" --export "$PI_KEY_FINGERPRINT" >"$1/pi.gpg"
    [ -s "$1/pi.gpg" ] || die "$PI_ARCHIVE/$keyring does not hold the key $PI_KEY_FINGERPRINT"
    echo "deb [signed-by=$1/pi.gpg] ${PI_ARCHIVE/#file:/copy:} $SUITE main"
}
