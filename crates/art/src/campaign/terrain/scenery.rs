//! What stands up from the map: trees, mountains and buildings. They may lean a little into the next tile.

use std::sync::LazyLock;

use rules::campaign::Terrain;
use ui::{Canvas, palette::*};

use super::{Ground, Patch, TILE};
use crate::campaign::ink::{bumps, scatter, sprite};

const OAK: &str = "
    ....llkk....
    ..llLllkkk..
    .lLLllklkkj.
    .lllklkkkkj.
    llllkkkkjkjj
    lklkklkkkjjj
    kkkkllkkjjjj
    kkjkkkkjjjJj
    .jkkjkjjjJj.
    ..jjjjjJJj..
    .....nm.....
    ....nnmm....";

const PINE: &str = "
    .....l.....
    ....lkj....
    ....lkj....
    ...llkjj...
    ..llkkkjj..
    ...kjjjJ...
    ..llkkjjj..
    .llkkkkjjj.
    ..kjkjjjJ..
    .llkkkjjjj.
    llkkkkkjjjj
    .jjkjjjjJJ.
    .....m.....
    ....nmm....";

const VILLAGE: &str = "
    ...............WV.....
    ....QQQQQQQQQQQVvq....
    ...QPPQQQQQQQQQVvqe...
    ...QqqQqqQqqQqqqqqe...
    ..QQQQQQQQQQQQQqqqee..
    ..QqQqqQqqQqqQqqeqee..
    .QQQQQQQQQQQQQqqqqqee.
    .qqqeqqeqqeqqeqqeqeee.
    eeeeeeeeeeeeeeeeeeeeee
    ..nVVVVVVVVVVVVVVVVm..
    ..nWWWWWnnnnnnWWWWVm..
    ..nWnnnWn[[[[nWnnnVm..
    ..nW***Wn[]][nW***Vm..
    ..nW***Wn[]][nW***Vm..
    ..nWkQkWn[]][nWkQkVm..
    ..nWWWWWn[]][nWWWWVm..
    ..vVvVvVn[]][nvVvvuu..
    ........VWWWWV........";

const SHOP: &str = "
    ........GGGGGg........
    ....3333GmmmwG3332....
    ...34433GmmwmG33322...
    ...32232GowmmG23222...
    ..333333GoommG333221..
    ..323223gggggg232221..
    .33333333333333322221.
    .11111111111111111111.
    .wwRRwwRRwwRRwwRRwwRr.
    wwwRRwwRRwwRRwwRRwwRRr
    dd.rrddrrddrrddrrdd.rr
    ..nMMMMMMMMMMMMMMMMm..
    ..nMMdMMdMMMMMMMQMMm..
    ..nMMdMMdMMcdcMqQqMm..
    ..nMGGGGGGMc3cMqqqMm..
    ..pppppppppppppppppo..
    ..ononononononononnm..
    ..nnnnnnnnnnnnnnnnmm..";

const FORT: &str = "
    ..........oGGG........
    ..........oGGGGg......
    ..........oggg........
    ..........n...........
    ....WW.WW.WW.WW.VV....
    ....WWvWWvWWvWVvVv....
    ....WuuuuuuuuuuuuV....
    ....WWuWWuWWuWVuVv....
    ....WWWWWWWWWVVVVv....
    .....vvvvvvvvvuuu.....
    .....WWVWWVVVVVvv.....
    .p.p.WWUWVVVVUVvv.p.o.
    pononWVUVVvVVUvvvonono
    pononWWVVVVVVVVvvononn
    pononWVVWUUUUVvvvononn
    mmmmmVWVUMMMMUVvvmmmmm
    pononWVVUMnnMUvvuononn
    pononVVvUMnnMUVvuononn
    ononmvVvUMnnMUvuunnmnm";

const CASTLE: &str = "
    .............32.............
    ............3432............
    ...........344322...........
    ..........33333221..........
    ...........aYwYGa...........
    ...........aGYGRa...........
    ...3......dddddccb......3...
    ..342......wwWWVv......342..
    ..3422.....wWUUVv.....3432..
    .343221....wWUUVv....343221.
    3333221.WW.wWWWVv.VV.3333221
    .vvvvu..WWvwWWWVvvVV..vvvvu.
    .wWWVv.WWWWWWWWWWWWVV.wWWVv.
    .wWUVvuvvvvvvvvvvvvvvuwWUVv.
    .wWUVvWWuWWuWWWuWWuWWuwWUVv.
    .wWWVvWWWWWWWGGWWWWWWVwWWVv.
    .wWWVvV33VVVGYgGVVV33vwWWVv.
    .WVWVvW33WWWVggVWWW32VWVWVv.
    .wWWvvWG3WWVUUUUVWWG2VwWWvv.
    .wWUVvW33WVUMMMMUVW32VwWUVv.
    .wWUVvW32WVUnonnUVW22VwWUVv.
    .wWWVvW2WWVUnonnUVWW2VwWWVv.
    .WVWVvWWVWVUnonGUVWVWVWVWVv.
    .wWVVvVWWVVUnonnUVVWVvwWVVv.
    VVVvvuvvvvvUnonnUvvvvuVVvvvu
    ..........WWWWWWVV..........";

/// How many mountains of each kind there are to choose from.
const SHAPES: usize = 4;

struct Sprites {
    trees: [Canvas; 2],
    hills: [Canvas; SHAPES],
    mesas: [Canvas; SHAPES],
    peaks: [Canvas; SHAPES],
    /// Open, then shut.
    village: [Canvas; 2],
    shop: Canvas,
    fort: Canvas,
    castle: Canvas,
}

static SPRITES: LazyLock<Sprites> = LazyLock::new(|| {
    let building = |art: &str| sprite(art).outlined(BROWN[0]);
    let village = |[frame, door, window]: [&str; 3]| {
        building(&VILLAGE.replace('[', frame).replace(']', door).replace('*', window))
    };
    let mut shut = village(["m", "o", "a"]);
    shut.recolor(shut.area(), |color| if RED.contains(&color) { color.tinted(STONE) } else { color });
    let range = |height, ramp, snow| std::array::from_fn(|shape| mountain(shape as i32, height, ramp, snow));
    Sprites {
        trees: [OAK, PINE].map(|art| sprite(art).outlined(GREEN[0])),
        hills: range(20, BROWN, false),
        mesas: range(20, [SKIN[0], SKIN[0], SKIN[1], SKIN[2], SKIN[3]], false),
        peaks: range(28, GREY, true),
        village: [village(["R", "Y", "G"]), shut],
        shop: building(SHOP),
        fort: building(FORT),
        castle: building(CASTLE),
    }
});

fn mountain(shape: i32, height: i32, ramp: Ramp, snow: bool) -> Canvas {
    const HALF_WIDTH: i32 = 15;
    let height = height + shape % 3;
    let crag = |y: i32, line: i32| bumps(y, shape * 40 + line * 8, 4);
    let down = |y: i32| (y as f32 + 1.0) / height as f32;
    let inside = |x: i32, y: i32| {
        let side = (x - HALF_WIDTH) as f32;
        y >= 0 && side.abs() < down(y).powf(0.85) * (HALF_WIDTH as f32 + crag(y, side.signum() as i32) * 2.5)
    };
    Canvas::from_fn(2 * HALF_WIDTH + 1, height, |x, y| {
        let side = (x - HALF_WIDTH) as f32;
        let foot = height as f32 - 1.0 - side * side / 55.0 + bumps(x, shape * 9, 2);
        if !inside(x, y) || y as f32 > foot {
            return CLEAR;
        }
        let lit = side < down(y) * (crag(y, 2) * 5.0 + 2.0);
        let gully = bumps((side / (down(y) + 0.35) * 1.5) as i32 + shape * 31, y / 2, 4) > 0.3 && y > 4;
        let snowy = snow && (y as f32) < 11.0 + bumps(x, shape, 2) * 3.0;
        match (lit, snowy) {
            _ if !(inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1)) => ramp[usize::from(lit)],
            (true, true) => WHITE,
            (false, true) => BLUE[4],
            (true, false) => ramp[if gully || snow { 3 } else { 4 } - usize::from(gully && snow)],
            (false, false) => ramp[2 - usize::from(gully != snow)],
        }
    })
}

/// Draws everything that reaches into this tile, from the back to the front.
pub fn draw(tile: &mut Canvas, patch: &Patch) {
    let mut standing: Vec<_> = (-1..=1).flat_map(|dy| (-1..=1).flat_map(move |dx| pieces(patch, dx, dy))).collect();
    standing.sort_by_key(|&(_, x, y)| (y, x));
    for (piece, x, y) in standing {
        tile.blit(piece, x - piece.width() / 2, y - piece.height());
    }
}

/// What stands on one of the nine tiles, each with the middle of its foot.
fn pieces(patch: &Patch, dx: i32, dy: i32) -> Vec<(&'static Canvas, i32, i32)> {
    let sprites = &*SPRITES;
    let terrain = patch.terrain(dx, dy);
    let luck = |salt: i32| scatter((patch.place.0 + dx) * 8 + salt, patch.place.1 + dy);
    let high = |terrain| matches!(terrain, Terrain::Mountain | Terrain::Peak);
    let joins = |other| other == terrain || (high(other) && high(terrain));
    let (joins_right, joins_below) =
        (dx < 1 && joins(patch.terrain(dx + 1, dy)), dy < 1 && joins(patch.terrain(dx, dy + 1)));
    // Some spots are used only to close the gap to a like neighbour.
    let plant = |kinds: &'static [Canvas], spots: &[(i32, i32, bool)]| {
        let used = (0..).zip(spots).filter(|(_, spot)| spot.2);
        used.map(|(salt, &(x, y, _))| (&kinds[luck(salt) as usize % kinds.len()], x + luck(salt + 4) % 3 - 1, y))
            .collect()
    };
    let range = [(12, 24, true), (24, 19, joins_right), (9, 35, joins_below)];
    let pieces = match terrain {
        Terrain::Forest => {
            plant(&sprites.trees, &[(12, 14, true), (6, 23, true), (18, 24, true), (24, 14, joins_right)])
        }
        Terrain::Mountain if patch.ground(dx, dy) == Ground::Sand => plant(&sprites.mesas, &range),
        Terrain::Mountain => plant(&sprites.hills, &range),
        Terrain::Peak => plant(&sprites.peaks, &range[..2]),
        Terrain::Village if (dx, dy) == (0, 0) => vec![(&sprites.village[usize::from(patch.shut)], 12, 22)],
        Terrain::Shop => vec![(&sprites.shop, 12, 22)],
        Terrain::Fort => vec![(&sprites.fort, 12, 23)],
        Terrain::Castle => vec![(&sprites.castle, 12, 24)],
        _ => Vec::new(),
    };
    pieces.into_iter().map(|(piece, x, y)| (piece, dx * TILE + x, dy * TILE + y)).collect()
}
