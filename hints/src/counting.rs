//! A copy of a module that tells its host which way each branch goes. The places that count are numbered in the order of
//! the code: each function's start, as a branch that is never taken, and then its branches.

use std::convert::Infallible;

use anyhow::{Context, Result};
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, EntityType, ImportSection, InstructionSink, Module, TypeSection, ValType};
use wasmparser::{FunctionBody, ImportSectionReader, Parser, TypeSectionReader};

use crate::branches::is_a_branch;

/// The function that the copy imports. It takes a condition and its place, and returns the condition.
pub const IMPORT: (&str, &str) = ("hints", "count");

/// By place: how often the branch was passed over, and how often taken.
#[derive(Default)]
pub struct Counts(Vec<[u64; 2]>);

impl Counts {
    pub fn add(&mut self, place: usize, is_taken: bool) {
        if self.0.len() <= place {
            self.0.resize(place + 1, [0; 2]);
        }
        self.0[place][usize::from(is_taken)] += 1;
    }

    pub fn of(&self, place: usize) -> [u64; 2] {
        self.0.get(place).copied().unwrap_or_default()
    }
}

pub fn instrumented(module: &[u8]) -> Result<Vec<u8>> {
    let mut copy = Module::new();
    Copier::default().parse_core_module(&mut copy, Parser::new(0), module).context("this is no WebAssembly module")?;
    Ok(copy.finish())
}

#[derive(Default)]
struct Copier {
    signature: u32,
    places: i32,
}

impl Copier {
    fn count<'a, 'b>(&mut self, code: &'a mut InstructionSink<'b>) -> &'a mut InstructionSink<'b> {
        self.places += 1;
        code.i32_const(self.places - 1).call(0)
    }
}

impl Reencode for Copier {
    type Error = Infallible;

    /// The new import is the first function.
    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(function + 1)
    }

    fn parse_type_section(&mut self, types: &mut TypeSection, section: TypeSectionReader<'_>) -> Result<(), Error> {
        utils::parse_type_section(self, types, section)?;
        self.signature = types.len();
        types.ty().function([ValType::I32; 2], [ValType::I32]);
        Ok(())
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        section: ImportSectionReader<'_>,
    ) -> Result<(), Error> {
        imports.import(IMPORT.0, IMPORT.1, EntityType::Function(self.signature));
        utils::parse_import_section(self, imports, section)
    }

    fn parse_function_body(&mut self, code: &mut CodeSection, body: FunctionBody<'_>) -> Result<(), Error> {
        let mut function = self.new_function_with_parsed_locals(&body)?;
        self.count(function.instructions().i32_const(0)).drop();
        for operator in body.get_operators_reader()? {
            let operator = operator?;
            if is_a_branch(&operator) {
                self.count(&mut function.instructions());
            }
            function.instruction(&self.instruction(operator)?);
        }
        code.function(&function);
        Ok(())
    }
}
