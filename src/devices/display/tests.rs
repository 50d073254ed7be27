use rand::{RngExt, SeedableRng};
use rules::Dice;
use ui::{
    Color, HEIGHT, Rect, WIDTH,
    palette::{BLACK, GOLD, WHITE},
};

use super::*;

const FORMATS: [Format; 6] = [
    Format::RGB565,
    Format::new(2, [(0, 5), (5, 5), (10, 5)]),
    Format::RGB_BYTES,
    Format::new(3, [(16, 8), (8, 8), (0, 8)]),
    Format::XRGB8888,
    Format { alpha_bits: 0xff, ..Format::new(4, [(8, 8), (16, 8), (24, 8)]) },
];
const UNTOUCHED: u8 = 0xa5;

fn confetti(width: i32, height: i32, dice: &mut Dice) -> Canvas {
    Canvas::from_fn(width, height, |_, _| Color(dice.random()))
}

fn drawn(canvas: &Canvas, layout: Layout, quarter_turns: u8) -> Vec<u8> {
    let mut screen = vec![UNTOUCHED; layout.stride * layout.height];
    Scaler::new((canvas.width(), canvas.height()), layout, quarter_turns).unwrap().draw(canvas, &mut screen);
    screen
}

fn rgb_at(screen: &[u8], Layout { stride, format, .. }: Layout, x: usize, y: usize) -> [f64; 3] {
    let bytes = &screen[y * stride + x * format.bytes..][..format.bytes];
    let pixel = bytes.iter().rev().fold(0, |pixel, &byte| pixel << 8 | u32::from(byte));
    assert_eq!(pixel & format.alpha_bits, format.alpha_bits);
    format.channels.map(|channel| {
        let highest = (1 << channel.length) - 1;
        f64::from(pixel >> channel.offset & highest) * 255.0 / f64::from(highest)
    })
}

#[test]
fn every_format_and_stride_shows_the_average_of_what_lies_under_each_pixel() {
    const SAMPLES: usize = 16;
    let canvas = confetti(16, 9, &mut Dice::seed_from_u64(1));
    for (format, (width, height)) in
        FORMATS.iter().flat_map(|&format| [(16, 9), (27, 15), (43, 24), (107, 60)].map(|size| (format, size)))
    {
        let layout = Layout { width, height, stride: width * format.bytes + 7, format };
        let screen = drawn(&canvas, layout, 0);
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let under = |at: usize, step: usize, source: usize, target: usize| {
                ((2 * (at * SAMPLES + step) + 1) * source / (2 * target * SAMPLES)) as i32
            };
            let samples = (0..SAMPLES * SAMPLES)
                .map(|step| canvas.get(under(x, step % SAMPLES, 16, width), under(y, step / SAMPLES, 9, height)).rgb());
            for (channel, shown) in rgb_at(&screen, layout, x, y).into_iter().enumerate() {
                let exact =
                    samples.clone().map(|rgb| f64::from(rgb[channel])).sum::<f64>() / (SAMPLES * SAMPLES) as f64;
                // Edges are rounded to eighths each way, and a level of five bits is 8.
                let slack = if width == 16 { 4.2 } else { 36.0 };
                assert!((shown - exact).abs() <= slack, "{layout:?} at {x}, {y}: {shown} for {exact}");
            }
        }
        assert!(screen.chunks(layout.stride).all(|row| row.ends_with(&[UNTOUCHED; 7])));
    }
}

#[test]
fn the_picture_is_centred_in_black_with_its_shape_kept_and_flat_colour_stays_flat() {
    let canvas = Canvas::from_fn(WIDTH, HEIGHT, |_, _| GOLD[2]);
    for (width, height, picture) in [
        (480, 320, Rect::new(0, 25, 480, 270)),
        (800, 480, Rect::new(0, 15, 800, 450)),
        (1280, 400, Rect::new(284, 0, 711, 400)),
        (1920, 1080, Rect::new(0, 0, 1920, 1080)),
        (320, 240, Rect::new(0, 30, 320, 180)),
    ] {
        for (x, y, pixel) in screenshot(&canvas, width, height).enumerate_pixels() {
            assert_eq!(pixel.0, if picture.contains(x as i32, y as i32) { GOLD[2].rgb() } else { [0; 3] });
        }
    }
}

#[test]
fn every_stroke_has_the_same_weight_at_an_uneven_scale() {
    let stripes = Canvas::from_fn(WIDTH, HEIGHT, |x, _| if x % 4 == 1 { WHITE } else { BLACK });
    let picture = screenshot(&stripes, 800, 450);
    let [dark, light] = [BLACK, WHITE].map(|color| f64::from(color.rgb()[1]));
    let cover: Vec<f64> = (0..800).map(|x| (f64::from(picture[(x, 7)][1]) - dark) / (light - dark)).collect();
    let weights: Vec<f64> =
        cover.split(|&share| share == 0.0).map(|run| run.iter().sum()).filter(|&sum| sum > 0.0).collect();
    assert_eq!(weights.len(), 120);
    assert!(weights.iter().all(|weight| (weight - 800.0 / 480.0).abs() < 0.1), "{weights:?}");
}

#[test]
fn turns_are_clockwise() {
    let legend = [('a', GOLD[0]), ('b', GOLD[1]), ('c', GOLD[2]), ('d', GOLD[3]), ('.', BLACK)];
    let canvas = Canvas::from_ascii("a.b c.d", &legend);
    for (turns, expected) in [(1, "ca .. db"), (2, "d.c b.a"), (3, "bd .. ac")] {
        let expected = Canvas::from_ascii(expected, &legend).to_image();
        let layout = Layout::packed(expected.width() as usize, expected.height() as usize, Format::RGB_BYTES);
        assert_eq!(drawn(&canvas, layout, turns), expected.into_raw());
    }
}

#[test]
fn drawing_only_what_changed_gives_the_same_screen_as_drawing_it_all() {
    for seed in 0..300 {
        let mut dice = Dice::seed_from_u64(seed);
        let layout = Layout::packed(dice.random_range(1..150), dice.random_range(1..150), FORMATS[seed as usize % 6]);
        let (mut canvas, turns) = (confetti(24, 14, &mut dice), dice.random_range(0..4));
        let mut scaler = Scaler::new((24, 14), layout, turns).unwrap();
        let mut screen = vec![UNTOUCHED; layout.stride * layout.height];
        let mut device = screen.clone();
        for _ in 0..5 {
            let changed = scaler.draw(&canvas, &mut screen);
            device[changed.clone()].copy_from_slice(&screen[changed]);
            assert!(screen == drawn(&canvas, layout, turns) && device == screen, "seed {seed}");
            assert!(scaler.draw(&canvas, &mut screen).is_empty());
            (0..3).for_each(|_| canvas.set(dice.random_range(0..24), dice.random_range(0..14), Color(dice.random())));
        }
    }
}

#[test]
fn rows_that_did_not_change_are_not_written() {
    let (mut canvas, layout) = (Canvas::screen(), Layout::packed(1280, 720, Format::RGB565));
    let mut scaler = Scaler::new((WIDTH, HEIGHT), layout, 0).unwrap();
    let mut screen = vec![0; layout.stride * layout.height];
    scaler.draw(&canvas, &mut screen);
    screen.fill(UNTOUCHED);
    canvas.set(5, 1, WHITE);
    scaler.draw(&canvas, &mut screen);
    let written: Vec<usize> = (0..720).filter(|y| screen[y * layout.stride] != UNTOUCHED).collect();
    assert_eq!(written, [2, 3, 4, 5]);
}

#[test]
fn a_screen_that_cannot_be_drawn_on_is_refused() {
    let refusal = |layout| Scaler::new((WIDTH, HEIGHT), layout, 0).err().unwrap().to_string();
    assert!(refusal(Layout::packed(800, 480, Format::new(1, [(0, 8); 3]))).contains("not 16, 24 or 32 bits"));
    assert!(refusal(Layout::packed(800, 480, Format::new(2, [(0, 8); 3]))).contains("not 16, 24 or 32 bits"));
    assert!(refusal(Layout::packed(0, 0, Format::RGB565)).contains("no pixels"));
    assert!(refusal(Layout { stride: 800, ..Layout::packed(800, 480, Format::RGB565) }).contains("cannot hold"));
}

#[test]
fn a_framebuffer_is_taken_as_it_describes_itself() {
    let field = |offset, length| framebuffer::Bitfield { offset, length, msb_right: 0 };
    let (red, green, blue, transp) = (field(0, 8), field(8, 8), field(16, 8), field(24, 8));
    let (xres, yres, yoffset, bits_per_pixel) = (720, 1280, 1280, 32);
    let about = framebuffer::VarScreeninfo {
        xres,
        yres,
        yoffset,
        bits_per_pixel,
        red,
        green,
        blue,
        transp,
        ..Default::default()
    };
    let format = Format { alpha_bits: 0xff00_0000, ..Format::new(4, [(0, 8), (8, 8), (16, 8)]) };
    let portrait = Layout { width: 720, height: 1280, stride: 3072, format };
    assert_eq!(fbdev::visible(&about, 3072), (portrait, 1280 * 3072));

    let turns =
        |quarter_turns, layout| fbdev::quarter_turns(&ScreenConfig { quarter_turns, ..Default::default() }, layout);
    let landscape = Layout::packed(800, 480, Format::RGB565);
    assert_eq!([turns(None, &portrait), turns(Some(3), &portrait), turns(None, &landscape)], [1, 3, 0]);
}

#[test]
fn a_panel_comes_before_hdmi_and_hdmi_before_the_firmware_s_screen() {
    let best = |names: &[&str]| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("fbcon")).unwrap();
        for (number, name) in names.iter().enumerate() {
            let node = folder.path().join(format!("fb{number}"));
            std::fs::create_dir(&node).unwrap();
            std::fs::write(node.join("name"), format!("{name}\n")).unwrap();
        }
        fbdev::best(folder.path())
    };
    assert_eq!(best(&[]), None);
    assert_eq!(best(&["simple", "vc4drmfb"]), Some("/dev/fb1".into()));
    assert_eq!(best(&["vc4drmfb", "fb_ili9486"]), Some("/dev/fb1".into()));
    assert_eq!(best(&["fb_ili9486", "vc4drmfb"]), Some("/dev/fb0".into()));
}

#[test]
fn a_finger_lands_on_what_is_drawn_under_it_however_the_panel_is_turned() {
    let spot = ui::Rect::new(400, 30, 12, 12);
    let mut canvas = Canvas::screen();
    canvas.fill(canvas.area(), ui::palette::BLACK);
    canvas.fill(spot, ui::palette::WHITE);
    for (width, height, turns) in [(480, 320, 0), (720, 1280, 1), (800, 480, 2), (720, 1280, 3)] {
        let mut scaler = Scaler::new((WIDTH, HEIGHT), Layout::packed(width, height, Format::RGB_BYTES), turns).unwrap();
        let mut screen = image::RgbImage::new(width as u32, height as u32);
        scaler.draw(&canvas, &mut screen);
        let lit: Vec<_> = screen.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] > 240).collect();
        assert!(!lit.is_empty());
        for (x, y, _) in lit {
            let (x, y) = scaler.canvas_point(x as f32 + 0.5, y as f32 + 0.5);
            assert!(spot.contains(x, y), "{turns} turns: {x}, {y}");
        }
    }
}

#[test]
fn on_hdmi_a_crop_of_five_percent_takes_nothing_and_a_panel_has_no_margin() {
    let margin_with = |connected: &[&str]| {
        let folder = tempfile::tempdir().unwrap();
        for name in ["HDMI-A-1", "DSI-1", "SPI-1"] {
            let connector = folder.path().join(format!("device/drm/card1/card1-{name}"));
            std::fs::create_dir_all(&connector).unwrap();
            std::fs::write(
                connector.join("status"),
                if connected.contains(&name) { "connected\n" } else { "disconnected\n" },
            )
            .unwrap();
        }
        fbdev::usual_margin(folder.path())
    };
    assert_eq!([&["DSI-1", "HDMI-A-1"][..], &["SPI-1"], &[]].map(margin_with), [0; 3]);

    let mut canvas = Canvas::screen();
    canvas.fill(canvas.area(), ui::palette::WHITE);
    for (width, height) in [(1280, 720), (1920, 1080), (1366, 768), (720, 576), (1024, 600)] {
        let (layout, mut screen) =
            (Layout::packed(width, height, Format::RGB_BYTES), image::RgbImage::new(width as u32, height as u32));
        Scaler::with_margin((WIDTH, HEIGHT), layout, 0, margin_with(&["HDMI-A-1"])).unwrap().draw(&canvas, &mut screen);
        let lit: Vec<_> = screen.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] > 0).collect();
        let survives = |at: u32, side: usize| (side..19 * side).contains(&(20 * at as usize));
        assert!(lit.iter().all(|&(x, y, _)| survives(x, width) && survives(y, height)), "{width}x{height}");
        assert!(lit.len() * 2 > width * height);
    }
}
