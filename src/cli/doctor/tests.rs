use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt},
    process::Command,
};

use tempfile::TempDir;

use super::*;
use crate::devices::config::{BuzzerKind, Wiring};

const CONFIG: &str = "boot/firmware/config.txt";

fn machine(files: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

/// Every line that is not "ok".
fn complaints(findings: impl IntoIterator<Item = Finding>) -> Vec<String> {
    let bad = findings.into_iter().filter(|finding| !matches!(finding, Finding::Good(_)));
    bad.map(|finding| FindingLine("", &finding).to_string().split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn the_command_that_the_doctor_advises_mends_a_fresh_pi() {
    let root = machine(&[
        (CONFIG, "dtparam=audio=on\n#gpio=22=ip,pu\ndtoverlay=pwm-ir-tx,pin=13\n"),
        ("boot/firmware/cmdline.txt", "root=/dev/mmcblk0p2\n"),
        ("proc/cmdline", "root=/dev/mmcblk0p2\n"),
        ("sys/devices/system/cpu/isolated", "\n"),
    ]);
    let wiring =
        Wiring { button_pin: Some(22), buzzer_pin: Some(13), buzzer_kind: BuzzerKind::Passive, ..Wiring::default() };
    // The script asks the installed program for the settings, which this function stands for.
    let script = r#"spellbox() { printf '%s = %s\n' button.pin 22 buzzer.pin 13 buzzer.kind passive; }; . "$0" "$@""#;
    let expected = [
        "note The button's pin floats until the game starts",
        "FAULT PWM does not reach the buzzer on GPIO13",
        "FAULT Analogue audio is using the buzzer's PWM",
        "note Boot messages show on the screen",
        "note No core is kept for the reader",
    ];
    let expected = expected.map(|text| format!("{text}: run sudo spellbox-setup, and reboot"));
    assert_eq!(complaints(boot::check(root.path(), &wiring, Host::Ordinary)), expected);

    let (at, mut setup) = (|path| root.path().join(path), Command::new("bash"));
    setup.args(["-c", script, concat!(env!("CARGO_MANIFEST_DIR"), "/board/spellbox-setup"), "--config=box.toml"]);
    assert!(setup.arg("--boot").arg(at("boot/firmware")).output().unwrap().status.success());
    fs::copy(at("boot/firmware/cmdline.txt"), at("proc/cmdline")).unwrap();
    fs::write(at("sys/devices/system/cpu/isolated"), "3\n").unwrap();
    assert_eq!(complaints(boot::check(root.path(), &wiring, Host::Ordinary)), [""; 0]);
}

#[test]
fn options_written_by_hand_are_understood() {
    let check = |config, cmdline, compatible| {
        let isolated = ("sys/devices/system/cpu/isolated", "3");
        let root = machine(&[
            (CONFIG, config),
            ("proc/cmdline", cmdline),
            ("proc/device-tree/compatible", compatible),
            isolated,
        ]);
        complaints(boot::check(root.path(), &Wiring::default(), Host::Ordinary)).join("\n")
    };
    assert_eq!(check("gpio=4,16-18=ip,pu\r\n", "quiet overlayroot=tmpfs:recurse=0", ""), "");
    assert!(check("gpio=17=pu", "quiet overlayroot=tmpfs", "").starts_with("FAULT The read-only root forgets"));
    assert_eq!(
        check("gpio=17=pu\ndtoverlay=pwm\ndtparam=audio=on", "quiet", ""),
        "",
        "GPIO18's PWM is not the buzzer's"
    );
    assert!(check("gpio=17=pu\ngpio=12=op,dh", "quiet", "").starts_with("FAULT The buzzer sounds until"));
    let with_audio = "gpio=17=pu\ndtoverlay=pwm-2chan,pin=12,func=4\ndtparam=spi=on,audio=on";
    assert!(check(with_audio, "quiet", "brcm,bcm2711").starts_with("FAULT Analogue audio"));
    assert_eq!(check(with_audio, "quiet", "brcm,bcm2712"), "");
}

#[test]
fn on_the_image_included_files_count_and_no_cure_needs_a_shell() {
    let root = machine(&[
        (CONFIG, "include wiring.txt\r\ninclude missing.txt\r\n"),
        ("boot/firmware/wiring.txt", "gpio=17=ip,pu\ngpio=12=op,dl\ninclude config.txt\n"),
        ("proc/cmdline", "quiet"),
        ("sys/devices/system/cpu/isolated", "3"),
    ]);
    let check = |wiring, host| complaints(boot::check(root.path(), &wiring, host)).join("\n");
    assert_eq!(check(Wiring::default(), Host::DebianImage), "");
    assert!(check(Wiring { buzzer_active_low: true, ..Wiring::default() }, Host::PiImage).ends_with("on once more"));
    assert!(
        check(Wiring { buzzer_kind: BuzzerKind::Passive, ..Wiring::default() }, Host::DebianImage)
            .ends_with("pi image")
    );
}

#[test]
fn the_service_must_be_enabled_and_able_to_open_its_devices() {
    assert_eq!(system::service(machine(&[]).path()), None);
    let root = machine(&[
        ("usr/lib/systemd/system/spellbox.service", ""),
        ("dev/fb0", ""),
        ("dev/gpiochip4", ""),
        ("etc/group", ""),
    ]);
    let group = root.path().metadata().unwrap().gid();
    fs::write(root.path().join("etc/group"), format!("video:x:{group}:\ngpio:x:{}:pi\n", group + 1)).unwrap();
    for node in ["dev/fb0", "dev/gpiochip4"] {
        fs::set_permissions(root.path().join(node), fs::Permissions::from_mode(0o660)).unwrap();
    }
    let found = complaints(system::service(root.path()).unwrap());
    assert_eq!(found.len(), 2, "{found:?}");
    assert!(found[0].contains("systemctl enable") && found[1].contains("/dev/gpiochip4 is not open to the gpio group"));
}

#[test]
fn a_weak_supply_and_a_folder_that_cannot_be_made_are_faults() {
    let root = machine(&[
        ("sys/class/hwmon/hwmon1/name", "rpi_volt\n"),
        ("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n"),
        ("file", ""),
    ]);
    assert!(complaints(system::power(root.path()))[0].starts_with("FAULT The voltage is low"));
    assert!(complaints([system::saves(&root.path().join("file/saves"))])[0].contains("file is not a folder"));
    assert_eq!(complaints([system::saves(&root.path().join("new/saves"))]), [""; 0]);
}
