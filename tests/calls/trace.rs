//! `tromino trace` and `Spec::trace`, against the textbook program.

use serde_json::{Value, json};

use crate::common::{stdout_text, tromino};
use crate::textbook::{Conventions, Run, USUAL, all_conventions};
use crate::{refusal, spec};

fn rows(flags: &str) -> Vec<String> {
    let row = |it: tromino::Event| {
        let (tile, numbers) =
            (it.tile.unwrap_or_default(), [it.depth, it.tr, it.tc, it.dr, it.dc, it.size]);
        format!("{},{},{},{tile}", it.step, it.event, numbers.map(|it| it.to_string()).join(","))
    };
    spec(flags).trace().unwrap().into_iter().map(row).collect()
}

#[test]
fn the_events_are_the_textbook_programs_under_every_convention() {
    for (index, conventions) in (0..).zip(all_conventions()) {
        for order in 0..=3 {
            let cell = (index * 37 + 11) % (1 << (2 * order));
            let run = Run::new(order, (cell >> order, cell % (1 << order)), conventions);
            let expected = run.rows();
            assert_eq!(rows(&run.flags()), expected, "{}", run.flags());
            // Steps that lie apart are each found by the closed form.
            for first in [1, 2].into_iter().filter(|_| order > 0) {
                let steps: Vec<String> =
                    (first..=expected.len()).step_by(2).map(|it| it.to_string()).collect();
                let kept: Vec<String> =
                    expected.iter().skip(first - 1).step_by(2).cloned().collect();
                assert_eq!(rows(&format!("{} --step {}", run.flags(), steps.join(","))), kept);
            }
        }
    }
}

#[test]
fn the_command_prints_a_long_trace_in_each_format() {
    let conventions = Conventions { visit: "hole-first", base: 1, ..USUAL };
    let run = Run::new(6, (41, 7), conventions);
    let printed = |format: &str| stdout_text(&format!("trace {} --format {format}", run.flags()));
    let expected = run.rows();
    assert!(expected.len() > 12_000, "several bands are printed");
    let heading = "step,event,depth,tr,tc,dr,dc,size,tile";
    assert_eq!(printed("csv"), format!("{heading}\n{}\n", expected.join("\n")));

    let (text, records) =
        (printed("text"), serde_json::from_str::<Vec<Value>>(&printed("json")).unwrap());
    assert_eq!((text.lines().count(), records.len()), (expected.len(), expected.len()));
    for (((event, row), line), record) in
        run.events.iter().zip(&expected).zip(text.lines()).zip(records)
    {
        let (call, indent) = (*event.stack.last().unwrap(), "  ".repeat(event.stack.len() - 1));
        let what =
            if event.event == "lay" { format!("tile {}", run.tile(call)) } else { run.text(call) };
        assert_eq!(line, format!("{indent}{} {what}", event.event));
        let field = |name| record[name].to_string().replace(['"'], "").replace("null", "");
        assert_eq!(&heading.split(',').map(field).collect::<Vec<_>>().join(","), row);
        assert_eq!(record["call"], run.text(call));
    }
    let table = printed("tex");
    let body = table.lines().skip(3).take_while(|line| *line != r"\end{tabular}");
    assert!(body.map(|line| line.replace(" & ", ",").replace(r" \\", "")).eq(expected));
}

#[test]
fn any_step_of_the_largest_board_is_found_at_once() {
    let last = "--order 31 --hole 5,9 --base 1 --step 13835058055282163709-last";
    let size = 1_u64 << 31;
    let [far, half] = [size - 1, size / 2];
    let rows = rows(last);
    assert!(rows[0].starts_with(&format!("13835058055282163709,return,2,{0},{0},", 3 * size / 4)));
    assert!(rows[1].contains(&format!(",return,1,{half},{half},{half},{half},{half},")));
    assert_eq!(rows[2], format!("13835058055282163711,return,0,0,0,5,9,{size},1"));
    let corner = stdout_text(&format!("trace -k 31 --window {far},{far},1x1 --format csv"));
    assert_eq!(corner.lines().count(), 1 + 3 * 31);
}

#[test]
fn a_window_keeps_the_calls_that_have_a_cell_in_it() {
    let run = Run::new(3, (2, 5), Conventions { numbering: "postorder", ..USUAL });
    let meets =
        |&[tr, tc, _, _, size]: &[u32; 5]| tr < 6 && tr + size > 3 && tc < 4 && tc + size > 1;
    let kept = run.events.iter().zip(run.rows()).filter(|(it, _)| meets(it.stack.last().unwrap()));
    let kept: Vec<String> = kept.map(|(_, row)| row).collect();
    assert_eq!(rows(&format!("{} --window 3,1,3x3", run.flags())), kept);
}

#[test]
fn a_printout_keeps_its_labels_and_they_stay_text() {
    let printed = |format: &str| {
        let mut command = tromino(".".as_ref(), &format!("trace --from - --format {format}"));
        let run =
            command.args(["--call", "f_{tile}"]).write_stdin(r#"[[0,"=a&b"],["=a&b","=a&b"]]"#);
        String::from_utf8(run.assert().success().get_output().stdout.clone()).unwrap()
    };
    assert!(printed("csv").ends_with("3,return,0,0,0,0,0,2,'=a&b\n"));
    assert!(printed("tex").contains(r"\texttt{f\symbol{95}=a\symbol{38}b} & =a\&b \\"));
    let first = &serde_json::from_str::<Value>(&printed("json")).unwrap()[0];
    assert_eq!([&first["tile"], &first["call"]], [&json!("=a&b"), &json!("f_=a&b")]);
}

#[test]
fn what_has_no_stack_says_so() {
    for command in
        ["trace", "draw --each call --step 1", "draw --each tile --beside stack --step 1"]
    {
        for (board, reason) in [
            ("--numbering level", "--numbering level has none"),
            ("--size 6x9", "6 × 9 is no 2^k × 2^k board"),
            ("--board L:4", "this board is not square"),
            ("--size 4 --hole none --pieces domino", "it lays only Ls"),
        ] {
            let message = refusal(&format!("{command} {board}"));
            assert!(message.contains("stack") && message.contains(reason), "{message}");
        }
    }
    assert!(refusal("draw --beside code").contains("add --each call"));
    assert!(refusal("draw --each tile --numbering row-major --beside code").contains("row by row"));
    assert!(refusal("trace -k 2 --step 3,16").contains("the steps run from 0 to 15"));
    assert!(refusal("trace --step 5-2").contains("runs backwards"));
    assert!(refusal("trace --call f({sise})").contains("size"));
    assert_eq!(spec("--order 11").trace().unwrap_err().kind(), tromino::ErrorKind::Limit);
}
