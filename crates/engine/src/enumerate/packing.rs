//! Keys for the positions that follow a start, equal for positions that are symmetric.

use crate::rules::{Cell, Player, Position, symmetries};

/// A key has two bits, one for X and one for O, for each cell that is free at the start.
pub(super) struct Packing {
    /// The cells that are free at the start, in the order of their bits.
    free: Vec<usize>,
    /// For each symmetry of the start, the first bit of each free cell's image.
    image_bits: Vec<Vec<usize>>,
    /// The current position's key under each symmetry, one after another.
    images: Vec<u64>,
    words: usize,
}

impl Packing {
    pub fn new(start: &Position) -> Self {
        let rules = start.rules();
        let is_free = |&index: &usize| start.at(rules.cell(index)).is_none();
        let free: Vec<_> = (0..rules.area()).filter(is_free).collect();
        let mut bits = vec![0; rules.area()];
        for (number, &index) in free.iter().enumerate() {
            bits[index] = 2 * number;
        }
        let image_bits: Vec<_> = symmetries_of(start)
            .map(|image| {
                rules
                    .cells()
                    .map(|cell| bits[rules.index(image(cell))])
                    .collect()
            })
            .collect();
        let words = free.len().div_ceil(32).max(1);
        Self {
            images: vec![0; words * image_bits.len()],
            free,
            image_bits,
            words,
        }
    }

    /// The length of a key.
    pub fn words(&self) -> usize {
        self.words
    }

    /// How many symmetries the start has, the identity included.
    pub fn symmetries(&self) -> usize {
        self.image_bits.len()
    }

    /// The mark that a bit of a key stands for.
    pub fn mark(&self, bit: usize) -> (usize, Player) {
        (self.free[bit / 2], Player::from_index(bit % 2))
    }

    /// A word of the current position, as it lies on the board.
    pub fn word(&self, index: usize) -> u64 {
        self.images[index]
    }

    /// Adds a mark to the current position, or removes one that is there.
    pub fn toggle(&mut self, cell: usize, player: Player) {
        for (image, bits) in self
            .images
            .chunks_exact_mut(self.words)
            .zip(&self.image_bits)
        {
            let bit = bits[cell] + player.index();
            image[bit / 64] ^= 1 << (bit % 64);
        }
    }

    /// The key of the current position: the least of its images.
    pub fn key(&self) -> &[u64] {
        self.images
            .chunks_exact(self.words)
            .min()
            .unwrap_or_default()
    }

    /// How many different positions share the current one's key.
    pub fn distinct_images(&self) -> usize {
        let itself = &self.images[..self.words];
        let same = self
            .images
            .chunks_exact(self.words)
            .filter(|image| image.iter().eq(itself));
        self.symmetries() / same.count()
    }
}

/// The reflections and rotations that keep both the rules and the marks of `start`.
fn symmetries_of(start: &Position) -> impl Iterator<Item = impl Fn(Cell) -> Cell> {
    let rules = start.rules();
    symmetries(rules).filter(move |image| {
        rules
            .cells()
            .all(|cell| start.at(image(cell)) == start.at(cell))
    })
}
