//! Copies the fonts that the library embeds, so that it does not carry all of `typst-assets`.

use std::path::PathBuf;

/// Their files, each named by its font's PostScript name.
const FONTS: [&str; 4] = [
    "LibertinusSerif-Regular.otf",
    "LibertinusSerif-Italic.otf",
    "LibertinusSerif-Bold.otf",
    "DejaVuSansMono.ttf",
];

/// The WebAssembly build sets this to a folder with smaller copies of the same fonts.
const CUT_FONTS: &str = "TROMINO_CUT_FONTS";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed={CUT_FONTS}");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for file in FONTS {
        if let Some(cut) = std::env::var_os(CUT_FONTS).map(|cut| PathBuf::from(cut).join(file)) {
            println!("cargo::rerun-if-changed={}", cut.display());
            std::fs::copy(cut, folder.join(file))?;
            continue;
        }
        let name = &file[..file.len() - ".otf".len()];
        let font = typst_assets::fonts().find(|font| has_name(font, name));
        let font = font.unwrap_or_else(|| panic!("typst-assets has no font named {name}"));
        std::fs::write(folder.join(file), font)?;
    }
    Ok(())
}

/// Whether `font` holds `name`, and no longer name that starts with it, such as that of its italic.
fn has_name(font: &[u8], name: &str) -> bool {
    let holds = |text: String| font.windows(text.len()).any(|part| part == text.as_bytes());
    holds(name.into())
        && ["Italic", "-Bold", "-Oblique"].iter().all(|end| !holds(format!("{name}{end}")))
}
