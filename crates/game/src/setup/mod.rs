//! The set-up screen: what the camera sees and how well, a test of the button and buzzer, and the few settings that a
//! player changes.

mod draw;
mod gauges;
#[cfg(test)]
mod tests;

use art::tunes::Cue;
use rules::Pace;
use serde::Serialize;
use ui::{
    Canvas, Choice, Menu,
    input::{Input, Shown},
    menu::MenuState,
};
use words::t;

use crate::{
    Destination, Options, Screen,
    output::Output,
    screen::{Guides, Next},
};
use gauges::{Gauges, Speed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pick {
    /// First, so that a tap of the button tries both the button and the buzzer.
    Test,
    Upright,
    Sound,
    Pace,
    Done,
}

/// The set-up screen.
pub struct Setup {
    options: Options,
    menu: Menu<Pick>,
    gauges: Gauges,
    /// Taps of the button since the screen opened.
    taps: u32,
    /// When the buzzer was last tested, in the input's seconds.
    tested_at: Option<f64>,
}

#[derive(Serialize)]
pub struct SetupState {
    menu: MenuState,
    taps: u32,
    light: String,
    focus: String,
    height: String,
    speed: Option<Speed>,
}

impl Setup {
    pub fn new(options: Options, input: &mut Input) -> Setup {
        Setup { options, menu: Menu::new(input, choices(options)), gauges: Gauges::default(), taps: 0, tested_at: None }
    }
}

fn choices(options: Options) -> [Choice<Pick>; 5] {
    let pace = |attribute| t!(&format!("pace-{}.{attribute}", options.pace.id()));
    let degrees = t!("setup-upright.value", degrees = options.camera_rotation());
    let sound = if options.mute { t!("setup-sound.off") } else { t!("setup-sound.on") };
    [
        Choice::new(Pick::Test, t!("setup-test")).note(t!("setup-test.note")),
        Choice::new(Pick::Upright, t!("setup-upright")).detail(degrees).note(t!("setup-upright.note")),
        Choice::new(Pick::Sound, t!("setup-sound")).detail(sound).note(t!("setup-sound.note")),
        Choice::new(Pick::Pace, t!("setup-pace")).detail(pace("value")).note(pace("note")),
        Choice::new(Pick::Done, t!("setup-done")).note(t!("setup-done.note")),
    ]
}

impl Screen for Setup {
    const NAME: &'static str = "setup";
    type State = SetupState;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        self.gauges.advance(input);
        self.taps += u32::from(input.tapped);
        if input.cancelled() {
            return Next::Open(Destination::Title);
        }
        let (card, Options { mute, camera_quarter_turns: turns, pace }) = (input.table.newest(), &mut self.options);
        match out.accept(self.menu.update(input)) {
            None => return Next::Stay,
            Some(Pick::Done) => return Next::Open(Destination::Title),
            Some(Pick::Test) => {
                self.tested_at = Some(input.seconds);
                out.buzz(Cue::Victory);
                return Next::Stay;
            }
            Some(Pick::Upright) => *turns = (*turns + card.map_or(1, turns_to_upright)) % 4,
            Some(Pick::Sound) => *mute ^= true,
            Some(Pick::Pace) => *pace = Pace::ALL[(*pace as usize + 1) % Pace::ALL.len()],
        }
        self.menu.refresh(choices(self.options));
        Next::Choose(self.options)
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw::draw(self, canvas, input);
    }

    fn guides(&self) -> Guides {
        Guides::exit_at((76, 4))
    }

    fn state(&self) -> SetupState {
        let Gauges { light, focus, height, speed, .. } = &self.gauges;
        let [light, focus, height] = [light, focus, height].map(|gauge| gauge.advice.clone());
        SetupState { menu: self.menu.state(), taps: self.taps, light, focus, height, speed: *speed }
    }
}

/// The further quarter turns clockwise that would show this card upright.
fn turns_to_upright(card: Shown) -> u8 {
    (4 - (card.place.turn + 45) / 90 % 4) as u8
}
