# shellcheck shell=bash disable=SC2034 # board/image/build uses the variables.
# Debian's own kernel and firmware: Zero 2 W, Pi 3 and Pi 4, with a USB camera, HDMI and an active buzzer.

# shellcheck source=board/image/flavours/raspberry.sh
. "$RECIPE/flavours/raspberry.sh"
PACKAGES+=(linux-image-arm64 raspi-firmware)

more_sources() { :; }
