//! The cards that stand for somebody or something: backs, players, the key, monsters, heroes and orders.

use art::{
    arena::Icon,
    campaign::{self, Colours, TILE},
    menus::Picture,
};
use deck::{Drawing, Rgb, Text, WHITE, polygon, polyline, rounded_box};
use rules::campaign::{Campaign, HERO_NUMBERS, Order, Unit};
use spell::{
    emblems::{BACK, KEY, MONSTER, PLAYERS},
    layout::{MARKER_ORIGINS, NUMBER_ORIGINS, WINDOW},
};
use ui::{Canvas, Font, palette};
use words::t;

use crate::{
    PrintOptions,
    frame::{self, MIDDLE, OPENING},
    paint::{Brush, CREAM, GOLD, NAVY, PENCIL, disc, grown, rectangle, tint, turned},
    pictures::{icon, illustration, pixels},
};

/// Neighbours on a sheet differ.
const COLOURS: [Rgb; 8] = [
    [70, 130, 235],
    [235, 80, 85],
    [50, 175, 105],
    [245, 150, 40],
    [155, 95, 220],
    [30, 175, 190],
    [240, 110, 175],
    [170, 125, 80],
];

fn emblem(number: u8, picture: &Drawing, frame: Rgb, rim: Rgb) -> Drawing {
    let mut card = frame::framed(picture, frame, rim);
    // A side that is darker than the window's rim would pass for a spell's element edge.
    for (from, to) in [(OPENING[0] - 1.0, WINDOW[0]), (WINDOW[2], OPENING[2] + 1.0)] {
        card.fill(rectangle([from, OPENING[1] - 0.4, to, OPENING[3] + 0.4]), frame);
    }
    frame::clear_for_markers(&mut card, &[&MARKER_ORIGINS[..], &NUMBER_ORIGINS].concat());
    card.put(&deck::emblem_face(number), [0.0; 2], 1.0);
    card
}

/// The back of a spell card. It is pale, so that it does not show through, and has no line along the cut, which would
/// betray a printer that is out.
pub fn back(options: &PrintOptions) -> Drawing {
    let colour = if options.plain { WHITE } else { options.deck.colour() };
    let mut picture = illustration(options.deck.id(), options.plain);
    let rim = if options.plain { PENCIL } else { tint(options.deck.deep_colour(), 0.3) };
    picture.title(&t!("print-name"), 9.0, 44.0, [MIDDLE, 62.0], rim);
    emblem(BACK, &picture, colour, colour)
}

/// The grown-up's key and a card for each player. The key comes first, so that one sheet does for most families.
pub fn players() -> Vec<Drawing> {
    [key()].into_iter().chain(PLAYERS.map(player)).collect()
}

/// The card of the kit that bears this number, if there is one.
pub fn with_number(number: u8, options: &PrintOptions) -> Option<Drawing> {
    match number {
        BACK => Some(back(options)),
        KEY => Some(key()),
        MONSTER => Some(monster()),
        _ if PLAYERS.contains(&number) => Some(player(number)),
        _ => match options.campaign.heroes().find(|&(own, _)| own == number) {
            Some((_, unit)) => Some(hero(options.campaign, number, unit)),
            None => Order::ALL.into_iter().find(|it| it.number() == number).map(order),
        },
    }
}

/// A card for people's own games: an empty window, with its number in the frame at each side.
pub fn numbered(number: u8) -> Drawing {
    let colour = COLOURS[usize::from(number) % COLOURS.len()];
    let mut card = emblem(number, &Drawing::default(), tint(colour, 0.55), tint(colour, 0.3));
    for x in [3.7, 2.0 * MIDDLE - 3.7] {
        [23.0, 65.0].into_iter().for_each(|y| card.label(&number.to_string(), 4.2, 4.0, [x, y], NAVY));
    }
    card
}

fn key() -> Drawing {
    captioned(KEY, illustration("key", false), &t!("card-key"), [190, 140, 20])
}

/// The box photographs the window, so all hints stay in the frame.
fn player(number: u8) -> Drawing {
    let index = usize::from(number - PLAYERS.start());
    let colour = COLOURS[index % COLOURS.len()];
    let mut card = emblem(number, &Drawing::default(), tint(colour, 0.55), tint(colour, 0.3));
    let badge = [Icon::Star, Icon::Heart, Icon::Crown, Icon::Trophy][(index + index / COLOURS.len()) % 4];
    let name_line = OPENING[3] - 11.0;
    for (quarters, x) in [(3, 3.9), (1, 2.0 * MIDDLE - 3.9)] {
        icon(&mut card, badge, [x, 22.4], 3.6);
        // The box calls this card "Player 1", and so on.
        card.label(&(index + 1).to_string(), 3.8, 3.6, [x, 27.0], NAVY);
        for (words, y, room) in [(t!("card-my-face"), 44.0, 16.0), (t!("card-my-name"), name_line + 5.2, 10.5)] {
            let mut hint = Drawing::default();
            hint.label(&words, 2.8, room, [0.0; 2], NAVY);
            card.add(&hint, turned(quarters, [x, y]));
        }
        card.put(&smile(), [x, 34.0], 1.0);
    }
    card.dashed(&polyline(&[[WINDOW[0], name_line], [WINDOW[2], name_line]]), 0.25, tint(colour, 0.7));
    card
}

/// Its frame is bare paper, on which the box measures the light, so that a drawing keeps its colours.
pub fn monster() -> Drawing {
    let colour = COLOURS[2];
    let mut card = emblem(MONSTER, &Drawing::default(), WHITE, tint(colour, 0.3));
    card.dashed(&rounded_box(grown(WINDOW, 0.2), 1.0), 0.25, tint(colour, 0.5));
    for (quarters, x) in [(3, 3.6), (1, 2.0 * MIDDLE - 3.6)] {
        let mut hint = Drawing::default();
        hint.label(&t!("card-my-monster"), 2.8, 17.0, [0.0; 2], NAVY);
        card.add(&hint, turned(quarters, [x, 51.0]));
        card.put(&pixels(Picture::Workshop.sprite()), [x, 30.0], 0.12);
    }
    card
}

fn smile() -> Drawing {
    let mut face = Drawing::default();
    face.outlined(disc([0.0; 2], 1.6), CREAM, NAVY, 0.22);
    [-0.6, 0.6].into_iter().for_each(|x| face.fill(disc([x, -0.35], 0.22), NAVY));
    face.pen(polyline(&[[-0.75, 0.45], [-0.3, 0.85], [0.3, 0.85], [0.75, 0.45]]), 0.22, NAVY);
    face
}

/// A card for each of the campaign's heroes, and for each order.
pub fn heroes(campaign: &Campaign) -> Vec<Drawing> {
    let heroes = campaign.heroes().map(|(number, unit)| hero(campaign, number, unit));
    heroes.chain(Order::ALL.map(order)).collect()
}

fn order(order: Order) -> Drawing {
    let (name, words) = match order {
        Order::Follow => ("follow", t!("card-order-follow")),
        Order::Hold => ("hold", t!("card-order-hold")),
    };
    captioned(order.number(), illustration(name, false), &words, [96, 104, 150])
}

fn hero(campaign: &Campaign, number: u8, unit: &Unit) -> Drawing {
    let colour = COLOURS[usize::from(number - HERO_NUMBERS.start()) % COLOURS.len()];
    let mut picture = sunburst(colour);
    let mut sprite = Canvas::new(TILE, TILE + 2);
    campaign::draw_unit(&mut sprite, 0, 2, story::costume(campaign, unit), Colours::Player, false, false, 0.0);
    match campaign.portrait(unit).and_then(|id| story::portrait(campaign, id)) {
        Some(portrait) => {
            picture.put(&pixels(&portrait), [MIDDLE - 3.0, 40.4], 0.56);
            // As they look on the map.
            picture.outlined(disc([50.0, 50.6], 6.2), CREAM, colour, 0.6);
            picture.put(&pixels(&sprite), [50.0, 50.2], 9.5 / TILE as f32);
        }
        None => picture.put(&pixels(&sprite), [MIDDLE, 40.0], 32.0 / TILE as f32),
    }
    captioned(number, picture, campaign.name(unit), colour)
}

fn sunburst(colour: Rgb) -> Drawing {
    let (mut rays, mut picture) = (Drawing::default(), Drawing::default());
    for (from, to) in [(-25.0, -17.0), (-9.5, -3.0), (3.0, 9.5), (17.0, 25.0)] {
        rays.fill(polygon(&[[0.0, 0.0], [from, -26.5], [to, -26.5]]), tint(colour, 0.84));
    }
    picture.fill(rectangle(grown(OPENING, 1.0)), tint(colour, 0.68));
    (0..4).for_each(|quarters| picture.add(&rays, turned(quarters, [MIDDLE, 44.0])));
    picture
}

/// A picture with a ribbon along its foot.
fn captioned(number: u8, mut picture: Drawing, words: &str, colour: Rgb) -> Drawing {
    let deep = colour.map(|level| (f32::from(level) * 0.72) as u8);
    picture.outlined(rounded_box([7.5, 58.4, 55.5, 66.6], 2.6), deep, GOLD, 0.6);
    if Text::new(words, 1.0).missing_letters().next().is_none() {
        picture.label(words, 6.2, 44.0, [MIDDLE, 62.3], WHITE);
    } else {
        // An author may name a hero in any letters that the screen has, and it has more than the printed typefaces.
        let mut name = Canvas::new(Font::Body.width(words) + 1, 17);
        name.text(words, 0, 4, Font::Body.pen(palette::WHITE).flat());
        picture.put(&pixels(&name), [MIDDLE, 62.4], (44.0 / name.width() as f32).min(0.5));
    }
    emblem(number, &picture, tint(colour, 0.4), tint(colour, 0.15))
}
