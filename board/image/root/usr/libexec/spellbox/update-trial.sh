# shellcheck shell=bash
# Keeps a copy of the saves while a new game is on trial, since it may rewrite them in a form that the old one cannot read.
# A trial is open for as long as $TRIAL_GAME exists. Without that file, whatever is left in $TRIAL is rubbish.

TRIAL=$UPDATES/trial
TRIAL_GAME=$TRIAL/game.update

# The copy holds children's pictures, so it goes as soon as the trial is over.
# The trial is closed first, so that a half-deleted copy is never put back.
close_trial() { rm -f "$TRIAL_GAME" && sync -f "$UPDATES" && rm -rf "$TRIAL"; }

# open_trial FILE: takes the update's file, once the copy is whole.
open_trial() {
    # An earlier trial that could not be undone holds the only good saves.
    [ ! -e "$TRIAL_GAME" ] || return
    rm -rf "$TRIAL" && mkdir "$TRIAL" && cp -a "$SAVES" "$TRIAL/saves" && sync -f "$TRIAL" &&
        mv "$1" "$TRIAL_GAME" && sync -f "$TRIAL" && return
    close_trial
    return 1
}

# Puts the copy back, by renames alone. If one fails, both sets are kept, and the next boot tries again.
undo_trial() {
    if [ -d "$TRIAL/saves" ]; then
        [ ! -e "$SAVES" ] || mv -T --backup=numbered "$SAVES" "$TRIAL/set-aside" || return
        mv -T "$TRIAL/saves" "$SAVES" || return
    fi
    sync -f "$SAVES" && close_trial
}
