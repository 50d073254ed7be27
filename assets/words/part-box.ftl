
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
power-off-failed = Cannot switch off: { $path }: { $error }
