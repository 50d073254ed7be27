
## Devices, as the faults below name them

device-camera = the camera { $path }
device-screen = the screen { $path }
device-gpio-chip = the GPIO chip { $path }
device-gpio-pins = the GPIO pins
device-button-pin = the button's pin, GPIO{ $pin }
device-buzzer-pin = the buzzer's pin, GPIO{ $pin }
device-buzzer-pwm = the buzzer's PWM

## Why a device does not work

fault-not-yet-allowed = Waiting for the system to let the { $group } group use { $device }
fault-not-allowed = No permission to use { $device }: add this user to the { $group } group
fault-busy = Another program is using { $device }: close it
fault-missing = Cannot find { $device }: check its cable
fault-other = Cannot use { $device }: { $error }
fault-crashed = The code for the { $part } crashed: { $error }
camera-none = No camera found: plug one in, or check its cable
camera-needs-window = The camera is set to "simulated", which needs a window
camera-silent = The camera sends no pictures: check its cable and the power supply
camera-unusable = { $path } ({ $driver }) gives no usable picture: set the camera's device to "auto", or to "pi" for a Pi camera module
camera-or-tray = { $fault }. Or use the cards below.
module-needs-program = Cannot find { $program }: install rpicam-apps-lite
module-needs-pi-image = A Pi camera module needs the pi image: flash that one, or use a USB camera
module-cannot-run = Cannot run { $program }: { $error }
module-busy = Another program is using the camera module: close it
module-stopped = { $program } has stopped: { $reason }
screen-none = No screen found: plug one in
screen-not-a-framebuffer = Cannot use the screen { $path } as a framebuffer: { $error }
screen-too-small = Cannot use the screen { $path }: its memory is smaller than its picture
screen-gone = The screen { $path } has changed or gone
gpio-no-header = No Pi header for the button and buzzer: set [gpio] chip, or the pins to none
gpio-no-such-chip = There is no GPIO chip "{ $chip }": this machine has { $chips }
gpio-no-such-line = There is no GPIO{ $pin }: { $chip } has { $lines } lines
button-stuck = The button on GPIO{ $pin } is stuck down: let go of it, or check its wiring
button-unreadable = Cannot read the button on GPIO{ $pin }: { $error }
buzzer-cannot-switch = Cannot switch the buzzer: { $error }
buzzer-awaits-pwm = Waiting for the driver of the buzzer's PWM
buzzer-needs-setup = A passive buzzer needs PWM: run sudo spellbox-setup, and reboot
buzzer-needs-restart = A passive buzzer needs PWM: switch the box off and on once more
buzzer-needs-pi-image = A passive buzzer needs the pi image: flash that one, or use an active buzzer

## Files that people type

file-misnamed = { $path } is not read: its name ends in .{ $ending }, which Windows and macOS hide. Rename it { $meant }.
file-missing = { $path } does not exist: { $cause }
settings-unusable = { $problem }. Every setting is at its default.

## Saves

save-unreadable = Cannot read { $path }: { $error }. It is left as it is.
save-newer = { $path } is from a newer Spellbox. It is left as it is; play is not saved.
save-set-aside = A damaged save was set aside as { $path }.
save-stuck-damaged = { $path } is damaged and cannot be set aside: { $error }.
save-failed = Cannot save { $path }: { $error }. Play goes on unsaved.
save-folder-in-use = Another Spellbox is using the saves in { $path }. This one plays on, and saves nothing.

## The USB stick's menu

stick-menu = USB stick
    .text = The game waits. When you are done, just pull the stick out.
    .back-up = Back up all saves
    .restore = Restore saves
    .report = Save a report
    .update = Update the game
    .play-on = Play on
stick-update = Update the game?
    .text = This stick holds version { $version }. The game will restart. Scores and saves stay.
    .later = Not now
    .yes = Yes, update
    .never = No, and do not ask again
stick-backups = Restore which saves?
    .text = The newest backup comes first.
    .none = There are no saves on this stick.
    .undo = Undo the last restore
    .files = { $count ->
        [one] 1 file
       *[other] { $count } files
    }
stick-restore = Restore these saves?
    .text = They take the place of all the saves on the box, and the open game ends. You can undo this.
    .damaged = { $count ->
        [one] One file is damaged and is left out: { $names }.
       *[other] { $count } files are damaged and are left out: { $names }.
    } The rest take the place of the saves on the box, and the open game ends. You can undo this.
    .no = No
    .yes = Yes, restore
stick-report = Save a report
    .text = It helps somebody to mend a fault. Pictures are the camera's last few seconds, and show whoever was in view.
    .plain = Without pictures
    .with-pictures = With pictures
stick-working = One moment
    .text = Leave the stick in.
    .filming = Leave the stick in. If the camera is plugged in, show it what goes wrong now.
stick-done = Done
stick-failed = That did not work
stick-back = Back
stick-ok = OK
stick-resuming = Play goes on in { $seconds }
stick-hint = { $controller ->
    [keyboard] Up and Down: move.  Enter: choose.
    [gamepad] Up and Down: move.  A: choose.
   *[cards] Tap the button: next.  Hold it for a second: choose.  Or show a card.
    }
    .one = { $controller ->
        [keyboard] Press Enter.
        [gamepad] Press A.
       *[cards] Tap the button.
    }
    .held = Let go to choose.
stick-backed-up = { $count ->
        [one] 1 file is
       *[other] { $count } files are
    } backed up in { $folder }. You can pull the stick out.
    .in-part = The saves are backed up in { $folder }, except what is damaged on the box: { $names }.
stick-nothing-to-back-up = There are no saves on the box yet.
stick-needs-key = Restoring needs the grown-up's key. Show it to the camera, and choose this again within two minutes.
stick-restored = The saves are restored. Choices from the set-up screen follow at the next start.
stick-reported = { $pictures ->
        [0] The report is in { $folder }, with no pictures.
        [one] The report is in { $folder }, with 1 picture.
       *[other] The report is in { $folder }, with { $pictures } pictures.
    } You can pull the stick out.
stick-updating = The game restarts in a moment. Leave the stick in until it is back.
stick-update-refused = This update will not be offered again.
stick-full = The stick is full. Make room on it, or use another.
stick-read-only = The stick cannot be written to. Unlock it, or use another.
stick-fault = The stick was pulled out, or is faulty: { $error }. The box is unchanged.
stick-box-fault = The box's own saves cannot be used: { $error }. Nothing was changed.
stick-cannot-answer = The system cannot be told: { $error }.

## What the card image's system has to say

system-update-done = The game is updated to { $detail }.
system-update-damaged = { $detail } is damaged, half copied or not an update. Copy it again. The game is unchanged.
system-update-unfit = { $detail } needs a newer system: back up, flash the new image, and restore.
system-update-failed = Version { $detail } did not start, so the old game is back.
system-update-interrupted = The power went during an update, so this is the old game. Start the box again to retry.
system-update-no-room = The update could not be stored: the card is full or worn. The game is unchanged.
system-update-lost = The stored update was damaged, so this is the game that came with the card.
system-data-repaired = The saves' part of the card was damaged, and has been repaired. Check your saves.
system-data-reset = The saves' part of the card was beyond repair, and was set aside. Restore a backup from a stick.
system-data-unsaved = The card cannot be written to. Play goes on unsaved.
system-stick-unreadable = This stick cannot be read. Format it as FAT or exFAT.
system-report-written = The report is on the stick, in report.txt.
system-restart-needed = Switch the box off and on once more, for the buzzer's new settings.
system-unknown = The system says: { $id } { $detail }
