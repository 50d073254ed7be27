# shellcheck shell=bash
# What the Pi's package and the desktop's share. Both are put together in a folder, from the repository's root.

# install_manual FOLDER
install_manual() {
    local file
    # In their own folders, so that the links between them hold.
    for file in docs/*.md docs/examples/*.py cards/*.pdf board/*.svg; do install -D -m 644 "$file" "$1/$file"; done
    # The typefaces are inside the program, so their credits and licences go wherever it does.
    find assets/fonts -type f \( -name '*.md' -o -name '*.txt' \) -print0 | LC_ALL=C sort -z |
        xargs -0 tail -n +1 LICENSE >"$1/copyright"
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
