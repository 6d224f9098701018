//! The public [`CaptionPart`].

use crate::text::{Caption, Span};

/// Words or a formula of a caption, for a document to set in its own type.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CaptionPart {
    text: String,
    mathml: Option<String>,
}

impl CaptionPart {
    /// Plain words, unescaped, in which `\n` breaks the line; or the TeX of a formula, without its
    /// dollar signs.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// For a formula, a `<math>` element that is safe to put in a page; `None` for words.
    pub fn mathml(&self) -> Option<&str> {
        self.mathml.as_deref()
    }

    pub(super) fn all_of(caption: Caption) -> Vec<Self> {
        let (mut parts, mut formulas) = (Vec::new(), caption.formulas.into_iter());
        let words = |text| Self { text, mathml: None };
        let html =
            |run: &[Span]| Caption { paragraphs: vec![run.to_vec()], ..Caption::default() }.html();
        for (index, spans) in caption.paragraphs.iter().enumerate() {
            parts.extend((index > 0).then(|| words("\n".to_owned())));
            parts.extend(spans.chunk_by(|a, b| a.math == b.math).map(|run| match run[0].math {
                true => Self { text: formulas.next().unwrap_or_default(), mathml: Some(html(run)) },
                false => words(run.iter().map(|span| span.text.as_str()).collect()),
            }));
        }
        parts
    }
}
