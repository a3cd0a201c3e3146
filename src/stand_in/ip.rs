//! Surrogates for private IPv4 addresses. An address has one spelling, which its pair holds.

use std::net::Ipv4Addr;
use std::ops::Range;

use super::kind::{Casting, Kind, Leniency, Pair, PairId, Piece, Respelled, Stage};
use super::number::shares_three_digits;
use super::two_way::{ATTEMPTS, TwoWay};
use super::value::Value;
use crate::detect::ip::addresses;
use crate::label::Label;
use crate::text::{Field, Passage, slice};

/// The networks for benchmarks (RFC 2544), and reserved ones for an address that holds a 198 itself.
const NETWORKS: [[u8; 2]; 4] = [[198, 18], [198, 19], [240, 18], [241, 19]];

#[derive(Default)]
pub struct Ips {
    pairs: TwoWay,
}

impl Kind for Ips {
    fn tag(&self) -> u8 {
        3
    }

    fn labels(&self) -> &'static [Label] {
        &[Label::IP]
    }

    fn cast(&self, label: Label, typed: &str, _: Field<'_>, stage: &dyn Stage) -> Option<Casting> {
        typed.parse::<Ipv4Addr>().ok()?;
        let known = self.pairs.values.get(typed).map(|known| known.text.to_string());
        let is_new = known.is_none();
        let shown = known.or_else(|| self.draw(typed, stage))?;
        let pairs = is_new.then(|| Pair { label, value: Value::new(typed), surrogate: shown.clone() });
        Some(Casting {
            pieces: vec![Piece { range: 0..typed.len(), shown, distinct: true }],
            pairs: Vec::from_iter(pairs),
        })
    }

    fn learn(&mut self, id: PairId, pair: &Pair) {
        self.pairs.learn(id, pair);
    }

    fn clues(&self, _: &Pair) -> Option<Vec<u64>> {
        Some(Vec::new())
    }

    /// The detector finds every private address with no cue.
    fn find_values(&self, _: &Passage<'_>, _: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        Vec::new()
    }

    fn find_surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        if self.pairs.is_empty() || leniency == Leniency::AsShown {
            return Vec::new();
        }
        let restore = |(range, _): (Range<usize>, _)| {
            let value = Value::new(&*self.pairs.surrogates.get(slice(passage.text, range.clone()))?.text);
            Some(Respelled { range, label: Label::IP, value })
        };
        addresses(passage).filter_map(restore).collect()
    }

    fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let text = passage.text;
        let head = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        let tail = slice(text, head.len()..).trim_start_matches('.');
        let may_grow = !tail.is_empty() && self.pairs.surrogates.has_start(tail.trim_end_matches('.'));
        may_grow.then(|| text.len() - tail.len())
    }
}

impl Ips {
    fn draw(&self, value: &str, stage: &dyn Stage) -> Option<String> {
        let networks: Vec<_> =
            NETWORKS.into_iter().filter(|[first, _]| !value.contains(&first.to_string())).take(2).collect();
        let mut drawn = (0..ATTEMPTS).filter_map(|attempt| {
            let mut draw = stage.draw(value, attempt);
            let [first, second] = *draw.pick(&networks)?;
            Some(format!("{first}.{second}.{}.{}", draw.below(256), 1 + draw.below(254)))
        });
        drawn.find(|surrogate| !shares_three_digits(surrogate, value) && !self.pairs.holds(surrogate))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stand_in::fake::Fake;

    #[test]
    fn an_address_gets_one_surrogate_outside_the_private_ranges() {
        let mut fake = Fake::new(Ips::default(), 1);
        for (typed, network) in [("10.20.0.7", "198.1"), ("192.168.198.240", "241.19.")] {
            let shown = fake.show(Label::IP, typed).unwrap();
            assert!(shown.starts_with(network), "{shown}");
            assert_eq!(fake.show(Label::IP, typed).unwrap(), shown);
            assert_eq!(fake.restore(&format!("ssh {shown}:22")), format!("ssh {typed}:22"));
        }
    }

    #[test]
    fn a_longer_address_is_another_address() {
        let mut fake = Fake::new(Ips::default(), 1);
        let longer = fake.show(Label::IP, "10.20.0.7").unwrap() + ".5";
        assert_eq!(fake.restore(&longer), longer);
        assert_eq!(fake.kind.undecided_from(&Passage::prose("ping 198.")), Some(5));
        assert_eq!(fake.kind.undecided_from(&Passage::prose("ping 8.8")), None);
    }
}
