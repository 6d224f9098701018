use super::*;

/// Each comment as its line and its text, or `?` if it was skipped with a warning.
fn found(text: &str) -> Vec<String> {
    let shown = comments(text).into_iter().map(|comment| match comment {
        Comment::Figure(block) => format!("{} {}", block.line, block.toml.trim()),
        Comment::Skipped(line, _) => format!("{line} ?"),
    });
    shown.collect()
}

#[test]
fn examples_stay_examples() {
    for text in [
        "````md\n```tromino\na\n```\n<!-- tromino b=1 -->\n````\n",
        "`<!-- tromino d=1 -->` <!-- trominoes e=1 --> \\<!-- tromino f=1 -->",
        "<!-- old: <!-- tromino f=1 -->",
        "!!! example\n\n    ```md\n    <!-- tromino a=1 -->\n    ```\n",
        "!!! example\n    ~~~\n    <!-- tromino a=1 -->\n    ~~~\n",
        "```md\n!!! note\n\n    <!-- tromino a=1 -->\n```\n",
        "```{code-block} md\n<!-- tromino a=1 -->\n```\n",
        "```{python}\nprint('<!-- tromino a=1 -->')\n```\n```{.md}\n<!-- tromino a=1 -->\n```",
        "````{note}\n```md\n<!-- tromino a=1 -->\n```\n````\n",
    ] {
        assert_eq!(found(text), [""; 0], "{text}");
        assert_eq!(fences(text), []);
    }
}

#[test]
fn blocks_are_found_in_quotations_lists_and_html() {
    let text = "> <!-- tromino\n> a\n>\n> b\n> -->\n\n- x <!-- tromino c -->\n\n\
                <p>\n<!-- tromino d --><!--tromino e-->\n</p>\n\n1. ~~~tromino\n   f\n   ~~~\n\n\
                Term\n\n:   Meaning\n\n    ```tromino\n    g\n    ```\n\n    <!-- tromino h -->\n";
    assert_eq!(found(text), ["1 a\n\nb", "7 c", "10 d", "10 e", "25 h"]);
    let fenced: Vec<_> = fences(text).into_iter().map(|(it, _)| (it.line, it.toml)).collect();
    assert_eq!(fenced, [(13, "f\n".to_owned()), (21, "g\n".to_owned())]);
}

#[test]
fn comments_are_found_once_in_the_containers_of_mkdocs_and_myst() {
    for (text, expected) in [
        ("!!! note \"A\"\n\n    <!-- tromino\n    a=1\n\n    b=2\n    -->\n", "3 a=1\n\nb=2"),
        ("Text\n???+ tip\n    Text <!-- tromino a=1 -->\nAfter", "3 a=1"),
        ("!!! note\n    <!-- tromino\n    a=1\n\n    -->\n", "2 a=1"),
        ("!!! note\n\n\t<!-- tromino a=1 -->", "3 a=1"),
        (
            "=== \"A\"\n\n    x\n\n=== \"B\"\n\n    !!! note\n\n        <!-- tromino a=1 -->",
            "9 a=1",
        ),
        ("1.  Item\n\n    !!! note\n\n        <!-- tromino a=1 -->\n", "5 a=1"),
        ("> !!! note\n>\n>     <!-- tromino a=1 -->\n", "3 a=1"),
        ("!!! note\n\n    x\n\n<!-- tromino a=1 -->\n", "5 a=1"),
        ("\n```{figure} a.svg\n:width: 5cm\n\n<!-- tromino a=1 -->\n```\n", "5 a=1"),
        ("````{tab-set}\n```{tab-item} A\n<!-- tromino a=1 -->\n```\n````\n", "3 a=1"),
        ("- ~~~{prf:theorem}\n  <!-- tromino a=1 -->\n  ~~~\n", "2 a=1"),
        (":::{note}\n<!-- tromino a=1 -->\n:::\n", "2 a=1"),
    ] {
        assert_eq!(found(text), [expected], "{text}");
    }
}

#[test]
fn other_spellings_are_figures_if_they_are_toml() {
    let text = "<!-- Tromino a=1, b=2 -->\n<!--- TROMINO\nc=3\n--->\n<!-- tromino: d=4 -->\n";
    assert_eq!(found(text), ["1 a=1, b=2", "2 c=3", "5 d=4"]);
}

#[test]
fn what_may_have_been_meant_for_a_figure_is_reported() {
    for text in [
        "\n\n<!-- Tromino figures go here -->",
        "\n\n<!-- Tromino -->",
        "\n\n<!-- Tromino a=1",
        "!!! note\n\n    <!-- tromino is a good name -->",
        "Text\n\n    <!-- tromino a=1 -->",
        "\n\nText <!-- tromino\n\na=1 -->",
    ] {
        assert_eq!(found(text), ["3 ?"], "{text}");
    }
    let deep: String = (0..20).map(|depth| "    ".repeat(depth) + "!!! note\n\n").collect();
    assert_eq!(found(&(deep + &"    ".repeat(20) + "<!-- tromino a=1 -->")), ["41 ?"]);
}
