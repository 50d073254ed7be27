//! A monster from the Workshop, as it stands on a stage.

use std::rc::Rc;

use art::arena::{self, Figure, Motion};
use ui::{
    Canvas,
    palette::{BLACK, CLEAR, GREY},
};
use words::t;

use super::{hud, map_pieces::miniature};
use crate::{
    monsters::Look,
    players::{Player, Portrait},
};

enum Body {
    Figure(Figure),
    Puppet(Canvas),
}

pub struct StandIn {
    body: Body,
    /// Its maker's face.
    pub portrait: Option<Rc<Portrait>>,
}

impl StandIn {
    pub fn new(look: &Look, maker: Option<&Player>) -> Rc<StandIn> {
        let body = match look {
            Look::Figure(figure) => Body::Figure(*figure),
            Look::Drawing(drawing) => Body::Puppet(drawing.picture()),
        };
        Rc::new(StandIn { body, portrait: maker.and_then(|maker| maker.portrait.clone()) })
    }

    pub fn name(&self) -> String {
        if let Body::Figure(figure) = self.body { hud::name(figure) } else { t!("workshop-monster") }
    }

    /// As [`Figure::draw`].
    pub fn draw(&self, canvas: &mut Canvas, x: i32, y: i32, motion: Motion, t: f32) {
        match &self.body {
            Body::Figure(figure) => figure.draw(canvas, x, y, motion, t, false),
            Body::Puppet(picture) => arena::draw_puppet(canvas, picture, (x, y), motion, t),
        }
    }

    /// At half size, with its feet on the picture's bottom edge.
    pub fn miniature(&self) -> Canvas {
        let picture = match &self.body {
            Body::Figure(figure) => return miniature(*figure),
            Body::Puppet(picture) => picture,
        };
        let halved = |x: i32, y: i32| {
            let block =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(across, down)| picture.get(2 * x + across, 2 * y + down));
            // A line wins over what is beside it, or it would break up.
            let lines: Vec<_> = block.into_iter().filter(|color| [BLACK, GREY[1]].contains(color)).collect();
            let fill = block.into_iter().find(|color| *color != CLEAR && !lines.contains(color));
            match (lines.len(), fill) {
                (_, None) if block.contains(&CLEAR) => CLEAR,
                (_, Some(fill)) if lines.len() < 2 || block.contains(&CLEAR) => fill,
                _ => lines[0],
            }
        };
        Canvas::from_fn((picture.width() + 1) / 2, (picture.height() + 1) / 2, halved).outlined(BLACK)
    }
}
