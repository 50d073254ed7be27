use std::{fs, path::PathBuf};

use simulated::{HeldCard, Studio};
use spell::Spell;
use tempfile::TempDir;
use vision::{Levels, PixelFormat, Reader, Reading};

use super::*;
use crate::devices::camera::module::{Launcher, Module};

fn launch(config: CameraConfig, subdevices: PathBuf, variables: &[(&str, &str)]) -> Feed {
    let variables: Vec<_> = variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
    let program = Box::new(move || {
        let mut program = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stand-in/rpicam-vid"));
        program.envs(variables.clone());
        program
    });
    Feed::new(Module::start(Launcher { program, subdevices, config }).unwrap())
}

fn stand_in(size: (u32, u32), variables: &[(&str, &str)]) -> Feed {
    launch(CameraConfig { size, ..CameraConfig::default() }, "/nowhere".into(), variables)
}

/// A machine's sub-devices, and the file in which the stand-in says how it has set the camera up.
struct Pi(TempDir);

impl Pi {
    fn new() -> Pi {
        let pi = Pi(tempfile::tempdir().unwrap());
        pi.load_driver(0, "csi2");
        pi
    }

    fn load_driver(&self, number: u32, name: &str) {
        let node = self.0.path().join(format!("v4l-subdev{number}"));
        fs::create_dir(&node).unwrap();
        fs::write(node.join("name"), format!("{name} 10-001a\n")).unwrap();
    }

    fn start(&self, config: CameraConfig, sensor: &str) -> Feed {
        let state = self.0.path().join("state").display().to_string();
        launch(config, self.0.path().to_owned(), &[("SENSOR", sensor), ("STATE", &state), ("FRAMES", "100")])
    }

    fn state(&self, mut feed: Feed) -> String {
        next(&mut feed).unwrap();
        fs::read_to_string(self.0.path().join("state")).unwrap()
    }
}

#[test]
fn a_module_s_rows_line_up_however_they_are_padded() {
    for (asked, given) in [((640, 480), (640, 480)), ((800, 600), (896, 672)), ((320, 241), (384, 290))] {
        for align in ["64", "128"] {
            let mut feed = stand_in(asked, &[("ALIGN", align), ("FRAMES", "100 200")]);
            for grey in [0o100, 0o200] {
                let frame = next(&mut feed).unwrap();
                assert_eq!((frame.width(), frame.height()), given);
                for y in 0..given.1 {
                    assert_eq!([frame.rgb(0, y), frame.rgb(given.0 - 1, y)], [[0; 3], [grey; 3]]);
                }
            }
        }
    }
}

#[test]
fn a_module_that_stalls_misses_its_deadline() {
    let mut feed = stand_in((640, 480), &[("FRAMES", "100"), ("THEN", "stall")]);
    next(&mut feed).unwrap();
    assert!(feed.frame(FRAME_DEADLINE / 2).unwrap().is_none());
    assert!(feed.frame(FRAME_DEADLINE).unwrap_err().to_string().contains("sends no pictures"));

    let mut feed = stand_in((640, 480), &[("THEN", "stall")]);
    assert!(feed.frame(Duration::ZERO).is_ok() && feed.frame(FRAME_DEADLINE).is_ok());
    assert!(feed.frame(FIRST_FRAME_DEADLINE).is_err());
}

#[test]
fn a_module_that_dies_says_why_and_gives_no_half_frame() {
    let fault = |then| next(&mut stand_in((640, 480), &[("THEN", then)])).unwrap_err();
    assert_eq!(fault("die").to_string(), "rpicam-vid has stopped: failed to start camera");
    assert_eq!(fault("silently").to_string(), "rpicam-vid has stopped: exit status: 255");
    assert!(fault("busy").to_string().starts_with("Another program"));
    assert!(fault("absent").is::<Absent>());
}

#[test]
fn a_busy_usb_camera_is_not_hidden_by_the_search_for_a_module() {
    let fault = |module| {
        Feed::instead_of(anyhow::anyhow!("Busy"), module).and_then(|mut feed| next(&mut feed)).unwrap_err().to_string()
    };
    assert_eq!(fault(Ok(stand_in((640, 480), &[("THEN", "absent")]))), "Busy");
    // With its own PATH the program is started by fork, which reports a missing one under qemu-user too.
    let program = Box::new(|| {
        let mut missing = Command::new("rpicam-vid");
        missing.env("PATH", "/nowhere");
        missing
    });
    let launcher = Launcher { program, subdevices: "/nowhere".into(), config: CameraConfig::default() };
    assert_eq!(fault(Module::start(launcher).map(Feed::new)), "Busy");
    assert!(fault(Ok(stand_in((640, 480), &[("THEN", "die")]))).starts_with("rpicam-vid has stopped"));
}

#[test]
fn well_lit_paper_from_a_module_is_not_taken_to_have_clipped() {
    let folder = tempfile::tempdir().unwrap();
    let film = folder.path().join("film.yuv");
    for card in [HeldCard::blank(), HeldCard::new(Spell::BOLT), HeldCard::new(Spell::HAVEN)] {
        // A lamp's pool of light, exposed as a camera aims to: the brightest paper is nearly white, and none has clipped.
        let shot = Studio::new(640, 480, 1).with_format(PixelFormat::Grey).shoot(&[card]);
        let lit = |x: usize, y: usize| {
            let from_middle = (x as f32 - 320.0).hypot(y as f32 - 240.0) / (120.0 * card.height);
            f32::from(shot.rgb(x, y)[0]) * (1.0 - 0.2 * from_middle.min(1.0).powi(2))
        };
        let light: Vec<f32> = (0..640 * 480).map(|at| lit(at % 640, at / 640)).collect();
        let mut middle: Vec<f32> = (220..260).flat_map(|y| light[y * 640 + 300..][..40].to_vec()).collect();
        middle.sort_by(f32::total_cmp);
        let paper = middle[middle.len() * 9 / 10];
        let luma = light.iter().map(|light| (light * 245.0 / paper) as u8);
        fs::write(&film, luma.chain([128; 640 * 240]).collect::<Vec<u8>>()).unwrap();

        let frame = next(&mut stand_in((640, 480), &[("FILM", film.to_str().unwrap())])).unwrap();
        let Reading { cards, blanks, hint, .. } = Reader::default().read(&frame);
        let seen: Vec<_> = cards.iter().map(|card| Some(card.spell)).chain(blanks.iter().map(|_| None)).collect();
        assert_eq!((seen, hint), (vec![card.spell], None));
        assert_eq!(frame.levels(), Levels::Full);
    }
}

#[test]
fn each_module_sees_its_whole_view_at_any_size() {
    for sensor in ["ov5647", "imx219", "imx708_wide", "imx477"] {
        let pi = Pi::new();
        pi.load_driver(2, sensor);
        for size in [(640, 480), (1280, 720)] {
            let state = pi.state(pi.start(CameraConfig { size, ..CameraConfig::default() }, sensor));
            assert!(state.contains("view=whole"), "{sensor} at {size:?}: {state}");
        }
    }
}

#[test]
fn a_sensor_whose_driver_loads_late_still_gets_its_mode_and_focus() {
    let pi = Pi::new();
    assert!(pi.state(pi.start(CameraConfig::default(), "imx708")).contains("view=cropped lens=hunting"));
    let feed = pi.start(CameraConfig::default(), "imx708");
    pi.load_driver(2, "imx708");
    assert!(pi.state(feed).contains("view=whole lens=3 "));
}

#[test]
fn a_module_indoors_exposes_for_one_whole_flicker() {
    for (flicker_hertz, microseconds) in [(None, 10_000), (Some(50), 10_000), (Some(60), 8333)] {
        let pi = Pi::new();
        let state = pi.state(pi.start(CameraConfig { flicker_hertz, ..CameraConfig::default() }, "ov5647"));
        assert!(state.contains(&format!("shutter={microseconds}\n")), "{flicker_hertz:?}: {state}");
    }
}
