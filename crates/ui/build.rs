//! Packs the palette and the card signs. `assets/README.md` describes them.

use sheets::{Kind::Sprite, Layout};

fn main() -> anyhow::Result<()> {
    sheets::build_palette()?;
    sheets::build(
        "cards",
        &[Layout::new("small.png", Sprite, (21, 27), (12, 1)), Layout::new("large.png", Sprite, (33, 45), (12, 1))],
    )
}
