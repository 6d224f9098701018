//! The keyword arguments of the Python package are written from the table of options.

use tromino::{Arity, Key, ValueKind, Wording};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/bindings/python/tromino/_functions.py");
const UPDATE: &str = "UPDATE_KEYWORDS=1 cargo test --test spec keywords";
const WIDTH: usize = 100;

fn name(key: &Key) -> String {
    if key.name() == "from" { "from_".to_owned() } else { key.name().replace('-', "_") }
}

/// The type, in the aliases of `_functions.py`.
fn annotation(key: &Key) -> String {
    let other = match (key.name(), key.kind(), key.arity()) {
        ("from", ..) => "Tiling",
        ("font", ..) => "File | bytes",
        ("palette", ..) => "str | Iterable[Color]",
        ("background", ..) => "Color",
        ("dpi", ..) => "float",
        ("base", ..) => return "Literal[1, 2] | None".to_owned(),
        (_, ValueKind::Switch, _) => "bool",
        (_, ValueKind::Keyword, _) => "",
        (_, ValueKind::Number, _) => "int",
        (_, ValueKind::Length, _) => "float | str",
        (_, ValueKind::Input, Arity::Parts) => "File | Sequence[str]",
        (_, ValueKind::Input, _) => "File",
        (_, ValueKind::Output, _) => "File | Sequence[File]",
        (_, ValueKind::Cells, Arity::Many) => "Cells",
        (.., Arity::Many) => "str | Sequence[str]",
        (.., Arity::Parts) => "Parts",
        _ => "str",
    };
    let words: Vec<String> = key.words().iter().map(|word| format!("{word:?}")).collect();
    let words = (!words.is_empty()).then(|| format!("Literal[{}]", words.join(", ")));
    let types = [words.as_deref().unwrap_or(""), other, "None"];
    types.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" | ")
}

fn help(key: &Key, is_demand: bool) -> String {
    let help = Wording::Python.text(key.help()).replace('\\', r"\\");
    let (help, default) = help.split_once(" [default: ").unwrap_or((&help, ""));
    let help = help.replace("; - is standard input", "").replace("; - is standard output", "");
    let help = help.replace("may repeat", "may be a list").replace("repeat it for", "a list has");
    let help = match key.section() {
        "Marks" if key.arity() == Arity::Many => format!("{help}. Written {}", key.value_name()),
        _ => help,
    };
    match (key.name(), default.strip_suffix(']')) {
        ("order", _) if is_demand => "Demand a side of 2^K.".to_owned(),
        ("size", _) if is_demand => "Demand this side, or this rectangle.".to_owned(),
        ("hole", _) if is_demand => "Demand these holes, or none.".to_owned(),
        ("lang", _) => "The language of messages, and of the words that tromino adds to a figure. \
                        Default: `TROMINO_LANG` for messages, and otherwise en."
            .to_owned(),
        (_, Some(default)) => format!("{help}. Default: {default}."),
        (_, None) => format!("{help}."),
    }
}

/// `text` in lines that start `indent` spaces in, and four more after the first.
fn wrapped(text: &str, indent: usize) -> Vec<String> {
    let mut lines = vec![" ".repeat(indent - 1)];
    for word in text.split(' ') {
        if lines.last().unwrap().chars().count() + word.chars().count() >= WIDTH {
            lines.push(" ".repeat(indent + 3));
        }
        *lines.last_mut().unwrap() += &format!(" {word}");
    }
    lines
}

fn parameter(key: &Key) -> Vec<String> {
    let line = format!("    {}: {} = None,", name(key), annotation(key));
    if line.len() <= WIDTH {
        return vec![line];
    }
    let mut lines = vec![format!("    {}: (", name(key))];
    lines.extend(wrapped(&annotation(key), 8));
    lines.push("    ) = None,".to_owned());
    lines
}

fn regenerated(source: &str) -> String {
    let (mut lines, mut keys, mut function) = (Vec::new(), Vec::new(), "");
    let mut rest = source.lines().peekable();
    while let Some(line) = rest.next() {
        lines.push(line.to_owned());
        function = line.strip_prefix("def ").unwrap_or(function);
        if let Some(wanted) = line.strip_prefix("    # Keys: ") {
            let is_wanted = |key: &Key| {
                wanted.split(' ').any(|it| ["all", key.section(), key.name()].contains(&it))
            };
            keys = Key::all().filter(is_wanted).collect();
            lines.extend(keys.iter().flat_map(parameter));
            while rest.next_if(|line| *line != "    # End of keys.").is_some() {}
        } else if line == "    Keyword Args:" {
            let entry = |key| format!("{}: {}", name(key), help(key, function == "check("));
            lines.extend(keys.iter().flat_map(|key| wrapped(&entry(key), 8)));
            while rest.next_if(|line| line.starts_with("        ")).is_some() {}
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn the_python_keywords_follow_the_table() {
    let source = std::fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    let wanted = regenerated(&source);
    assert!(wanted.contains("\n    index_from: int | None = None,\n"));
    if std::env::var_os("UPDATE_KEYWORDS").is_some() {
        std::fs::write(FILE, wanted).unwrap();
    } else {
        assert!(source == wanted, "the table of options has changed; run {UPDATE}");
    }
}
