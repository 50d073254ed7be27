//! The stick's menu, over the dimmed screen.

use ui::{
    Canvas, Color, Font, HEIGHT, Menu, Rect,
    input::Input,
    palette::{GOLD, RED, WHITE},
    widgets::{self, PANEL},
};

use super::{Offer, Page, Pick};

const WIDTH: i32 = 400;
const MARGIN: i32 = 12;
const GAP: i32 = 8;
/// The most lines of text, so that a long fault leaves room for the choices.
const MOST_LINES: i32 = 6;

pub(super) fn draw(page: &Page, menu: Option<&Menu<Pick>>, canvas: &mut Canvas, input: &Input) {
    let (heading, text) = page.words();
    if let Page::Resuming(_) = page {
        widgets::note(canvas, &heading, Rect::centred(HEIGHT / 2, WIDTH, 0), GOLD);
        return;
    }
    let text_height = Font::Body.height(&text, WIDTH - 2 * MARGIN).min(MOST_LINES * Font::Body.line_height());
    let list = menu.map(|menu| menu.list(None, input));
    let menu_height = list.as_ref().map_or(0, |list| GAP + list.size().1);
    let height = Font::Large.cap_height() + GAP + text_height + menu_height + 2 * MARGIN;
    let panel = Rect::centred((HEIGHT - height) / 2, WIDTH, height);
    canvas.recolor(Rect::SCREEN, Color::darker);
    ui::new_layer();
    let warns = matches!(page, Page::Outcome(Err(_)) | Page::Update(Offer { cannot_read_saves: true, .. }));
    widgets::panel(canvas, panel, if warns { RED } else { PANEL });
    let inside = panel.inset(MARGIN);
    let rest = canvas.column(inside).line(&heading, Font::Large.pen(GOLD[3]).centred()).gap(GAP).rest();
    canvas.paragraph(&text, rest.head(text_height), Font::Body.pen(WHITE).centred());
    if let Some(list) = list {
        list.draw(canvas, rest.below(text_height + GAP).padded(2 * MARGIN, 0));
    }
}
