# shellcheck shell=bash disable=SC2034 # board/image/build uses the variables.
# Raspberry Pi's kernel, firmware and camera stack: also the Pi 5, camera modules, panels and a passive buzzer.

# The v8 kernel runs on every 64-bit Pi, the 5 included.
PACKAGES=(linux-image-rpi-v8 raspi-firmware rpicam-apps-lite)
# They are built into this kernel.
CARD_DRIVERS=()

PI_ARCHIVE=${PI_ARCHIVE:-https://archive.raspberrypi.com/debian}
# The archive's key comes out of its keyring package, which is trusted by this checksum.
PI_KEYRING=pool/main/r/raspberrypi-archive-keyring/raspberrypi-archive-keyring_2025.1+rpt1_all.deb
PI_KEYRING_SHA256=${PI_KEYRING_SHA256:-2e727149d7acb8cc7f604e66d0049161039c8aa1eaf1175e54f9e69d963d60e4}

# more_sources FOLDER: prints the line for apt, and leaves the key in the folder.
more_sources() {
    need_packages curl ca-certificates
    curl --fail --silent --show-error --location --retry 3 --max-time 120 -o "$1/keyring.deb" "$PI_ARCHIVE/$PI_KEYRING" ||
        die "cannot fetch $PI_ARCHIVE/$PI_KEYRING"
    sha256sum --check --status <<<"$PI_KEYRING_SHA256  $1/keyring.deb" ||
        die "$PI_ARCHIVE/$PI_KEYRING does not have the checksum that board/image/flavours/pi.sh gives"
    dpkg-deb --extract "$1/keyring.deb" "$1"
    # An older apt ignores a key unless its name ends so.
    cp "$1/usr/share/keyrings/raspberrypi-archive-keyring.pgp" "$1/pi.gpg"
    echo "deb [signed-by=$1/pi.gpg] ${PI_ARCHIVE/#file:/copy:} $SUITE main"
}
