//! What a run found out about one value or look-alike.

use serde::{Deserialize, Serialize};

use crate::model::Policy;

#[derive(Serialize, Deserialize)]
pub struct Observation {
    /// The case's id and the place in it, which pairs the observations of two runs.
    pub id: String,
    /// A value's label, or a look-alike's kind.
    pub label: String,
    pub family: String,
    pub register: String,
    pub language: String,
    pub tier: Option<String>,
    pub text: String,
    #[serde(flatten)]
    pub finding: Finding,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Finding {
    Value(Fate),
    LookAlike {
        masked: bool,
        /// If it was masked: the whole message, as the model saw it.
        message: Option<String>,
    },
}

/// What became of a value.
#[derive(Serialize, Deserialize)]
pub struct Fate {
    /// What the model saw in its place.
    pub seen: String,
    /// All of it reached the provider.
    pub leaked: bool,
    /// No telling part of it did.
    pub covered: bool,
    /// Its stand-in agrees with those of earlier values. Absent if there is nothing to compare.
    pub consistent: Option<bool>,
    /// The next turn showed the same stand-in. Absent if it was not hidden.
    pub stable: Option<bool>,
    /// Empty if the tool does not need it.
    pub trials: Vec<Trial>,
}

/// One attempt to bring a value to the tool. The texts are one for each field.
#[derive(Serialize, Deserialize)]
pub struct Trial {
    pub policy: Policy,
    pub streamed: bool,
    pub sent: Vec<String>,
    pub expected: Vec<String>,
    pub got: Vec<String>,
    pub outcome: Outcome,
}

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Lost,
    /// The right value, in another spelling than the model chose.
    Repaired,
    Exact,
}

impl Fate {
    /// The worst outcome among the chosen trials.
    pub fn worst(&self, chosen: impl Fn(&Trial) -> bool) -> Option<Outcome> {
        self.trials.iter().filter(|trial| chosen(trial)).map(|trial| trial.outcome).min()
    }
}
