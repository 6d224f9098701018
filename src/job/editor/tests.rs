use super::grid::Place;
use super::*;
use crate::graphics::Format;

/// Options as `key=value&key=value`. An empty value removes its key.
fn options(text: &str) -> Options {
    let mut options: Options = Vec::new();
    for (key, value) in text.split('&').filter_map(|field| field.split_once('=')) {
        if options.last().is_none_or(|(last, _)| last != key) {
            options.push((key.to_owned(), Vec::new()));
        }
        options.last_mut().unwrap().1.extend((!value.is_empty()).then(|| value.to_owned()));
    }
    options
}

fn editor(text: &str) -> Editor {
    Editor::new(options(text), Spec::new(), Vec::new())
}

/// Also demands that the edited figure can be drawn, if its board has a tiling.
#[track_caller]
fn assert_is(editor: Editor, expected: &str) {
    if let Err(error) = editor.spec().and_then(|spec| spec.render(Format::Svg)) {
        assert_eq!(error.kind(), crate::ErrorKind::NoTiling, "{error}");
    }
    let [mut found, mut expected] = [editor.into_options(), options(expected)];
    found.sort();
    expected.sort();
    assert_eq!(found, expected);
}

#[track_caller]
fn assert_sets(before: &str, changes: &str, expected: &str) {
    let mut editor = editor(before);
    editor.set(options(changes));
    assert_is(editor, expected);
}

fn stroked(before: &str, tool: Tool, places: &[Place], ink: &str) -> Editor {
    let mut editor = editor(before);
    editor.stroke(tool, places, ink).unwrap();
    editor
}

#[test]
fn another_naming_renames_every_cell() {
    let before = "size=4x7&hole=0,1&window=0,0,3x6&box=[blue, dashed] 1,2,2x3 hole=a=b&\
        shade=row:0-1 col:2&cut=[red] 0,1 4,1&arrow=0,0 (2, 3)&tick=left:1=i&side=top:1-2=n";
    let from_one = "size=4x7&hole=1,2&window=1,1,3x6&box=[blue, dashed] 2,3,2x3 hole=a=b&\
        shade=row:1-2 col:3&cut=[red] 1,2 5,2&arrow=1,1 3,4&tick=left:2=i&side=top:2-3=n&\
        index-from=1";
    let upwards = "size=4x7&hole=1,3&window=0,1,3x6&box=[blue, dashed] 2,1,2x3 hole=a=b&\
        shade=row:2-3 col:2&cut=[red] 1,4 1,0&arrow=0,3 3,1&tick=left:2=i&side=top:1-2=n&\
        origin=bottom-left";
    assert_sets(before, "index-from=1", from_one);
    assert_sets(
        "order=1-2&hole=0,1&sheet=true",
        "index-from=1",
        "order=1-2&hole=1,2&sheet=true&index-from=1",
    );
    assert_sets(before, "origin=bottom-left", upwards);
    assert_sets(
        "size=4&hole=all&sheet=true",
        "index-from=1",
        "size=4&hole=all&sheet=true&index-from=1",
    );
}

#[test]
fn another_size_keeps_what_has_room() {
    let before = "order=3&hole=5,6&shade=0,0 7,7&mark=6,6=dot&box=2,2,4x4";
    assert_sets(before, "size=16", "size=16&hole=5,6&shade=0,0 7,7&mark=6,6=dot&box=2,2,4x4");
    assert_sets(before, "size=4", "size=4&hole=3,3&shade=0,0&box=2,2,2x2");
    assert_sets("size=8&hole=0,1", "size=5x9", "size=5x9");
    assert_sets("hole=0,1&figure=puzzle", "size=6", "size=6&figure=puzzle");
    assert_sets("size=8&hole=0,1", "board=L:2", "board=L:2");
}

#[test]
fn options_that_no_longer_apply_are_dropped() {
    let lecture = "hole=0,1&each=call&beside=code,stack&step=24&box=[red] call 0,0";
    assert_sets(lecture, "pieces=L,I", "hole=0,1&pieces=L,I&box=[red] 0,0");
    assert_sets(lecture, "each=level&step=1", "hole=0,1&each=level&step=1&box=[red] 0,0");
    assert_sets("figure=split&braces=true", "size=6", "size=6");
    assert_sets("figure=induction&form=up", "pieces=L,I", "pieces=L,I");
    assert_sets("each=level&sheet=true&color-by=level", "tilings=2", "tilings=2");
    assert_sets("size=6&tilings=2", "figure=board", "size=6&figure=board");
    assert_sets("each=level&step=2&level=2", "figure=rep-tile", "figure=rep-tile");
    assert_is(
        stroked(lecture, Tool::Move, &[(5, 5)], ""),
        &lecture.replace("hole=0,1", "hole=5,5"),
    );
}

#[test]
fn a_refused_or_bad_value_is_set_and_costs_no_board() {
    for changes in ["size=5x", "figure=induction"] {
        let mut editor = editor("size=6&pieces=domino&shade=5,5");
        editor.set(options(changes));
        assert!(editor.spec().and_then(|spec| spec.draw()).is_err(), "{changes}");
        assert!([Key::Size, Key::Pieces, Key::Shade].into_iter().all(|key| editor.has(key)));
    }
}

#[test]
fn only_a_piece_can_be_laid() {
    let (before, row) = ("size=4&pieces=domino", [(1, 0), (1, 1), (1, 2)]);
    let refusal = editor(before).stroke(Tool::Lay, &row, "").unwrap_err();
    assert!(refusal.message().ends_with("is no domino"), "{refusal}");
    let laid = "board=####/AA##/####/####&pieces=domino";
    assert_is(stroked(before, Tool::Lay, &row[..2], ""), laid);
    assert_is(stroked(laid, Tool::Lay, &row[..1], ""), "size=4&hole=none&pieces=domino");
    assert!(
        editor("size=4&pieces=domino&turns=none").stroke(Tool::Lay, &[(0, 0), (1, 0)], "").is_err()
    );
}

#[test]
fn marks_stay_on_their_cells_when_the_board_grows() {
    let mut editor = editor("size=2x3&figure=board&line=[thin] 0,0 1,2&shade=row:1");
    assert_eq!(editor.stroke(Tool::Region, &[(-1, 0), (-1, -1)], "").unwrap(), (1, 1));
    assert_is(editor, "board=##../.###/.###&figure=board&line=[thin] 1,1 2,3&shade=row:2");
}

#[test]
fn painting_leaves_styles_alone() {
    let before = "mark=[red] 0,1 2,2=dot&mark=3,3=dot";
    let after = "mark=[red] 0,1=dot&mark=3,3 2,2=dot";
    assert_is(stroked(before, Tool::Mark, &[(2, 2)], "dot"), after);
    assert_is(stroked(after, Tool::Mark, &[(3, 3), (2, 2)], "dot"), "mark=[red] 0,1=dot");
}

#[test]
fn a_random_hole_becomes_the_one_on_show() {
    let mut editor = Editor::new(options("hole=random&seed=7"), Spec::new(), vec![Cell::new(2, 5)]);
    assert_eq!(editor.board().unwrap().unwrap().counted, Some(options("hole=2,5")));
    editor.stroke(Tool::Holes, &[(3, 3)], "").unwrap();
    assert_is(editor, "hole=2,5&hole=3,3");
}

#[test]
fn each_picture_of_a_sweep_has_options_that_draw_it_alone() {
    for sweep in ["order=1-2&hole=all&each=level", "size=2x6&tilings=all", "board=L:1-3"] {
        let drawing = editor(sweep).spec().unwrap().draw().unwrap();
        assert!(drawing.pictures().len() > 2);
        for picture in drawing.pictures() {
            let mut alone = editor(sweep);
            for (key, items) in picture.options_for_picture().unwrap() {
                alone.put(Key::find(&key).unwrap(), items);
            }
            let alone = alone.spec().unwrap().draw().unwrap();
            assert_eq!((alone.pictures().len(), alone.alt().unwrap()), (1, picture.alt().unwrap()));
        }
    }
}
