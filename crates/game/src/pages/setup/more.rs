//! Set-up's second page: the limit on a sitting, the pace, the self-check, the way back from an update, and how fast the box runs.

use art::{arena::Icon, menus::Picture};
use serde_json::{Value, json};
use ui::{
    Canvas, Choice, Font, Menu, Rect,
    input::Input,
    menu::Cursor,
    palette::GOLD,
    widgets::{self, PANEL},
};
use words::t;

use super::{
    built_in::BuiltInPage,
    draw::{draw_backdrop, draw_reading},
};
use crate::{
    pages::check,
    players::{Options, PACE_ROW, Players, Preferences, Row, SITTING_ROW},
    screen::{
        Context, Next, Order, Output, Screen, footer,
        gauges::{Gauges, Grade, Speed},
    },
    stick::Offer,
};

const SPEED_PANEL: Rect = Rect::centred(90, 280, 48);

#[derive(Clone)]
enum Pick {
    Option(Row<Options>),
    Preference(Row<Preferences>),
    Check,
    BuiltIn(Offer),
    Back,
}

pub struct MorePage {
    players: Players,
    /// The game that came with the image, if an update has taken its place.
    built_in: Option<Offer>,
    gauges: Gauges,
    cursor: Cursor,
}

impl MorePage {
    pub fn new(Context { players, built_in, .. }: &Context) -> MorePage {
        let (players, built_in) = (players.clone(), built_in.clone());
        MorePage { players, built_in, gauges: Gauges::default(), cursor: Cursor::default() }
    }

    fn menu(&self) -> Menu<Pick> {
        let limit = SITTING_ROW.choice(Pick::Option(SITTING_ROW), &self.players.box_options());
        let mut choices = vec![
            limit.unless(self.players.awaits_key().then(|| t!("setup-sitting.needs-key"))),
            PACE_ROW.choice(Pick::Preference(PACE_ROW), &self.players.current().preferences),
            check::PAGE.choice(Pick::Check).note(t!("check.note")),
        ];
        if let Some(offer) = &self.built_in {
            let choice = Choice::new(Pick::BuiltIn(offer.clone()), t!("setup-built-in")).icon(Picture::Again);
            choices.push(choice.detail(&offer.version).note(t!("setup-built-in.note")));
        }
        choices.push(Choice::new(Pick::Back, t!("back")).icon(Picture::Back).back());
        Menu::with_cursor(&self.cursor, choices)
    }
}

impl Screen for MorePage {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        self.gauges.advance(input);
        match out.pick(&mut self.menu(), input) {
            Some(Pick::Option(row)) => out.order(Order::SetOptions(row.stepped(self.players.box_options()))),
            Some(Pick::Preference(row)) => {
                out.order(Order::SetPreferences(row.stepped(self.players.current().preferences)))
            }
            Some(Pick::BuiltIn(offer)) => return Next::popup(|_| BuiltInPage::new(offer)),
            Some(Pick::Check) => return Next::Push(check::PAGE.opener()),
            Some(Pick::Back) => return Next::Pop,
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw_backdrop(canvas, input);
        canvas.write(&t!("setup-more"), Rect::SCREEN.below(34), Font::Large.pen(GOLD[3]).centred());
        let [camera, screen] = match self.gauges.speed {
            None => [(); 2].map(|()| (t!("setup-measuring"), Grade::Unknown)),
            Some(Speed { camera_fps, screen_fps, read_ms }) => [
                (t!("setup-camera-speed", fps = camera_fps, ms = words::tenths(read_ms)), smoothness(camera_fps)),
                (t!("setup-screen-speed", fps = screen_fps), smoothness(screen_fps)),
            ],
        };
        widgets::panel(canvas, SPEED_PANEL, PANEL);
        let readings = [(Icon::Camera, t!("setup-camera"), camera), (Icon::Hourglass, t!("setup-screen"), screen)];
        for (row, (icon, label, reading)) in SPEED_PANEL.below(11).rows(9, 8).zip(readings) {
            draw_reading(canvas, row, icon, &label, None, reading);
        }
        let menu = self.menu();
        menu.draw_row(canvas, Rect::SCREEN.below(156), 96, input.animation_time());
        footer::draw(canvas, &menu, input);
    }

    fn state(&self) -> Value {
        json!({ "menu": self.menu().state_with_details() })
    }
}

fn smoothness(frames_a_second: f64) -> Grade {
    match frames_a_second {
        ..10.0 => Grade::Bad,
        ..24.0 => Grade::Fair,
        _ => Grade::Good,
    }
}
