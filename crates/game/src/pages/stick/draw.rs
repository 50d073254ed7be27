//! The stick's menu, over the dimmed screen.

use art::{arena::Icon, menus::RowPicture};
use ui::{
    Canvas, Color, Font, HEIGHT, Menu, Rect,
    input::Input,
    palette::{GOLD, GREY, RED, TEAL, WHITE},
    widgets::{self, CardSize, PANEL},
};
use words::t;

use super::{Offer, Page, Pick};

const WIDTH: i32 = 400;
const MARGIN: i32 = 12;
const PICTURE_WIDTH: i32 = 13;
const GAP: i32 = 8;
const ROW_HEIGHT: i32 = 29;
/// The most lines of text, so that a long fault leaves room for the choices.
const MOST_LINES: i32 = 6;

pub(super) fn draw(page: &Page, menu: Option<&Menu<Pick>>, canvas: &mut Canvas, input: &Input) {
    let (heading, text) = page.words();
    if let Page::Resuming(_) = page {
        widgets::note(canvas, &heading, Rect::centred(HEIGHT / 2, WIDTH, 0), GOLD);
        return;
    }
    let text_height = Font::Body.height(&text, WIDTH - 2 * MARGIN).min(MOST_LINES * Font::Body.line_height());
    let menu_height =
        menu.map_or(0, |menu| GAP + menu.choices().len() as i32 * ROW_HEIGHT + GAP + Font::Small.line_height());
    let height = Font::Large.cap_height() + GAP + text_height + menu_height + 2 * MARGIN;
    let panel = Rect::centred((HEIGHT - height) / 2, WIDTH, height);
    canvas.recolor(Rect::SCREEN, Color::darker);
    let warns = matches!(page, Page::Outcome(Err(_)) | Page::Update(Offer { cannot_read_saves: true, .. }));
    widgets::panel(canvas, panel, if warns { RED } else { PANEL });
    let inside = panel.inset(MARGIN);
    let rest = canvas.column(inside).line(&heading, Font::Large.pen(GOLD[3]).centred()).gap(GAP).rest();
    canvas.paragraph(&text, rest.head(text_height), Font::Body.pen(WHITE).centred());
    if let Some(menu) = menu {
        draw_choices(menu, canvas, rest.below(text_height + GAP));
        let foot = inside.foot(Font::Small.cap_height()).padded(-MARGIN / 2, 0);
        canvas.write(&hint(menu, input), foot, Font::Small.pen(GREY[4]).centred());
    }
}

fn picture(pick: Pick) -> &'static Canvas {
    match pick {
        Pick::BackUp | Pick::Backup => RowPicture::Stick.sprite(),
        Pick::Restore | Pick::Undo => RowPicture::Again.sprite(),
        Pick::Report => Icon::Book.sprite(),
        Pick::ReportWithPictures => Icon::Camera.sprite(),
        Pick::Update => Icon::Star.sprite(),
        Pick::PlayOn => RowPicture::Onward.sprite(),
        Pick::Later => Icon::Hourglass.sprite(),
        Pick::Yes | Pick::Ok => RowPicture::Yes.sprite(),
        Pick::No | Pick::Never => RowPicture::No.sprite(),
        Pick::Back => RowPicture::Back.sprite(),
    }
}

fn draw_choices(menu: &Menu<Pick>, canvas: &mut Canvas, area: Rect) {
    for ((choice, sign, marked), row) in menu.signed().zip(area.padded(2 * MARGIN, 0).rows(ROW_HEIGHT, 0)) {
        if marked {
            widgets::rounded(canvas, row, GOLD[3]);
            widgets::rounded(canvas, row.inset(1), PANEL[1]);
        }
        let (card, inside) = (widgets::card(sign, CardSize::Small), row.padded(GAP, 0));
        canvas.blit(card, inside.x, row.centre_y() - card.height() / 2);
        let inside = inside.past(card.width() + GAP);
        canvas.blit_centred(picture(choice.value), inside.left_part(PICTURE_WIDTH).centre());
        let line = inside.past(PICTURE_WIDTH + GAP).below((ROW_HEIGHT - Font::Body.cap_height()) / 2);
        canvas.write(&choice.detail, line, Font::Body.pen(TEAL[4]).right());
        let room = line.left_part(line.width - Font::Body.width(&choice.detail) - GAP);
        canvas.write_fitted(&choice.label, room, Font::Body.pen(if marked { GOLD[3] } else { WHITE }));
    }
}

fn hint(menu: &Menu<Pick>, input: &Input) -> String {
    match menu.choices().len() {
        _ if input.button_is_held() => t!("stick-hint.held"),
        1 => t!("stick-hint.one", controller = input.controller.id()),
        _ => t!("stick-hint", controller = input.controller.id()),
    }
}
