//! What stands beside the levels of a tree: their sizes, and under `--form` their numbers of calls.

use crate::base::error::Result;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::Point;
use crate::scene::Anchor;
use crate::spec::SideForm;
use crate::tiling::Call;

pub(super) struct Headings<'a> {
    layout: &'a Layout<'a>,
    size: f64,
    /// For each level: one of its calls, the height of its middle, and the baseline of its labels
    /// if those are bare numbers.
    levels: Vec<(Call, f64, Option<f64>)>,
}

impl<'a> Headings<'a> {
    pub fn new(layout: &'a Layout<'a>, size: f64) -> Self {
        Self { layout, size, levels: Vec::new() }
    }

    pub fn add_level(&mut self, call: Call, middle: f64, numbers: Option<f64>) {
        self.levels.push((call, middle, numbers));
    }

    /// Sets them `gap` clear of the nodes in `tree`.
    pub fn add_to(&self, tree: &mut Fragment, gap: f64) -> Result<()> {
        let (layout, words, nodes) = (self.layout, self.layout.resources.words, tree.bounds);
        for (depth, &(call, middle, _)) in (0..).zip(&self.levels) {
            let (size, calls) = self.of_level(depth, call);
            let (left, right) = (nodes.left - gap, nodes.right + gap);
            for (text, x, anchor) in [(size, left, Anchor::End), (calls, right, Anchor::Start)] {
                let (line, at) =
                    (layout.formula(&text.unwrap_or_default())?, Point::new(x, middle));
                tree.text(layout.level_text("size", line, self.size, at, anchor));
            }
        }
        if let Some(text) = self.in_general() {
            let at = Point::new(nodes.centre().x, nodes.bottom + 1.7 * self.size);
            tree.text(layout.text("size", layout.formula(&text)?, self.size, at, Anchor::Middle));
        }
        for &(call, _, numbers) in &self.levels {
            if let Some(baseline) = numbers.filter(|_| call.order > 0) {
                let word = layout.formula(&words.phrase("caption.tile", &[&""]))?;
                let at = Point::new(nodes.left - gap, baseline);
                tree.text(layout.text("heading", word, self.size, at, Anchor::End));
            }
        }
        Ok(())
    }

    /// The size of the boards at `depth`, of which `call` has one, and how many there are.
    fn of_level(&self, depth: u32, call: Call) -> (Option<String>, Option<String>) {
        let (spec, words) = (&self.layout.resources.spec, self.layout.resources.words);
        let calls = |count: String| match depth {
            0 => Some(words.get("tree.one-call").to_owned()),
            _ => Some(words.phrase("tree.calls", &[&count])),
        };
        let side = |side: String| Some(words.phrase("tree.side", &[&format!("${side}$")]));
        let power = if depth == 1 { "4".to_owned() } else { format!("$4^{depth}$") };
        let square = Some(format!("${0} \\times {0}$", call.side()));
        let (n, k) = (spec.variable.unwrap_or('n'), spec.variable.unwrap_or('k'));
        match (spec.form, depth) {
            (None, _) => (square, None),
            (Some(SideForm::None), _) => (None, None),
            (Some(SideForm::Numbers), _) => (square, calls(4_u32.pow(depth).to_string())),
            (Some(SideForm::Down), 0) => (side(n.into()), calls(power)),
            (Some(SideForm::Down), _) => (side(format!("{n}/{}", 1 << depth)), calls(power)),
            (Some(SideForm::Up), 1) => (side(format!("2^{k}")), calls(power)),
            (Some(SideForm::Up), _) => {
                (side(format!("2^{{{k}{:+}}}", 1 - i64::from(depth))), calls(power))
            }
        }
    }

    /// The same for any depth i, if the sizes are formulas.
    fn in_general(&self) -> Option<String> {
        let (spec, words) = (&self.layout.resources.spec, self.layout.resources.words);
        let i = if spec.variable == Some('i') { 'j' } else { 'i' };
        let side = match spec.form? {
            SideForm::Down => format!("${}/2^{i}$", spec.variable.unwrap_or('n')),
            SideForm::Up => format!("$2^{{{}+1-{i}}}$", spec.variable.unwrap_or('k')),
            SideForm::Numbers | SideForm::None => return None,
        };
        Some(words.phrase("tree.in-general", &[&format!("${i}$"), &format!("$4^{i}$"), &side]))
    }
}
