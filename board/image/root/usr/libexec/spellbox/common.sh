# shellcheck shell=bash disable=SC2034 # The scripts that include this one use its variables.
# What the system's scripts share. They speak to the game through files: see docs/image.md.

# Empty, but for tests.
ROOT=${SPELLBOX_ROOT:-}
HELPERS=${BASH_SOURCE[0]%/*}
BOOT=$ROOT/boot/firmware
SAVES=$ROOT/var/lib/spellbox
UPDATES=$ROOT/var/lib/spellbox-update
TO_GAME=$ROOT/run/spellbox-system
FROM_GAME=$ROOT/run/spellbox

# notice ID [DETAIL]: has the game say something. By a rename, since the game can write that folder too.
notice() {
    # A stranger names the files on a stick, and a line end in a name would forge a line of the log.
    echo "notice: ${*//[[:cntrl:]]/?}"
    echo "${2:-}" >"$TO_GAME/.notice-$$"
    mv -fT "$TO_GAME/.notice-$$" "$TO_GAME/notices/$1"
}

# Prints the name to which a partition's number is added: /dev/mmcblk0p, or /dev/sda.
system_disk() {
    local device place
    while read -r device place _ && [[ $place != / || $device != /dev/* ]]; do :; done </proc/mounts
    echo "${device%2}"
}

# Writes standard input over a small file on the FAT partition. The length must stay the same, so that only the file's
# own sector changes and a power cut cannot harm the FAT.
overwrite_boot_file() (
    exec 8>"$TO_GAME/.boot-partition"
    flock 8
    mount -o remount,rw "$BOOT"
    trap 'mount -o remount,ro "$BOOT"' EXIT
    dd of="$1" bs=512 iflag=fullblock conv=notrunc,fsync status=none
)

as_nobody() { setpriv --reuid=65534 --regid=65534 --clear-groups --no-new-privs "$@"; }

# Only for while the game is stopped: a running update could take over any process of its own user.
as_game() {
    SPELLBOX_SYSTEM_DIR=$TO_GAME timeout --kill-after=5 90 setpriv --reuid=spellbox --regid=spellbox --no-new-privs \
        --groups=video,input,gpio,audio,systemd-journal "$@"
}

# Waits until no other script is stopping and starting the game, and keeps them waiting until this one ends.
take_turn() {
    exec 9>"$TO_GAME/.turn"
    flock 9
}
