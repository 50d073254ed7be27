//! The set-up screen's picture: the camera's view, a panel of gauges, and the menu.

use art::{
    arena::{Backdrop, Icon},
    menus::Picture,
};
use ui::{
    Canvas, Color, Font, Menu, Rect,
    input::{Input, PICTURE_SIZE},
    palette::{BLACK, GOLD, GREEN, GREY, RED, Ramp, TEAL, WHITE},
    widgets::{self, CardSize, PANEL},
};
use words::{Named, t};

use super::{
    Pick, Setup,
    gauges::{Gauge, Grade, Speed},
};
use crate::screen::inset;

const PAGE: Rect = Rect::SCREEN.padded(6, 3);
const PANELS: Rect = PAGE.below(20).head(2 * PICTURE_SIZE.1 + 6);
const VIEW: Rect = PANELS.left_part(2 * PICTURE_SIZE.0 + 6);
const GAUGES: Rect = PANELS.past(VIEW.width + 4);
/// The table of choices is full, so the gauges close up to make room for this one.
const BUILT_IN: Rect = GAUGES.inset(3).foot(29);
/// About as long as the test's tune.
const TEST_SECONDS: f64 = 0.7;

pub fn draw(setup: &Setup, canvas: &mut Canvas, input: &Input) {
    draw_backdrop(canvas, input);
    canvas.write(&t!("title-setup"), PAGE.past(2), Font::Large.pen(GOLD[3]));
    canvas.write(&t!("setup-advice"), PAGE.below(7), Font::Small.pen(GREY[4]).right());
    inset::draw_view(canvas, VIEW, 2, input);
    if input.sight.is_some() {
        canvas.write(&t!("setup-far-side"), VIEW.below(6), Font::Small.pen(WHITE).centred());
        canvas.write(&t!("setup-near-side"), VIEW.foot(15), Font::Small.pen(WHITE).centred());
    }
    draw_gauges(setup, canvas, input);

    let menu = setup.menu();
    menu.draw_table(canvas);
    draw_built_in_choice(&menu, canvas);
    menu.draw_note(canvas);
}

fn draw_built_in_choice(menu: &Menu<Pick>, canvas: &mut Canvas) {
    let Some((choice, sign, marked)) = menu.signed().find(|(choice, ..)| matches!(choice.value, Pick::BuiltIn)) else {
        return;
    };
    widgets::rounded(canvas, BUILT_IN, if marked { GOLD[3] } else { BLACK });
    widgets::rounded(canvas, BUILT_IN.inset(1), PANEL[usize::from(marked)]);
    let card = widgets::card(sign, CardSize::Small);
    canvas.blit_centred(card, BUILT_IN.left_part(card.width() + 8).centre());
    let line = BUILT_IN.padded(6, 0).past(card.width() + 4).below((BUILT_IN.height - Font::Body.cap_height()) / 2);
    canvas.write(&choice.label, line, Font::Body.pen(if marked { GOLD[3] } else { WHITE }));
    let rest = line.past(Font::Body.width(&choice.label) + 8).below(1);
    canvas.write_fitted(&choice.detail, rest, Font::Small.pen(TEAL[4]));
}

/// Where the sign for the way out goes: past the heading, which is longer in some languages.
pub fn exit_place() -> (i32, i32) {
    ((PAGE.x + Font::Large.width(&t!("title-setup")) + 6).max(104), 5)
}

/// Asks for the grown-up's key.
pub fn draw_lock(canvas: &mut Canvas, input: &Input) {
    draw_backdrop(canvas, input);
    let area = Rect::centred(50, 264, 170);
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
    let [camera, screen] = match setup.gauges.speed {
        None => [(); 2].map(|()| (t!("setup-measuring"), Grade::Unknown)),
        Some(Speed { camera_fps, screen_fps, read_ms }) => [
            (t!("setup-camera-speed", fps = camera_fps, ms = words::tenths(read_ms)), smoothness(camera_fps)),
            (t!("setup-screen-speed", fps = screen_fps), smoothness(screen_fps)),
        ],
    };
    let readings = [
        (Icon::Campfire, t!("setup-light"), gauged(&setup.gauges.light)),
        (Icon::Star, t!("setup-focus"), gauged(&setup.gauges.focus)),
        (Icon::Map, t!("setup-height"), gauged(&setup.gauges.height)),
        (Icon::Book, t!("setup-card"), (None, card(input))),
        (Icon::Cog, t!("setup-button"), (None, button)),
        (Icon::Banner, t!("setup-buzzer"), (None, buzzer)),
        (Icon::Camera, t!("setup-camera"), (None, camera)),
        (Icon::Hourglass, t!("setup-screen"), (None, screen)),
    ];

    widgets::panel(canvas, GAUGES, PANEL);
    let rows = if setup.built_in.is_some() { GAUGES.below(6).rows(9, 5) } else { GAUGES.below(10).rows(9, 8) };
    for (row, (icon, label, (level, (text, grade)))) in rows.zip(readings) {
        canvas.blit_centred(icon.sprite(), row.left_part(28).centre());
        canvas.write(&label, row.past(26), Font::Body.pen(WHITE));
        let mut reading = row.past(80);
        if let Some(level) = level {
            widgets::bar(canvas, reading.left_part(48).padded(0, -1), level, ramp(grade));
            reading = reading.past(53);
        }
        canvas.write(&text, reading.below(1), Font::Small.pen(ramp(grade)[4]));
    }
}

fn card(input: &Input) -> (String, Grade) {
    let sight = input.sight.as_ref();
    let spell = sight.and_then(|sight| sight.cards.first()).map(|card| (card.spell.name(), Grade::Good));
    let blank = sight.and_then(|sight| sight.blanks.first()).map(|_| (t!("setup-card-blank"), Grade::Good));
    let hint = sight.and_then(|sight| sight.hint).map(|hint| (hint.name(), Grade::Fair));
    spell.or(blank).or(hint).unwrap_or((t!("setup-card-none"), Grade::Unknown))
}

fn smoothness(frames_a_second: f64) -> Grade {
    match frames_a_second {
        ..10.0 => Grade::Bad,
        ..24.0 => Grade::Fair,
        _ => Grade::Good,
    }
}

fn ramp(grade: Grade) -> Ramp {
    match grade {
        Grade::Unknown => GREY,
        Grade::Bad => RED,
        Grade::Fair => GOLD,
        Grade::Good => GREEN,
    }
}
