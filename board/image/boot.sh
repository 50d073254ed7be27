# shellcheck shell=bash
# The FAT partition's files: the initramfs, and the few that an owner opens. The flavour adds its loader and kernel.

# The initramfs loads those of every partition: loaded on demand, each would cost a run of modprobe that the game waits for.
FILE_SYSTEMS=(crc32c_generic erofs ext4 vfat nls_cp437 nls_ascii)

make_initramfs() {
    local tree=$1.tree program
    mkdir -p "$tree"/{bin,dev,proc,root}
    cp "$UNPACKED/usr/bin/busybox" "$tree/bin"
    for program in sh findfs insmod mount sed sleep stty switch_root; do ln -s busybox "$tree/bin/$program"; done
    install "$RECIPE/init" "$RECIPE/splash" "$tree"
    echo "$SYSTEM_UUID" >"$tree/system-uuid"
    modprobe -d "$UNPACKED" -S "$KERNEL" -C /dev/null --show-depends -a "${FIRST_DRIVERS[0]}" erofs >/dev/null ||
        die "this kernel could not read the card"
    copy_modules "$UNPACKED" "$tree/modules" "${FIRST_DRIVERS[@]}" "${FILE_SYSTEMS[@]}"
    copy_modules "$UNPACKED" "$tree/late-modules" "${LATE_DRIVERS[@]}"
    (cd "$tree" && find . | cpio --quiet -o -H newc -R 0:0) >"$1"
    rm -r "$tree"
}

# fill_in FILE NAME TEXT-FILE: puts the text in the place of the line @NAME@.
fill_in() { sed -i -e "/@$2@/{r $3" -e 'd}' "$1"; }

make_boot_files() {
    cp -r "$RECIPE/boot" "$1"
    install -D -m 644 -t "$1/print" "$REPO"/cards/*.pdf
    dpkg-deb --fsys-tarfile "$PACKAGE" | tar -xO ./etc/spellbox.toml >"$1/spellbox.toml"
    add_loader "$1"
}
