//! Variants of a question, and boards that are part-way.

use serde_json::{Value, json};

use crate::common::{files_in, stdout, stdout_text, tromino};
use crate::refusal;
use crate::textbook::{Conventions, Run, USUAL};

#[test]
fn one_command_writes_the_question_and_the_answer_of_each_variant() {
    let folder = tempfile::tempdir().unwrap();
    let files = |args: &str| {
        tromino(folder.path(), &format!("draw {args}")).assert().success();
        files_in(folder.path())
    };
    let quiz = "--figure worksheet -k 2 --hole random --count 3 -o a/{variant:A}{step}.svg";
    assert_eq!(files(quiz), ["A0", "A1", "B0", "B1", "C0", "C1"].map(|it| format!("a/{it}.svg")));
    let hole = |name: &str| {
        let svg = std::fs::read_to_string(folder.path().join(format!("a/{name}.svg"))).unwrap();
        svg.split("special cell at ").nth(1).unwrap()[..6].to_owned()
    };
    assert!(["A", "B", "C"].iter().all(|it| hole(&format!("{it}0")) == hole(&format!("{it}1"))));
    assert_ne!(hole("A0"), hole("B0"));

    let all = files("--hole all --each tile --step last -o b/{variant:02}{variant:A}.svg");
    assert!(
        ["b/26Z.svg", "b/27AA.svg", "b/64BL.svg"].iter().all(|it| all.contains(&it.to_string()))
    );
    let tilings = files("--size 2x3,3x2 --tilings all -o c/{variant}-{tiling}.svg");
    assert!(tilings.ends_with(&["1-1", "1-2", "2-1", "2-2"].map(|it| format!("c/{it}.svg"))));
}

#[test]
fn a_grid_part_way_has_the_programs_first_tiles() {
    for numbering in ["preorder", "postorder"] {
        let run = Run::new(3, (2, 5), Conventions { numbering, visit: "hole-first", ..USUAL });
        for step in [0, 8, 21] {
            let mut expected = vec![vec![Value::Null; 8]; 8];
            expected[2][5] = json!(0);
            for (number, (_, cells)) in (1..).zip(&run.tiles[..step]) {
                cells
                    .iter()
                    .for_each(|&(row, col)| expected[row as usize][col as usize] = json!(number));
            }
            let flags = run.flags().replace("--base 2", "");
            let grid = stdout(&format!("grid {flags} --step {step} --format json"));
            assert_eq!(serde_json::from_slice::<Value>(&grid).unwrap()["grid"], json!(expected));
        }
    }
}

#[test]
fn each_format_has_its_own_blank() {
    let grid =
        |format: &str| stdout_text(&format!("grid -k 2 --hole 0,1 --level 1 --format {format}"));
    assert_eq!(grid("text"), ". 0 . .\n. . 1 .\n. 1 1 .\n. . . .\n");
    assert_eq!(grid("csv"), ",0,,\n,,1,\n,1,1,\n,,,\n");
    let table = grid("tex").replace(' ', "");
    assert!(table.starts_with("\\begin{tabular}{|*{4}{c|}}\n\\hline\n&0&&\\\\\\hline\n&&1&\\\\"));
    assert_eq!(stdout_text("grid --size 2x3 --step 0,1"), ". . .\n. . .\n\n1 1 .\n1 . .\n");
    assert!(refusal("grid -k 2 --step 6").contains("from 0 to 5"));
    assert!(refusal("grid -k 2 --level 3").contains("from 0 to 2"));
    assert!(refusal("grid --size 6 --level 1").contains("recursion"));
}

#[test]
fn the_step_of_a_spec_file_leaves_its_grid_whole() {
    let mut command = tromino(".".as_ref(), "grid --spec -");
    command.write_stdin("order = 1\neach = 'tile'\nstep = 0").assert().stdout("0 1\n1 1\n");
}

#[test]
fn the_lectures_variants_have_different_stacks() {
    let manifest = std::fs::read_to_string("examples/lecture/tromino.toml").unwrap();
    let (keys, _) = manifest.rsplit_once("[[figure]]").unwrap().1.split_once("output").unwrap();
    let figure = tromino::Spec::from_toml(keys).unwrap().set("alt", "{call}").unwrap();
    let calls = figure.draw().unwrap().pictures().map(|it| it.alt().unwrap());
    assert_eq!(calls.collect::<std::collections::HashSet<_>>().len(), 3);
}
