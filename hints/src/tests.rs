use wasm_encoder::{
    BlockType, CodeSection, EntityType, ExportKind, ExportSection, Function, FunctionSection, ImportSection, Module,
    TypeSection, ValType,
};
use wasmi::{Caller, Engine, Linker, Store};
use wasmparser::{KnownCustom, Parser, Payload};

use crate::branches::with_hints;
use crate::counting::{Counts, IMPORT, instrumented};

/// In `run`'s body: where the `if` on its argument stands, and the `br_if` that leaves unless the argument is 7.
const IF: u32 = 3;
const LEAVE: u32 = 11;

/// It imports one function. `run(n)` has two branches, and for 7 goes on to a loop of that many rounds.
fn module() -> Vec<u8> {
    let mut run = Function::new([]);
    let mut code = run.instructions();
    code.local_get(0).if_(BlockType::Empty).end();
    code.local_get(0).i32_const(7).i32_ne().br_if(0);
    code.loop_(BlockType::Empty).local_get(0).i32_const(1).i32_sub().local_tee(0).br_if(0).end().end();
    let (mut types, mut module) = (TypeSection::new(), Module::new());
    types.ty().function([ValType::I32], []);
    module.section(&types).section(ImportSection::new().import("env", "other", EntityType::Function(0)));
    module.section(FunctionSection::new().function(0)).section(ExportSection::new().export("run", ExportKind::Func, 1));
    module.section(CodeSection::new().function(&run));
    module.finish()
}

fn hinted(arguments: &[i32]) -> Vec<u8> {
    let engine = Engine::default();
    let (mut store, mut linker) = (Store::new(&engine, Counts::default()), Linker::new(&engine));
    let count = |mut caller: Caller<'_, Counts>, condition: i32, place: u32| {
        caller.data_mut().add(place as usize, condition != 0);
        condition
    };
    linker.func_wrap(IMPORT.0, IMPORT.1, count).unwrap().func_wrap("env", "other", |_: i32| ()).unwrap();
    let copy = wasmi::Module::new(&engine, instrumented(&module()).unwrap()).unwrap();
    let run =
        linker.instantiate_and_start(&mut store, &copy).unwrap().get_typed_func::<i32, ()>(&store, "run").unwrap();
    arguments.iter().for_each(|argument| run.call(&mut store, *argument).unwrap());
    with_hints(&module(), store.data()).unwrap()
}

/// The function, the offset, and whether the branch is taken.
fn hints(arguments: &[i32]) -> Vec<(u32, u32, bool)> {
    let (module, mut all) = (hinted(arguments), Vec::new());
    for payload in Parser::new(0).parse_all(&module) {
        if let Payload::CustomSection(section) = payload.unwrap()
            && let KnownCustom::BranchHints(functions) = section.as_known()
        {
            for function in functions.into_iter().flatten() {
                all.extend(function.hints.into_iter().flatten().map(|it| (function.func, it.func_offset, it.taken)));
            }
        }
    }
    all
}

#[test]
fn a_branch_is_hinted_the_way_that_it_nearly_always_goes() {
    assert_eq!(hints(&[0; 9]), [(1, IF, false), (1, LEAVE, true)]);
    assert_eq!(hints(&[1, 1, 1, 1, 0, 1, 1, 1, 1]), [(1, IF, true), (1, LEAVE, true)]);
}

#[test]
fn a_branch_that_goes_both_ways_or_was_seldom_met_gets_no_hint() {
    assert_eq!(hints(&[0, 1].repeat(9)), [(1, LEAVE, true)]);
    assert_eq!(hints(&[0; 2]), []);
}

#[test]
fn the_way_out_of_a_loop_is_not_rare() {
    assert_eq!(hints(&[7; 9]), [(1, IF, true), (1, LEAVE, false)]);
}

#[test]
fn the_hints_stand_before_the_code_and_no_other_byte_changes() {
    let (plain, hinted) = (module(), hinted(&[0; 9]));
    let at = plain.iter().zip(&hinted).position(|(a, b)| a != b).unwrap();
    let (added, rest) = hinted[at..].split_at(hinted.len() - plain.len());
    assert_eq!(rest, &plain[at..]);
    assert_eq!([added[0], rest[0]], [wasm_encoder::SectionId::Custom, wasm_encoder::SectionId::Code].map(u8::from));
}

#[test]
fn a_file_that_is_no_module_is_refused() {
    assert_eq!(instrumented(b"#!/bin/sh\n").unwrap_err().to_string(), "this is no WebAssembly module");
}
