//! Random choices that depend on the seed and the case's id alone, on every platform and in every release.

const ALPHANUMERIC: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub struct Draw(blake3::OutputReader);

impl Draw {
    pub fn new(seed: u64, id: &str) -> Self {
        Self(blake3::Hasher::new().update(&seed.to_le_bytes()).update(id.as_bytes()).finalize_xof())
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let mut bytes = [0; 4];
        self.0.fill(&mut bytes);
        u32::from_le_bytes(bytes) as usize % bound
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    pub fn word<'a>(&mut self, list: &'a str) -> &'a str {
        let words: Vec<_> = list.split_whitespace().collect();
        words[self.below(words.len())]
    }

    /// Fills in a shape; `data/README.md` lists the wildcards.
    pub fn fill(&mut self, shape: &str) -> String {
        let fill = |c| {
            let alphabet = match c {
                '#' => "0123456789",
                '@' => "123456789",
                '%' => "0123456789abcdef",
                '^' => &ALPHANUMERIC[26..52],
                '*' => ALPHANUMERIC,
                _ => return c,
            };
            char::from(*self.pick(alphabet.as_bytes()))
        };
        shape.chars().map(fill).collect()
    }

    pub fn fill_one(&mut self, shapes: &[String]) -> String {
        let shape = self.pick(shapes);
        self.fill(shape)
    }
}
