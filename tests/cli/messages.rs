//! The language of messages, and how they spell options.

use std::fs;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::common::{failure, tromino};

const WRONG: &str = "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 4\n";

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

#[test]
fn the_flag_comes_first_then_the_variable_and_never_the_locale() {
    let folder = tempdir().unwrap();
    let first_word = |args: &str, variable: &str, value: &str| {
        let text = failure(tromino(folder.path(), args).env(variable, value), 2);
        text.split([':', '：']).next().unwrap().to_owned()
    };
    for command in ["draw -k x", "grid -k x", "count -k x", "check none.txt", "build", "themes x"] {
        assert_eq!(first_word(&format!("{command} --lang zh"), "TROMINO_LANG", "en"), "错误");
        assert_eq!(first_word(&format!("--lang en {command}"), "TROMINO_LANG", "zh"), "error");
        assert_eq!(first_word(command, "TROMINO_LANG", "zh_CN.UTF-8"), "错误");
        assert_eq!(first_word(command, "TROMINO_LANG", "fr"), "error");
        assert_eq!(first_word(command, "LC_ALL", "zh_CN.UTF-8"), "error");
    }
    let unknown = failure(&mut tromino(folder.path(), "count --lang fr"), 2);
    assert_eq!(unknown, "error: unknown language `fr`\nhint: choose from en, zh\n");
}

#[test]
fn errors_hints_warnings_and_notes_are_chinese() {
    let folder = tempdir().unwrap();
    let said =
        |args: &str, code| failure(tromino(folder.path(), args).env("TROMINO_LANG", "zh"), code);
    assert_eq!(
        said("draw --hole 9,9", 2),
        "错误：特殊方格 9,9 不在 8 × 8 棋盘内\n\
         提示：行号从 0 到 7，列号从 0 到 7；要从 1 开始计数，请用 --index-from 1\n"
    );
    assert_eq!(
        said("draw --hole center --legend", 0),
        "说明：没有恰好位于正中的方格，因此特殊方格取紧邻中心的 4,4\n\
         警告：--legend 在这里不起作用：没有需要图例的 --shade、--mark、--color-by 或 --label-by\n"
    );
    assert_eq!(said("grid --from none.txt", 2), "错误：无法读取 none.txt：文件或文件夹不存在\n");
}

#[test]
fn the_key_is_for_the_figure_and_the_variable_for_messages() {
    let manifest = "[[figure]]\nlegend = true\noutput = 'en.svg'\n\
                    [[figure]]\nlang = 'zh'\nlegend = true\noutput = 'zh.svg'\n";
    let build = |args: &str, variable: &str| {
        let folder = folder_with("tromino.toml", manifest);
        let said = failure(tromino(folder.path(), args).env("TROMINO_LANG", variable), 0);
        (
            said,
            ["en.svg", "zh.svg"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap()),
        )
    };
    let (english, figures) = build("build", "");
    assert_eq!(english.matches("`legend = true` has no effect").count(), 2);
    assert!(!figures[0].contains("棋盘") && figures[1].contains("棋盘"));
    for (chinese, same) in [build("build --lang zh", ""), build("build", "zh")] {
        assert_eq!(chinese.matches("`legend = true` 在这里不起作用").count(), 2);
        assert_eq!(same, figures);
    }
}

#[test]
fn json_translates_only_its_messages_and_errors() {
    let folder = folder_with("wrong.txt", WRONG);
    let lines = |language: &str| -> Vec<Value> {
        let args = format!("check --json wrong.txt none.txt --lang {language}");
        let output = tromino(folder.path(), &args).output().unwrap().stdout;
        String::from_utf8(output).unwrap().lines().map(|line| line.parse().unwrap()).collect()
    };
    let [mut english, mut chinese] = ["en", "zh"].map(lines);
    for (lines, word) in [(&mut english, "tile"), (&mut chinese, "骨牌")] {
        for fault in lines[0]["faults"].as_array_mut().unwrap() {
            assert!(fault["message"].take().as_str().unwrap().contains(word));
        }
    }
    assert!(english[1]["error"].take().as_str().unwrap().starts_with("cannot read"));
    assert!(chinese[1]["error"].take().as_str().unwrap().starts_with("无法读取"));
    assert_eq!(english, chinese);
}

#[test]
fn a_path_that_looks_like_an_option_is_quoted_as_it_is() {
    let manifest = "[[figure]]\nfrom = 'my -o results.txt'\noutput = 'a.svg'\n";
    let folder = folder_with("tromino.toml", manifest);
    let said = failure(&mut tromino(folder.path(), "build"), 2);
    assert!(said.contains("cannot read my -o results.txt: "), "{said}");
}
