//! The type and the lines of an SVG, as a parser that is not ours finds them. Sizes are in points.

use crate::common::stdout_text;

#[derive(Debug, PartialEq)]
pub struct Text {
    pub words: String,
    pub size: f64,
    pub color: String,
    /// Within its own group.
    pub place: (f64, f64),
}

#[derive(Debug, PartialEq)]
pub struct Line {
    pub width: f64,
    pub color: String,
    pub dashes: Option<String>,
    pub path: String,
}

pub struct Drawn {
    pub texts: Vec<Text>,
    pub lines: Vec<Line>,
}

impl Drawn {
    pub fn of(args: &str) -> Self {
        let svg = stdout_text(&format!("draw {args} -o -"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts = document.descendants().filter_map(|node| {
            let words = node.attribute("aria-label")?.to_owned();
            let parts = node.attribute("transform")?.split([' ', '(', ')']);
            let numbers: Vec<f64> = parts.filter_map(|part| part.parse().ok()).collect();
            let color = node.attribute("fill")?.to_owned();
            // Glyphs have 1,000 units to the em.
            Some(Text { words, size: numbers[2] * 750.0, color, place: (numbers[0], numbers[1]) })
        });
        let lines = document.descendants().filter_map(|node| {
            Some(Line {
                width: node.attribute("stroke-width")?.parse::<f64>().unwrap() * 0.75,
                color: node.attribute("stroke")?.to_owned(),
                dashes: node.attribute("stroke-dasharray").map(str::to_owned),
                path: node.attribute("d").unwrap_or_default().to_owned(),
            })
        });
        Self { texts: texts.collect(), lines: lines.collect() }
    }

    pub fn text(&self, words: &str) -> &Text {
        let found = self.texts.iter().find(|text| text.words == words);
        found.unwrap_or_else(|| panic!("no `{words}` in {:?}", self.texts))
    }

    pub fn type_sizes(&self) -> Vec<f64> {
        distinct(self.texts.iter().map(|text| text.size))
    }

    pub fn line_widths(&self) -> Vec<f64> {
        distinct(self.lines.iter().map(|line| line.width))
    }
}

/// To two decimals, in rising order.
pub fn distinct(numbers: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut numbers: Vec<f64> = numbers.map(|it| (it * 100.0 + 1e-3).round() / 100.0).collect();
    numbers.sort_by(f64::total_cmp);
    numbers.dedup();
    numbers
}
