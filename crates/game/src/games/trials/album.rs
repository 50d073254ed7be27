//! The foes that a player has beaten in the Trials, each of which can be looked at.

use std::cell::OnceCell;

use art::{
    arena::{FLOOR, Figure, Icon, Motion},
    menus::Picture,
};
use rules::trials;
use serde_json::{Value, json};
use ui::{
    Canvas, Choice, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::{
    places::{figure, place_of},
    progress::Progress,
};
use crate::{
    fight::{hud, map_pieces::miniature},
    screen::{Guides, Next, Output, Screen, footer},
};

/// Seconds that a foe takes to show off, once it is picked.
const SHOW_SECONDS: f32 = 1.0;
const SHELF: Rect = Rect::SCREEN.below(200).head(44);
const SHELF_PLACES: usize = 8;

/// A foe's page.
struct Page {
    figure: Figure,
    /// The first trial in which it was beaten.
    trial: usize,
    times_beaten: usize,
    miniature: OnceCell<Canvas>,
}

pub struct Album {
    pages: Vec<Page>,
    /// How many different foes the Trials have.
    total: usize,
    /// A place in `pages`, or `None` for the way back.
    menu: Menu<Option<usize>>,
    /// Seconds since the marked foe was picked.
    shown_for: f32,
}

impl Album {
    pub fn new(progress: &Progress) -> Album {
        let mut pages: Vec<Page> = Vec::new();
        let mut all = Vec::new();
        for (index, trial) in trials::all().iter().enumerate() {
            let figure = figure(trial);
            if !all.contains(&figure) {
                all.push(figure);
            }
            match pages.iter_mut().find(|page| page.figure == figure) {
                _ if progress.stars(trial) == 0 => {}
                Some(page) => page.times_beaten += 1,
                None => pages.push(Page { figure, trial: index, times_beaten: 1, miniature: OnceCell::new() }),
            }
        }
        let foes = pages.iter().enumerate().map(|(place, page)| Choice::new(Some(place), hud::name(page.figure)));
        let menu = Menu::new(foes.chain([Choice::new(None, t!("back")).icon(Picture::Back).back()]));
        Album { pages, total: all.len(), menu, shown_for: SHOW_SECONDS }
    }
}

impl Screen for Album {
    fn name(&self) -> &'static str {
        "trials"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        self.shown_for += input.dt as f32;
        match out.pick(&mut self.menu, input) {
            Some(Some(_)) => self.shown_for = 0.0,
            Some(None) => return Next::Pop,
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let seconds = input.animation_time();
        let page = self.pages.get(self.menu.marked_index()).or(self.pages.last());
        place_of(page.map_or(0, |page| page.trial)).draw(canvas, seconds);
        let heading = t!("trials-album.heading", count = self.pages.len(), total = self.total);
        canvas.write_heading(&heading, Rect::SCREEN.below(8), Font::Large, GOLD[3]);
        if let Some(page) = page {
            let (motion, t) = match self.shown_for / SHOW_SECONDS {
                progress @ ..1.0 => (Motion::Cast, progress),
                _ => (Motion::Idle, seconds),
            };
            page.figure.draw(canvas, 330, FLOOR - 6, motion, t, false);
            let label = Rect::new(30, 90, 190, 54);
            widgets::panel(canvas, label, PANEL);
            canvas.write_heading(&hud::name(page.figure), label.padded(6, 9), Font::Large, WHITE);
            for place in label.foot(26).middle_columns(page.times_beaten, 15) {
                canvas.blit_centred(Icon::Trophy.sprite(), place.centre());
            }
        }
        for tile in self.menu.lay_out(canvas, SHELF.middle_columns(SHELF_PLACES.min(self.menu.choices().len()), 58)) {
            let frame = tile.area.padded(1, 0);
            widgets::panel(canvas, frame, if tile.is_marked { GOLD } else { PANEL });
            let room = frame.left_part(38).inset(3);
            if let Some(page) = tile.choice.value.map(|place| &self.pages[place]) {
                let small = page.miniature.get_or_init(|| miniature(page.figure));
                let top = small.height() - (page.figure.height() / 2).max(room.height);
                let head = Canvas::from_fn(room.width, room.height, |x, y| {
                    small.get(x + (small.width() - room.width) / 2, y + top)
                });
                canvas.blit(&head, room.x, room.y);
            } else if let Some(icon) = tile.choice.icon {
                canvas.blit_centred(icon, room.centre());
            }
            if let Some(sign) = tile.sign {
                widgets::sign(canvas, sign, frame.right_part(24).centre());
            }
        }
        footer::draw(canvas, &self.menu, input);
    }

    fn guides(&self) -> Guides {
        Guides::exit_at((3, 3))
    }

    fn state(&self) -> Value {
        json!({ "phase": "album", "menu": self.menu.state() })
    }
}
