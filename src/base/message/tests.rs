//! Every template in the source, held against the table of options and the Chinese catalogue.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use super::template::{CHINESE, Token, tokens};
use super::*;
use crate::base::words::is_han;
use crate::spec::{Arity, Key, Spec};

/// A template, and the names of the arguments that are given with it.
type Use = (String, BTreeSet<String>);

fn uses_under(path: &Path, uses: &mut Vec<Use>) {
    if path.ends_with("tests") || path.ends_with("tests.rs") {
    } else if path.is_dir() {
        path.read_dir().unwrap().for_each(|entry| uses_under(&entry.unwrap().path(), uses));
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let source = std::fs::read_to_string(path).unwrap();
        let without_tests = source.split("\n#[cfg(test)]\nmod tests {").next().unwrap();
        uses_in(without_tests.parse().unwrap(), uses);
    }
}

fn uses_in(stream: TokenStream, uses: &mut Vec<Use>) {
    let trees: Vec<TokenTree> = stream.into_iter().collect();
    let is = |tree: &TokenTree, text: &str| {
        !matches!(tree, TokenTree::Group(_)) && tree.to_string() == text
    };
    for (at, tree) in trees.iter().enumerate() {
        let TokenTree::Group(group) = tree else { continue };
        uses_in(group.stream(), uses);
        let [.., name, bang] = &trees[..at] else { continue };
        if !is(bang, "!") || !["msg", "error", "bail"].iter().any(|known| is(name, known)) {
            continue;
        }
        let inner: Vec<TokenTree> = group.stream().into_iter().collect();
        for clause in inner.split(|tree| is(tree, ";")) {
            let literal = |tree: &TokenTree| syn::parse2::<syn::LitStr>(tree.clone().into()).ok();
            let Some(start) = clause.iter().take(3).position(|it| literal(it).is_some()) else {
                continue;
            };
            let arguments = clause[start..].split(|tree| is(tree, ",")).skip(1);
            let names = arguments.filter_map(|argument| argument.first().map(ToString::to_string));
            uses.push((literal(&clause[start]).unwrap().value(), names.collect()));
        }
    }
}

fn all_uses() -> Vec<Use> {
    let mut uses = Vec::new();
    uses_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut uses);
    assert!(uses.iter().any(|(template, _)| template == "the work was cancelled"));
    uses
}

/// The arguments and the options that a template names.
#[derive(Debug, Default, PartialEq)]
struct Named {
    arguments: BTreeSet<String>,
    options: BTreeSet<String>,
}

fn named_by(template: &str) -> Named {
    let mut named = Named::default();
    for token in tokens(template) {
        let Token::Slot(slot) = token else { continue };
        if slot.starts_with(['-', '=']) {
            named.options.insert(slot.to_owned());
            named.arguments.extend(named_by(slot).arguments);
        } else {
            named.arguments.insert(slot.split(':').next().unwrap().to_owned());
        }
    }
    named
}

fn report(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn every_template_is_given_its_arguments_and_no_others() {
    let differs = |(template, given): &Use| named_by(template).arguments != *given;
    report(all_uses().into_iter().filter(differs).map(|it| format!("{it:?}")).collect());
}

#[test]
fn every_option_in_a_template_is_marked_and_has_a_value_that_it_takes() {
    let mut faults = Vec::new();
    let english = all_uses().into_iter().map(|(template, _)| template);
    for template in english.chain(CHINESE.values().cloned()) {
        let (mut key, mut outside_slots) = (None, String::new());
        for token in tokens(&template) {
            let slot = match token {
                Token::Slot(slot) if slot.starts_with(['-', '=']) => slot,
                Token::Slot(_) => "",
                Token::Literal(literal) => {
                    outside_slots.push_str(literal);
                    continue;
                }
            };
            outside_slots.push(' ');
            let (flag, value) = slot.split_once('=').unwrap_or((slot, ""));
            if !flag.is_empty() {
                key = Some(Key::find(Wording::key_name(flag)).expect(&template));
            }
            let Some(key) = key.filter(|_| !value.is_empty()) else { continue };
            // Capitals stand for whatever the user will type, as in `--from FILE`.
            let is_example = !value.contains(|sign: char| sign == '{' || sign.is_ascii_uppercase());
            let refusal = Spec::new().set(key.name, value.trim_matches(['\'', '"'])).err();
            let is_truth = matches!(value, "true" | "false");
            if is_example && refusal.is_some() || is_truth != (key.arity == Arity::Switch) {
                faults.push(format!("{slot} is refused: {template}"));
            }
        }
        // What stands between backquotes is a command.
        let prose: Vec<&str> = outside_slots.split('`').step_by(2).collect();
        let words = prose
            .iter()
            .flat_map(|it| it.split(|sign: char| sign != '-' && !sign.is_ascii_alphanumeric()));
        for flag in words.filter(|word| word.starts_with('-')) {
            if Key::find(Wording::key_name(flag).trim_start_matches("no-")).is_ok() {
                faults.push(format!("{flag} is not in braces: {template}"));
            }
        }
    }
    report(faults);
}

#[test]
fn the_chinese_catalogue_has_every_template_and_no_other() {
    let templates: BTreeSet<String> = all_uses().into_iter().map(|(it, _)| it).collect();
    let has_words = |template: &&String| {
        tokens(template)
            .any(|token| matches!(token, Token::Literal(it) if it.contains(char::is_alphabetic)))
    };
    let missing = templates.iter().filter(has_words).filter(|it| !CHINESE.contains_key(*it));
    let missing =
        missing.map(|template| format!("missing: {} = \"\"", serde_json::Value::from(&**template)));
    let unused = CHINESE.keys().filter(|template| !templates.contains(*template));
    report(missing.chain(unused.map(|template| format!("unused: {template}"))).collect());
}

#[test]
fn a_translation_is_chinese_and_names_the_same_arguments_and_options() {
    let is_wide = |sign: char| is_han(sign) || "，：；（）、".contains(sign);
    let differs = |(english, chinese): &(&String, &String)| {
        named_by(english) != named_by(chinese) || !chinese.contains(is_wide)
    };
    report(CHINESE.iter().filter(differs).map(|pair| format!("{pair:?}")).collect());
}

#[test]
fn each_host_spells_options_in_its_own_way() {
    let message = msg!(
        "{-k={most}}, {--each=level} or {=tile}, {--from}, {--show-faults=true}, {--axes=false}, \
         {--hole='0,0 all'}, {-o=a-{{n}}.svg}",
        most = 13
    );
    let text = |wording| message.clone().worded(wording, Language::English).to_string();
    assert_eq!(
        text(Wording::Flags),
        r#"-k 13, --each level or tile, --from, --show-faults, --no-axes, --hole '0,0 all', -o "a-{n}.svg""#
    );
    assert_eq!(
        text(Wording::Toml),
        r#"`order = 13`, `each = "level"` or `"tile"`, `from`, `show-faults = true`, `axes = false`, `hole = "0,0 all"`, `output = "a-{n}.svg"`"#
    );
    assert_eq!(
        text(Wording::Python),
        r#"`order=13`, `each="level"` or `"tile"`, `from_`, `show_faults=True`, `axes=False`, `hole="0,0 all"`, `output="a-{n}.svg"`"#
    );
    assert!(text(Wording::Typst).starts_with(r#"`order: 13`, `each: "level"`"#));
}

#[test]
fn what_a_user_wrote_is_never_a_template_or_an_option() {
    let path = "my -o {path} {--axes} results.txt";
    let message = msg!("cannot read {path}", path);
    let text = |language| message.clone().worded(Wording::Toml, language).to_string();
    assert_eq!(text(Language::English), format!("cannot read {path}"));
    assert_eq!(text(Language::Chinese), format!("无法读取 {path}"));
}

#[test]
fn counts_and_lists_follow_the_language() {
    let tiles = |count: u32| msg!("{count} {count:tile|tiles}", count).to_string();
    assert_eq!([0, 1, 21].map(tiles), ["0 tiles", "1 tile", "21 tiles"]);
    let names = |names: &[&str], language| {
        msg!("{names}", names = and_list(names)).worded(Wording::Flags, language).to_string()
    };
    assert_eq!(names(&["a"], Language::English), "a");
    assert_eq!(names(&["a", "b", "c"], Language::English), "a, b and c");
    assert_eq!(names(&["a", "b", "c"], Language::Chinese), "a、b 和 c");
}

#[test]
fn chinese_has_no_space_inside_backquotes_or_between_characters() {
    let chinese = |message: Message| message.worded(Wording::Flags, Language::Chinese).to_string();
    let unknown = msg!("unknown {what} `{name}`", what = msg!("theme"), name = "黑白");
    assert_eq!(chinese(unknown), "未知的主题 `黑白`");
    let lack = msg!(
        "{subject} needs the stack of the divide-and-conquer recursion, and {reason}",
        subject = msg!("a trace"),
        reason = ""
    );
    assert!(chinese(lack).starts_with("执行跟踪需要"));
}
