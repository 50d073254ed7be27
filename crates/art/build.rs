//! Packs the sheets. `assets/README.md` says what is in each cell.

use sheets::{Kind::*, Layout};

const SCREEN: (usize, usize) = (480, 270);
const ONE: (usize, usize) = (1, 1);

const ARENA: &[Layout] = &[
    Layout::new("backdrops", Opaque, SCREEN, ONE),
    Layout::new("figures", Sprite, (240, 152), (9, 4)),
    Layout::new("icons.png", Sprite, (13, 13), (33, 1)),
    Layout::new("items.png", Sprite, (22, 22), (6, 3)),
    Layout::new("logo.png", Sprite, (264, 60), ONE),
    Layout::new("parchment.png", Sprite, (482, 272), ONE),
    Layout::new("effects/armour.png", Sprite, (48, 48), (4, 1)),
    Layout::new("effects/bat.png", Sprite, (60, 48), (2, 1)),
    Layout::new("effects/blade.png", Sprite, (60, 60), (4, 1)),
    Layout::new("effects/brick.png", Sprite, (16, 12), ONE),
    Layout::new("effects/broken-heart.png", Sprite, (32, 28), (2, 1)),
    Layout::new("effects/cross.png", Sprite, (14, 14), ONE),
    Layout::new("effects/particles.png", Sprite, (8, 8), (4, 1)),
    Layout::new("effects/ram.png", Sprite, (64, 56), (2, 1)),
    Layout::new("effects/rock.png", Sprite, (36, 36), ONE),
    Layout::new("effects/shields.png", Sprite, (32, 72), (2, 3)),
    Layout::new("effects/winged-heart.png", Sprite, (72, 36), ONE),
];

const CAMPAIGN: &[Layout] = &[
    Layout::new("backdrops", Opaque, SCREEN, ONE),
    Layout::new("fighters", Team, (180, 124), (52, 6)),
    Layout::new("portraits", Sprite, (64, 72), ONE),
    Layout::new("badges.png", Sprite, (13, 13), (7, 1)),
    Layout::new("bases.png", Sprite, (24, 26), (4, 1)),
    Layout::new("cursor.png", Sprite, (32, 32), (2, 1)),
    Layout::new("icons.png", Sprite, (13, 13), (7, 1)),
    Layout::new("missiles.png", Sprite, (72, 72), (28, 5)),
    Layout::new("ranges.png", Sprite, (24, 24), (8, 4)),
    Layout::new("sites.png", Sprite, (24, 24), (4, 1)),
    Layout::new("units.png", Team, (24, 26), (8, 13)),
    Layout::new("terrain/buildings.png", Sprite, (32, 32), (5, 1)),
    Layout::new("terrain/flagstones.png", Opaque, (12, 12), (9, 1)),
    Layout::new("terrain/grass.png", Opaque, (5, 3), (16, 2)),
    Layout::new("terrain/masonry.png", Sprite, (24, 24), (3, 1)),
    Layout::new("terrain/mountains.png", Sprite, (32, 32), (4, 3)),
    Layout::new("terrain/ripples.png", Opaque, (9, 2), (4, 2)),
    Layout::new("terrain/road.png", Opaque, (2, 2), (16, 1)),
    Layout::new("terrain/sand.png", Opaque, (13, 4), (16, 1)),
    Layout::new("terrain/trees.png", Sprite, (16, 16), (2, 1)),
];

const MENUS: &[Layout] = &[
    Layout::new("pictures.png", Sprite, (32, 32), (13, 4)),
    Layout::new("small.png", Sprite, (13, 13), (9, 1)),
    Layout::new("languages.png", Sprite, (32, 32), (3, 1)),
    Layout::new("hands.png", Sprite, (40, 56), (2, 1)),
];

fn main() -> anyhow::Result<()> {
    sheets::build("arena", ARENA)?;
    sheets::build("menus", MENUS)?;
    sheets::build("campaign", CAMPAIGN)
}
