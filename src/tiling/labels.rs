//! What an imported grid called its tiles.

/// A list of short strings in one allocation; a board may have millions.
#[derive(Debug, Default)]
pub(crate) struct LabelList {
    text: String,
    ends: Vec<u32>,
}

impl LabelList {
    pub fn push(&mut self, label: &str) {
        self.text.push_str(label);
        self.ends.push(self.text.len() as u32);
    }

    pub fn get(&self, index: u32) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[index as usize] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len() as u32).map(|index| self.get(index))
    }
}
