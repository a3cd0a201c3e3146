//! The lines of a result. They are never merged into one score.

use std::collections::BTreeMap;

use crate::model::Policy;
use crate::observation::{Finding, Observation, Outcome};
use crate::stats::Tally;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Leak,
    Coverage,
    RoundTrip,
    RoundTripRepaired,
    EndToEnd,
    Overmask,
    Consistency,
    Stability,
    /// The round trip under one policy: whole, streamed, or both.
    Under(Policy, Option<bool>),
}

/// A way to break the lines down: its name, and the group that an observation falls into.
pub type Facet = (&'static str, fn(&Observation) -> Option<&str>);

pub const FACETS: [Facet; 5] = [
    ("label", |seen| Some(&seen.label)),
    ("register", |seen| Some(&seen.register)),
    ("language", |seen| Some(&seen.language)),
    ("name tier", |seen| seen.tier.as_deref()),
    ("family", |seen| Some(&seen.family)),
];

impl Line {
    pub const MAIN: [Self; 8] = [
        Self::Leak,
        Self::Coverage,
        Self::RoundTrip,
        Self::RoundTripRepaired,
        Self::EndToEnd,
        Self::Overmask,
        Self::Consistency,
        Self::Stability,
    ];

    /// The main lines, then the round trip policy by policy.
    pub fn all() -> impl Iterator<Item = Self> {
        let copies = [false, true].map(|streamed| Self::Under(Policy::Copy, Some(streamed)));
        let others = Policy::ALL.into_iter().skip(1).map(|policy| Self::Under(policy, None));
        Self::MAIN.into_iter().chain(copies).chain(others)
    }

    pub fn name(self) -> String {
        match self {
            Self::Leak => "leak",
            Self::Coverage => "coverage",
            Self::RoundTrip => "round trip",
            Self::RoundTripRepaired => "round trip with repairs",
            Self::EndToEnd => "end to end",
            Self::Overmask => "overmask",
            Self::Consistency => "consistency",
            Self::Stability => "stability",
            Self::Under(policy, streamed) => {
                let delivery = streamed.map_or("", |streamed| if streamed { ", streamed" } else { ", whole" });
                return format!("round trip: {}{delivery}", policy.name());
            }
        }
        .to_owned()
    }

    pub fn lower_is_better(self) -> bool {
        matches!(self, Self::Leak | Self::Overmask)
    }

    /// Whether the line's event happened, if the observation counts towards the line at all.
    pub fn event(self, observation: &Observation) -> Option<bool> {
        let fate = match &observation.finding {
            Finding::Value(fate) => fate,
            Finding::LookAlike { masked, .. } => return (self == Self::Overmask).then_some(*masked),
        };
        let worst = fate.worst(|trial| match self {
            Self::Under(policy, streamed) => trial.policy == policy && streamed.is_none_or(|is| is == trial.streamed),
            _ => true,
        });
        let of_hidden = worst.filter(|_| !fate.leaked);
        match self {
            Self::Leak => Some(fate.leaked),
            Self::Coverage => Some(fate.covered),
            Self::RoundTrip | Self::Under(..) => Some(of_hidden? == Outcome::Exact),
            Self::RoundTripRepaired => Some(of_hidden? >= Outcome::Repaired),
            Self::EndToEnd => Some(worst? == Outcome::Exact),
            Self::Overmask => None,
            Self::Consistency => fate.consistent,
            Self::Stability => fate.stable,
        }
    }

    pub fn tally<'a>(self, observations: impl IntoIterator<Item = &'a Observation>) -> Tally {
        observations.into_iter().filter_map(|observation| self.event(observation)).collect()
    }
}

pub fn group(observations: &[Observation], (_, group_of): Facet) -> BTreeMap<&str, Vec<&Observation>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for observation in observations {
        if let Some(name) = group_of(observation).filter(|name| !name.is_empty()) {
            groups.entry(name).or_default().push(observation);
        }
    }
    groups
}
