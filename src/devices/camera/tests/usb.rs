use std::{cell::Cell, collections::BTreeMap, fs, io};

use v4l::{
    buffer::{Flags, Metadata},
    v4l_sys::v4l2_pix_format,
};
use vision::Levels;

use super::*;
use crate::devices::camera::{
    coding::Coding,
    driver::{Driver, LeakedIfStuck, blank_format},
    nodes::VideoNode,
    usb::{self, StreamMode, Usb},
};

const CAPTURE: u32 = 0x0420_0001;

#[test]
fn cameras_are_picked_out_of_a_pi_s_nodes() {
    let node = |(path, driver, capabilities, codings): (&str, &str, u32, &[Coding])| VideoNode {
        path: path.into(),
        driver: driver.to_owned(),
        model: String::new(),
        capabilities,
        codings: codings.to_vec(),
    };
    let yuyv = &[Coding::YUYV][..];
    let found = [
        ("camera port", "unicam", CAPTURE, yuyv),
        ("Pi 5 camera port", "rp1-cfe", CAPTURE, yuyv),
        ("image processor", "bcm2835-isp", CAPTURE, yuyv),
        ("Pi 5 image processor", "pispbe", CAPTURE, yuyv),
        ("a later model's port", "new", CAPTURE | 0x2000_0000, yuyv),
        ("converter", "new", CAPTURE | 0x8000, yuyv),
        ("metadata", "uvcvideo", 0x04a0_0000, &[]),
        ("H.264 only", "uvcvideo", CAPTURE, &[]),
        ("infrared", "uvcvideo", CAPTURE, &[Coding::GREY]),
        ("virtual", "vivid", CAPTURE, yuyv),
        ("webcam", "uvcvideo", CAPTURE, &[Coding::MJPEG]),
    ];
    let ranked: Vec<_> = nodes::rank(found.map(node).to_vec()).into_iter().map(|node| node.path).collect();
    assert_eq!(ranked, ["webcam", "virtual", "infrared"].map(Path::new));
    assert_eq!(nodes::text(b"Cam\xc3\0\0junk"), "Cam\u{fffd}");
}

#[test]
fn a_missing_camera_or_a_node_that_is_none_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("video0");
    assert!(nodes::named(&path).unwrap_err().to_string().starts_with("Cannot find the camera /"));
    fs::write(&path, "").unwrap();
    assert!(nodes::named(&path).unwrap_err().to_string().starts_with("Cannot use the camera /"));
    assert!(usb::first(nodes::cameras(folder.path()), &CameraConfig::default()).err().unwrap().is::<Absent>());
}

#[test]
fn a_raw_format_is_preferred_unless_it_is_slow() {
    let chosen = |raw_rate, jpeg_rate| {
        let mut set = None;
        let mode = usb::negotiate(&[Coding::YUYV, Coding::MJPEG], |coding| {
            let rate = if coding == Coding::YUYV { raw_rate } else { jpeg_rate };
            set = Some(StreamMode { coding, width: 352, height: 288, stride: 768, levels: Levels::Limited, rate });
            Ok(set)
        });
        assert_eq!(mode.ok(), set, "the camera is left in the chosen mode");
        set.unwrap().coding
    };
    assert_eq!(chosen(Some(30), Some(30)), Coding::YUYV);
    assert_eq!(chosen(None, None), Coding::YUYV);
    assert_eq!(chosen(Some(10), Some(30)), Coding::MJPEG);
    assert_eq!(chosen(Some(15), Some(15)), Coding::YUYV);
    assert!(usb::negotiate(&[Coding::YUYV], |_| Ok(None)).is_err());
}

#[test]
fn a_buffer_is_read_at_the_driver_s_stride_and_dropped_if_damaged() {
    let about = |bytesused: usize, flags| Metadata { bytesused: bytesused as u32, flags, ..Metadata::default() };
    let mode = StreamMode { coding: Coding::GREY, width: 2, height: 2, stride: 3, levels: Levels::Full, rate: None };
    let buffer = [1, 2, 0, 3, 4, 0, 9, 9];
    assert_eq!(mode.frame(&buffer, &about(6, Flags::DONE)).unwrap().rgb(1, 1), [4; 3]);
    for damaged in [about(6, Flags::ERROR), about(4, Flags::DONE), about(0, Flags::DONE), about(9, Flags::DONE)] {
        assert_eq!(mode.frame(&buffer, &damaged), None);
    }

    let (mode, jpeg) = (StreamMode { coding: Coding::MJPEG, ..mode }, jpeg());
    assert_eq!(mode.frame(&jpeg, &about(jpeg.len(), Flags::DONE)).unwrap().width(), 64);
    assert_eq!(mode.frame(&jpeg, &about(jpeg.len() - 200, Flags::DONE)), None);
}

fn jpeg() -> Vec<u8> {
    let mut jpeg = io::Cursor::new(Vec::new());
    let picture = image::RgbImage::from_fn(64, 48, |x, y| [(x * y) as u8; 3].into());
    picture.write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    jpeg.into_inner()
}

/// What the cable does to raw frames. JPEG always gets through.
#[derive(Clone, Copy, Debug, Default)]
enum Cable {
    #[default]
    Good,
    /// Only one in so many is whole, and the driver drops the others itself.
    Drops(u32),
    /// The same, but it hands them over with the error flag.
    Damages(u32),
    /// Nothing arrives after so many.
    Chokes(u32),
    /// The reader is away once, for a hundred frames.
    ReaderStalls,
    NoBandwidth,
}

/// A webcam behind `uvcvideo`, in a dim room whose lamp flickers. Its numbers are from linux/videodev2.h and
/// linux/v4l2-controls.h, and are written out so that they check the ones that the game takes from the `v4l` crate.
#[derive(Default)]
struct Webcam {
    cable: Cable,
    mains_hertz: u32,
    /// Its colour space and quantization.
    colours: (u32, u32),
    raw: bool,
    controls: BTreeMap<u32, u32>,
    waits: u32,
    buffer: (Vec<u8>, Metadata),
}

impl Webcam {
    const PAPER: u8 = 235;
    const BANDED: u8 = 100;

    fn start(self, flicker_hertz: Option<u32>) -> Feed {
        let (path, driver, model) = ("/dev/video0".into(), "uvcvideo".into(), "Webcam".into());
        let node = VideoNode { path, driver, model, capabilities: CAPTURE, codings: vec![Coding::YUYV, Coding::MJPEG] };
        Feed::new(Usb::start(self, &node, &CameraConfig { flicker_hertz, ..CameraConfig::default() }).unwrap())
    }
}

impl Driver for Webcam {
    fn set_format(&mut self, wanted: v4l2_pix_format) -> io::Result<(v4l2_pix_format, Option<u32>)> {
        let (pixelformat, (colorspace, quantization)) = (wanted.pixelformat, self.colours);
        self.raw = pixelformat.to_le_bytes() == *b"YUYV";
        let size = v4l2_pix_format { width: 2, height: 1, bytesperline: 4, ..blank_format() };
        Ok((v4l2_pix_format { pixelformat, colorspace, quantization, ..size }, Some(30)))
    }

    fn set_control(&mut self, id: u32, value: u32) -> io::Result<()> {
        self.controls.insert(id, value);
        Ok(())
    }

    fn prepare(&mut self, _: Duration) -> io::Result<()> {
        Ok(())
    }

    fn next(&mut self) -> io::Result<Option<(&[u8], &Metadata)>> {
        self.waits += 1;
        let (last, cable) = (self.buffer.1.sequence, if self.raw { self.cable } else { Cable::Good });
        // With exposure priority on, as many cameras start, it takes longer over each frame.
        if self.controls.get(&0x009a_0903) != Some(&0) && self.waits.is_multiple_of(2) {
            return Ok(None);
        }
        let (sequence, flags) = match cable {
            Cable::Drops(one_in) => (last + one_in, Flags::DONE),
            Cable::Damages(one_in) if !last.is_multiple_of(one_in) => (last + 1, Flags::ERROR),
            Cable::Chokes(0) => return Err(io::ErrorKind::TimedOut.into()),
            Cable::Chokes(after) if last >= after => return Ok(None),
            Cable::ReaderStalls if last == 20 => (last + 100, Flags::DONE),
            Cable::NoBandwidth => return Err(io::Error::from_raw_os_error(libc::ENOSPC)),
            _ => (last + 1, Flags::DONE),
        };
        let filtered_hertz = [0, 50, 60][self.controls.get(&0x0098_0918).map_or(0, |&choice| choice as usize)];
        let bytes = match (self.raw, filtered_hertz == self.mains_hertz) {
            (true, steady) => vec![Webcam::PAPER, 128, if steady { Webcam::PAPER } else { Webcam::BANDED }, 128],
            (false, _) => jpeg(),
        };
        self.buffer.1 = Metadata { bytesused: bytes.len() as u32, flags, sequence, ..Metadata::default() };
        self.buffer.0 = bytes;
        Ok(Some((&self.buffer.0, &self.buffer.1)))
    }
}

#[test]
fn a_webcam_in_dim_flickering_light_keeps_its_rate_and_shows_no_bands() {
    for (mains_hertz, set, steady) in [(50, 50, true), (60, 60, true), (60, 50, false)] {
        let mut feed = Webcam { mains_hertz, ..Webcam::default() }.start(Some(set));
        for _ in 0..4 {
            let frame = feed.frame(Duration::ZERO).unwrap().expect("a frame at every wait");
            assert_eq!(frame.rgb(0, 0) == frame.rgb(1, 0), steady);
        }
    }
}

#[test]
fn a_webcam_s_white_is_where_its_driver_says() {
    let (srgb, jpeg, [default, full, limited]) = (8, 7, [0, 1, 2]);
    for (colours, paper) in
        [((srgb, default), 255), ((srgb, full), 235), ((jpeg, default), 235), ((jpeg, limited), 255)]
    {
        let frame = next(&mut Webcam { colours, ..Webcam::default() }.start(None)).unwrap();
        assert_eq!(frame.rgb(0, 0), [paper; 3], "{colours:?}");
    }
}

#[test]
fn a_raw_format_is_given_up_only_if_it_does_not_get_through() {
    use Cable::*;
    let bad = [Drops(2), Drops(30), Damages(2), Damages(1000), Chokes(0), Chokes(5), NoBandwidth];
    for (cable, coding) in bad.map(|cable| (cable, "MJPG")).into_iter().chain([(Good, "YUYV"), (ReaderStalls, "YUYV")])
    {
        let (mut feed, mut now) = (Webcam { cable, ..Webcam::default() }.start(None), Duration::ZERO);
        let mut wait = || {
            let frame = feed.frame(now).unwrap_or_else(|error| panic!("{cable:?}: {error}"));
            now += Duration::from_millis(if matches!(cable, Chokes(_)) { WAIT_MILLISECONDS.into() } else { 33 });
            frame.is_some()
        };
        let arrived: Vec<bool> = (0..150).map(|_| wait()).collect();
        assert!(arrived[90..].iter().all(|&arrived| arrived), "{cable:?}");
        assert!(feed.name().ends_with(coding), "{cable:?}: {}", feed.name());
    }
}

#[test]
fn a_stream_is_dropped_only_if_that_cannot_panic() {
    struct Fake<'a>(Option<i32>, &'a Cell<bool>);
    impl v4l::io::traits::Stream for Fake<'_> {
        type Item = [u8];
        fn start(&mut self) -> io::Result<()> {
            Ok(())
        }
        fn stop(&mut self) -> io::Result<()> {
            self.0.map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(code)))
        }
    }
    impl Drop for Fake<'_> {
        fn drop(&mut self) {
            self.1.set(true);
        }
    }
    for (error, expected) in [(None, true), (Some(libc::ENODEV), true), (Some(libc::EIO), false)] {
        let dropped = Cell::new(false);
        drop(LeakedIfStuck(Some(Fake(error, &dropped))));
        assert_eq!(dropped.get(), expected);
    }
}
