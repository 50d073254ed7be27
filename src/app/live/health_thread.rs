//! The thread that watches a Pi's voltage and heat during play.

use std::{
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use words::t;

use super::threads::{REST, Threads};
use crate::devices::board_health;

/// The kernel asks the firmware about the voltage every two seconds.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// A weak supply dips only now and then, so a warning outlasts its cause by this long.
const WARNING_TIME: Duration = Duration::from_secs(30);

/// Until when each warning stands.
#[derive(Clone, Copy, Default)]
struct Warnings {
    low_voltage: Duration,
    too_hot: Duration,
}

impl Warnings {
    fn poll(&mut self, root: &Path, now: Duration) {
        if board_health::is_voltage_low(root) == Some(true) {
            self.low_voltage = now + WARNING_TIME;
        }
        if board_health::is_too_hot(root) {
            self.too_hot = now + WARNING_TIME;
        }
    }

    fn troubles(self, now: Duration) -> Vec<String> {
        let low_voltage = (now < self.low_voltage).then(|| t!("box-low-voltage"));
        low_voltage.into_iter().chain((now < self.too_hot).then(|| t!("box-too-hot"))).collect()
    }
}

/// The game loop's end of the thread. Nothing here waits.
pub struct HealthThread {
    news: Receiver<Warnings>,
    warnings: Warnings,
}

impl HealthThread {
    pub fn start(threads: &mut Threads) -> anyhow::Result<HealthThread> {
        let (sender, news) = mpsc::channel();
        threads.spawn("health", move |clock| {
            let (mut warnings, mut due) = (Warnings::default(), Duration::ZERO);
            while clock.goes_on() {
                if clock.now() >= due {
                    due = clock.now() + POLL_INTERVAL;
                    warnings.poll(Path::new("/"), clock.now());
                    sender.send(warnings).ok();
                }
                thread::sleep(REST);
            }
        })?;
        Ok(HealthThread { news, warnings: Warnings::default() })
    }

    pub fn troubles(&mut self, now: Duration) -> Vec<String> {
        self.warnings = self.news.try_iter().last().unwrap_or(self.warnings);
        self.warnings.troubles(now)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_dip_and_a_hot_spell_each_show_for_half_a_minute() {
        let (root, mut warnings) = (tempfile::tempdir().unwrap(), Warnings::default());
        let mut troubles_at = |seconds: u64, alarm: &str, heat: &str| {
            let volts = [("hwmon/hwmon2/name", "rpi_volt"), ("hwmon/hwmon2/in0_lcrit_alarm", alarm)];
            let zone = [("thermal/thermal_zone0/type", "cpu-thermal"), ("thermal/thermal_zone0/temp", heat)];
            for (file, text) in volts.into_iter().chain(zone) {
                let path = root.path().join("sys/class").join(file);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, format!("{text}\n")).unwrap();
            }
            warnings.poll(root.path(), Duration::from_secs(seconds));
            warnings.troubles(Duration::from_secs(seconds))
        };
        assert!(troubles_at(0, "0", "79000").is_empty());
        assert_eq!(troubles_at(1, "1", "79000"), [t!("box-low-voltage")]);
        assert_eq!(troubles_at(20, "0", "81000"), [t!("box-low-voltage"), t!("box-too-hot")]);
        assert_eq!(troubles_at(40, "0", "60000"), [t!("box-too-hot")]);
    }
}
