# shellcheck shell=bash
# The FAT partition's files: firmware, kernel, initramfs, and the few that an owner opens.

make_initramfs() {
    local tree=$1.tree program
    mkdir -p "$tree"/{bin,dev,root}
    cp "$UNPACKED/usr/bin/busybox" "$tree/bin"
    for program in sh insmod mount sleep switch_root; do ln -s busybox "$tree/bin/$program"; done
    install "$RECIPE/init" "$tree"
    modprobe -d "$UNPACKED" -S "$KERNEL" -C /dev/null --show-depends -a "${CARD_DRIVERS[@]}" erofs >/dev/null ||
        die "this kernel could not read the card"
    copy_modules "$UNPACKED" "$tree/modules" "${CARD_DRIVERS[@]}" crc32c_generic erofs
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
    copy_firmware "$1"
    make_initramfs "$1/initramfs8"
    sed -i -e "/@FLAVOUR@/{r $RECIPE/flavours/$FLAVOUR.txt" -e 'd}' "$1/config.txt"
    dpkg-deb --fsys-tarfile "$PACKAGE" | tar -xO ./etc/spellbox.toml >"$1/spellbox.toml"
    # With --boot and no --config it gives the default wiring.
    "$REPO/board/spellbox-setup" --boot "$1" --show-wiring | "$RECIPE/root/usr/libexec/spellbox/wiring" format >"$1/wiring.txt"
}
