use png::{BitDepth, ColorType, Encoder};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::*;

const PALETTE: &str =
    "GIMP Palette\nName: Test\n# A note\n0 0 0\tClear\n9 9 9\tInk\n200 0 0\tRed\n0 0 200\tTeam cloth\n";
const SPRITE: Layout = Layout::new("dots.png", Kind::Sprite, (2, 1), (1, 2));
const INK: [u8; 4] = [9, 9, 9, 255];
const RED: [u8; 4] = [200, 0, 0, 255];
const HOLE: [u8; 4] = [0; 4];

fn palette() -> Palette {
    Palette::parse(PALETTE).unwrap()
}

/// A picture two pixels square.
fn png(color: ColorType, depth: BitDepth, samples: &[u8], colours: Option<(&[u8], &[u8])>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 2, 2);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if let Some((rgb, alpha)) = colours {
        encoder.set_palette(rgb);
        encoder.set_trns(alpha);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

fn rgba(pixels: [[u8; 4]; 4]) -> Vec<u8> {
    png(ColorType::Rgba, BitDepth::Eight, pixels.as_flattened(), None)
}

fn decoded(file: &[u8]) -> Vec<u8> {
    picture::decode(file, &SPRITE, &palette()).unwrap()
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let pixels = [HOLE, INK, RED, INK];
    let wide: Vec<u8> = pixels.as_flattened().iter().flat_map(|&part| [part; 2]).collect();
    let reordered = Some((&[200, 0, 0, 77, 77, 77, 9, 9, 9, 1, 2, 3][..], &[255, 0][..]));
    for file in [
        rgba(pixels),
        rgba([[255, 0, 255, 0], INK, RED, INK]),
        png(ColorType::Rgba, BitDepth::Sixteen, &wide, None),
        png(ColorType::Indexed, BitDepth::Eight, &[1, 2, 0, 2], reordered),
        png(ColorType::Indexed, BitDepth::Two, &[0b0110_0000, 0b0010_0000], reordered),
    ] {
        assert_eq!(decoded(&file), [0, 1, 2, 1]);
    }
    let without_alpha = [9, 9, 9, 200, 0, 0, 9, 9, 9, 9, 9, 9];
    assert_eq!(decoded(&png(ColorType::Rgb, BitDepth::Eight, &without_alpha, None)), [1, 2, 1, 1]);
    assert_eq!(decoded(&png(ColorType::Grayscale, BitDepth::Eight, &[9; 4], None)), [1; 4]);
}

/// What becomes of a folder `faces` that holds these files.
fn declared(files: &[(&str, Vec<u8>)], layout: Layout) -> Result<String, String> {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("faces")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(root.path().join("faces").join(name), bytes).unwrap());
    let layout = Layout { path: "faces", ..layout };
    declare(root.path(), &layout, &palette(), &root.path().join("out")).map_err(|error| format!("{error:#}"))
}

#[test]
fn a_bad_pixel_is_named_with_its_file() {
    for (pixel, kind, reason) in [
        ([201, 0, 0, 255], Kind::Sprite, "#c90000 is not in palette.gpl, where the nearest is #c80000"),
        ([200, 0, 0, 128], Kind::Sprite, "it is partly see-through"),
        ([0, 0, 0, 255], Kind::Sprite, "#000000 stands for see-through"),
        ([0, 0, 200, 255], Kind::Sprite, "it has a team colour"),
        (HOLE, Kind::Opaque, "it is see-through"),
    ] {
        let error = declared(&[("wren.png", rgba([INK, INK, pixel, RED]))], Layout { kind, ..SPRITE }).unwrap_err();
        assert!(error.contains(&format!("wren.png: pixel 0, 1: {reason}")), "{error}");
    }
}

#[test]
fn a_bad_file_is_named_with_the_cause() {
    let good = rgba([INK; 4]);
    for (name, bytes, layout, reason) in [
        ("wren.png", good[..good.len() - 20].to_vec(), SPRITE, "it is not a whole PNG file"),
        ("wren.png", b"GIF89a".to_vec(), SPRITE, "it is not a whole PNG file"),
        ("wren.png", good.clone(), Layout { grid: (3, 2), ..SPRITE }, "it is 2 x 2 pixels, not 6 x 2"),
        ("wren copy.png", good.clone(), SPRITE, "its name is its id"),
    ] {
        let error = declared(&[(name, bytes)], layout).unwrap_err();
        assert!(error.contains(&format!("{name}: {reason}")), "{error}");
    }
}

#[test]
fn a_folder_offers_its_sheets_and_nothing_else() {
    let good = || rgba([INK; 4]);
    let files = [("old-tom.PNG", good()), ("ann.png", good()), ("ann.xcf", vec![1]), ("._ann.png", vec![1])];
    let code = declared(&files, SPRITE).unwrap();
    assert!(code.contains(r#"&["ann", "old-tom"]"#) && code.contains("static OLD_TOM"), "{code}");
}

#[test]
fn a_palette_saved_on_windows_reads_the_same() {
    let saved = Palette::parse(&format!("\u{feff}{}", PALETTE.replace('\n', "\r\n"))).unwrap();
    assert_eq!(saved.ordinary(), [[0, 0, 0], [9, 9, 9], [200, 0, 0]]);
    assert_eq!(saved.index([0, 0, 200]).unwrap(), 3);
}

#[test]
fn a_bad_palette_line_is_named() {
    for (line, reason) in [
        ("1 2 256 Team", "a colour is three numbers"),
        ("9 9 9 Team", "#090909 is in the palette twice"),
        ("1 2 3 Late", "only team colours may follow"),
    ] {
        let error = format!("{:#}", Palette::parse(&format!("{PALETTE}{line}")).unwrap_err());
        assert!(error.starts_with(&format!("line 8: {reason}")), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn packing_loses_no_pixel(indices in vec(prop_oneof![5 => Just(0), 1 => 1..3u8], 9 * 8)) {
        let packed = pack::pack(&indices, &Layout { cell: (3, 4), grid: (3, 2), ..SPRITE });
        let mut unpacked = vec![0; indices.len()];
        for (cell, [left, top, width, height, start]) in packed.cells.into_iter().enumerate() {
            let pixels = miniz_oxide::inflate::decompress_to_vec(&packed.bytes[start..]).unwrap();
            prop_assert_eq!(pixels.len(), width * height);
            for (at, index) in pixels.into_iter().enumerate() {
                unpacked[(cell / 3 * 4 + top + at / width) * 9 + cell % 3 * 3 + left + at % width] = index;
            }
        }
        prop_assert_eq!(unpacked, indices);
    }
}
