//! Understudy: a proxy-wasm filter that shows an LLM provider stand-ins and gives tools the real values.
//!
//! `docs/architecture.md` follows one request through these modules.

pub mod config;
pub mod control;
pub mod detect;
pub mod exchange;
#[cfg(target_arch = "wasm32")]
mod filter;
pub mod keys;
pub mod label;
pub mod language;
pub mod policy;
pub mod stand_in;
pub mod text;
pub mod vault;
pub mod wire;

#[cfg(test)]
mod testing;
