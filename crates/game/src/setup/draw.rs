//! The set-up screen's picture: the camera's view, a panel of gauges, and the menu.

use art::arena::{Backdrop, Icon};
use rules::Pace;
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{BLACK, GOLD, GREEN, GREY, RED, Ramp, TEAL, WHITE},
    widgets::{self, PANEL},
};
use words::Named;

use super::{
    Choice, Setup,
    gauges::{Gauge, Grade},
};
use crate::{
    input::{Input, PICTURE_SIZE},
    screens::{Context, inset},
};

const VIEW: Rect = Rect::new(6, 23, 2 * PICTURE_SIZE.0 + 6, 2 * PICTURE_SIZE.1 + 6);
const GAUGES: Rect = Rect::new(VIEW.right() + 4, VIEW.y, WIDTH - VIEW.right() - 10, VIEW.height);
const ROW_PITCH: i32 = 20;
/// Where each row's reading starts.
const READING_X: i32 = GAUGES.x + 80;
const MENU_Y: i32 = 176;
const MENU_PITCH: i32 = 90;
/// About as long as the test's tune.
const TEST_SECONDS: f64 = 0.7;

pub fn draw(setup: &Setup, canvas: &mut Canvas, cx: &Context) {
    Backdrop::Forge.draw(canvas, cx.animation_time());
    canvas.recolor(Rect::SCREEN, Color::darker);
    canvas.text("Set-up", VIEW.x + 2, 3, Font::Large.pen(GOLD[3]));
    canvas.text("Check the view with any card that is not below", GAUGES.right(), 10, Font::Small.pen(GREY[4]).right());
    view(canvas, &cx.input);
    gauges(setup, canvas, cx);

    setup.menu.draw_row(canvas, MENU_Y, MENU_PITCH, cx.animation_time());
    let first = WIDTH / 2 - MENU_PITCH * (setup.menu.choices().count() as i32 - 1) / 2;
    for (index, (&choice, ..)) in (0..).zip(setup.menu.choices()) {
        canvas.text(&value(choice, cx), first + index * MENU_PITCH, MENU_Y + 68, Font::Small.pen(TEAL[4]).centred());
    }
    canvas.fill(Rect::new(0, 256, WIDTH, 14), BLACK);
    canvas.text(explanation(*setup.menu.marked(), cx), WIDTH / 2, 259, Font::Small.pen(GREY[4]).centred());
}

fn view(canvas: &mut Canvas, input: &Input) {
    widgets::panel(canvas, VIEW, if input.sight.is_some() { PANEL } else { RED });
    let Some(sight) = &input.sight else {
        canvas.text("No camera", VIEW.centre_x(), VIEW.centre_y() - 9, Font::Large.pen(RED[4]).centred());
        return;
    };
    canvas.fill(VIEW.inset(3), BLACK);
    let picture = inset::outlined_picture(sight, 2);
    canvas.blit(&picture, VIEW.centre_x() - picture.width() / 2, VIEW.centre_y() - picture.height() / 2);
    canvas.text("far side", VIEW.centre_x(), VIEW.y + 6, Font::Small.pen(WHITE).centred());
    canvas.text("you", VIEW.centre_x(), VIEW.bottom() - 15, Font::Small.pen(WHITE).centred());
}

fn gauges(setup: &Setup, canvas: &mut Canvas, cx: &Context) {
    widgets::panel(canvas, GAUGES, PANEL);
    let mut ys = (GAUGES.y + 10..).step_by(ROW_PITCH as usize);
    let mut row = |icon: Icon, label: &str, level: Option<f32>, (text, grade): (&str, Grade)| {
        let (y, icon) = (ys.next().unwrap_or(0), icon.sprite());
        canvas.blit(icon, GAUGES.x + 14 - icon.width() / 2, y + 4 - icon.height() / 2);
        canvas.text(label, GAUGES.x + 26, y, Font::Body.pen(WHITE));
        if let Some(level) = level {
            widgets::bar(canvas, Rect::new(READING_X, y - 1, 48, 11), level, ramp(grade));
        }
        canvas.text(text, READING_X + level.map_or(0, |_| 53), y + 1, Font::Small.pen(ramp(grade)[4]));
    };
    let gauged = [(Icon::Campfire, "Light", setup.gauges.light), (Icon::Star, "Focus", setup.gauges.focus)];
    for (icon, label, Gauge { level, grade, advice }) in gauged {
        row(icon, label, Some(level), (advice, grade));
    }
    let card = card(&cx.input);
    row(Icon::Book, "Card", None, (&card.0, card.1));

    let button = match (cx.input.button_held_for(), setup.taps) {
        (Some(_), _) => ("Down".to_owned(), Grade::Fair),
        (None, 0) => ("Tap it to test it".to_owned(), Grade::Unknown),
        (None, taps) => (format!("Works. Taps: {taps}"), Grade::Good),
    };
    row(Icon::Cog, "Button", None, (&button.0, button.1));
    let buzzer = match setup.tested_at {
        _ if cx.settings.mute => ("Silent: Sound is off", Grade::Fair),
        Some(at) if cx.seconds - at < TEST_SECONDS => ("Playing", Grade::Good),
        Some(_) => ("No tune? Check its wires", Grade::Unknown),
        None => ("Choose Test to hear it", Grade::Unknown),
    };
    row(Icon::Banner, "Buzzer", None, buzzer);

    let Some(speed) = setup.gauges.speed else {
        row(Icon::Camera, "Camera", None, ("Measuring", Grade::Unknown));
        return row(Icon::Hourglass, "Screen", None, ("Measuring", Grade::Unknown));
    };
    let camera = format!("{} frames/s, read in {:.1} ms", speed.camera_fps, speed.read_ms);
    row(Icon::Camera, "Camera", None, (&camera, smoothness(speed.camera_fps)));
    row(Icon::Hourglass, "Screen", None, (&format!("{} frames/s", speed.screen_fps), smoothness(speed.screen_fps)));
}

fn card(input: &Input) -> (String, Grade) {
    let sight = input.sight.as_ref();
    let spell = sight.and_then(|sight| sight.cards.first()).map(|card| (card.spell.name(), Grade::Good));
    let blank = sight.and_then(|sight| sight.blanks.first()).map(|_| ("Blank".to_owned(), Grade::Good));
    let hint = sight.and_then(|sight| sight.hint).map(|hint| (hint.name(), Grade::Fair));
    spell.or(blank).or(hint).unwrap_or(("None in view".to_owned(), Grade::Unknown))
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

fn value(choice: Choice, cx: &Context) -> String {
    match choice {
        Choice::Test | Choice::Done => String::new(),
        Choice::Upright => format!("{} degrees", 90 * u32::from(cx.settings.camera_quarter_turns)),
        Choice::Sound => if cx.settings.mute { "off" } else { "on" }.to_owned(),
        Choice::Pace => cx.settings.pace.id().to_owned(),
    }
}

fn explanation(choice: Choice, cx: &Context) -> &'static str {
    match (choice, cx.settings.pace) {
        (Choice::Test, _) => "Tap the button to test it and the buzzer. Show a choice's card to pick it.",
        (Choice::Upright, _) => "Show this card the right way up for you, and the view turns to match.",
        (Choice::Sound, _) => "Turns the buzzer on or off.",
        (Choice::Pace, Pace::Normal) => "Normal: the usual clock. Choose again for more time.",
        (Choice::Pace, Pace::Relaxed) => "Relaxed: a longer clock, with its own best scores.",
        (Choice::Pace, Pace::Untimed) => "Untimed: no clock at all, with its own best scores.",
        (Choice::Done, _) => "Back to the menu. Your choices are kept.",
    }
}
