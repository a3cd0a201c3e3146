//! Which branches get a hint, and the section that holds the hints.

use anyhow::Result;
use wasm_encoder::{BranchHint, BranchHints, Module, RawSection};
use wasmparser::{Operator, Parser, Payload, TypeRef};

use crate::counting::Counts;

/// A way is rare if the other is taken more than this many times as often.
const ODDS: u64 = 5;

pub fn is_a_branch(operator: &Operator<'_>) -> bool {
    matches!(operator, Operator::BrIf { .. } | Operator::If { .. })
}

/// The module byte for byte, with one more section before its code.
pub fn with_hints(module: &[u8], counts: &Counts) -> Result<Vec<u8>> {
    let mut hinted = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        if matches!(payload, Payload::CodeSectionStart { .. }) {
            hinted.section(&hints(module, counts)?);
        }
        if let Some((id, range)) = payload.as_section() {
            hinted.section(&RawSection { id, data: &module[range.start as usize..range.end as usize] });
        }
    }
    Ok(hinted.finish())
}

fn hints(module: &[u8], counts: &Counts) -> Result<BranchHints> {
    let (mut section, mut function, mut place) = (BranchHints::new(), 0, 0);
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    function += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => {
                let (mut hints, [calls, _]) = (Vec::new(), counts.of(place));
                for operator in body.get_operators_reader()?.into_iter_with_offsets() {
                    let (operator, offset) = operator?;
                    if is_a_branch(&operator) {
                        place += 1;
                        hints.extend(usual_way(counts.of(place), calls).map(|is_taken| BranchHint {
                            branch_func_offset: (offset - body.range().start) as u32,
                            branch_hint_value: is_taken.into(),
                        }));
                    }
                }
                if !hints.is_empty() {
                    section.function_hints(function, hints);
                }
                (function, place) = (function + 1, place + 1);
            }
            _ => {}
        }
    }
    Ok(section)
}

/// Whether the branch is as a rule taken, if it has a rule. The other way must be rare among the function's calls too: a
/// loop is left once in many rounds, but V8 would take all that follows it for cold.
fn usual_way([passed, taken]: [u64; 2], calls: u64) -> Option<bool> {
    let (rare, usual) = (passed.min(taken), passed.max(taken));
    (usual >= ODDS && rare * ODDS < usual.min(calls)).then_some(taken > passed)
}
