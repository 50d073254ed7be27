//! Checks a Pi's boot options against the wiring. `root` is `/`, except in tests.

use std::{fs, path::Path};

use super::Finding;
use crate::devices::{
    config::{BuzzerKind, Wiring},
    host::Host,
};

/// Files that may include one another, which bounds a circle of them.
const DEEPEST_INCLUDE: usize = 4;

pub fn check(root: &Path, wiring: &Wiring, host: Host) -> Vec<Finding> {
    let read = |path: &str| read(&root.join(path));
    let Some(config) = options(&root.join("boot/firmware"), "config.txt", DEEPEST_INCLUDE) else {
        return vec![Finding::Note("There is no /boot/firmware/config.txt to check".to_owned())];
    };
    let lines: Vec<&str> = config.iter().map(String::as_str).collect();
    let has_pwm = wiring.buzzer_pin.is_some_and(|pin| pwm_pins(&lines).contains(&pin));
    let passive = wiring.buzzer_kind == BuzzerKind::Passive || (wiring.buzzer_kind == BuzzerKind::Auto && has_pwm);
    let cure = match host {
        Host::Ordinary => "run sudo spellbox-setup, and reboot",
        Host::DebianImage if passive => "a passive buzzer needs the pi image",
        Host::DebianImage | Host::PiImage => "switch the box off and on once more",
    };
    // Only what stops a device working is a fault.
    let judge = |holds: bool, good: String, bad: &str, finding: fn(String) -> Finding| match holds {
        true => Finding::Good(good),
        false => finding(format!("{bad}: {cure}")),
    };

    let mut findings = Vec::new();
    if let Some(pin) = wiring.button_pin {
        let (pull, way) = if wiring.button_to_ground { ("pu", "up") } else { ("pd", "down") };
        let bad = "The button's pin floats until the game starts";
        findings.push(judge(pin_has(&lines, pin, pull), format!("GPIO{pin} is pulled {way}"), bad, Finding::Note));
    }
    let sounding = if wiring.buzzer_active_low { "dl" } else { "dh" };
    if wiring.buzzer_pin.is_some_and(|pin| pin_has(&lines, pin, sounding)) {
        findings.push(Finding::Fault(format!("The buzzer sounds until the game starts: {cure}")));
    }
    if let Some(pin) = wiring.buzzer_pin.filter(|_| passive) {
        let bad = format!("PWM does not reach the buzzer on GPIO{pin}");
        findings.push(judge(has_pwm, format!("GPIO{pin} has PWM"), &bad, Finding::Fault));
        let audio =
            lines.iter().rev().filter_map(|line| line.strip_prefix("dtparam=")).find_map(|all| option(all, "audio"));
        let shares_pwm =
            audio == Some("on") && !read("proc/device-tree/compatible").is_some_and(|it| it.contains("bcm2712"));
        let bad = "Analogue audio is using the buzzer's PWM";
        findings.push(judge(!shares_pwm, "Analogue audio leaves PWM free".to_owned(), bad, Finding::Fault));
    }
    let cmdline = read("proc/cmdline").unwrap_or_default();
    let quiet = cmdline.split_whitespace().any(|word| word == "quiet");
    findings.push(judge(quiet, "The console is quiet".to_owned(), "Boot messages show on the screen", Finding::Note));
    let isolated = read("sys/devices/system/cpu/isolated").unwrap_or_default();
    let (good, bad) = (format!("Core {} is kept for the reader", isolated.trim()), "No core is kept for the reader");
    findings.push(judge(!isolated.trim().is_empty(), good, bad, Finding::Note));

    let overlay = cmdline.split_whitespace().find(|word| word.starts_with("overlayroot=tmpfs"));
    if overlay.is_some_and(|word| !word.contains("recurse=0")) {
        let text = "The read-only root forgets saves too: write overlayroot=tmpfs:recurse=0 in cmdline.txt";
        findings.push(Finding::Fault(text.to_owned()));
    }
    findings
}

fn read(path: &Path) -> Option<String> {
    fs::read(path).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// The lines of a boot file without their comments, and with those of the files that it includes.
fn options(folder: &Path, name: &str, depth: usize) -> Option<Vec<String>> {
    let expand = |line: &str| match line.strip_prefix("include ") {
        Some(other) if depth > 0 => options(folder, other.trim(), depth - 1).unwrap_or_default(),
        _ => vec![line.to_owned()],
    };
    let text = read(&folder.join(name))?;
    Some(text.lines().filter_map(|line| line.split('#').next()).map(str::trim).flat_map(expand).collect())
}

/// The value of `name` in a list such as `pwm,pin=12,func=4`.
fn option<'a>(options: &'a str, name: &str) -> Option<&'a str> {
    options.split(',').find_map(|option| option.strip_prefix(name)?.strip_prefix('='))
}

/// Whether a line such as `gpio=4,17-19=ip,pu` gives `pin` this state.
fn pin_has(lines: &[&str], pin: u32, state: &str) -> bool {
    let covers = |range: &str| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        first.parse().ok().zip(last.parse().ok()).is_some_and(|(first, last)| (first..=last).contains(&pin))
    };
    let mut settings = lines.iter().filter_map(|line| line.strip_prefix("gpio=")?.split_once('='));
    settings.any(|(pins, states)| pins.split(',').any(covers) && states.split(',').any(|other| other == state))
}

/// The pins that the overlays give to PWM: GPIO18, and 19 for a second channel, unless they name others.
fn pwm_pins(lines: &[&str]) -> Vec<u32> {
    let pins = |overlay: &str| {
        let second = match overlay.split(',').next() {
            Some("pwm") => None,
            Some("pwm-2chan") => option(overlay, "pin2").or(Some("19")),
            _ => return Vec::new(),
        };
        option(overlay, "pin").or(Some("18")).into_iter().chain(second).filter_map(|pin| pin.parse().ok()).collect()
    };
    lines.iter().filter_map(|line| line.strip_prefix("dtoverlay=")).flat_map(pins).collect()
}
