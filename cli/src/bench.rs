//! `understudy bench`: the little that the bench, which shares no code with the filter, is told about it.

use std::process::ExitCode;

use anyhow::Result;
use understudy::language::{han, lexicon};

use crate::gateway::{Gateway, Plan, Programs};
use crate::key;

pub fn run(mut args: understudy_bench::Args) -> Result<ExitCode> {
    args.knows_name = Some(|word| lexicon::lookup(word).is_name() || han::surname_len(word) == word.len());
    understudy_bench::run(args, &launch)
}

fn launch(upstream: &str) -> Result<Box<dyn understudy_bench::Gateway>> {
    let plan = Plan::throwaway(upstream.parse()?, key::inherited_or_new()?);
    Ok(Box::new(Gateway::start(&Programs::from_environment().find()?, &plan)?))
}

impl understudy_bench::Gateway for Gateway {
    fn base_url(&self) -> String {
        self.url()
    }
}
