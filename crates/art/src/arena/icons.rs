//! Small signs for gauges, menus and the map, 13 pixels square with their outline.

use spell::{Effect, Element, Shield};
use ui::{Canvas, palette::*};

use super::sheets::ICONS;

/// A small sign, in the order of the sheet.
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
    StrongHit,
    Steal,
    BrokenHeart,
    Button,
    Home,
    Guest,
    Card,
}

impl Icon {
    /// The icon's picture.
    pub fn sprite(self) -> &'static Canvas {
        ICONS.cell(self as usize, 0)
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

    /// A sign for each thing that a spell does, with its amount if it has one.
    pub fn of_effect(effect: Effect) -> Vec<(Icon, Option<i32>)> {
        let counted = |icon, amount: i32| (amount > 0).then_some((icon, Some(amount)));
        let signs = [
            counted(if effect.strong { Icon::StrongHit } else { Icon::Sword }, effect.damage),
            effect.shield.map(|shield| (Icon::of_shield(shield), None)),
            counted(if effect.steal { Icon::Steal } else { Icon::Heart }, effect.heal),
            counted(Icon::Armour, effect.armour),
            counted(Icon::BrokenHeart, effect.blood),
        ];
        signs.into_iter().flatten().collect()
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
