//! The set-up screen's picture: the camera's view, a panel of gauges, and the menu.

use art::{
    arena::{Backdrop, Icon},
    menus::Picture,
};
use ui::{
    Canvas, Color, Font, Rect,
    input::{Input, PICTURE_SIZE},
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL},
};
use words::{Named, t};

use super::Setup;
use crate::screen::{
    footer,
    gauges::{Gauge, Grade},
    inset,
};

const PANELS: Rect = Rect::SCREEN.padded(6, 6).head(2 * PICTURE_SIZE.1 + 6);
const VIEW: Rect = PANELS.left_part(2 * PICTURE_SIZE.0 + 6);
const HEADING: Rect = PANELS.past(VIEW.width + 6).head(22);
const GAUGES: Rect = PANELS.past(VIEW.width + 4).below(HEADING.height);
const TABLE: Rect = Rect::SCREEN.below(PANELS.bottom() + 4).head(84);
/// Where the sign for the way out goes, with room for the player's face.
pub const EXIT: (i32, i32) = (HEADING.right() - 92, HEADING.y + 2);
/// About as long as the test's tune.
const TEST_SECONDS: f64 = 0.7;

pub fn draw(setup: &Setup, canvas: &mut Canvas, input: &Input) {
    draw_backdrop(canvas, input);
    canvas.write(&t!("title-setup"), HEADING, Font::Large.pen(GOLD[3]));
    inset::draw_view(canvas, VIEW, 2, input);
    if input.sight.is_some() {
        canvas.write(&t!("setup-far-side"), VIEW.below(6), Font::Small.pen(WHITE).centred());
        canvas.write(&t!("setup-near-side"), VIEW.foot(15), Font::Small.pen(WHITE).centred());
    }
    draw_gauges(setup, canvas, input);

    let menu = setup.menu();
    menu.draw_table(canvas, TABLE);
    footer::draw(canvas, &menu, input);
}

/// Asks for the grown-up's key.
pub fn draw_lock(canvas: &mut Canvas, input: &Input) {
    draw_backdrop(canvas, input);
    let area = Rect::centred(60, 264, 170);
    widgets::panel(canvas, area, PANEL);
    let bob = (3.0 * (3.0 * input.animation_time()).sin()) as i32;
    let pictures = area.head(100).padded(50, 0);
    canvas.blit_centred(&Picture::Key.sprite().scaled(2), pictures.left_part(82).moved(bob, 0).centre());
    canvas.blit_centred(&Icon::Lock.sprite().scaled(4), pictures.right_part(82).centre());
    let mut column = canvas.column(area.below(98).padded(10, 0));
    column.line(&t!("setup-locked"), Font::Body.pen(GOLD[3]).centred());
    column.gap(10).paragraph(&t!("setup-locked.detail"), Font::Small.pen(GREY[4]).centred());
}

pub fn draw_backdrop(canvas: &mut Canvas, input: &Input) {
    Backdrop::Forge.draw(canvas, input.animation_time());
    canvas.recolor(Rect::SCREEN, Color::darker);
}

fn draw_gauges(setup: &Setup, canvas: &mut Canvas, input: &Input) {
    let gauged = |gauge: &Gauge| (Some(gauge.level), (gauge.advice.clone(), gauge.grade));
    let button = match (input.button_held_for(), setup.taps) {
        (Some(_), _) => (t!("setup-button-down"), Grade::Fair),
        (None, 0) => (t!("setup-button-untried"), Grade::Unknown),
        (None, taps) => (t!("setup-button-works", taps = taps), Grade::Good),
    };
    let buzzer = match setup.tested_at {
        _ if setup.players.box_options().mute => (t!("setup-buzzer-mute"), Grade::Fair),
        Some(at) if input.seconds - at < TEST_SECONDS => (t!("setup-buzzer-playing"), Grade::Good),
        Some(_) => (t!("setup-buzzer-tried"), Grade::Unknown),
        None => (t!("setup-buzzer-untried"), Grade::Unknown),
    };
    let readings = [
        (Icon::Campfire, t!("setup-light"), gauged(&setup.gauges.light)),
        (Icon::Star, t!("setup-focus"), gauged(&setup.gauges.focus)),
        (Icon::Map, t!("setup-height"), gauged(&setup.gauges.height)),
        (Icon::Book, t!("setup-card"), (None, card(input))),
        (Icon::Cog, t!("setup-button"), (None, button)),
        (Icon::Banner, t!("setup-buzzer"), (None, buzzer)),
    ];

    widgets::panel(canvas, GAUGES, PANEL);
    for (row, (icon, label, (level, reading))) in GAUGES.below(9).rows(9, 7).zip(readings) {
        draw_reading(canvas, row, icon, &label, level, reading);
    }
    canvas.paragraph(&t!("setup-advice"), GAUGES.inset(4).foot(21), Font::Small.pen(GREY[4]).centred());
}

/// Draws one row of a panel of gauges, with a bar if it has a `level`.
pub fn draw_reading(
    canvas: &mut Canvas,
    row: Rect,
    icon: Icon,
    label: &str,
    level: Option<f32>,
    (text, grade): (String, Grade),
) {
    canvas.blit_centred(icon.sprite(), row.left_part(28).centre());
    canvas.write(label, row.past(26), Font::Body.pen(WHITE));
    let mut reading = row.past(80);
    if let Some(level) = level {
        widgets::bar(canvas, reading.left_part(48).padded(0, -1), level, grade.ramp());
        reading = reading.past(53);
    }
    canvas.write(&text, reading.below(1), Font::Small.pen(grade.ramp()[4]));
}

fn card(input: &Input) -> (String, Grade) {
    let sight = input.sight.as_ref();
    let spell = sight.and_then(|sight| sight.cards.first()).map(|card| (card.spell.name(), Grade::Good));
    let blank = sight.and_then(|sight| sight.blanks.first()).map(|_| (t!("setup-card-blank"), Grade::Good));
    let hint = sight.and_then(|sight| sight.hint).map(|hint| (hint.name(), Grade::Fair));
    spell.or(blank).or(hint).unwrap_or((t!("setup-card-none"), Grade::Unknown))
}
