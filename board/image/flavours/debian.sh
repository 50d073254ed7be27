# shellcheck shell=bash disable=SC2034 # board/image/build uses the variables.
# Debian's own kernel and firmware: Zero 2 W, Pi 3 and Pi 4, with a USB camera, HDMI and an active buzzer.

PACKAGES=(linux-image-arm64 raspi-firmware)
# What the initramfs needs to reach the card. A Pi 4's slot is powered through the two regulators.
CARD_DRIVERS=(bcm2835 sdhci_iproc fixed gpio_regulator virtio_blk)

more_sources() { :; }
