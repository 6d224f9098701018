//! Copies the two fonts that the library embeds, so that it does not carry all of `typst-assets`.

use std::path::PathBuf;

/// PostScript names.
const FONTS: [&str; 2] = ["LibertinusSerif-Regular", "LibertinusSerif-Italic"];

/// The WebAssembly build sets this to a folder with smaller copies of the same fonts.
const CUT_FONTS: &str = "TROMINO_CUT_FONTS";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed={CUT_FONTS}");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for name in FONTS {
        let file = format!("{name}.otf");
        if let Some(cut) = std::env::var_os(CUT_FONTS).map(|cut| PathBuf::from(cut).join(&file)) {
            println!("cargo::rerun-if-changed={}", cut.display());
            std::fs::copy(cut, folder.join(file))?;
            continue;
        }
        let has_name = |font: &&[u8]| font.windows(name.len()).any(|part| part == name.as_bytes());
        let font = typst_assets::fonts().find(has_name);
        let font = font.unwrap_or_else(|| panic!("typst-assets has no font named {name}"));
        std::fs::write(folder.join(file), font)?;
    }
    Ok(())
}
