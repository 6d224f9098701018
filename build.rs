//! Copies the two fonts that the library embeds, so that it does not carry all of `typst-assets`.

use std::path::PathBuf;

/// PostScript names.
const FONTS: [&str; 2] = ["LibertinusSerif-Regular", "LibertinusSerif-Italic"];

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for name in FONTS {
        let has_name = |font: &&[u8]| font.windows(name.len()).any(|part| part == name.as_bytes());
        let font = typst_assets::fonts().find(has_name);
        let font = font.unwrap_or_else(|| panic!("typst-assets has no font named {name}"));
        std::fs::write(folder.join(name).with_extension("otf"), font)?;
    }
    Ok(())
}
