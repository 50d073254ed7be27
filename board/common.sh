# shellcheck shell=bash disable=SC2034 # The scripts that include this one use its variables.
# Shared by the scripts that build and test for a box: where things are kept, and how missing tools are installed.

REPO=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=$(realpath -m "${BOARD_CACHE:-$REPO/target/board}")
export BOARD_CACHE=$CACHE
# Raspberry Pi OS is built on this Debian release, and takes its glibc and OpenCV from it.
SUITE=trixie
DIST=$(realpath -m "${DIST:-$REPO/dist}")
# An update suits only an image of the same level. Raise it when the game comes to need something new of the system,
# or when older systems have a fault that no update can mend: they then ask for the new image.
SYSTEM_LEVEL=2
# Debian keeps mke2fs and depmod here, out of an ordinary user's path.
PATH=$PATH:/usr/sbin:/sbin

say() { echo "board: $*" >&2; }
die() { say "$*"; exit 1; }

# Sets the processor's names, as Debian, Linux and Rust have them, and all that follows from them.
choose_processor() {
    case $1 in
        arm64) MACHINE=aarch64 SYSROOT=$CACHE/sysroot ;;
        amd64) MACHINE=x86_64 SYSROOT=$CACHE/sysroot-amd64 ;;
        *) die "there is no box with the processor '$1', only arm64 and amd64" ;;
    esac
    export BOARD_ARCH=$1
    TARGET=$MACHINE-unknown-linux-gnu TRIPLET=$MACHINE-linux-gnu
    BOOTSTRAP=(timeout 1h mmdebstrap --architectures="$1" --aptopt='Acquire::Retries "3"'
        --keyring=/usr/share/keyrings/debian-archive-keyring.gpg)
    EXTRACT=("${BOOTSTRAP[@]}" --mode=chrootless --skip=check/chrootless --variant=extract)
}
choose_processor "${BOARD_ARCH:-arm64}"

choose_flavour() {
    case $1 in
        pi | debian) choose_processor arm64 ;;
        pc) choose_processor amd64 ;;
        *) die "there is no flavour '$1': give FLAVOUR=pi, FLAVOUR=debian or FLAVOUR=pc" ;;
    esac
    FLAVOUR=$1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing.
need_packages() {
    command -v apt-get >/dev/null || die "this needs Debian or Ubuntu; elsewhere, use cross (docs/building.md)"
    local package missing=()
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing ${missing[*]}"
    # One unreachable third-party source fails the update, though the lists that matter have arrived.
    as_root apt-get -qq update || say "some package lists could not be updated"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
        install -y --no-install-recommends "${missing[@]}" >&2
}

need_emulator() {
    if [ "$BOARD_ARCH" = amd64 ]; then need_packages qemu-system-x86 ovmf; else need_packages qemu-system-arm device-tree-compiler; fi
}

# Lets arm64 programs start other arm64 programs. Installing qemu-user-static does this, except where systemd is not running.
need_arm64_emulation() {
    local registry=/proc/sys/fs/binfmt_misc
    [ -e $registry/qemu-aarch64 ] || need_packages qemu-user-static
    [ -e $registry/register ] || as_root mount -t binfmt_misc binfmt_misc $registry
    [ -e $registry/qemu-aarch64 ] || as_root tee $registry/register </usr/lib/binfmt.d/qemu-aarch64.conf >/dev/null
}

# cached NAME FUNCTION [FILE...]: has the function fill $CACHE/NAME, unless it has already done so to the end,
# and neither it nor the files have changed since.
cached() {
    local folder=$CACHE/$1 recipe
    recipe=$({ echo "$SUITE"; declare -f "$2"; cat /dev/null "${@:3}"; } | sha256sum)
    [ "$(cat "$folder.done" 2>/dev/null)" != "$recipe" ] || return 0
    say "making $folder, once"
    rm -rf "$folder" "$folder.done"
    mkdir -p "$CACHE"
    "$2" "$folder"
    echo "$recipe" >"$folder.done"
}

# Unpacks the box's headers and libraries. Their `shlibs` files say which package holds which library.
make_sysroot() {
    need_packages mmdebstrap debian-archive-keyring
    # shellcheck disable=SC2016 # The hook's own shell expands these.
    "${EXTRACT[@]}" --include=libopencv-imgproc-dev,libasound2-dev,libc6-dev,linux-libc-dev,libstdc++-14-dev \
        --extract-hook='for deb in "$1"/var/cache/apt/archives/*.deb; do
            dpkg-deb --info "$deb" shlibs 2>/dev/null || true
        done >"$1/shlibs"' "$SUITE" "$1" >&2
    [ -e "$1/lib" ] || ln -s usr/lib "$1/lib"
}

need_sysroot() {
    cached "${SYSROOT##*/}" make_sysroot
    # The C library names x86-64's loader by this folder.
    [ ! -d "$SYSROOT/usr/lib64" ] || ln -sfn usr/lib64 "$SYSROOT/lib64"
}

# module_files ROOT MODULE...: prints the modules' files, from the root, each after those that it needs.
module_files() {
    modprobe -d "$1" -S "$(ls "$1/usr/lib/modules")" -C /dev/null --quiet --show-depends -a "${@:2}" |
        awk '$1 == "insmod" && sub(/.*\/lib\/modules/, "usr/lib/modules") && !seen[$1]++ { print $1 }' || true
}

# copy_modules ROOT FOLDER MODULE...: unpacks the modules into the folder, numbered in the order to load them.
copy_modules() {
    local file count=10
    mkdir -p "$2"
    [ $# -gt 2 ] || return 0
    for file in $(module_files "$1" "${@:3}"); do
        count=$((count + 1))
        xz -dcf "$1/$file" >"$2/$count-$(basename "${file%.xz}")"
    done
}

package_version() { sed -n '0,/^version = /s/^version = "\(.*\)"/\1/p' "$REPO/Cargo.toml"; }
package_file() { echo "$DIST/spellbox_$(package_version)_$BOARD_ARCH.deb"; }

# describe_game PACKAGE: prints the `release` file of an update, or of the image's own game.
# The first two names must stay, since boxes of every level read them to tell whether an update suits them.
describe_game() {
    printf '%s\n' "SYSEXT_LEVEL=$SYSTEM_LEVEL" "SYSEXT_VERSION_ID=$(dpkg-deb --field "$1" Version)" \
        "SAVES_VERSION=$(dpkg-deb --field "$1" Spellbox-Saves-Version)" "ARCHITECTURE=$(dpkg-deb --field "$1" Architecture)"
}

make_python() {
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    python3 -m venv "$1"
    timeout 15m "$1/bin/pip" install --quiet mypy==1.18.2 pillow==12.0.0 pytest==8.4.2 ruff==0.14.3 \
        python-osc==1.10.2 python-tuio==0.0.9 >&2
}

# Puts a Python with the linters, pytest, the picture library and a TUIO client first on the path.
need_python() {
    cached python make_python
    PATH=$CACHE/python/bin:$PATH
    export PYTHONDONTWRITEBYTECODE=1
}
