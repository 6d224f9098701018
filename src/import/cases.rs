//! Titles such as `Case 2:`, which start another run of the program. Unlike `Step 2:`, they show
//! that what follows has nothing to do with what came before.

/// The words that come before the number. A small `case 1:` is more likely echoed source code.
const WORDS: [&str; 12] = [
    "Case",
    "CASE",
    "Test",
    "TEST",
    "Test case",
    "Test Case",
    "Sample",
    "Example",
    "样例",
    "用例",
    "测试",
    "测试用例",
];

/// The lines, from 1, on which the cases start.
pub(super) struct Cases(pub Vec<u32>);

impl Cases {
    pub fn of(text: &str) -> Self {
        let titles = (1..).zip(text.lines()).filter_map(|(at, line)| Some((at, number(line)?)));
        let mut titles: Vec<(u32, &str)> = titles.collect();
        // `Test 1 passed` may follow the board of `Test 1`.
        titles.dedup_by_key(|title| title.1);
        Self(titles.into_iter().map(|title| title.0).collect())
    }

    /// The case that `line` is in, from 1; 0 before the first title.
    pub fn at(&self, line: u32) -> usize {
        self.0.partition_point(|&start| start <= line)
    }

    /// Whether the lines are in two different cases.
    pub fn are_apart(&self, earlier: u32, later: u32) -> bool {
        (1..self.at(later)).contains(&self.at(earlier))
    }
}

/// The number of the case, if `line` is a title.
fn number(line: &str) -> Option<&str> {
    let title = line.trim_start_matches([' ', '=', '-', '*', '#', '[']);
    WORDS.iter().find_map(|word| {
        let rest = title.strip_prefix(word)?.trim_start_matches([' ', '#', ':']);
        let after = rest.trim_start_matches(|it: char| it.is_ascii_digit());
        let number = &rest[..rest.len() - after.len()];
        (!number.is_empty() && !after.starts_with(char::is_alphabetic)).then_some(number)
    })
}
