//! Every text that a player sees or prints, from the Fluent catalogue in `assets/words`.
//!
//! This library is internal: any release may change it.
