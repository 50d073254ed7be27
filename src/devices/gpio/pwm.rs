//! Finds the hardware PWM that reaches a pin.
//!
//! That a PWM chip is there says nothing: Debian's Pi 3 has one for its headphone socket, a Pi 5 has one for its fan,
//! and the right one may get its driver late. The device tree says from the start which pins each one has.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::devices::fault::numbered;

/// The GPIOs that have hardware PWM on every Pi.
pub const PWM_PINS: [u32; 4] = [12, 13, 18, 19];

/// The controllers behind the header: the node in the device tree, how the device's name ends, and the channels that
/// those pins share. The first is Pi 5's.
const CONTROLLERS: [(&str, &str, u8); 2] = [("pwm@98000", "1f00098000.pwm", 4), ("pwm@7e20c000", "20c000.pwm", 2)];

pub struct PwmController {
    device: &'static str,
    pub channel: u8,
}

impl PwmController {
    /// The controller that is switched on and has `pin`. `sys` is `/sys`.
    pub fn reaching(sys: &Path, pin: u32) -> Option<PwmController> {
        let place = PWM_PINS.iter().position(|&known| known == pin)? as u8;
        let nodes = nodes(sys.join("firmware/devicetree/base"));
        let reaches = |controller: &Path| {
            let (status, groups) = (fs::read(controller.join("status")), cells(controller, "pinctrl-0"));
            let is_its_group = |node: &&PathBuf| cells(node, "phandle").iter().any(|group| groups.contains(group));
            status.map_or(true, |status| status.starts_with(b"ok"))
                && nodes.iter().filter(is_its_group).any(|group| has_pin(group, pin))
        };
        let (_, device, channels) = CONTROLLERS
            .into_iter()
            .find(|(name, ..)| nodes.iter().any(|node| node.ends_with(name) && reaches(node)))?;
        Some(PwmController { device, channel: place % channels })
    }

    /// The number of its chip, which varies, once its driver has loaded.
    pub fn chip(&self, sys: &Path) -> Option<u8> {
        let is_it = |chip: &Path| {
            fs::read_link(chip.join("device")).is_ok_and(|it| it.to_string_lossy().ends_with(self.device))
        };
        let (number, _) = numbered(&sys.join("class/pwm"), "pwmchip").into_iter().find(|(_, chip)| is_it(chip))?;
        number.try_into().ok()
    }
}

/// A node and all those below it.
fn nodes(node: PathBuf) -> Vec<PathBuf> {
    let entries = fs::read_dir(&node).into_iter().flatten().flatten();
    let children = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    children.flat_map(|child| nodes(child.path())).chain([node]).collect()
}

fn cells(node: &Path, property: &str) -> Vec<u32> {
    let bytes = fs::read(node.join(property)).unwrap_or_default();
    bytes.as_chunks().0.iter().copied().map(u32::from_be_bytes).collect()
}

/// A group lists its pins either by number or by name.
fn has_pin(group: &Path, pin: u32) -> bool {
    let names = fs::read_to_string(group.join("pins")).unwrap_or_default();
    cells(group, "brcm,pins").contains(&pin) || names.split('\0').any(|name| name == format!("gpio{pin}"))
}
