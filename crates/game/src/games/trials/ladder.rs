//! The page of all the trials, with a player's stars.

use art::{
    arena::{Backdrop, Icon},
    menus::Picture,
};
use rules::trials;
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::{Action, Input},
    palette::{GOLD, GREEN, GREY, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::progress::Progress;
use crate::{
    players::{Player, Size},
    screen::Output,
};

const COLUMNS: usize = 12;

#[derive(Clone, Copy)]
enum Pick {
    Play,
    Step(i32),
    Leave,
}

/// What the player wants of the ladder.
pub enum LadderPick {
    Play(usize),
    Leave,
}

pub struct Ladder {
    /// The marked trial. Arrows and the pointer move it, and the menu is for cards alone.
    pub marked: usize,
    menu: Menu<Pick>,
}

impl Ladder {
    pub fn new(marked: usize) -> Ladder {
        let choices = [
            Choice::new(Pick::Play, t!("trials-play")).icon(Picture::Play),
            Choice::new(Pick::Step(-1), t!("trials-previous")).icon(Picture::Back),
            Choice::new(Pick::Step(1), t!("trials-next")).icon(Picture::Next),
            Choice::new(Pick::Step(COLUMNS as i32), t!("trials-next-row")).icon(Picture::Down),
            Choice::new(Pick::Leave, t!("back")).icon(Picture::Home),
        ];
        Ladder { marked, menu: Menu::new(choices) }
    }

    pub fn update(&mut self, progress: &Progress, input: &Input, out: &mut Output) -> Option<LadderPick> {
        let open = progress.open() as i32;
        for (across, down) in input.menu_actions().into_iter().filter_map(Action::heading) {
            self.marked = (self.marked as i32 + across + down * COLUMNS as i32).clamp(0, open - 1) as usize;
        }
        let picked = self.menu.read_card(input, &mut out.response) || input.confirmed();
        let pick = out.accept(picked.then(|| self.menu.marked()))?;
        self.menu.mark(0);
        match pick {
            Pick::Play => return Some(LadderPick::Play(self.marked)),
            Pick::Leave => return Some(LadderPick::Leave),
            Pick::Step(step) => self.marked = (self.marked as i32 + step).rem_euclid(open) as usize,
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, player: &Player, progress: &Progress, seconds: f32) {
        Backdrop::Dawn.draw(canvas, seconds);
        canvas.recolor(Rect::SCREEN, Color::darker);
        let heading = Rect::SCREEN.padded(8, 4).head(26);
        canvas.write(&t!("title-trials"), heading.below(3), Font::Large.pen(GOLD[3]).centred());
        let tally = heading.right_part(96);
        canvas.blit_centred(player.picture(Size::Small), tally.left_part(18).centre());
        canvas.blit_centred(Icon::Star.sprite(), tally.past(22).left_part(13).centre());
        let stars = format!("{}/{}", progress.total(), 3 * trials::all().len());
        canvas.write(&stars, tally.past(38).below(9), Font::Body.pen(WHITE));

        let rows = Rect::SCREEN.padded(6, 34).rows(38, 2);
        let places = rows.flat_map(|row| row.middle_columns(COLUMNS, 39)).map(|place| place.padded(1, 0));
        for (index, (trial, place)) in trials::all().iter().zip(places).enumerate() {
            let (stars, open) = (progress.stars(trial), index < progress.open());
            if index == self.marked {
                widgets::rounded(canvas, place.inset(-2), if seconds.fract() < 0.5 { WHITE } else { GOLD[3] });
            }
            widgets::panel(
                canvas,
                place,
                if !open {
                    GREY
                } else if stars == 3 {
                    GOLD
                } else if stars > 0 {
                    GREEN
                } else {
                    PANEL
                },
            );
            if !open {
                canvas.blit_centred(Icon::Lock.sprite(), place.centre());
                continue;
            }
            canvas.write(&(index + 1).to_string(), place.below(7), Font::Body.pen(WHITE).centred());
            draw_stars(canvas, place.foot(20).head(15), stars, 1, 10);
        }
        self.menu.draw_row(canvas, Rect::SCREEN.foot(72), 86, seconds);
    }
}

/// Three stars `pitch` apart in the middle of `area`, dark but for those won.
pub fn draw_stars(canvas: &mut Canvas, area: Rect, won: u8, scale: i32, pitch: i32) {
    let star = Icon::Star.sprite().scaled(scale);
    for (number, place) in (1..).zip(area.middle_columns(3, pitch)) {
        let (x, y) = (place.centre_x() - star.width() / 2, place.centre_y() - star.height() / 2);
        canvas.blit_recolored(
            &star,
            x,
            y,
            |color| if number <= won { color } else { color.tinted(GREY).darker().darker() },
        );
    }
}
