//! Draws a figure as SVG and PNG: `cargo run --example draw`.

use tromino::{Format, Spec};

fn main() -> tromino::Result<()> {
    let spec = Spec::new().order(3).hole(0, 1).set("theme", "slides")?;
    std::fs::write("board.svg", spec.render(Format::Svg)?)?;
    std::fs::write("board.png", spec.render(Format::Png)?)?;
    Ok(())
}
