//! Keeps one part of the box running: after an error or a panic it is dropped, and opened again at a limited rate.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use crate::devices::{Absent, shielded};

/// The wait after a first failure. It doubles with each further one.
const FIRST_WAIT: Duration = Duration::from_millis(500);
/// The longest wait, and so the longest that a device which has come back goes unnoticed.
const LONGEST_WAIT: Duration = Duration::from_secs(4);
/// A part that has worked for this long has recovered, and its next failure is news.
const STEADY_TIME: Duration = Duration::from_secs(3);

/// How a part is doing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Starting,
    Working,
    /// There is no such device.
    Absent(String),
    Faulty(String),
}

impl Health {
    /// What is wrong, if anything is.
    pub fn trouble(self) -> Option<String> {
        match self {
            Health::Absent(text) | Health::Faulty(text) => Some(text),
            Health::Starting | Health::Working => None,
        }
    }
}

/// A part's health, for other threads to read.
#[derive(Clone, Default)]
pub struct Gauge(Arc<Mutex<Health>>);

impl Gauge {
    pub fn read(&self) -> Health {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn set(&self, health: Health) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = health;
    }
}

pub struct Supervisor<Part> {
    name: &'static str,
    open: Box<dyn FnMut() -> anyhow::Result<Part>>,
    describe: fn(&Part) -> String,
    optional: bool,
    part: Option<Part>,
    gauge: Gauge,
    wait: Duration,
    retry_at: Duration,
    working_since: Option<Duration>,
    /// What has been logged since the part was last steady, so that one which fails over and over says each thing once.
    logged: Vec<String>,
}

impl<Part> Supervisor<Part> {
    pub fn new(name: &'static str, gauge: Gauge, open: impl FnMut() -> anyhow::Result<Part> + 'static) -> Self {
        let (open, retry_at, logged) = (Box::new(open), Duration::ZERO, Vec::new());
        let describe = |_: &Part| "ready".to_owned();
        Supervisor {
            name,
            open,
            describe,
            optional: false,
            part: None,
            gauge,
            wait: FIRST_WAIT,
            retry_at,
            working_since: None,
            logged,
        }
    }

    /// Has the log say this of the part when it starts to work.
    pub fn describing(mut self, describe: fn(&Part) -> String) -> Self {
        self.describe = describe;
        self
    }

    /// If `optional`, having no such device is neither a trouble nor worth a line in the log.
    pub fn optional(mut self, optional: bool) -> Self {
        self.optional = optional;
        self
    }

    /// Whether the part is open. If it is not, [`Supervisor::work`] returns at once.
    pub fn is_open(&self) -> bool {
        self.part.is_some()
    }

    /// Runs `job` on the part, opening it first if that is due. A job gives `None` while it has nothing to show yet.
    pub fn work<T>(&mut self, now: Duration, job: impl FnOnce(&mut Part) -> anyhow::Result<Option<T>>) -> Option<T> {
        if !self.is_open() && now < self.retry_at {
            return None;
        }
        let outcome = shielded(self.name, || {
            let part = match &mut self.part {
                Some(open) => open,
                closed => closed.insert((self.open)()?),
            };
            job(part)
        });
        match outcome {
            Ok(done) => done.inspect(|_| self.succeed(now)),
            Err(error) => {
                self.fail(now, &error);
                None
            }
        }
    }

    fn succeed(&mut self, now: Duration) {
        if self.working_since.is_none() {
            self.gauge.set(Health::Working);
            let about = self.part.as_ref().map(self.describe);
            self.log(log::Level::Info, about.unwrap_or_default());
        }
        if now.saturating_sub(*self.working_since.get_or_insert(now)) >= STEADY_TIME {
            self.wait = FIRST_WAIT;
            self.logged.clear();
        }
    }

    fn fail(&mut self, now: Duration, error: &anyhow::Error) {
        self.close();
        let text = format!("{error:#}");
        let (level, health) = match (error.is::<Absent>(), self.optional) {
            (true, true) => (log::Level::Debug, Health::Starting),
            (true, false) => (log::Level::Info, Health::Absent(text.clone())),
            (false, _) => (log::Level::Warn, Health::Faulty(text.clone())),
        };
        self.log(level, text);
        self.gauge.set(health);
        self.retry_at = now + self.wait;
        self.wait = (self.wait * 2).min(LONGEST_WAIT);
        self.working_since = None;
    }

    fn close(&mut self) {
        let part = self.part.take();
        let dropped = shielded(self.name, || {
            drop(part);
            Ok(())
        });
        if let Err(error) = dropped {
            self.log(log::Level::Warn, error.to_string());
        }
    }

    fn log(&mut self, level: log::Level, text: String) {
        const MOST_REMEMBERED: usize = 16;
        if !self.logged.contains(&text) && self.logged.len() < MOST_REMEMBERED {
            log::log!(level, "{}: {text}", self.name);
            self.logged.push(text);
        }
    }
}

impl<Part> Drop for Supervisor<Part> {
    fn drop(&mut self) {
        self.close();
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::Cell, rc::Rc};

    use super::*;

    const fn at(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    #[test]
    fn a_missing_part_is_retried_ever_more_slowly_logged_once_and_found_when_it_comes() {
        let (gauge, tries) = (Gauge::default(), Rc::new(Cell::new(0)));
        let mut camera = Supervisor::new("camera", gauge.clone(), {
            let tries = tries.clone();
            move || match tries.replace(tries.get() + 1) {
                ..5 => Err(Absent("No camera".to_owned()).into()),
                _ => Ok(()),
            }
        });
        let mut tried_at = Vec::new();
        for now in (0..=11_500).step_by(100) {
            let before = tries.get();
            camera.work(at(now), |()| Ok(None::<()>));
            tried_at.extend((tries.get() > before).then_some(now));
        }
        assert_eq!(tried_at, [0, 500, 1500, 3500, 7500, 11_500]);
        assert_eq!(gauge.read(), Health::Absent("No camera".to_owned()), "opening is not yet working");
        assert_eq!(camera.work(at(11_600), |()| Ok(Some(7))), Some(7));
        assert_eq!(gauge.read(), Health::Working);
        assert_eq!(camera.logged, ["No camera", "ready"]);

        camera.work(at(11_600) + STEADY_TIME, |()| Ok(Some(())));
        camera.work(at(20_000), |()| Err::<Option<()>, _>(anyhow::anyhow!("Unplugged")));
        assert_eq!((camera.retry_at, &camera.logged[..]), (at(20_500), &["Unplugged".to_owned()][..]));
    }

    #[test]
    fn an_optional_part_may_be_absent_but_not_faulty() {
        let trouble = |fault: fn() -> anyhow::Error| {
            let gauge = Gauge::default();
            Supervisor::new("button", gauge.clone(), move || Err(fault()))
                .optional(true)
                .work(at(0), |()| Ok(Some(())));
            gauge.read().trouble()
        };
        assert_eq!(trouble(|| Absent("No header".to_owned()).into()), None);
        assert_eq!(trouble(|| anyhow::anyhow!("Busy")), Some("Busy".to_owned()));
    }

    #[test]
    fn a_panic_in_opening_working_or_dropping_restarts_the_part() {
        struct Brittle;
        impl Drop for Brittle {
            fn drop(&mut self) {
                panic!("in dropping");
            }
        }
        let (gauge, mut first) = (Gauge::default(), true);
        let mut part = Supervisor::new("camera", gauge.clone(), move || {
            assert!(!std::mem::take(&mut first), "in opening");
            Ok(Brittle)
        });
        let trouble = || gauge.read().trouble().unwrap();
        assert_eq!(part.work(at(0), |_| Ok(Some(()))), None);
        assert!(trouble().starts_with("The code for the camera crashed: in opening at supervisor.rs:"));
        assert_eq!(part.work::<()>(at(500), |_| panic!("in working")), None);
        assert!(trouble().contains("in working") && part.logged[1].contains("in dropping"));
        assert_eq!(part.work(at(1500), |_| Ok(Some(()))), Some(()));
    }
}
