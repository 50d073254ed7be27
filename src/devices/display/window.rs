//! A desktop's window: the game, with the tray of cards under it.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use minifb::{InputCallback, Key as Code, MouseButton, MouseMode, ScaleMode, WindowOptions};
use ui::input::{Controller, Key};
use ui::{Canvas, HEIGHT, WIDTH};

use super::{
    Display, Format, Layout, Scaler, WindowControls, WindowInput, screen_shares,
    tray::{self, Control, Mouse, Tray},
};
use crate::devices::keys::{Stroke, Switch};

const CANVAS_SIZE: (i32, i32) = (WIDTH, HEIGHT + tray::HEIGHT);
/// The window opens at this many times the canvas's size, which fits a laptop's 768 rows.
const FIRST_SCALE: usize = 2;

/// Hears every press in order. Polling would miss one that is shorter than a frame.
struct KeyCallback(Sender<(Code, bool)>);

impl InputCallback for KeyCallback {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, code: Code, down: bool) {
        self.0.send((code, down)).ok();
    }
}

/// An open window.
pub struct Window {
    window: minifb::Window,
    typed: Receiver<(Code, bool)>,
    held: Vec<Code>,
    focused: bool,
    tray: Tray,
    canvas: Canvas,
    size: (usize, usize),
    scaler: Scaler,
    pixels: Vec<u32>,
}

fn scaler((width, height): (usize, usize)) -> anyhow::Result<Scaler> {
    Scaler::new(CANVAS_SIZE, Layout::packed(width, height, Format::XRGB8888), 0)
}

impl Window {
    pub fn open() -> anyhow::Result<Window> {
        let size = (CANVAS_SIZE.0 as usize * FIRST_SCALE, CANVAS_SIZE.1 as usize * FIRST_SCALE);
        let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut window = minifb::Window::new("Spellbox", size.0, size.1, options)
            .map_err(|error| anyhow::anyhow!("Cannot open a window: {error:?}"))?;
        // The game keeps its own time.
        window.set_target_fps(0);
        let (sender, typed) = mpsc::channel();
        window.set_input_callback(Box::new(KeyCallback(sender)));
        Ok(Window {
            window,
            typed,
            held: Vec::new(),
            focused: false,
            tray: Tray::default(),
            canvas: Canvas::new(CANVAS_SIZE.0, CANVAS_SIZE.1),
            size,
            scaler: scaler(size)?,
            pixels: Vec::new(),
        })
    }

    fn paint(&mut self, game: &Canvas) -> anyhow::Result<()> {
        let (width, height) = self.window.get_size();
        let size = (width.max(1), height.max(1));
        if size != self.size {
            self.size = size;
            self.scaler = scaler(size)?;
        }
        self.pixels.resize(size.0 * size.1, 0);
        self.canvas.blit(game, 0, 0);
        self.tray.draw(&mut self.canvas);
        self.scaler.draw(&self.canvas, bytemuck::cast_slice_mut(&mut self.pixels));
        let shown = self.window.update_with_buffer(&self.pixels, size.0, size.1);
        shown.map_err(|error| anyhow::anyhow!("Cannot draw in the window: {error:?}"))
    }

    fn keys(&mut self, now: Duration) -> Vec<Stroke> {
        let mut typed: Vec<_> = self.typed.try_iter().collect();
        // A key that is let go in another window is never heard of.
        let focused = self.window.is_active();
        if std::mem::replace(&mut self.focused, focused) && !focused {
            let pressed = self.held.iter().copied().chain(typed.iter().map(|&(code, _)| code));
            typed.extend(pressed.map(|code| (code, false)).collect::<Vec<_>>());
        }
        let mut strokes = Vec::new();
        for (code, down) in typed {
            if self.held.contains(&code) == down {
                continue;
            }
            self.held.retain(|&held| held != code);
            self.held.extend(down.then_some(code));
            strokes.extend(switch(code).map(|switch| (switch, down)));
            if let Some(control) = control(code) {
                let shifted = self.held.iter().any(|held| matches!(held, Code::LeftShift | Code::RightShift));
                self.tray.key(control, down, shifted, now);
            }
        }
        strokes
    }
}

impl Display for Window {
    fn name(&self) -> String {
        "a window".to_owned()
    }

    fn window(&mut self) -> Option<&mut dyn WindowControls> {
        Some(self)
    }

    fn show(&mut self, canvas: &Canvas, _: Duration) -> anyhow::Result<()> {
        self.paint(canvas)
    }
}

impl WindowControls for Window {
    fn poll(&mut self, now: Duration) -> WindowInput {
        let strokes = self.keys(now);
        let at = self.window.get_unscaled_mouse_pos(MouseMode::Discard).map(|(x, y)| self.scaler.canvas_point(x, y));
        let [left, right] = [MouseButton::Left, MouseButton::Right].map(|button| self.window.get_mouse_down(button));
        let click = self.tray.mouse(Mouse { at, left, right }, now).and_then(screen_shares);
        WindowInput { closed: !self.window.is_open(), strokes, click, cards: self.tray.cards(now) }
    }
}

fn switch(code: Code) -> Option<Switch> {
    let key = match code {
        Code::R => return Some(Switch::ButtonKey),
        Code::Up => Key::Up,
        Code::Down => Key::Down,
        Code::Left => Key::Left,
        Code::Right => Key::Right,
        Code::Enter | Code::NumPadEnter => Key::Enter,
        Code::Backspace => Key::Backspace,
        Code::Space => return Some(Switch::SpaceBar),
        Code::Tab => Key::Tab,
        Code::Escape => Key::Escape,
        Code::F1 => Key::F1,
        Code::F2 => Key::F2,
        Code::F3 => Key::F3,
        Code::F4 => Key::F4,
        Code::F5 => Key::F5,
        Code::Q => Key::Q,
        Code::C => Key::C,
        Code::M => Key::M,
        Code::Key0 | Code::NumPad0 => Key::Zero,
        Code::Key1 | Code::NumPad1 => Key::One,
        _ => return None,
    };
    Some(Switch::Action(Controller::Keyboard, key.action()))
}

fn control(code: Code) -> Option<Control> {
    let letters = Code::A as u8..=Code::Z as u8;
    letters.contains(&(code as u8)).then(|| char::from(b'A' + code as u8 - Code::A as u8)).and_then(Control::lettered)
}

#[cfg(test)]
mod tests {
    use super::*;
    use spell::Spell;

    #[test]
    fn the_tray_takes_no_key_from_the_game() {
        assert_eq!(control(Code::A), Some(Control::Card(Spell::ALL[0])));
        assert_eq!(control(Code::L), Some(Control::Card(Spell::ALL[11])));
        assert_eq!(control(Code::T), Some(Control::Turn));
        for code in [Code::Q, Code::R, Code::Key0, Code::Key1, Code::F1, Code::Space] {
            assert!(switch(code).is_some() && control(code).is_none(), "{code:?}");
        }
    }
}
