//! Exact intervals for one proportion, and tests for two paired ones.

use serde::{Deserialize, Serialize};
use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, Normal};
use statrs::function::beta::inv_beta_reg;

pub const ALPHA: f64 = 0.05;

/// `x` events in `n` tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub x: u32,
    pub n: u32,
}

impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(events: I) -> Self {
        events.into_iter().fold(Self::default(), |Self { x, n }, event| Self { x: x + u32::from(event), n: n + 1 })
    }
}

impl Tally {
    pub fn rate(self) -> Option<f64> {
        (self.n > 0).then(|| f64::from(self.x) / f64::from(self.n))
    }

    /// The Clopper–Pearson interval at 95%: two-sided, or one-sided when every try went the same way.
    pub fn interval(self) -> (f64, f64) {
        let (x, n) = (f64::from(self.x), f64::from(self.n));
        match self.x {
            0 => (0.0, 1.0 - ALPHA.powf(1.0 / n)),
            _ if self.x == self.n => (ALPHA.powf(1.0 / n), 1.0),
            _ => (inv_beta_reg(x, n - x + 1.0, ALPHA / 2.0), inv_beta_reg(x + 1.0, n - x, 1.0 - ALPHA / 2.0)),
        }
    }

    /// The rate alone. A sample cannot show "always" or "never", so those give the bound that they certify.
    pub fn headline(self) -> String {
        let (low, high) = self.bounds();
        match self.rate() {
            None => "n/a".to_owned(),
            Some(_) if self.x == 0 => format!("≤ {high:.1}%"),
            Some(_) if self.x == self.n => format!("≥ {low:.1}%"),
            Some(rate) => format!("{:.1}%", (100.0 * rate).clamp(0.1, 99.9)),
        }
    }

    /// In percent, rounded outwards so that a bound never claims too much.
    fn bounds(self) -> (f64, f64) {
        let (low, high) = self.interval();
        ((low * 1000.0).floor() / 10.0, (high * 1000.0).ceil() / 10.0)
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (Self { x, n }, (low, high)) = (*self, self.bounds());
        match n {
            0 => write!(f, "n/a"),
            _ if x == 0 || x == n => write!(f, "{x}/{n}, {}", self.headline()),
            _ => write!(f, "{x}/{n}, {} ({low:.1}–{high:.1})", self.headline()),
        }
    }
}

/// Of `n` pairs, how many had the event in one run only.
#[derive(Clone, Copy, Default)]
pub struct Paired {
    pub n: u32,
    pub only_first: u32,
    pub only_second: u32,
}

impl FromIterator<(bool, bool)> for Paired {
    fn from_iter<I: IntoIterator<Item = (bool, bool)>>(pairs: I) -> Self {
        pairs.into_iter().fold(Self::default(), |sum, (first, second)| Self {
            n: sum.n + 1,
            only_first: sum.only_first + u32::from(first && !second),
            only_second: sum.only_second + u32::from(second && !first),
        })
    }
}

impl Paired {
    /// The first run's rate minus the second's.
    pub fn difference(self) -> f64 {
        (f64::from(self.only_first) - f64::from(self.only_second)) / f64::from(self.n)
    }

    /// The two-sided p-value of McNemar's exact test.
    pub fn mcnemar(self) -> f64 {
        let discordant = Binomial::new(0.5, (self.only_first + self.only_second).into()).expect("0.5 is a probability");
        (2.0 * discordant.cdf(self.only_first.min(self.only_second).into())).min(1.0)
    }

    /// The p-value of two one-sided tests that the rates differ by less than `margin`.
    pub fn tost(self, margin: f64) -> f64 {
        let normal = Normal::standard();
        normal.sf(self.score(-margin)).max(normal.cdf(self.score(margin)))
    }

    /// Tango's score statistic for a true difference of `delta`. Unlike Wald's, it holds with no discordant pair.
    fn score(self, delta: f64) -> f64 {
        let [n, first, second] = [self.n, self.only_first, self.only_second].map(f64::from);
        let linear = (2.0 * n - first + second) * delta - first - second;
        let constant = -second * delta * (1.0 - delta);
        let likeliest_second = ((linear * linear - 8.0 * n * constant).max(0.0).sqrt() - linear) / (4.0 * n);
        (first - second - n * delta) / (n * (2.0 * likeliest_second + delta * (1.0 - delta))).sqrt()
    }
}

/// The expected values come from SciPy 1.17: `binomtest`, and for TOST a numerical maximum of the likelihood.
#[cfg(test)]
mod tests {
    use super::*;

    fn assert_close(ours: f64, known: f64) {
        assert!((ours - known).abs() < 1e-6, "{ours} is not {known}");
    }

    #[test]
    fn intervals_are_clopper_pearson() {
        for (x, n, low, high) in [
            (1, 10, 0.0025286, 0.4450161),
            (47, 52, 0.7897025, 0.9680358),
            (3, 2900, 0.0002134, 0.0030202),
            (1400, 2900, 0.4644244, 0.5011277),
            (2899, 2900, 0.9980803, 0.9999913),
            (52, 52, 0.9440178, 1.0),
        ] {
            let interval = Tally { x, n }.interval();
            assert_close(interval.0, low);
            assert_close(interval.1, high);
        }
    }

    #[test]
    fn no_line_prints_as_certain() {
        let printed = [(52, 52), (0, 52), (2899, 2900), (0, 0)].map(|(x, n)| Tally { x, n }.to_string());
        assert_eq!(printed, ["52/52, ≥ 94.4%", "0/52, ≤ 5.6%", "2899/2900, 99.9% (99.8–100.0)", "n/a"]);
    }

    #[test]
    fn mcnemar_is_the_exact_test() {
        for (only_first, only_second, p) in [(2, 12, 0.0129395), (7, 7, 1.0), (130, 95, 0.0231975), (0, 0, 1.0)] {
            assert_close(Paired { n: 500, only_first, only_second }.mcnemar(), p);
        }
    }

    #[test]
    fn equivalence_needs_enough_pairs_even_when_all_agree() {
        for (n, only_first, only_second, margin, p) in [
            (100, 0, 0, 0.02, 0.0765637),
            (500, 4, 7, 0.02, 0.0365191),
            (1000, 40, 10, 0.02, 0.9311213),
            (300, 9, 3, 0.05, 0.0174433),
        ] {
            assert_close(Paired { n, only_first, only_second }.tost(margin), p);
        }
    }
}
