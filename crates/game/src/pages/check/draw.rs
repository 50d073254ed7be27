//! How each step of the self-check looks.

use art::{
    arena::Icon,
    menus::{HandSprite, Picture, RowPicture},
};
use spell::Spell;
use ui::{
    Canvas, Font, HEIGHT, Rect, WIDTH,
    input::{Input, PICTURE_SIZE},
    menu::signs,
    palette::{BLUE, GOLD, GREEN, GREY, WHITE},
    widgets::{self, CardSize, PANEL},
};
use words::t;

use super::{
    Check, Step,
    wiring::{self, Part},
};
use crate::screen::{
    footer,
    gauges::{Gauge, Grade},
    inset,
};

/// Where a step's picture goes.
const STAGE: Rect = Rect::SCREEN.padded(50, 0).below(52).head(116);
const CHOICES: Rect = Rect::SCREEN.below(176);

pub fn draw(check: &Check, canvas: &mut Canvas, input: &Input) {
    canvas.fill(Rect::SCREEN, BLUE[0]);
    let part = match check.step {
        Step::Edges => None,
        Step::Button => Some(Part::Button),
        Step::Sound => Some(Part::Buzzer),
        Step::Card => Some(Part::Camera),
    };
    canvas.write_heading(&t!(check.step.question()), Rect::SCREEN.padded(40, 24), Font::Large, GOLD[3]);
    for (place, dot) in Rect::SCREEN.below(8).head(10).middle_columns(4, 14).enumerate() {
        canvas.disc(dot.centre(), 4, if place <= check.step as usize { GREEN[3] } else { GREY[1] });
    }
    let (seconds, missing) = (input.animation_time(), part.filter(|_| check.is_part_missing(input)));
    let beat = 3 * i32::from(seconds.fract() < 0.5);
    match (missing, check.step) {
        (Some(part), _) => wiring::draw(canvas, STAGE, part, seconds),
        (None, Step::Edges) => canvas.blit_centred(&Picture::Larger.sprite().scaled(3), STAGE.centre()),
        (None, Step::Button) => canvas.blit_centred(&Picture::Button.sprite().scaled(3), STAGE.moved(0, beat).centre()),
        (None, Step::Sound) => canvas.blit_centred(&Picture::SoundOn.sprite().scaled(3), STAGE.moved(beat, 0).centre()),
        (None, Step::Card) => draw_camera(check, canvas, input),
    }
    let note = check.note(input).map(|id| t!(id)).unwrap_or_default();
    match check.menu() {
        Some(menu) => {
            menu.draw_row(canvas, CHOICES, 100, seconds);
            if note.is_empty() { footer::draw(canvas, &menu, input) } else { menu.draw_footer(canvas, &note, input) }
        }
        None => {
            canvas.write(&note, Rect::SCREEN.foot(16), Font::Small.pen(WHITE).centred());
            if missing.is_some() {
                let skip = CHOICES.head(48).middle(76);
                canvas.blit_centred(Picture::Next.sprite(), skip.left_part(38).centre());
                canvas.blit_centred(widgets::card(signs::BACK, CardSize::Large), skip.right_part(38).centre());
            }
        }
    }
    if check.step == Step::Edges {
        draw_edges(canvas);
    }
}

fn draw_edges(canvas: &mut Canvas) {
    (0..2).for_each(|inset| canvas.frame(Rect::SCREEN.inset(inset), GOLD[3]));
    for corner in [(9, 9), (WIDTH - 9, 9), (9, HEIGHT - 9), (WIDTH - 9, HEIGHT - 9)] {
        canvas.blit_centred(Icon::Star.sprite(), corner);
    }
}

/// The camera's view, beside a hand that lays a card down until one has been read, and then beside the gauges.
fn draw_camera(check: &Check, canvas: &mut Canvas, input: &Input) {
    let view = STAGE.padded(0, (STAGE.height - inset::HEIGHT) / 2).past(30).left_part(PICTURE_SIZE.0 + 6);
    inset::draw(canvas, view, input);
    let beside = STAGE.past(view.width + 44);
    if check.results.card_is_read != Some(true) {
        let lift = (1.0 - (input.animation_time() % 2.0)).max(0.0);
        let (x, y) = beside.moved((60.0 * lift) as i32 - 30, -14).centre();
        canvas.blit_centred(widgets::card(Spell::BOLT, CardSize::Large), (x, y));
        HandSprite::Pointing.draw(canvas, (x + 10, y + 14));
        return;
    }
    widgets::panel(canvas, beside, PANEL);
    let gauges = [
        (Icon::Campfire, &check.gauges.light),
        (Icon::Star, &check.gauges.focus),
        (Icon::Camera, &check.gauges.height),
    ];
    for (row, (icon, gauge)) in beside.inset(7).rows(32, 3).zip(gauges) {
        draw_gauge(canvas, row, icon, gauge);
    }
}

fn draw_gauge(canvas: &mut Canvas, row: Rect, icon: Icon, gauge: &Gauge) {
    canvas.blit_centred(&icon.sprite().scaled(2), row.left_part(28).centre());
    let middle = row.padded(34, 2);
    widgets::bar(canvas, middle.head(11), gauge.level, gauge.grade.ramp());
    canvas.write(&gauge.advice, middle.below(16), Font::Small.pen(gauge.grade.ramp()[4]));
    let verdict = row.right_part(28).centre();
    match (gauge.grade, icon) {
        (Grade::Unknown, _) => {}
        (Grade::Good, _) => canvas.blit_centred(&RowPicture::Yes.sprite().scaled(2), verdict),
        (_, Icon::Camera) => {
            // The arrow points the way that the camera should go.
            let (way, (x, y)) = (if gauge.level < 0.5 { -1 } else { 1 }, verdict);
            canvas.triangle([(x - 11, y - 2 * way), (x + 11, y - 2 * way), (x, y + 12 * way)], GOLD[3]);
            canvas.fill(Rect::new(x - 4, y - 6 - 6 * way, 9, 12), GOLD[3]);
        }
        _ => canvas.blit_centred(&RowPicture::No.sprite().scaled(2), verdict),
    }
}
