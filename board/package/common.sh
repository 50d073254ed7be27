# shellcheck shell=bash
# What the Pi's package and the desktop's share. Both are put together in a folder, from the repository's root.

# print_copyright CARGO-OPTION...: the credits and licences of all that is inside the program, which go wherever it does.
print_copyright() {
    tail -n +1 LICENSE assets/fonts/{README.md,OFL.txt} assets/voices/README.md &&
        python3 -B board/package/licences.py "$@"
}

# install_manual FOLDER CARGO-OPTION...
install_manual() {
    local file
    # In their own folders, so that the links between them hold.
    for file in docs/*.md docs/examples/*.py cards/*.pdf board/*.svg; do install -D -m 644 "$file" "$1/$file"; done
    command -v python3 >/dev/null || need_packages python3
    print_copyright "${@:2}" >"$1/copyright"
}

# pack ROOT FILE: writes the package and prints its path. It reads the control file, and fills in its version and size.
pack() {
    local size
    size=$(du -sk --apparent-size --exclude=DEBIAN "$1" | cut -f1)
    mkdir -p "$1/DEBIAN" "$DIST"
    sed "s/@VERSION@/$(package_version)/; s/@SIZE@/$size/" >"$1/DEBIAN/control"
    (cd "$1" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$1/DEBIAN/md5sums"
    dpkg-deb --root-owner-group -Zxz --build "$1" "$2" >&2
    echo "$2"
}
