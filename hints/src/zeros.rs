//! A module's memory starts as zeros, so its file need not hold the long runs of them that sparse tables have.

use anyhow::{Result, bail, ensure};
use wasm_encoder::{ConstExpr, DataSection, Module, RawSection};
use wasmparser::{DataKind, DataSectionReader, Operator, Parser, Payload};

/// A segment of its own costs about eight bytes.
const LEAST_RUN: usize = 24;

/// The module byte for byte, but for its data section, which fills the memory just as before.
pub fn without_runs(module: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        match (payload.as_section(), payload) {
            (_, Payload::DataCountSection { .. }) => bail!("the code refers to data segments, which must not be split"),
            (_, Payload::DataSection(segments)) => packed.section(&split(segments)?),
            (Some((id, range)), _) => {
                packed.section(&RawSection { id, data: &module[range.start as usize..range.end as usize] })
            }
            (None, _) => continue,
        };
    }
    Ok(packed.finish())
}

fn split(segments: DataSectionReader<'_>) -> Result<DataSection> {
    let (mut section, mut filled) = (DataSection::new(), 0);
    for segment in segments {
        let segment = segment?;
        let DataKind::Active { memory_index, offset_expr } = segment.kind else { bail!("a data segment is passive") };
        let Operator::I32Const { value: start } = offset_expr.get_operators_reader().read()? else {
            bail!("a data segment has no fixed address")
        };
        ensure!(start >= filled, "data segments overlap");
        filled = start + i32::try_from(segment.data.len())?;
        for (at, bytes) in stretches(segment.data) {
            section.active(memory_index, &ConstExpr::i32_const(start + at as i32), bytes.iter().copied());
        }
    }
    Ok(section)
}

/// What lies between the long runs of zeros, with its offset.
fn stretches(data: &[u8]) -> Vec<(usize, &[u8])> {
    let (mut kept, mut start, mut at) = (Vec::new(), 0, 0);
    for run in data.chunk_by(|a, b| (*a == 0) == (*b == 0)) {
        if run[0] == 0 && run.len() >= LEAST_RUN {
            kept.push((start, &data[start..at]));
            start = at + run.len();
        }
        at += run.len();
    }
    kept.push((start, &data[start..]));
    kept.retain(|(_, bytes)| !bytes.is_empty());
    kept
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ExportKind, ExportSection, MemorySection, MemoryType};
    use wasmi::{Engine, Linker, Store};

    use super::*;

    fn module(segments: &[(i32, Vec<u8>)]) -> Vec<u8> {
        let page = MemoryType { minimum: 1, maximum: None, memory64: false, shared: false, page_size_log2: None };
        let (mut module, mut data) = (Module::new(), DataSection::new());
        for (start, bytes) in segments {
            data.active(0, &ConstExpr::i32_const(*start), bytes.iter().copied());
        }
        module.section(MemorySection::new().memory(page));
        module.section(ExportSection::new().export("memory", ExportKind::Memory, 0)).section(&data);
        module.finish()
    }

    fn memory(module: &[u8]) -> Vec<u8> {
        let engine = Engine::default();
        let (module, mut store) = (wasmi::Module::new(&engine, module).unwrap(), Store::new(&engine, ()));
        let instance = Linker::new(&engine).instantiate_and_start(&mut store, &module).unwrap();
        instance.get_memory(&store, "memory").unwrap().data(&store).to_vec()
    }

    #[test]
    fn a_smaller_file_fills_the_memory_alike() {
        let runs = (0..60).flat_map(|length| [vec![0; length], vec![7; 1 + length % 3]]).flatten().collect();
        let plain = module(&[(16, runs), (4000, vec![0; 500]), (4500, [vec![0; 99], vec![1], vec![0; 99]].concat())]);
        let packed = without_runs(&plain).unwrap();
        assert!(packed.len() + 1500 < plain.len());
        assert_eq!(memory(&packed), memory(&plain));
    }

    #[test]
    fn zeros_that_overwrite_an_earlier_segment_are_refused() {
        let error = without_runs(&module(&[(0, vec![1; 99]), (50, vec![0; 99])])).unwrap_err();
        assert_eq!(error.to_string(), "data segments overlap");
    }
}
