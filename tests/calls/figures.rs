//! Steps, panes, signs and the tree, read back from TikZ and SVG.

use tromino::{Format, Spec};

use crate::common::{Image, failure, tromino};
use crate::textbook::{Conventions, Run, USUAL};
use crate::{refusal, spec};

/// Enough to try each value of each convention.
fn some_runs() -> [Run; 3] {
    [
        Run::new(2, (0, 1), USUAL),
        Run::new(
            2,
            (3, 1),
            Conventions { visit: "hole-first", numbering: "postorder", base: 1, ..USUAL },
        ),
        Run::new(
            3,
            (2, 5),
            Conventions { visit: "br,tl,bl,tr", from_bottom: true, index_from: 1, ..USUAL },
        ),
    ]
}

fn pictures(spec: &Spec, format: Format) -> Vec<String> {
    let text = |it: tromino::Drawing| String::from_utf8(it.render(format).unwrap()).unwrap();
    spec.draw().unwrap().pictures().map(text).collect()
}

/// The first pair of numbers after `text` in `source`.
fn point_after(source: &str, text: &str) -> (f64, f64) {
    let pair = source.split_once(text).unwrap().1.split(['(', ')']).nth(1).unwrap();
    let (x, y) = pair.split_once(',').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

/// The monospaced lines of the pane `name` in TikZ, each with whether it is lit.
fn pane(tikz: &str, name: &str) -> Vec<(String, bool)> {
    let pane = tikz.split_once(&format!("% {name}\n")).unwrap().1;
    let pane = pane.split_once(r"\end{scope}").unwrap().0;
    let bands = pane.lines().filter(|line| line.contains("lit line"));
    let tops: Vec<f64> = bands.map(|line| point_after(line, "]").1).collect();
    let line = |line: &str| {
        let text = line.split_once(r"\texttt{")?.1.trim_end_matches(['}', ';']).to_owned();
        let baseline = point_after(line, " at ").1;
        Some((text, tops.iter().any(|top| (0.0..20.0).contains(&(baseline - top)))))
    };
    pane.lines().filter_map(line).collect()
}

fn lit(tikz: &str) -> Vec<String> {
    pane(tikz, "code").into_iter().filter(|(_, is_lit)| *is_lit).map(|(text, _)| text).collect()
}

/// The cells of the board that each shape of `role` spans in TikZ, as `[row, col, side]`.
fn squares(tikz: &str, role: &str) -> Vec<[u32; 3]> {
    let is_shape = |line: &&str| {
        let style = line.trim().strip_prefix(r"\path[").and_then(|rest| rest.split(']').next());
        style.is_some_and(|style| {
            style.trim_end_matches(|it: char| it.is_ascii_digit()).trim().ends_with(role)
        })
    };
    let square = |line: &str| {
        let points: Vec<(f64, f64)> = line
            .split(' ')
            .filter(|it| it.starts_with('('))
            .map(|it| point_after(it, ""))
            .collect();
        let least =
            |of: fn(&(f64, f64)) -> f64| points.iter().map(of).fold(f64::MAX, f64::min) / 40.0;
        let (left, right) = (least(|it| it.0), -least(|it| -it.0));
        [(least(|it| it.1) + 0.03) as u32, (left + 0.03) as u32, (right - left + 0.9) as u32]
    };
    tikz.lines().filter(is_shape).map(square).collect()
}

#[test]
fn each_step_shows_the_state_of_the_textbook_program() {
    for run in some_runs() {
        let steps = pictures(
            &spec(&format!("{} --each call --beside code,stack", run.flags())),
            Format::Tikz,
        );
        assert_eq!(steps.len(), run.events.len() + 1);
        assert!(lit(&steps[0]).is_empty() && pane(&steps[0], "stack").is_empty());
        for (event, tikz) in run.events.iter().zip(&steps[1..]) {
            let (&[tr, tc, dr, dc, size], callers) = event.stack.split_last().unwrap();
            let lines = event.stack.iter().map(|&call| (run.text(call), call[4] == size));
            assert_eq!(pane(tikz, "stack"), lines.collect::<Vec<_>>());
            assert_eq!(3 * tikz.matches(" % tile ").count(), event.covered.len());
            assert_eq!(squares(tikz, "call"), [[tr, tc, size]]);
            // The board's own frame stands for the first call.
            let frames = callers.iter().skip(1).map(|&[tr, tc, _, _, size]| [tr, tc, size]);
            assert_eq!(squares(tikz, "caller"), frames.collect::<Vec<_>>());
            let stand_in = ((dr, dc) != run.hole).then_some([dr, dc, 1]);
            assert_eq!(squares(tikz, "stand-in"), stand_in.as_slice());

            let caller = callers
                .last()
                .map(|caller| (caller[0] < tr, caller[1] < tc, caller[2..4] == [dr, dc]));
            let expected = match (event.event, caller, run.conventions.visit) {
                ("enter", None, _) => "tile(tr, tc, dr, dc, size):",
                ("enter", Some((.., true)), "hole-first") => "tile(the quadrant with the hole)",
                ("enter", _, "hole-first") => "tile(that quadrant)",
                ("enter", Some((false, false, _)), _) => "tile(top-left",
                ("enter", Some((false, true, _)), _) => "tile(top-right",
                ("enter", Some((true, false, _)), _) => "tile(bottom-left",
                ("enter", ..) => "tile(bottom-right",
                ("lay", ..) => "lay an L",
                _ if size == 1 => "if size = 1: return",
                _ => "return",
            };
            assert!(matches!(&lit(tikz)[..], [line] if line.starts_with(expected)), "{expected}");
        }
    }
}

#[test]
fn the_pseudocode_follows_the_order_of_the_events() {
    let code = |flags: &str| {
        let tikz =
            &pictures(&spec(&format!("--each call --step 0 --beside code {flags}")), Format::Tikz)
                [0];
        pane(tikz, "code").into_iter().map(|(text, _)| text).collect::<Vec<_>>().join("\n")
    };
    let is_before = |code: &str, first: &str, second: &str| {
        code.find(first).unwrap() < code.find(second).unwrap()
    };
    assert!(is_before(&code(""), "lay an L", "top-left"));
    assert!(is_before(&code("--numbering postorder"), "bottom-right", "lay an L"));
    assert!(is_before(&code("--visit tl,bl,tr,br"), "bottom-left", "top-right"));
    assert!(code("--call Cover({dr},{size})").starts_with("Cover(dr,size):"));
    assert!(code("--call Cover({dr},{size})").contains("Cover(top-left"));
    for (call, name) in [("$T({size})$", "T"), ("$T_{size}$", "T"), ("{size}x{size}", "tile")] {
        let code = code(&format!("--call {call}"));
        assert!(code.starts_with(name) && code.contains(&format!("\n{name}(top-left")), "{code}");
    }
}

#[test]
fn placeholders_tell_of_the_event() {
    let fields = "{step},{event},{depth},{tr},{tc},{dr},{dc},{size},{tile}";
    for run in some_runs() {
        let captions = |each: &str, text: &str| -> Vec<String> {
            let drawing =
                spec(&format!("{} --each {each} --alt {text}", run.flags())).draw().unwrap();
            drawing.pictures().map(|picture| picture.alt().unwrap()).collect()
        };
        assert_eq!(captions("call", fields), [vec!["0,,,,,,,,".to_owned()], run.rows()].concat());
        let lays = run.tiles.iter().map(|&(call, _)| format!("lay:{}", run.text(call)));
        assert_eq!(captions("tile", "{event}:{call}")[1..], lays.collect::<Vec<_>>());
    }
    assert_eq!(
        spec("--each level --step 1 --alt {tr}{size}").draw().unwrap().alt().unwrap(),
        "{tr}{size}"
    );
    assert!(refusal("draw --each level -o {tr}.svg").contains("--each call"));
}

#[test]
fn all_steps_keep_one_canvas_in_every_theme() {
    for theme in ["textbook", "print", "hatch", "outline", "slides", "dark"] {
        for more in [
            "--beside code,stack --caption {event}:{call}:{tile}",
            "--beside stack --width 90mm",
            "--beside code,stack --width 115mm --font-size 10pt",
            "--figure tree --beside code",
            "--note stand-in=hole --box next-call=next",
            "--base 1 --box call=now --beside stack --width 120mm",
            "--base 1 --note stand-in=s --side left=n --side right=n",
            "--labels none --box quadrant:tl=A --focus next-call",
            "--shade checker --shade call --shade next-call=gold --mark stand-in=x --legend true",
        ] {
            let drawing = spec(&format!("--order 2 --hole 1,2 --each call --theme {theme} {more}"))
                .draw()
                .unwrap();
            let mut frames = drawing.pictures().map(|it| {
                (it.size(Format::Pdf).unwrap(), it.boards(Format::Pdf).unwrap()[0].corner())
            });
            let first = frames.next().unwrap();
            assert_eq!(frames.find(|frame| *frame != first), None, "{theme} {more}: {first:?}");
        }
    }
}

#[test]
fn a_step_that_is_drawn_alone_is_that_of_its_series() {
    let flags = "--order 2 --each call --base 1 --beside code --note stand-in=s --width 130mm";
    let steps = pictures(&spec(flags), Format::Tikz);
    for step in [0, 5, 30] {
        assert_eq!(
            pictures(&spec(&format!("{flags} --step {step}")), Format::Tikz),
            steps[step..=step]
        );
    }
}

#[test]
fn the_outline_of_the_new_tile_follows_a_tile_that_is_drawn_in() {
    for marks in ["--gridlines under", "--shade checker"] {
        let flags = format!("--order 2 --hole 0,1 --each tile --step 4 --cell 10mm {marks}");
        let tikz = &pictures(&spec(&flags), Format::Tikz)[0];
        let outline =
            tikz.split_once(r"\path[tromino new tile]").unwrap().1.lines().next().unwrap();
        let tile = tikz.split_once("; % tile 4").unwrap().0.rsplit_once(']').unwrap().1;
        assert!(outline.contains("controls") && tile.starts_with(outline), "{marks}: {outline}");
    }
}

#[test]
fn a_step_of_the_largest_board_is_drawn_through_a_window() {
    let flags = "--order 31 --hole 1,2 --window 0,0,8x8 --each call --step 65 --beside stack";
    let tikz = &pictures(&spec(flags), Format::Tikz)[0];
    let stack = pane(tikz, "stack");
    assert_eq!((stack.len(), &stack[30]), (31, &("tile(0, 2, 1, 2, 2)".to_owned(), true)));
}

#[test]
fn the_stand_in_keeps_clear_of_the_numbers() {
    for flags in
        ["", "--first-tile 100", "--theme print --cell 5mm", "--theme slides --labels cell"]
    {
        let drawn = |labels: &str, step: u32| {
            Image::draw(&format!(
                "-k 2 --hole 0,1 --each tile --step {step} --dpi 300 {flags} {labels}"
            ))
        };
        // At step 5 the stand-in is the cell with the number of the first tile.
        let (signed, plain) = (drawn("--highlight none", 5), drawn("--highlight plain", 5));
        let cell = signed.width / 4;
        let is_ink =
            |image: &Image, x: usize, y: usize| image.at(x, y)[..3].iter().all(|&it| it < 90);
        let inside = || {
            (2 * cell + cell / 8..3 * cell - cell / 6)
                .flat_map(|x| (2 * cell + cell / 8..3 * cell - cell / 6).map(move |y| (x, y)))
        };
        let number: Vec<_> = inside().filter(|&(x, y)| is_ink(&plain, x, y)).collect();
        let sign: Vec<_> =
            inside().filter(|&(x, y)| is_ink(&signed, x, y) && !is_ink(&plain, x, y)).collect();
        assert!(number.len() > 20 && sign.len() > 20, "{flags}");
        let apart =
            |a: &(usize, usize), b: &(usize, usize)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) > 1;
        assert!(number.iter().all(|a| sign.iter().all(|b| apart(a, b))), "{flags}");
    }
}

#[test]
fn marks_follow_the_call_and_plain_has_no_signs() {
    let run = Run::new(2, (0, 1), USUAL);
    let steps = pictures(
        &spec(
            "--order 2 --hole 0,1 --each call --highlight plain --box next-call --mark stand-in=cross",
        ),
        Format::Tikz,
    );
    for (step, tikz) in steps.iter().enumerate() {
        let next = run.events[step..]
            .iter()
            .find(|it| it.event == "enter")
            .map(|it| *it.stack.last().unwrap());
        assert_eq!(
            squares(tikz, "box"),
            next.map(|[tr, tc, _, _, size]| [tr, tc, size]).as_slice()
        );
        let hole = step.checked_sub(1).map(|at| *run.events[at].stack.last().unwrap());
        assert_eq!(squares(tikz, "mark"), hole.map(|[_, _, dr, dc, _]| [dr, dc, 1]).as_slice());
        assert!(
            ["call", "stand-in", "cut", "new tile"]
                .iter()
                .all(|role| squares(tikz, role).is_empty())
        );
    }
    assert!(refusal("draw --box call").contains("add --each call"));
}

#[test]
fn the_authors_listing_is_lit_by_its_markers_and_stays_text() {
    let listing = "def f(s):  # @enter\r\n\tif s < 2: return  # @return\r\n\tput('$a$ {tr} \\x')  # it @lay\r\n\
        \t# @tl\r\n\tf(0)\r\n\tdone()  # @return\r\n";
    let steps =
        pictures(&spec("--order 1 --each call --base 1 --beside code").code(listing), Format::Tikz);
    let put =
        r"put('\symbol{36}a\symbol{36} \symbol{123}tr\symbol{125} \symbol{92}x') \ \symbol{35} it";
    let (head, early) = ("def f(s):", r"if s \symbol{60} 2: return");
    let expected = [head, put, "f(0)", early, head, early, head, early, head, early, "done()"];
    assert_eq!(steps[1..].iter().map(|tikz| lit(tikz).concat()).collect::<Vec<_>>(), expected);
    assert!(!steps[0].contains('@') || steps[0].contains("makeatletter"));
}

#[test]
fn of_two_calls_for_a_quadrant_the_first_is_for_the_callers_hole() {
    let corners = ["tl", "tr", "bl", "br"];
    let listing = corners.map(|it| format!("if {it} // @{it}\nelse {it} // @{it}\n")).concat();
    let run = Run::new(3, (2, 5), USUAL);
    let flags = format!("{} --each call --beside code", run.flags());
    let steps = pictures(&spec(&flags).code(&listing), Format::Tikz);
    let entries = run.events.iter().zip(&steps[1..]).filter(|(it, _)| it.event == "enter");
    for (event, tikz) in entries.skip(1) {
        let [.., caller, call] = event.stack[..] else { panic!("only the first has no caller") };
        let corner =
            corners[2 * usize::from(call[0] > caller[0]) + usize::from(call[1] > caller[1])];
        let branch = if call[2..4] == caller[2..4] { "if" } else { "else" };
        assert_eq!(lit(tikz), [format!("{branch} {corner}")]);
    }
}

#[test]
fn the_stack_names_a_tile_as_the_board_does() {
    for (label_by, event, caption) in
        [("number", "{lay 3}", "3"), ("letter", "{lay C}", "C"), ("level", "{lay}", "3")]
    {
        let flags = format!("--each tile --step 3 --beside stack --label-by {label_by}");
        assert!(pictures(&spec(&flags), Format::Tikz)[0].contains(event), "{label_by}");
        assert_eq!(
            spec(&format!("{flags} --alt {{tile}}")).draw().unwrap().alt().unwrap(),
            caption
        );
    }
}

#[test]
fn what_shows_no_call_says_so() {
    let warnings =
        |flags: &str| spec(flags).draw().unwrap().warnings(Format::Pdf).unwrap().concat();
    let dominoes = "--size 6 --pieces domino --each tile --caption";
    assert!(
        warnings(&format!("{dominoes} {{tr}}|{{call}}")).starts_with("{tr} is printed as it is")
    );
    assert_eq!(warnings(&format!(r"{dominoes} $\mathrm{{tr}}$\{{call}}")), "");
    assert_eq!(warnings("--order 2 --each tile --caption {tr}|{call}"), "");
    assert!(refusal("draw --figure tree --beside stack").ends_with("hint: use --each call\n"));
}

#[test]
fn a_listing_that_cannot_serve_says_why() {
    let folder = tempfile::tempdir().unwrap();
    for (listing, status, words) in [
        ("f();\n".to_owned(), 0, "the listing has no markers"),
        (
            "f(); // @lay\n/* @retrun */".to_owned(),
            0,
            "@retrun in line 2 of the listing is no marker",
        ),
        ("f(); // @lay\n".repeat(61), 2, "61 lines, and a figure holds 60"),
        (format!("a\n{} // @lay", "中".repeat(51)), 2, "line 2 of the listing is 102 columns wide"),
        (" \n".to_owned(), 2, "the listing is empty"),
    ] {
        std::fs::write(folder.path().join("f.c"), listing).unwrap();
        let args = "draw --each call --step 1 --beside code --code f.c -o f.svg";
        let message = failure(&mut tromino(folder.path(), args), status);
        assert!(message.contains(words), "{message}");
    }
    std::fs::create_dir(folder.path().join("root")).unwrap();
    let outside = "draw --each call --beside code --code f.c --root root -o root/f.pdf";
    assert!(failure(&mut tromino(folder.path(), outside), 2).contains("outside the root"));
}

#[test]
fn the_tree_names_its_calls_and_lights_the_path_to_the_current_one() {
    let run = Run::new(3, (2, 5), Conventions { visit: "hole-first", ..USUAL });
    let flags = format!("{} --figure tree --each call --form down", run.flags());
    let steps = pictures(
        &spec(&flags).set("call", "tile({tr}, {tc}, {dr}, {dc}, {size})").unwrap(),
        Format::Tikz,
    );
    assert!(run.tiles.iter().all(|&(call, _)| steps[0].contains(&run.text(call))));
    assert!(
        ["$n/4$", "$4^{2}$ calls", "$4^{i}$", "$n/2^{i}$"].iter().all(|it| steps[0].contains(it))
    );
    for (event, tikz) in run.events.iter().zip(&steps[1..]) {
        let style = |call| {
            tikz.lines()
                .find(|it| it.contains(&run.text(call)))
                .unwrap()
                .split([']', ','])
                .next()
                .unwrap()
                .trim()
        };
        let open = run.tiles.iter().filter(|(call, _)| style(*call) == style(event.stack[0]));
        assert_eq!(open.map(|(call, _)| *call).collect::<Vec<_>>(), event.stack);
        assert_eq!(3 * tikz.matches(" % tile ").count(), event.covered.len());
    }
}

#[test]
fn the_labels_of_the_induction_line_up_wherever_the_hole_is() {
    for flags in ["--form down", "--form numbers", "--form up --quadrant-names A,B,C,D"] {
        for tikz in pictures(
            &spec(&format!("--figure induction --hole all --step 0 {flags}")),
            Format::Tikz,
        ) {
            let labels = tikz.lines().filter(|line| line.contains(r"\times"));
            let [a, b, c, d] = labels.map(|it| point_after(it, " at ")).collect::<Vec<_>>()[..]
            else {
                panic!("{tikz}")
            };
            assert_eq!([a.1, c.1, a.0, b.0], [b.1, d.1, c.0, d.0], "{flags}");
        }
    }
    let has_grid = |flags: &str| pictures(&spec(flags), Format::Tikz)[0].contains("grid");
    assert!(
        (0..2).all(|step| has_grid(&format!("--figure induction --form numbers --step {step}")))
    );
    let bare = &pictures(&spec("--figure split --hole 1,2 --form none"), Format::Tikz)[0];
    assert!(bare.contains("% hole") && !bare.contains(r"\node"));
}
