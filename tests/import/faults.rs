//! What the library says about wrong and doubtful grids.

use tromino::{Cell, ErrorKind, FaultKind, Language, Report, Wording};

/// `rows` are parted by slashes.
fn check(rows: &str) -> tromino::Result<Report> {
    Report::from_rows(rows.split('/').map(str::split_whitespace))
}

fn messages(rows: &str) -> Vec<String> {
    check(rows).unwrap().faults().iter().map(ToString::to_string).collect()
}

#[test]
fn a_slip_names_both_tiles() {
    let report = check("2 2 3 3 / 2 1 3 0 / 4 1 1 5 / 4 4 5 2").unwrap();
    let faults: Vec<_> =
        report.faults().iter().map(|fault| (fault.kind(), fault.cells())).collect();
    let (stray, rest) = ([Cell::new(3, 3)], [Cell::new(2, 3), Cell::new(3, 2)]);
    assert_eq!(faults, [(FaultKind::TileSize, &stray[..]), (FaultKind::TileSize, &rest[..])]);
    let error = report.into_tiling().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WrongTiling);
    assert_eq!(
        error.to_string(),
        "the tiling has 2 faults\n  \
         tile 2 has 4 cells, not 3: besides its L, it is at (3,3)\n  \
         tile 5 has 2 cells, not 3: it is at (2,3) and (3,2)"
    );
}

#[test]
fn each_fault_has_its_words() {
    for (rows, words) in [
        ("1 1 1 / 2 2 2", "tile 1 is straight"),
        ("1 2 1 / 2 1 2", "tile 1 is scattered"),
        ("1 2 / 1 2 / 1 2", "tile 1 is straight"),
        ("7 7 / 7 7", "tile 7 has 4 cells, not 3: it is at (0,0), (0,1), (1,0) and (1,1); if one"),
        ("1 1 2 2 / 1 0 0 2", "(1,1) and (1,2) are not covered"),
        ("1 1 2 2 / 1 X * 2", "there are 2 holes"),
        ("0 1 1 2 2 / 3 1 0 2 0 / 3 3 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0", "5, is no power of two"),
        ("0 0 0 X / 0 1 0 0 / 0 1 1 0 / 0 0 0 0", "stop after 1 level of 2"),
        ("0 0 0 / 0 0 0", "no tile has been laid"),
        ("a a a / a a a", "every covered cell has the label `a`, so no tiles can be told apart"),
        ("1 1 2 / 3 3 2", "; if other pieces are meant, give --pieces domino"),
        ("a a a a a a / b b c b b c / b c c b c c", "do not split into Ls"),
    ] {
        assert!(messages(rows)[0].contains(words), "{rows}: {:?}", messages(rows));
    }
}

#[test]
fn touching_labels_are_split_only_if_there_is_one_way() {
    let report = check("a a a a / a b x a / a b b a / a a a a").unwrap();
    assert!(report.notes()[0].contains("only one way"));
    assert!(report.into_tiling().unwrap().is_recursive());
    let error = check("a a a b b c / a a a b c c").unwrap_err();
    assert!(error.message().contains("more than one way"));
}

#[test]
fn the_search_for_a_split_is_bounded() {
    // A strip three wide of odd length has no tiling, but very many beginnings of one.
    let error =
        Report::from_rows([vec![[1; 3]; 101], vec![[2, 2, 3], [2, 3, 3]]].concat()).unwrap_err();
    assert!(error.message().contains("too many cells"), "{error}");
}

#[test]
fn zero_is_a_colour_where_other_labels_are_reused() {
    assert!(check("0 0 1 1 / 0 2 1 X / 1 2 2 0 / 1 1 0 0").unwrap().is_valid());
    assert!(!check("0 0 1 1 / 0 2 1 X / 3 2 2 0 / 3 3 0 0").unwrap().is_valid());
}

#[test]
fn labels_lose_their_dressing() {
    let tiling = Report::from_text("007 7.0 b\n7.000e+00 b b").unwrap().into_tiling().unwrap();
    let labels: Vec<_> = tiling.tiles().map(|tile| tiling.label(&tile)).collect();
    assert_eq!(labels, ["7", "b"]);
}

#[test]
fn past_a_thousand_faults_are_counted() {
    let report = Report::from_rows((0..40).map(|row| (1..=30).map(move |col| row * 30 + col)));
    let report = report.unwrap();
    assert_eq!(report.faults().len(), 1000);
    assert!(report.into_tiling().unwrap_err().to_string().ends_with("and 1180 more"));
}

#[test]
fn limits_are_enforced() {
    assert_eq!(Report::from_text("[".repeat(100_000)).unwrap_err().kind(), ErrorKind::Limit);
    let long = "a".repeat(257);
    assert_eq!(check(&format!("{long} {long} / {long} 0")).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn rows_must_be_there_and_equally_long() {
    assert!(check("1 1 2 / 1 2").unwrap_err().message().starts_with("row 2 has 2 cells"));
    assert_eq!(Report::from_rows([[0; 0]; 0]).unwrap_err().kind(), ErrorKind::Unreadable);
}

#[test]
fn missing_tile_numbers_suggest_missing_rows() {
    let notes = |text: &str| Report::from_text(text).unwrap().notes().join("\n");
    assert!(notes("1 1 2 2\n1 3 7 2\n3 3 7 7\n").contains("no tile 4, so rows may be missing"));
    assert_eq!(notes("1 1 2 2\n1 3 4 2\n3 3 4 4\n"), "");
}

#[test]
fn a_report_is_worded_for_its_reader() {
    let worded = |rows, wording, language| check(rows).unwrap().worded(wording, language);
    let right = worded("a a a a / a b x a / a b b a / a a a a", Wording::Flags, Language::Chinese);
    assert_eq!(right.to_string(), "正确：4 × 4，5 块骨牌，特殊方格在 (1,2)，与分治法的结果相同");
    assert_eq!(right.notes(), ["有编号相同的骨牌相邻，但把它们分成 L 型骨牌的方法只有一种"]);
    let wrong = worded("1 1 2 / 3 3 2", Wording::Python, Language::Chinese);
    let fault = "骨牌 1 占了 2 个方格，而不是 3 个：位于 (0,0) 和 (0,1)；\
        如果用的是别的骨牌，请加上 `pieces=\"domino\"`";
    assert_eq!(wrong.faults()[0].message(), fault);
    assert!(wrong.to_string().starts_with(&format!("错误：2 × 3，3 处错误\n  {fault}")));
    assert_eq!(wrong.into_tiling().unwrap_err().details()[0], fault);
}
