//! Reading and checking the output of other people's tilers.

mod blame;
mod boards;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod faults;
mod fixtures;
mod marking;
mod programs;
mod properties;
mod styles;
mod trust;
