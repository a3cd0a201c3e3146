//! Measures whether a masking gateway keeps an agent working.
//!
//! The bench is both client and provider. The [`runner`] sends each [`case`] through the gateway to the [`provider`],
//! where a scripted model passes what it saw into a tool call; the judge compares both ends and writes an
//! [`observation`] for each value; the [`lines`] count them. It shares no code with the filter.

mod align;
pub mod case;
mod chat;
mod command;
pub mod corpus;
mod exposure;
mod http;
mod judge;
pub mod lines;
mod model;
pub mod observation;
pub mod provider;
pub mod reference;
mod report;
pub mod runner;
mod saved;
mod spelling;
pub mod stats;

pub use command::{Args, run};
pub use model::Policy;

/// A running gateway, which stops when it is dropped.
pub trait Gateway {
    /// Where a client sends its requests, such as `http://127.0.0.1:10000`, with or without `/v1`.
    fn base_url(&self) -> String;
}
