//! What an item, a hero, a rank or a place does, in pictures, for a player who cannot read.

use art::arena::Icon;
use rules::quest::{
    Node, Rank, Worn,
    book::{Hero, Odds, Perk},
};
use ui::{
    Canvas, Font, Rect,
    palette::{BLACK, GOLD, WHITE},
    widgets,
};

use crate::fight::elements::conqueror;
use Sign::{Amount, Picture, Then};

pub const HEIGHT: i32 = 15;

#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    Picture(Icon),
    Amount(String),
    /// An arrow from a cause to what comes of it.
    Then,
}

/// A row of signs.
#[derive(Debug, PartialEq)]
pub struct Rebus(pub Vec<Sign>);

impl Rebus {
    /// `cause`, an arrow if there is a cause, then `result` and its amount.
    pub fn new(cause: &[Icon], result: &[Icon], amount: String) -> Rebus {
        let arrow = (!cause.is_empty()).then_some(Then);
        let amount = (!amount.is_empty()).then_some(Amount(amount));
        let [cause, result] = [cause, result].map(|icons| icons.iter().copied().map(Picture));
        Rebus(cause.chain(arrow).chain(result).chain(amount).collect())
    }

    pub fn of_item(worn: Worn) -> Rebus {
        use Icon::*;
        let amount = worn.amount();
        let (more, less, percent) = (format!("+{amount}"), format!("-{amount}"), format!("+{amount}%"));
        match worn.item.perk {
            Perk::Plain => Rebus::new(&[Card], &[Sword, Heart, Armour], more),
            Perk::Burn => Rebus::new(&[Fire, Sword], &[Campfire], format!("{amount} x3")),
            Perk::Spring => Rebus::new(&[Water], &[Mana], more),
            Perk::Roots => Rebus::new(&[Earth], &[Armour], more),
            Perk::Pierce => Rebus::new(&[Air], &[StrongHit], more),
            Perk::Frenzy => Rebus::new(&[BrokenHeart], &[Sword], percent),
            Perk::Ambush => Rebus::new(&[Heart], &[Sword], more),
            Perk::Plating => Rebus::new(&[Shield], &[Armour], more),
            Perk::Overflow => Rebus::new(&[Heart], &[Heart, Armour], more),
            Perk::Thorns => Rebus::new(&[Shield], &[Sword], amount.to_string()),
            Perk::Flow => Rebus::new(&[Hourglass], &[Mana], more),
            Perk::Bulwark => Rebus::new(&[Shield], &[ShieldStrong, Mana], amount.to_string()),
            Perk::Thrift => Rebus::new(&[StrongHit, ShieldStrong], &[Mana], less),
            Perk::Haste => Rebus::new(&[Card], &[Rest], less),
            Perk::Revive => Rebus::new(&[Skull], &[Heart], amount.to_string()),
            Perk::Variety => Rebus::new(&[Fire, Water], &[Sword, Heart], more),
            Perk::Drain => Rebus::new(&[Sword], &[Skull, Mana], less),
            Perk::Rhythm => Rebus::new(&[Card, Card, Card], &[Star], percent),
        }
    }

    /// One for each way in which a hero differs from the cards as they are printed.
    pub fn of_hero(hero: &Hero) -> Vec<Rebus> {
        let Hero { damage, heal, armour, rest, .. } = *hero;
        changes([
            (Icon::Sword, damage - 100, "%"),
            (Icon::Heart, heal - 100, "%"),
            (Icon::Armour, armour, ""),
            (Icon::Rest, rest, ""),
        ])
    }

    /// One for each thing that a rank makes harder.
    pub fn of_rank(Odds { health, power, fury, hero_health, rest, .. }: Odds) -> Vec<Rebus> {
        changes([
            (Icon::BrokenHeart, hero_health - 100, "%"),
            (Icon::Heart, health - 100, "%"),
            (Icon::StrongHit, fury - 100, "%"),
            (Icon::Rest, rest, ""),
            (Icon::Sword, power - 100, "%"),
        ])
    }

    /// What a place gives, or the element with which to hit its foe.
    pub fn of_place(node: Node) -> Rebus {
        let (cause, result) = match node {
            Node::Fight { rank: Rank::Elite, .. } => (vec![Icon::Skull], vec![Icon::Chest, Icon::Star]),
            Node::Fight { foe, .. } => {
                (vec![Icon::of_element(conqueror(foe.nature())), Icon::Sword], vec![Icon::of_element(foe.nature())])
            }
            Node::Camp => (vec![Icon::Campfire], vec![Icon::Heart, Icon::Book]),
            Node::Forge => (vec![Icon::Anvil], vec![Icon::Star]),
            Node::Chest => (vec![Icon::Chest], vec![Icon::Sword, Icon::Armour]),
        };
        Rebus::new(&cause, &result, String::new())
    }

    pub fn width(&self) -> i32 {
        4 + self.0.iter().map(Sign::width).sum::<i32>()
    }

    /// Draws it on a dark strip, from the top left of `room`.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let strip = room.head(HEIGHT).left_part(self.width());
        widgets::rounded(canvas, strip, BLACK);
        let mut rest = strip.past(2);
        for sign in &self.0 {
            let (x, y) = (rest.x, rest.centre_y());
            match sign {
                Picture(icon) => canvas.blit(icon.sprite(), x, rest.y + 1),
                Amount(amount) => _ = canvas.write(amount, rest.past(2).below(3), Font::Body.pen(WHITE)),
                Then => canvas.triangle([(x + 3, y - 3), (x + 7, y), (x + 3, y + 3)], GOLD[3]),
            }
            rest = rest.past(sign.width());
        }
    }
}

impl Sign {
    fn width(&self) -> i32 {
        match self {
            Picture(_) => 13,
            Amount(amount) => Font::Body.width(amount) + 3,
            Then => 10,
        }
    }
}

fn changes<const N: usize>(all: [(Icon, i32, &str); N]) -> Vec<Rebus> {
    let changed = all.into_iter().filter(|&(_, change, _)| change != 0);
    changed.map(|(icon, change, unit)| Rebus::new(&[], &[icon], format!("{change:+}{unit}"))).collect()
}
