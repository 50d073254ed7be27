//! The pictures that a campaign's folder brings. The rules only carry them.

/// What a picture is wanted for, which decides its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PictureUse {
    Portrait,
    Sprite,
}

/// One file, as the campaign names it. Whoever reads the folder fills in its pixels.
#[derive(Clone, Debug, Default)]
pub struct OwnPicture {
    pub file: String,
    pub width: i32,
    /// Places in the screen's palette, row by row.
    pub pixels: Vec<u8>,
}
