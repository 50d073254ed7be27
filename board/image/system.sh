# shellcheck shell=bash
# The system partition's files. Packages are only unpacked: their install scripts would need root and minutes of
# emulation, and would make the keys, ids and boot files that the image must not have. The little they must do is done here.

RECIPE=$REPO/board/image
BASE_PACKAGES=(alsa-utils base-files bash busybox-static coreutils dash diffutils e2fsprogs findutils grep gzip kmod libc-bin
    libasound2t64 mount sed tar util-linux)
UDEV_RULES=(50-udev-default 60-block 60-persistent-v4l 60-spellbox 80-drivers 90-spellbox-devices 90-spellbox-stick)
# Stored unpacked, since the title waits for them.
EARLY_DRIVERS=(vc4 virtio_gpu evdev uvcvideo)
# A flavour's own lists of files to remove.
MORE_UNUSED=()

unpack_packages() {
    local keys debian=(http://deb.debian.org/debian "$SUITE" http://deb.debian.org/debian-security "$SUITE-security")
    local signed=signed-by=/usr/share/keyrings/debian-archive-keyring.gpg
    # Where apt's own user can read it.
    keys=$(mktemp -d) && chmod 755 "$keys"
    { printf "deb [$signed] %s %s main non-free-firmware\n" "${debian[@]}" && more_sources "$keys"; } >"$keys/sources.list"
    "${EXTRACT[@]}" --include="$(paste -sd, "$1.list")" "$SUITE" "$1" "$keys/sources.list" >&2
    rm -r "$keys"
    depmod -b "$1" "$(ls "$1/usr/lib/modules")"
}

# Sets $UNPACKED to a folder with the flavour's packages and all that the game's package depends on, and $KERNEL to its version.
need_unpacked_packages() {
    UNPACKED=$CACHE/packages-$FLAVOUR
    {
        printf '%s\n' "${BASE_PACKAGES[@]}" "${PACKAGES[@]}"
        dpkg-deb --field "$PACKAGE" Depends | tr , '\n' | sed 's/^ *//; s/[ |].*//'
    } | sort -u >"$UNPACKED.list"
    cached "packages-$FLAVOUR" unpack_packages "$UNPACKED.list" "$RECIPE/flavours/$FLAVOUR.sh"
    KERNEL=$(ls "$UNPACKED/usr/lib/modules")
}

# in_system ROOT PROGRAM [ARGUMENT...]: runs one of the system's own programs, with its own libraries.
in_system() {
    local libraries=$1/usr/lib/$TRIPLET
    "qemu-$MACHINE-static" -L "$1" -E "LD_LIBRARY_PATH=$libraries:$libraries/systemd" "$1$2" "${@:3}"
}

remove_unused() {
    local pattern rule
    while read -r pattern; do
        # shellcheck disable=SC2086 # It is a pattern.
        rm -rf "${1:?}"/$pattern
    done < <(grep -h '^[a-z]' "$RECIPE/unused.txt" "${MORE_UNUSED[@]}")
    find "$1/usr/share/doc" -type f ! -name copyright -delete
    for rule in "$1"/usr/lib/udev/rules.d/*; do
        [[ " ${UDEV_RULES[*]} " = *" $(basename "$rule" .rules) "* ]] || rm "$rule"
    done
    find "$1" -type f -perm /6000 -exec chmod ug-s {} +
}

index_drivers() {
    local file
    for file in $(module_files "$UNPACKED" "${EARLY_DRIVERS[@]}"); do
        [[ $file != *.xz || ! -e $1/$file ]] || xz -d "$1/$file"
    done
    depmod -b "$1" "$KERNEL"
}

# With these two links every library is where the loader looks anyway. That spares ldconfig, on which qemu-user can crash.
link_libraries() {
    ln -s blas/libblas.so.3 lapack/liblapack.so.3 "$1/usr/lib/$TRIPLET"
}

# Every account is locked, and none has a shell.
make_accounts() {
    in_system "$1" /usr/bin/systemd-sysusers --root="$1" 2>/dev/null || die "cannot make the system's accounts"
    sed -i 's|:[^:]*$|:/usr/sbin/nologin|' "$1/etc/passwd"
    # It is made with no permissions, which would keep it from any builder but root.
    chmod 600 "$1"/etc/{shadow,gshadow}
}

# want ROOT TARGET UNIT...
want() {
    local folder=$1/etc/systemd/system/$2.target.wants unit
    mkdir -p "$folder"
    for unit in "${@:3}"; do
        [ -f "$1/usr/lib/systemd/system/$unit" ] || die "the system has no $unit"
        ln -s "/usr/lib/systemd/system/$unit" "$folder"
    done
}

choose_units() {
    want "$1" sysinit spellbox-card.service systemd-{journald,udevd,udev-trigger}.service
    want "$1" multi-user spellbox{,-update,-wiring}.service spellbox-answer.path systemd-journal-flush.service
    ln -s /usr/lib/systemd/system/multi-user.target "$1/etc/systemd/system/default.target"
}

make_system() {
    say "making the system"
    cp -a "$UNPACKED" "$1"
    dpkg-deb --fsys-tarfile "$PACKAGE" | tar -x --keep-directory-symlink -C "$1"
    cp -r "$RECIPE/root/." "$1"
    link_libraries "$1"
    make_accounts "$1"
    remove_unused "$1"
    index_drivers "$1"
    choose_units "$1"
    mkdir -p "$1/boot/firmware"
    ln -sf /boot/firmware/spellbox.toml "$1/etc/spellbox.toml"
    echo spellbox >"$1/etc/hostname"
    # Empty on a read-only system, it is made anew at each boot.
    : >"$1/etc/machine-id"
    printf '%s\n' "IMAGE_ID=spellbox-$FLAVOUR" "IMAGE_VERSION=$(dpkg-deb --field "$PACKAGE" Version)" \
        >>"$1/usr/lib/os-release"
    describe_game "$PACKAGE" | install -D -m 644 /dev/stdin "$1/usr/lib/spellbox/release"
}
