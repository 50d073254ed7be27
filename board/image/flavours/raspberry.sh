# shellcheck shell=bash disable=SC2034 # board/image/build uses the variables.
# What the two flavours for a Raspberry Pi share: how it starts.

# What the initramfs loads to reach the system, where the kernel has it as a module. A Pi 4's slot is powered through the
# two regulators, and its USB controller gets its firmware through the reset driver.
FIRST_DRIVERS=(mmc_block bcm2835 sdhci_iproc fixed gpio_regulator virtio_blk)
LATE_DRIVERS=(reset_raspberrypi xhci_pci xhci_plat_hcd dwc2 usb_storage uas sd_mod)
# For a television's remote control.
PACKAGES=(v4l-utils)

copy_firmware() {
    local trees
    cp "$UNPACKED"/usr/lib/raspi-firmware/{bootcode.bin,start.elf,fixup.dat,start4.elf,fixup4.dat} "$1"
    cp "$UNPACKED/usr/share/doc/raspi-firmware/copyright" "$1/firmware-licence.txt"
    cp "$UNPACKED/boot/vmlinuz-$KERNEL" "$1/kernel8.img"
    # Newer kernel packages keep their device trees with the modules.
    trees=$UNPACKED/usr/lib/modules/$KERNEL/dtb
    [ -d "$trees" ] || trees=$UNPACKED/usr/lib/linux-image-$KERNEL
    cp "$trees"/broadcom/bcm2*.dtb "$1"
    [ ! -d "$trees/overlays" ] || cp -rL "$trees/overlays" "$1"
}

# add_loader FOLDER: adds all that starts the system, and says in the read-me how to start it.
add_loader() {
    cp "$RECIPE"/boot-pi/{config,cmdline}.txt "$1"
    copy_firmware "$1"
    make_initramfs "$1/initramfs8"
    fill_in "$1/config.txt" FLAVOUR "$RECIPE/flavours/$FLAVOUR.txt"
    fill_in "$1/README.txt" START "$RECIPE/boot-pi/start.txt"
    # With --boot and no --config it gives the default wiring.
    "$REPO/board/spellbox-setup" --boot "$1" --show-wiring | "$RECIPE/root/usr/libexec/spellbox/wiring" format >"$1/wiring.txt"
}
