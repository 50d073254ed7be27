//! For build scripts: checks the PNG sheets in `assets/` against the palette and packs them for `ui::Sheet`.
//!
//! So a bad picture stops the build and never the game, and how an editor saved a file makes no difference to the
//! program.
//!
//! This library is internal: any release may change it.

mod pack;
mod palette;
mod picture;
#[cfg(test)]
mod tests;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use palette::Palette;

/// Which pixels a sheet may have, besides the palette's ordinary colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// No others.
    Opaque,
    /// See-through ones.
    Sprite,
    /// See-through ones, and team colours.
    Team,
}

/// How a sheet, or each sheet in a folder, is cut up.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    path: &'static str,
    kind: Kind,
    cell: (usize, usize),
    grid: (usize, usize),
}

impl Layout {
    /// `cell` is width and height in pixels, and `grid` is columns and rows.
    pub const fn new(path: &'static str, kind: Kind, cell: (usize, usize), grid: (usize, usize)) -> Layout {
        Layout { path, kind, cell, grid }
    }
}

/// Packs sheets from `assets/FOLDER`, and declares them in `$OUT_DIR/FOLDER.rs`.
///
/// `some-name.png` becomes `static SOME_NAME: Sheet`. A folder becomes a module of these, in which `ids()` lists the
/// files' names and `named(id)` finds one.
pub fn build(folder: &str, layouts: &[Layout]) -> Result<()> {
    let (palette, out) = (Palette::open(&watched("palette.gpl")?)?, out_dir()?);
    let (source, packed) = (watched(folder)?, out.join(folder));
    let code = layouts.iter().map(|layout| declare(&source, layout, &palette, &packed));
    Ok(fs::write(packed.with_extension("rs"), code.collect::<Result<String>>()?)?)
}

/// Writes the red, green and blue of each of the palette's ordinary colours to `$OUT_DIR/palette.rgb`.
pub fn build_palette() -> Result<()> {
    let palette = Palette::open(&watched("palette.gpl")?)?;
    Ok(fs::write(out_dir()?.join("palette.rgb"), palette.ordinary().as_flattened())?)
}

/// A path in `assets/`, a change to which makes Cargo run the build script again.
fn watched(name: &str) -> Result<PathBuf> {
    let path = format!("../../assets/{name}");
    println!("cargo::rerun-if-changed={path}");
    fs::canonicalize(&path).with_context(|| format!("cannot find assets/{name}"))
}

fn out_dir() -> Result<PathBuf> {
    Ok(env::var_os("OUT_DIR").context("this is not a build script")?.into())
}

/// Packs the sheets of one layout into `out`, and returns the Rust that declares them.
fn declare(source: &Path, layout: &Layout, palette: &Palette, out: &Path) -> Result<String> {
    let sheet = |file: &Path, out: &Path| {
        declare_sheet(file, layout, palette, out).with_context(|| format!("cannot use {}", file.display()))
    };
    let path = source.join(layout.path);
    if is_png(&path) {
        return sheet(&path, out);
    }
    let entries = fs::read_dir(&path).with_context(|| format!("cannot list {}", path.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| is_png(file));
    files.sort();
    let sheets = files.iter().map(|file| sheet(file, &out.join(layout.path))).collect::<Result<String>>()?;
    let ids: Vec<_> = files.iter().map(|file| id(file)).collect();
    let arms: String = ids.iter().map(|id| format!("{id:?} => Some(&{}), ", static_name(id))).collect();
    Ok(format!(
        "pub mod {} {{ use super::Sheet;\n{sheets}\
         #[allow(dead_code)] pub const fn ids() -> &'static [&'static str] {{ &{ids:?} }}\n\
         #[allow(dead_code)] pub fn named(id: &str) -> Option<&'static Sheet> {{ match id {{ {arms}_ => None }} }} }}\n",
        id(&path)
    ))
}

fn declare_sheet(file: &Path, layout: &Layout, palette: &Palette, out: &Path) -> Result<String> {
    let id = id(file);
    let plain = |sign: char| matches!(sign, 'a'..='z' | '0'..='9' | '-' | '_');
    ensure!(
        id.starts_with(|first: char| first.is_ascii_lowercase()) && id.chars().all(plain),
        "its name is its id, which starts with a small letter and has only a-z, 0-9, - and _"
    );
    let packed = pack::pack(&picture::decode(&fs::read(file)?, layout, palette)?, layout);
    let stored = out.join(&id);
    fs::create_dir_all(out)?;
    fs::write(&stored, packed.bytes)?;
    Ok(format!(
        "pub static {}: Sheet = Sheet::new({:?}, {}, &{:?}, include_bytes!({stored:?}));\n",
        static_name(&id),
        layout.cell,
        layout.grid.0,
        packed.cells
    ))
}

/// An editor's own files, and hidden ones, may lie beside the sheets.
fn is_png(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) && !id(file).starts_with('.')
}

fn id(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn static_name(id: &str) -> String {
    id.to_uppercase().replace('-', "_")
}
