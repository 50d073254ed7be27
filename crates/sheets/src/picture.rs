//! A PNG file as palette indices. Pixels are matched by colour, so the file's own palette, if any, may be in any order.

use std::io::Cursor;

use anyhow::{Context, Result, bail, ensure};
use png::{ColorType, Decoder, Transformations};

use crate::{
    Kind, Layout,
    palette::{CLEAR, Palette},
};

/// The index of every pixel, row by row.
pub fn decode(file: &[u8], layout: &Layout, palette: &Palette) -> Result<Vec<u8>> {
    const DAMAGED: &str = "it is not a whole PNG file";
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let mut reader = decoder.read_info().context(DAMAGED)?;

    let Layout { cell, grid, kind, .. } = *layout;
    let (width, height) = (cell.0 * grid.0, cell.1 * grid.1);
    let found = (reader.info().width as usize, reader.info().height as usize);
    ensure!(
        found == (width, height),
        "it is {} x {} pixels, not {width} x {height} ({} x {} cells of {} x {})",
        found.0,
        found.1,
        grid.0,
        grid.1,
        cell.0,
        cell.1
    );

    let mut samples = vec![0; reader.output_buffer_size().context(DAMAGED)?];
    if reader.next_frame(&mut samples).context(DAMAGED)?.color_type == ColorType::GrayscaleAlpha {
        samples = samples.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    let mut indices = Vec::with_capacity(width * height);
    for run in samples.as_chunks().0.chunk_by(|one, next| one == next) {
        let at = indices.len();
        let index = index_of(run[0], kind, palette).with_context(|| format!("pixel {}, {}", at % width, at / width))?;
        indices.resize(at + run.len(), index);
    }
    Ok(indices)
}

fn index_of([red, green, blue, alpha]: [u8; 4], kind: Kind, palette: &Palette) -> Result<u8> {
    let index = match alpha {
        0 if kind == Kind::Opaque => bail!("it is see-through, and this picture may have no holes"),
        0 => return Ok(CLEAR),
        u8::MAX => palette.index([red, green, blue])?,
        _ => bail!("it is partly see-through; make it opaque, or erase it"),
    };
    let ordinary = usize::from(index) < palette.ordinary().len();
    ensure!(ordinary || kind == Kind::Team, "it has a team colour, and this picture belongs to no team");
    Ok(index)
}
