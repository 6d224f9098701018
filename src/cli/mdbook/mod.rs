//! `tromino mdbook`: the preprocessor's side of mdBook's protocol, for 0.4 and 0.5.

mod chapter;

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command};
use serde_json::Value;

use super::console::{self, Console};
use super::root::Root;
use super::{Status, flags};
use crate::api::value::unplaced;
use crate::api::web::Looks;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::user_file;
use crate::spec::{Settings, Spec};

/// The most JSON that a book may be.
const MAX_BOOK_BYTES: u64 = 256 << 20;

const SETUP: &str = "\
In book.toml:
  [preprocessor.tromino]
  command = \"tromino mdbook\"

In a chapter:
  ```tromino
  hole = [0, 1]
  caption = \"A tiling of the 8 × 8 board\"
  ```";

pub(super) fn command() -> Command {
    let supports = Command::new("supports")
        .about("Tell mdBook that a renderer is supported; all are")
        .arg(Arg::new("renderer").value_name("RENDERER").required(true));
    Command::new("mdbook")
        .about("Turn fenced tromino blocks into figures, as an mdBook preprocessor")
        .after_help(SETUP)
        .disable_help_subcommand(true)
        .subcommand(supports)
        .arg(flags::root_arg().help("Let figures read only under DIR [default: the book's folder]"))
}

/// What all chapters share.
struct Book {
    folder: PathBuf,
    /// The folder of the chapters, from the book's.
    source: PathBuf,
    root: Root,
    looks: Looks,
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    if matches.subcommand().is_some() {
        return Ok(Status::Done);
    }
    let (context, mut contents) = input()?;
    let book = Book::new(&context, flags::root(matches)?)?;
    let mut errors = Vec::new();
    let list = if contents.get("items").is_some() { "items" } else { "sections" };
    for_each_chapter(contents.get_mut(list), &mut |chapter| {
        let path = ["source_path", "path", "name"].iter().find_map(|key| chapter[key].as_str());
        let path = book.source.join(path.unwrap_or_default());
        if let Some(Value::String(text)) = chapter.get_mut("content") {
            *text = chapter::with_figures(&book, &path, text, console, &mut errors);
        }
    });
    if !errors.is_empty() {
        return Ok(console.fail_all(errors));
    }
    console::print(|out| Ok(out.write_all(contents.to_string().as_bytes())?))
}

fn input() -> Result<(Value, Value)> {
    let not_mdbook = |why: Message| {
        error!(Unreadable, "expected a book from mdBook: {why}", why;
            hint: "add [preprocessor.tromino] with command = \"tromino mdbook\" to book.toml, \
                and run mdbook")
    };
    let stdin = std::io::stdin();
    if stdin.is_terminal() {
        return Err(not_mdbook(msg!("standard input is a terminal")));
    }
    let read = user_file::read_at_most(stdin.lock(), MAX_BOOK_BYTES);
    let Some(json) = read.map_err(|cause| Error::io(msg!("cannot read the book"), cause))? else {
        bail!(Limit, "the book is over {most} MiB", most = MAX_BOOK_BYTES >> 20;
            hint: "run tromino before the preprocessors that make it so large");
    };
    serde_json::from_slice(&json)
        .map_err(|cause| not_mdbook(msg!("{cause}", cause = cause.to_string())))
}

/// Works on plain JSON, so that fields which a later mdBook adds pass through.
fn for_each_chapter(items: Option<&mut Value>, visit: &mut dyn FnMut(&mut Value)) {
    let items = items.and_then(Value::as_array_mut).into_iter().flatten();
    for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
        visit(chapter);
        for_each_chapter(chapter.get_mut("sub_items"), visit);
    }
}

impl Book {
    fn new(context: &Value, root: Option<Root>) -> Result<Self> {
        let folder = PathBuf::from(context["root"].as_str().unwrap_or("."));
        let table = |name: &str| {
            let given = &context["config"]["preprocessor"]["tromino"][name];
            let place = format!("book.toml, [preprocessor.tromino.{name}]");
            settings(given, &folder).map_err(|error| error.in_file(place))
        };
        let (defaults, light, dark) = (table("defaults")?, table("light")?, table("dark")?);
        // Other renderers have no themes.
        let dark = (context["renderer"] == "html").then_some(dark);
        Ok(Self {
            source: context["config"]["book"]["src"].as_str().unwrap_or("src").into(),
            root: root.map_or_else(|| Root::of_command(&folder), Ok)?,
            looks: Looks { defaults, light, dark },
            folder,
        })
    }
}

/// A table of `book.toml`, which mdBook hands over as JSON, with no lines to show.
fn settings(table: &Value, folder: &Path) -> Result<Settings> {
    let settings = match table {
        Value::Null => Settings::default(),
        Value::Object(keys) => Settings::of_figure(unplaced(crate::Value::pairs_of(keys)))?,
        _ => bail!(InvalidOption, "expected a table"; hint: "see `tromino draw --help`"),
    };
    settings.apply(&mut Spec::new(), folder)?;
    Ok(settings)
}
