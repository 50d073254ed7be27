//! The Workshop through the simulated camera and the real reader, and packs through the built program.

mod drawings;
mod packs;
