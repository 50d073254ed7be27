//! The conditions under which the simulated camera films.

use super::{camera::Faults, scan::Scan};

/// What the cards are held over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Wood,
    /// One colour: red, green and blue.
    Plain([u8; 3]),
    Carpet,
    Chessboard,
    /// A picture that fills the frame.
    Scan(&'static Scan),
}

/// A shadow with a straight edge, over one side of the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    /// A point on its edge, from 0 to 1 across and down the frame.
    pub through: [f32; 2],
    /// Which side is dark, in degrees clockwise from the right.
    pub towards: f32,
    /// The share of the light that it takes away.
    pub depth: f32,
    /// The width of its edge, as a share of the frame's height.
    pub softness: f32,
}

/// The shadow of a finger or a cable: one that ends again a little way beyond its edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub edge: Shadow,
    /// As a share of the frame's height.
    pub width: f32,
}

/// A lamp's reflection, which washes out ink and paper alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glare {
    /// From 0 to 1 across and down the frame.
    pub centre: [f32; 2],
    /// Where it has faded to about a third, as a share of the frame's height.
    pub radius: f32,
    /// The light added in its middle. At 1, black turns white.
    pub strength: f32,
}

/// A strip light's reflection, in a sleeve or a laminated card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    /// A point on its middle line, how far from that it has faded to about a third, and its strength.
    pub glare: Glare,
    /// The way across it, in degrees clockwise from the right.
    pub across: f32,
}

/// The table, the light and the camera's faults. The default is a well-lit wooden table and a decent webcam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub surface: Surface,
    /// 1 is well exposed, 0.1 is near darkness, and above 1.1 paper burns out.
    pub brightness: f32,
    /// The lamp's strength in red, green and blue. A warm bulb is about `[1.0, 0.85, 0.6]`.
    pub lamp: [f32; 3],
    /// The share of the light that is lost in the frame's corners.
    pub falloff: f32,
    pub shadow: Option<Shadow>,
    pub bar: Option<Bar>,
    pub glare: Option<Glare>,
    pub band: Option<Band>,
    /// The share of the light that is lost in patches of shade, as under a tree or behind a net curtain.
    pub dapple: f32,
    /// The standard deviation of the sensor's noise, in levels out of 255.
    pub noise: f32,
    /// The standard deviation of the lens's blur, in pixels.
    pub defocus: f32,
    /// How far the picture moves during the exposure, in pixels across and down.
    pub motion: [f32; 2],
    /// Whether the camera shows cards as a mirror would.
    pub mirrored: bool,
    pub faults: Faults,
}

impl Default for Room {
    fn default() -> Room {
        Room {
            surface: Surface::Wood,
            brightness: 1.0,
            lamp: [1.0; 3],
            falloff: 0.25,
            shadow: None,
            bar: None,
            glare: None,
            band: None,
            dapple: 0.0,
            noise: 2.0,
            defocus: 0.0,
            motion: [0.0; 2],
            mirrored: false,
            faults: Faults::default(),
        }
    }
}
