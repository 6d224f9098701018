//! The textbook program, instrumented. It shares no code with the library.

/// The conventions of one listing, as flags and as values.
#[derive(Clone, Copy, Debug)]
pub struct Conventions {
    pub visit: &'static str,
    pub numbering: &'static str,
    pub base: u32,
    pub from_bottom: bool,
    pub index_from: u32,
}

pub const USUAL: Conventions = Conventions {
    visit: "tl,tr,bl,br",
    numbering: "preorder",
    base: 2,
    from_bottom: false,
    index_from: 0,
};

/// `tr, tc, dr, dc, size`, from the top left and from 0.
pub type Call = [u32; 5];

#[derive(Clone, Debug)]
pub struct Event {
    pub event: &'static str,
    /// The open calls; the last is the event's.
    pub stack: Vec<Call>,
    /// The cells that are covered afterwards.
    pub covered: Vec<(u32, u32)>,
}

pub struct Run {
    pub conventions: Conventions,
    pub side: u32,
    pub hole: (u32, u32),
    pub events: Vec<Event>,
    /// Each call that lays a tile, with the tile's cells, in the order of their numbers.
    pub tiles: Vec<(Call, Vec<(u32, u32)>)>,
}

impl Run {
    pub fn new(order: u32, hole: (u32, u32), conventions: Conventions) -> Self {
        let mut run = Self { conventions, side: 1 << order, hole, events: vec![], tiles: vec![] };
        if run.side >= conventions.base {
            run.chess_board(vec![[0, 0, hole.0, hole.1, run.side]]);
        }
        if conventions.numbering == "row-major" {
            run.tiles.sort_by_key(|(_, cells)| *cells.iter().min().unwrap());
        }
        run
    }

    fn note(&mut self, event: &'static str, stack: &[Call]) {
        let covered = self.tiles.iter().flat_map(|(_, cells)| cells.clone()).collect();
        self.events.push(Event { event, stack: stack.to_vec(), covered });
    }

    fn chess_board(&mut self, stack: Vec<Call>) {
        let call @ [tr, tc, dr, dc, size] = *stack.last().unwrap();
        self.note("enter", &stack);
        if size > 1 {
            let s = size / 2;
            let mut quadrants = [("tl", 0, 0), ("tr", 0, 1), ("bl", 1, 0), ("br", 1, 1)].map(
                |(name, down, right)| {
                    let (row, col) = (tr + down * s, tc + right * s);
                    let has_hole = (row..row + s).contains(&dr) && (col..col + s).contains(&dc);
                    let hole =
                        if has_hole { (dr, dc) } else { (tr + s - 1 + down, tc + s - 1 + right) };
                    (name, has_hole, [row, col, hole.0, hole.1, s])
                },
            );
            match self.conventions.visit {
                "hole-first" => quadrants.sort_by_key(|(_, has_hole, _)| !has_hole),
                visit => quadrants.sort_by_key(|(name, ..)| visit.find(name)),
            }
            let cells = quadrants.iter().filter(|it| !it.1).map(|it| (it.2[2], it.2[3])).collect();
            let mut tile = Some((call, cells));
            if self.conventions.numbering != "postorder" {
                self.tiles.extend(tile.take());
                self.note("lay", &stack);
            }
            let divides = s >= self.conventions.base;
            for (.., quadrant) in quadrants.into_iter().filter(|_| divides) {
                self.chess_board([&stack[..], &[quadrant]].concat());
            }
            if tile.is_some() {
                self.tiles.extend(tile);
                self.note("lay", &stack);
            }
        }
        self.note("return", &stack);
    }

    pub fn flags(&self) -> String {
        let Conventions { visit, numbering, base, from_bottom, index_from } = self.conventions;
        let [_, _, row, col, _] = self.named([0, 0, self.hole.0, self.hole.1, self.side]);
        let (origin, hole) = match from_bottom {
            true => ("bottom-left", format!("{col},{row}")),
            false => ("top-left", format!("{row},{col}")),
        };
        format!(
            "--size {} --hole {hole} --visit {visit} --numbering {numbering} --base {base} \
            --origin {origin} --index-from {index_from}",
            self.side
        )
    }

    /// `call` as the conventions name its cells.
    pub fn named(&self, [tr, tc, dr, dc, size]: Call) -> Call {
        let first = self.conventions.index_from;
        let (tr, dr) = match self.conventions.from_bottom {
            true => (self.side - tr - size, self.side - 1 - dr),
            false => (tr, dr),
        };
        [tr + first, tc + first, dr + first, dc + first, size]
    }

    pub fn text(&self, call: Call) -> String {
        format!("tile({})", self.named(call).map(|it| it.to_string()).join(", "))
    }

    /// The number of the tile of `call`; empty if it has none.
    pub fn tile(&self, call: Call) -> String {
        let index = self.tiles.iter().position(|(laying, _)| *laying == call);
        index.map_or(String::new(), |index| (index + 1).to_string())
    }

    /// The lines of CSV, without the heading.
    pub fn rows(&self) -> Vec<String> {
        let row = |(step, Event { event, stack, .. }): (usize, &Event)| {
            let call = *stack.last().unwrap();
            let arguments = self.named(call).map(|it| it.to_string()).join(",");
            format!("{step},{event},{},{arguments},{}", stack.len() - 1, self.tile(call))
        };
        (1..).zip(&self.events).map(row).collect()
    }
}

/// Every visit, with every numbering that has a stack, both bases and both origins.
pub fn all_conventions() -> Vec<Conventions> {
    let (names, mut visits) = (["tl", "tr", "bl", "br"], vec!["hole-first"]);
    for code in 0..256 {
        let order = [0, 2, 4, 6].map(|shift| names[code >> shift & 3]);
        visits.extend(names.iter().all(|it| order.contains(it)).then(|| &*order.join(",").leak()));
    }
    let mut all = Vec::new();
    for visit in visits {
        for numbering in ["preorder", "postorder", "row-major"] {
            for (base, from_bottom) in [(1, false), (1, true), (2, false), (2, true)] {
                let index_from = all.len() as u32 / 5 % 2;
                all.push(Conventions { visit, numbering, base, from_bottom, index_from });
            }
        }
    }
    all
}
