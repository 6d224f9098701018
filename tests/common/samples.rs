//! Values to try for each option, shared by the tests that go through the table of options.

/// For the keys that have no list of words, or take more than those. The first value of each suits
/// the board of order 2; the others are odd or extreme.
const SAMPLES: &[(&str, &[&str])] = &[
    ("order", &["1", "0", "2", "0-2"]),
    ("size", &["2", "1x1", "2x3", "5", "5x8", "1x3", "2x5"]),
    ("board", &["L:2", "##./###/.#*", "AA#/A##", "staircase:2", "aztec:2", "AAB/ABB"]),
    ("hole", &["2,1", "0,0", "random", "none", "all", "center", "0,0 1,1 2,3 3,0"]),
    ("pieces", &["I4", "domino", "L,monomino:1", "trominoes", "##/##", "any"]),
    ("tilings", &["2", "1", "random", "1-2"]),
    ("effort", &["2"]),
    ("seed", &["5", "0"]),
    ("count", &["2"]),
    ("index-from", &["1"]),
    ("first-tile", &["7", "0", "1000000000000000000"]),
    ("visit", &["br,bl,tr,tl", "hole-first"]),
    ("window", &["0,0,2x2", "0,0,1x1", "1,1,2x1"]),
    ("from", &[concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/order-2.txt")]),
    ("layout", &["walls", "shapes:gap:a,b,c,d"]),
    ("level", &["1", "0", "2"]),
    ("variable", &["n"]),
    ("quadrant-names", &["A,B,C,D", "a,,c,$x$"]),
    ("depth", &["1", "2"]),
    ("shade", &["1,1=red", "checker", "row:0 col:1", "quadrant:tl", "tile:1"]),
    ("mark", &["1,1=X", "hole=dot", "row:0=$x^2$"]),
    ("focus", &["1,1", "quadrant:br", "level:1", "next-call"]),
    ("box", &["1,1", "0,0,2x2=A", "call=A"]),
    ("note", &["1,1=text", "tile:1=<a & b>"]),
    ("line", &["0,0 1,1"]),
    ("arrow", &["0,0 1,1", "1,0 0,0 0,1"]),
    ("side", &["top=text", "left:0-1=$2$"]),
    ("step", &["0", "1", "5", "last", "0-1,last"]),
    ("beside", &["code,stack", "stack", "none"]),
    ("code", &[concat!(env!("CARGO_MANIFEST_DIR"), "/examples/lecture/cover.c")]),
    ("call", &["f({tr})", "$T({size})$ <a & b>"]),
    ("columns", &["1", "3"]),
    ("subcaption", &["text", "letters", "{n}"]),
    ("first-letter", &["c", "Z"]),
    ("delay", &["50"]),
    ("caption", &["text", "$2^k$ {step} <a & b>", " ", "\n"]),
    ("alt", &["text", "<a & b>"]),
    ("font", &[concat!(env!("OUT_DIR"), "/LibertinusSerif-Italic.otf")]),
    ("theme", &["dark"]),
    ("palette", &["red,green,blue", "none", "transparent", "#ff000080,blue"]),
    ("background", &["yellow", "none", "black"]),
    ("font-size", &["7pt", "1", "40"]),
    ("line-width", &["3pt", "0.01"]),
    ("output", &["a.svg"]),
    ("cell", &["23", "0.001", "1", "2", "5", "13.3", "2mm"]),
    ("width", &["500", "1", "50", "333", "20mm"]),
    ("margin", &["33", "0", "0.5"]),
    ("dpi", &["131", "1"]),
];

/// The samples of the key `name`; empty if it has none.
pub fn of(name: &str) -> &'static [&'static str] {
    SAMPLES.iter().find(|(key, _)| *key == name).map_or(&[], |(_, values)| values)
}
