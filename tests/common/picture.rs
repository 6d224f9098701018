//! An SVG figure, taken apart by a parser that is not ours.

use super::stdout_text;

/// A tile's element, with its corners on the page.
#[derive(Debug, Clone, PartialEq)]
pub struct Polygon {
    pub label: String,
    pub level: Option<u32>,
    pub fill: String,
    pub corners: Vec<(f64, f64)>,
}

impl Polygon {
    pub fn area(&self) -> f64 {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next).map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum::<f64>().abs() / 2.0
    }

    pub fn contains(&self, x: f64, y: f64) -> bool {
        let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        edges.filter(|(a, b)| (a.1 > y) != (b.1 > y) && a.0 > x).count() % 2 == 1
    }
}

pub struct Picture {
    pub size: (String, String),
    pub description: String,
    pub tiles: Vec<Polygon>,
    /// Each line of text, in the order of drawing.
    pub texts: Vec<String>,
}

impl Picture {
    /// The SVG that `tromino draw ARGS` gives.
    pub fn draw(args: &str) -> Self {
        Self::parse(&stdout_text(&format!("draw {args}")))
    }

    pub fn parse(svg: &str) -> Self {
        let document = roxmltree::Document::parse(svg).unwrap();
        let root = document.root_element();
        let numbers = |text: &str| -> Vec<f64> {
            text.split([' ', ',', '(', ')']).filter_map(|word| word.parse().ok()).collect()
        };
        let tiles = root.descendants().filter_map(|node| {
            let label = node.attribute("data-tile")?.to_owned();
            let moves =
                node.ancestors().filter_map(|node| node.attribute("transform")).map(numbers);
            let (x, y) = moves.fold((0.0, 0.0), |(x, y), by| (x + by[0], y + by[1]));
            let points = numbers(node.attribute("points").unwrap_or(""));
            Some(Polygon {
                label,
                level: node.attribute("data-level").map(|level| level.parse().unwrap()),
                fill: node.attribute("fill").unwrap().to_owned(),
                corners: points.chunks(2).map(|point| (point[0] + x, point[1] + y)).collect(),
            })
        });
        let texts = root.descendants().skip(1).filter_map(|node| node.attribute("aria-label"));
        let description = root.children().find(|node| node.has_tag_name("desc")).unwrap();
        let length = |name| root.attribute(name).unwrap().to_owned();
        Self {
            size: (length("width"), length("height")),
            description: description.text().unwrap().trim().to_owned(),
            tiles: tiles.collect(),
            texts: texts.map(str::to_owned).collect(),
        }
    }

    /// The tile numbers, sorted.
    pub fn numbers(&self) -> Vec<u64> {
        let mut numbers: Vec<u64> =
            self.tiles.iter().map(|tile| tile.label.parse().unwrap()).collect();
        numbers.sort_unstable();
        numbers
    }

    pub fn tile(&self, label: &str) -> &Polygon {
        self.tiles.iter().find(|tile| tile.label == label).unwrap()
    }

    pub fn has_text(&self, text: &str) -> bool {
        self.texts.iter().any(|line| line == text)
    }
}
