//! Small signs for gauges, menus and the map, 13 pixels square with their outline.

use std::sync::LazyLock;

use spell::{Element, Shield};
use ui::{Canvas, palette::*};

/// A small sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Heart,
    Mana,
    Armour,
    Shield,
    ShieldReflecting,
    ShieldStrong,
    Sword,
    Hourglass,
    Star,
    Skull,
    Crown,
    Campfire,
    Anvil,
    Chest,
    Lock,
    Rest,
    Camera,
    Book,
    Cog,
    Trophy,
    Banner,
    Map,
    Fire,
    Water,
    Earth,
    Air,
}

/// Each icon's rows. Digits are shades of its first ramp, `a` to `e` of its second, `w` is white and `k` black.
#[rustfmt::skip]
const ART: [(Icon, Ramp, Ramp, &str); 26] = [
    (Icon::Heart, RED, RED, "
        ........... .333...332. 3w433.33222 34332322221 33222222221 32222222221
        .222222221. ..2222211.. ...22211... ....211.... .....1....."),
    (Icon::Mana, BLUE, TEAL, "
        .....4..... ....4w3.... ...4w433... ..4w44333.. .444443332. 44444w22222
        .333332221. ..3333221.. ...33321... ....321.... .....2....."),
    (Icon::Armour, GREY, GOLD, "
        .44.....33. 4w44...3332 44444d33322 33444d33222 ..4w4d332.. ..444d332..
        ..444d332.. ...44d32... ...ddccb... ..4433322.. ..3333222.."),
    (Icon::Shield, BLUE, GREY, "
        .....w..... .wwweeeeed. .w3333222d. .w333w222d. .e33www22d. .e333w222d.
        .e3333222d. ..e33322d.. ..e33322d.. ...ee3dd... .....d....."),
    (Icon::ShieldReflecting, PINK, BLUE, "
        .....4..... ....444.... ...44e33... ..44eew33.. .44eewwe33. 44eewwedd22
        .33wwedd22. ..33edd22.. ...33d22... ....322.... .....2....."),
    (Icon::ShieldStrong, GOLD, RED, "
        44..444..32 44..433..32 44443333332 43333333322 43332d23322 4333dcc3322
        43332b23322 43333333322 42222222221 43332333222 32221222111"),
    (Icon::Sword, GREY, GOLD, "
        ........ww4 .......ww43 ......ww43. .....ww43.. .d..ww43... .ddww43....
        ..dd43..... ...dcc..... ..bb.cc.... dbb........ cc........."),
    (Icon::Hourglass, GOLD, BLUE, "
        .333332222. ..eeeeeed.. ..e44333d.. ...e433d... ....e3d.... .....3.....
        ....e3d.... ...ee3ed... ..ee433ed.. ..4443332.. .333332222."),
    (Icon::Star, GOLD, GOLD, "
        .....4..... ....443.... ....4w3.... 44444w33332 .444433332. ..4333332..
        ...33333... ..3333332.. ..332.222.. .332...222. .2.......2."),
    (Icon::Skull, STONE, RED, "
        ...44444... .4www44443. 4ww44444443 44444444433 4kkk444kkk3 4kdk444kdk3
        4kkk4k4kkk3 .444kkk433. ..4444433.. ..4k4k4k3.. ..3k3k3k3.."),
    (Icon::Crown, GOLD, RED, "
        ........... .....w..... w....4....3 4...443...2 44..433..32 44344333332
        43333333322 43c33d33c22 43333c33322 32222222211 ..........."),
    (Icon::Campfire, ORANGE, BROWN, "
        .....2..... ....22..... ....232.2.. ..2.23322.. ..2233332.. ..2334432..
        ..234w432.. ...34w43... ddc.343.cdd .ccddcddcb. ddcb...bccb"),
    (Icon::Anvil, GREY, GOLD, "
        ...d...d... .....e..... ........... 4wwww444444 .3433333332 ...3333322.
        ....3322... ....3322... ...333222.. ..43333222. ..22222111."),
    (Icon::Chest, BROWN, GOLD, "
        ........... ..d44443c.. .4d33333c2. 43d33333c22 33d22222c21 dddcceccccb
        11c11dk11b1 32d22dc2c21 32d22222c21 32d22222c21 ddccccccbbb"),
    (Icon::Lock, GOLD, GREY, "
        ....eed.... ...e...d... ..e.....d.. ..e.....d.. .444443332. .433333322.
        .4333k3322. .433kkk322. .4333k3322. .4333k3322. .322222211."),
    (Icon::Rest, BLUE, BLUE, "
        ......wwwww .........4. ........4.. .......4... wwwww.44444 ...44......
        ..44....... .44........ 44......... 433333..... ..........."),
    (Icon::Camera, GREY, BLUE, "
        ........... ...4443.... .w.4333.... 44443333332 4333kkk3w32 433kedck332
        433kdcbk332 433kcbbk322 4333kkk3322 32222222221 ..........."),
    (Icon::Book, STONE, RED, "
        ........... .www4.4ww4. cwwww3w444b cw22w3w224b cwwww3w444b cw22w3w224b
        cwwww3w444b cw44434443b ccccc3ccbbb ....cbb.... ..........."),
    (Icon::Cog, GREY, GREY, "
        ....444.... .44.443.33. .444433333. ..4433333.. 4443...3322 4433...3322
        4333...3222 ..3333322.. .333332222. .33.322.22. ....222...."),
    (Icon::Trophy, GOLD, BROWN, "
        ..4444332.. 444w4333222 4.4w43332.2 4.4443332.2 .344333322. ...43332...
        ....332.... .....3..... ....332.... ..ddddccc.. ..cccccbb.."),
    (Icon::Banner, RED, GOLD, "
        e.......... d3333...... d333332222. d33ee222222 d32ed22221. d22222221..
        d222221111. d....111111 c.......... c.......... b.........."),
    (Icon::Map, STONE, RED, "
        ........... 44...ww4... 44443ww4433 44443wc4c33 44443w4c433 44413wc4c33
        44443144433 41413ww4433 44443ww4433 ..443...433 ..........."),
    (Icon::Fire, RED, GOLD, "
        .....3..... ....33..... ....332..3. .3.3322.32. .333222222. 3322d222221
        322ddd2d221 322ddedd221 22ddewed211 .22deeed11. ..22ddd11.."),
    (Icon::Water, BLUE, BLUE, "
        .....4..... .....4..... ....433.... ...44333... ..4433332.. .4w3333332.
        .4w3333322. .4w3333322. .333333222. ..3332221.. ...22211..."),
    (Icon::Earth, GREEN, BROWN, "
        .......4443 ....4444333 ..444333132 .4433331322 .4333313222 .433313222.
        .333132222. .33132222.. ..122221... .d.111..... d.........."),
    (Icon::Air, PURPLE, PURPLE, "
        ...44444... .444333443. .43.....332 43..4443.32 43.43..3.32 43.43.33.32
        43.33....32 43..333332. .43..2222.. .333....... ...33332..."),
];

impl Icon {
    /// The icon's picture.
    pub fn sprite(self) -> &'static Canvas {
        static SPRITES: LazyLock<[Canvas; ART.len()]> = LazyLock::new(|| {
            ART.map(|(_, first, second, art)| {
                let shades = first.into_iter().chain(second).chain([WHITE, BLACK]);
                Canvas::from_ascii(art, &"01234abcdewk".chars().zip(shades).collect::<Vec<_>>()).outlined(BLACK)
            })
        });
        &SPRITES[self as usize]
    }

    /// The sign of an element: a flame, a drop, a leaf or a swirl.
    pub fn of_element(element: Element) -> Icon {
        match element {
            Element::Fire => Icon::Fire,
            Element::Water => Icon::Water,
            Element::Earth => Icon::Earth,
            Element::Air => Icon::Air,
        }
    }

    /// The sign of a shield, which has the shape of the shield on stage.
    pub fn of_shield(shield: Shield) -> Icon {
        match shield {
            Shield::Normal => Icon::Shield,
            Shield::Reflecting => Icon::ShieldReflecting,
            Shield::Strong => Icon::ShieldStrong,
        }
    }
}

/// The colours of an element, which match its ink.
pub fn element_ramp(element: Element) -> Ramp {
    match element {
        Element::Fire => RED,
        Element::Water => BLUE,
        Element::Earth => GREEN,
        Element::Air => PURPLE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_has_its_own_row_and_the_same_size() {
        for (row, (icon, .., art)) in ART.into_iter().enumerate() {
            assert_eq!(icon as usize, row);
            assert_eq!(art.split_whitespace().map(str::len).collect::<Vec<_>>(), [11; 11], "{icon:?}");
            assert!(ART[..row].iter().all(|(other, ..)| other.sprite() != icon.sprite()), "{icon:?}");
        }
    }
}
