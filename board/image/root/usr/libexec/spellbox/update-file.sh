# shellcheck shell=bash
# Reads an update's file, which may be a stranger's. It is a tar.gz of the regular files in $GAME_FILES.
# Only an unprivileged user unpacks it, and only into a pipe, so no name, link or mode in it reaches a disk.

GAME_FILES=$'copyright\nrelease\nspellbox'
MOST_BYTES=$((48 << 20))
# The program is kept in /run, which may take a fifth of a Zero 2 W's 512 MB.
MOST_UNPACKED_BYTES=$((64 << 20))
# `release` comes first, so it is found without unpacking the rest.
RELEASE_BYTES=65536

checksum() { head -c $((MOST_BYTES + 1)) "$1" | sha256sum | cut -c 1-64; }

# read_archive FILE BYTES OPTION...: runs tar on so many bytes of the unpacked file. It fails if there are more.
read_archive() { as_nobody gzip --decompress <"$1" | head -c "$2" | as_nobody tar --file=- "${@:3}"; }

# Prints an update's description, in which `field` looks things up.
release_of() {
    read_archive "$1" $RELEASE_BYTES --extract --to-stdout --occurrence release 2>/dev/null | head -c 4096
}

field() { sed -n "s/^$1=//p" | head -n 1; }

program_of() { read_archive "$1" $MOST_UNPACKED_BYTES --extract --to-stdout spellbox; }

# Prints each name in a verbose listing, or "?" for a link, a folder, a device, or a sparse file that is over the limit.
regular_files() {
    local mode size name
    while read -r mode _ size _ _ name; do
        if [[ $mode = -* ]] && [ "$size" -le $MOST_UNPACKED_BYTES ]; then echo "$name"; else echo "?"; fi
    done
}

# A description that names no processor is a Pi's.
processor() { field ARCHITECTURE | grep . || echo arm64; }

# flaw FILE RELEASE: prints what is wrong with the file for the system whose own game has this description, if anything.
flaw() {
    local release level own_level listing
    release=$(release_of "$1")
    level=$(field SYSEXT_LEVEL <<<"$release") own_level=$(field SYSEXT_LEVEL <<<"$2")
    if [[ ! $level =~ ^[0-9]{1,6}$ || ! $(field SYSEXT_VERSION_ID <<<"$release") =~ ^[A-Za-z0-9.+~-]{1,40}$ ]]; then
        echo damaged
    elif [ "$(processor <<<"$release")" != "$(processor <<<"$2")" ]; then
        echo wrong-processor
    elif [ "$level" -gt "$own_level" ]; then
        echo unfit
    elif [ "$level" -lt "$own_level" ]; then
        echo too-old
    # A fourth name is enough to refuse it, but tar reads on to the end, where the checksum is.
    elif [[ ! $(field SAVES_VERSION <<<"$release") =~ ^[0-9]{1,6}$ ]] ||
        ! listing=$(read_archive "$1" $MOST_UNPACKED_BYTES --list --verbose --numeric-owner | sed -n 1,4p); then
        echo damaged
    elif [ "$(regular_files <<<"$listing" | sort)" != "$GAME_FILES" ]; then
        echo foreign
    fi
}
