# shellcheck shell=bash
# The FAT partition's files: firmware, kernel, initramfs, and the few that an owner opens.

# What the initramfs loads to reach the system, where the kernel has it as a module. A Pi 4's slot is powered through the
# two regulators, and its USB controller gets its firmware through the reset driver.
CARD_DRIVERS=(bcm2835 sdhci_iproc fixed gpio_regulator virtio_blk crc32c_generic)
USB_DRIVERS=(reset_raspberrypi xhci_pci xhci_plat_hcd dwc2 usb_storage uas sd_mod)
# Those of the other partitions too: loaded on demand, each would cost a run of modprobe that the game waits for.
FILE_SYSTEMS=(erofs ext4 vfat nls_cp437 nls_ascii)

make_initramfs() {
    local tree=$1.tree program
    mkdir -p "$tree"/{bin,dev,proc,root}
    cp "$UNPACKED/usr/bin/busybox" "$tree/bin"
    for program in sh findfs insmod mount sleep stty switch_root; do ln -s busybox "$tree/bin/$program"; done
    install "$RECIPE/init" "$RECIPE/splash" "$tree"
    echo "$SYSTEM_UUID" >"$tree/system-uuid"
    modprobe -d "$UNPACKED" -S "$KERNEL" -C /dev/null --show-depends -a mmc_block erofs >/dev/null ||
        die "this kernel could not read the card"
    copy_modules "$UNPACKED" "$tree/modules" "${CARD_DRIVERS[@]}" "${FILE_SYSTEMS[@]}"
    copy_modules "$UNPACKED" "$tree/usb-modules" "${USB_DRIVERS[@]}"
    (cd "$tree" && find . | cpio --quiet -o -H newc -R 0:0) >"$1"
    rm -r "$tree"
}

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

make_boot_files() {
    cp -r "$RECIPE/boot" "$1"
    install -D -m 644 -t "$1/print" "$REPO"/cards/*.pdf
    copy_firmware "$1"
    make_initramfs "$1/initramfs8"
    sed -i -e "/@FLAVOUR@/{r $RECIPE/flavours/$FLAVOUR.txt" -e 'd}' "$1/config.txt"
    dpkg-deb --fsys-tarfile "$PACKAGE" | tar -xO ./etc/spellbox.toml >"$1/spellbox.toml"
    # With --boot and no --config it gives the default wiring.
    "$REPO/board/spellbox-setup" --boot "$1" --show-wiring | "$RECIPE/root/usr/libexec/spellbox/wiring" format >"$1/wiring.txt"
}
