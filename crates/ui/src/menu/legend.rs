//! The row of pictures that shows, with no words, how a menu is worked.

use spell::Spell;

use super::{CardUse, Menu, cursor::Target, signs};
use crate::{
    Canvas, Color, Font, Rect,
    input::{HOLD_SECONDS, Input},
    palette::{BLACK, GOLD, GREEN, GREY, ORANGE, RED, WHITE},
    text::misfits,
    widgets::{self, SIGN_SIZE},
};

const PAIR_WIDTH: i32 = 36;
const FOOTER_HEIGHT: i32 = 24;

/// What the player does.
#[derive(Clone, Copy)]
enum Gesture {
    Card(Spell),
    Tap,
    Hold,
    /// Nothing: the pair is a stop on the mark's round.
    Stop,
}

/// What comes of it.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Previous,
    Next,
    Pick,
    Back,
}

impl<T> Menu<T> {
    /// Whether its footer shows in pictures how it is worked.
    pub fn has_legend(&self, input: &Input) -> bool {
        !self.legend(input, false).is_empty()
    }

    /// A list is narrow, and its marked row already shows the card that picks it.
    fn legend(&self, input: &Input, is_list: bool) -> Vec<(Gesture, Effect)> {
        let mut pairs = Vec::new();
        if input.has_only_button() {
            pairs.extend([(Gesture::Tap, Effect::Next), (Gesture::Hold, Effect::Pick)]);
            pairs.extend(self.needs_exit().then_some((Gesture::Stop, Effect::Back)));
        } else if input.controller.can_show_cards() && self.card_use() == CardUse::Steering {
            pairs.extend([
                (Gesture::Card(signs::PREVIOUS), Effect::Previous),
                (Gesture::Card(signs::NEXT), Effect::Next),
            ]);
            if !is_list {
                pairs.extend([(Gesture::Card(signs::PICK), Effect::Pick), (Gesture::Tap, Effect::Pick)]);
            } else if self.needs_exit() {
                pairs.push((Gesture::Card(signs::BACK), Effect::Back));
            }
        }
        pairs
    }

    /// It is 0 where the controller in use needs no legend.
    pub(super) fn legend_width(&self, input: &Input, is_list: bool) -> i32 {
        self.legend(input, is_list).len() as i32 * PAIR_WIDTH
    }

    pub(super) fn draw_legend(&self, canvas: &mut Canvas, area: Rect, input: &Input, is_list: bool) {
        let pairs = self.legend(input, is_list);
        for (&(gesture, effect), place) in pairs.iter().zip(area.middle_columns(pairs.len(), PAIR_WIDTH)) {
            let left = place.left_part(SIGN_SIZE.0);
            let mut centre = place.past(SIGN_SIZE.0).left_part(13).centre();
            match gesture {
                Gesture::Card(spell) => widgets::sign(canvas, spell, left.centre()),
                Gesture::Tap => draw_button(canvas, left.centre()),
                Gesture::Hold => {
                    let held = input.button_held_for().unwrap_or(input.seconds % 2.0 - 0.6);
                    draw_button(canvas, left.moved(0, -3).centre());
                    widgets::bar(canvas, left.below(left.height / 2 + 3).head(6), (held / HOLD_SECONDS) as f32, GOLD);
                }
                Gesture::Stop => {
                    centre = place.centre();
                    widgets::rounded(
                        canvas,
                        place.middle(24),
                        if self.cursor.is_on_exit() { GOLD[3] } else { GREY[1] },
                    );
                    widgets::rounded(canvas, place.middle(24).inset(2), GREY[0]);
                }
            }
            draw_effect(canvas, effect, centre, is_list);
            if effect == Effect::Back {
                self.cursor.add_target(place, Target::Back);
            }
        }
    }

    /// Draws a bar along the foot of the screen, with `text` and the legend.
    pub fn draw_footer(&self, canvas: &mut Canvas, text: &str, input: &Input) {
        let bar = Rect::SCREEN.foot(FOOTER_HEIGHT);
        canvas.fill(bar, BLACK);
        let legend = if text.is_empty() { bar } else { bar.right_part(self.legend_width(input, false)) };
        self.draw_legend(canvas, legend.padded(0, 3), input, false);
        let room = bar.left_part(bar.width - legend.width).padded(3, 0);
        let top = if Font::Small.width(text) > room.width { 2 } else { 8 };
        canvas.paragraph(text, room.below(top), Font::Small.pen(GREY[4]).centred());
    }

    /// Draws the legend on a strip at the foot of `area`, or `hint` there if the controller in use needs none.
    pub fn draw_hint(&self, canvas: &mut Canvas, area: Rect, hint: &str, input: &Input) {
        match self.legend_width(input, false) {
            0 => _ = canvas.write(hint, area.foot(13), Font::Small.pen(WHITE).centred()),
            width => {
                let strip = area.foot(SIGN_SIZE.1).middle(width + 6);
                misfits::claim(canvas, "the legend", strip);
                widgets::rounded(canvas, strip, BLACK);
                self.draw_legend(canvas, strip, input, false);
            }
        }
    }
}

fn draw_button(canvas: &mut Canvas, (x, y): (i32, i32)) {
    canvas.ellipse((x, y), (5, 4), RED[2]);
    canvas.fill(Rect::new(x - 3, y - 3, 3, 1), RED[4]);
    canvas.fill(Rect::new(x - 7, y + 1, 15, 4), GREY[3]);
}

fn draw_effect(canvas: &mut Canvas, effect: Effect, (x, y): (i32, i32), is_list: bool) {
    let mut arrow = |way: i32, upright: bool, color: Color| {
        let corners = [(-3 * way, -5), (-3 * way, 5), (3 * way, 0)];
        canvas.triangle(
            corners.map(|(along, aside)| if upright { (x + aside, y + along) } else { (x + along, y + aside) }),
            color,
        );
    };
    match effect {
        Effect::Previous => arrow(-1, is_list, GOLD[3]),
        Effect::Next => arrow(1, is_list, GOLD[3]),
        Effect::Back => {
            arrow(-1, false, ORANGE[3]);
            canvas.fill(Rect::new(x + 3, y - 1, 4, 3), ORANGE[3]);
        }
        Effect::Pick => {
            canvas.line((x - 4, y), (x - 1, y + 4), 2, GREEN[3]);
            canvas.line((x - 1, y + 4), (x + 5, y - 4), 2, GREEN[3]);
        }
    }
}
