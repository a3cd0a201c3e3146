//! As much of a proxy-wasm host as an exchange needs, in an interpreter. Its clock and its random bytes are the same in
//! every run, and so are the hints.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use wasmi::{Caller, Engine, Error, Instance, Linker, Memory, Module, Store, Val};

use crate::counting::{Counts, IMPORT};

const ROOT: u32 = 1;
const STREAM: u32 = 2;
const NANOSECONDS: u64 = 1 << 60;

// The ABI's statuses, and the action that lets a body go on.
const OK: i32 = 0;
const NOT_FOUND: i32 = 1;
const CONTINUE: i32 = 0;

pub struct Host {
    store: Store<State>,
    instance: Instance,
}

#[derive(Default)]
struct State {
    counts: Counts,
    /// Those of the callback that is running.
    headers: Vec<(String, String)>,
    buffer: Vec<u8>,
    /// There is one worker, so no write loses a race.
    shared: HashMap<Vec<u8>, Vec<u8>>,
    random: u64,
}

impl Host {
    pub fn start(module: &[u8], configuration: &str) -> Result<Self> {
        let engine = Engine::default();
        let (module, mut linker) = (Module::new(&engine, module)?, Linker::new(&engine));
        for import in module.imports().filter(|import| (import.module(), import.name()) != IMPORT) {
            let (name, signature) =
                (import.name().to_owned(), import.ty().func().context("only functions are served")?);
            linker.func_new(import.module(), import.name(), signature.clone(), move |caller, arguments, results| {
                let arguments: Vec<_> = arguments.iter().map(|it| it.i32().unwrap_or_default() as usize).collect();
                let status = Call(caller).serve(&name, &arguments).map_err(|error| Error::new(error.to_string()))?;
                results.fill(Val::I32(status));
                Ok(())
            })?;
        }
        linker.func_wrap(IMPORT.0, IMPORT.1, |mut caller: Caller<'_, State>, condition: i32, place: u32| {
            caller.data_mut().counts.add(place as usize, condition != 0);
            condition
        })?;
        let mut store = Store::new(&engine, State { buffer: configuration.into(), ..State::default() });
        let mut host = Self { instance: linker.instantiate_and_start(&mut store, &module)?, store };
        host.call("_initialize", &[])?;
        host.call("proxy_on_context_create", &[ROOT, 0])?;
        ensure!(host.call("proxy_on_configure", &[ROOT, configuration.len() as u32])? != 0, "the module did not start");
        // Starting is done once, and needs no hints.
        host.store.data_mut().counts = Counts::default();
        Ok(host)
    }

    /// Gives `provider` the body as it is forwarded, and returns its pieces as the client gets them.
    pub fn exchange(
        &mut self,
        headers: &[(&str, &str)],
        body: &str,
        provider: impl FnOnce(&str) -> Result<Vec<String>>,
    ) -> Result<String> {
        self.call("proxy_on_context_create", &[STREAM, ROOT])?;
        self.head("proxy_on_request_headers", headers)?;
        let pieces = provider(&self.body("proxy_on_request_body", body, true)?)?;
        self.head("proxy_on_response_headers", &[(":status", "200")])?;
        let mut reply = String::new();
        for (number, piece) in (1..).zip(&pieces) {
            reply += &self.body("proxy_on_response_body", piece, number == pieces.len())?;
        }
        for callback in ["proxy_on_done", "proxy_on_log", "proxy_on_delete"] {
            self.call(callback, &[STREAM])?;
        }
        Ok(reply)
    }

    pub fn into_counts(self) -> Counts {
        self.store.into_data().counts
    }

    fn head(&mut self, callback: &str, headers: &[(&str, &str)]) -> Result<()> {
        self.store.data_mut().headers = headers.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        self.call(callback, &[STREAM, headers.len() as u32, 0]).map(drop)
    }

    fn body(&mut self, callback: &str, piece: &str, is_last: bool) -> Result<String> {
        self.store.data_mut().buffer = piece.into();
        let action = self.call(callback, &[STREAM, piece.len() as u32, is_last.into()])?;
        ensure!(action == CONTINUE, "{callback} held a body back");
        Ok(String::from_utf8(std::mem::take(&mut self.store.data_mut().buffer))?)
    }

    fn call(&mut self, export: &str, arguments: &[u32]) -> Result<i32> {
        let function =
            self.instance.get_func(&self.store, export).with_context(|| format!("{export} is not exported"))?;
        let arguments: Vec<_> = arguments.iter().map(|it| Val::I32(it.cast_signed())).collect();
        let mut results = vec![Val::I32(0); function.ty(&self.store).results().len()];
        function.call(&mut self.store, &arguments, &mut results).with_context(|| format!("{export} failed"))?;
        Ok(results.first().and_then(Val::i32).unwrap_or_default())
    }
}

/// One call of the host by the module.
struct Call<'a>(Caller<'a, State>);

impl Call<'_> {
    fn serve(&mut self, name: &str, arguments: &[usize]) -> Result<i32> {
        match (name, arguments) {
            ("random_get", &[at, length]) => {
                let bytes: Vec<_> = (0..length).map(|_| self.0.data_mut().random_byte()).collect();
                self.write(at, &bytes)
            }
            ("proxy_get_current_time_nanoseconds", &[at]) => self.write(at, &NANOSECONDS.to_le_bytes()),
            ("proxy_get_buffer_bytes", &[.., at, size_at]) => {
                self.give(Some(self.0.data().buffer.clone()), at, size_at)
            }
            ("proxy_set_buffer_bytes", &[.., at, length]) => {
                self.0.data_mut().buffer = self.read(at, length)?;
                Ok(OK)
            }
            ("proxy_get_header_map_pairs", &[_, at, size_at]) => self.give(Some(self.0.data().pairs()), at, size_at),
            ("proxy_get_header_map_value", &[_, name, length, at, size_at]) => {
                let name = self.read(name, length)?;
                let header = self.0.data().headers.iter().find(|(known, _)| known.as_bytes() == name);
                self.give(header.map(|(_, value)| value.clone().into()), at, size_at)
            }
            ("proxy_get_shared_data", &[key, length, at, size_at, version_at]) => {
                self.write(version_at, &1_u32.to_le_bytes())?;
                self.give(self.0.data().shared.get(&self.read(key, length)?).cloned(), at, size_at)
            }
            ("proxy_set_shared_data", &[key, key_length, value, length, _]) => {
                let (key, value) = (self.read(key, key_length)?, self.read(value, length)?);
                self.0.data_mut().shared.insert(key, value);
                Ok(OK)
            }
            ("proxy_send_local_response", &[_, _, _, body, length, ..]) => {
                bail!("the module refused: {}", String::from_utf8_lossy(&self.read(body, length)?))
            }
            // Nothing here reads metrics, logs or changed headers, and the environment is empty.
            _ => Ok(OK),
        }
    }

    /// Copies the bytes into a block of the module's, and writes where that is and how long.
    fn give(&mut self, bytes: Option<Vec<u8>>, at: usize, size_at: usize) -> Result<i32> {
        let Some(bytes) = bytes else { return Ok(NOT_FOUND) };
        let malloc = self.0.get_export("malloc").and_then(|it| it.into_func()).context("malloc is not exported")?;
        let block = malloc.typed::<u32, u32>(&self.0)?.call(&mut self.0, bytes.len() as u32)?;
        self.write(block as usize, &bytes)?;
        self.write(at, &block.to_le_bytes())?;
        self.write(size_at, &(bytes.len() as u32).to_le_bytes())
    }

    fn read(&self, at: usize, length: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.memory()?.read(&self.0, at, &mut bytes)?;
        Ok(bytes)
    }

    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<i32> {
        self.memory()?.write(&mut self.0, at, bytes)?;
        Ok(OK)
    }

    fn memory(&self) -> Result<Memory> {
        self.0.get_export("memory").and_then(|it| it.into_memory()).context("the memory is not exported")
    }
}

impl State {
    /// The headers' count, their lengths, and then their texts.
    fn pairs(&self) -> Vec<u8> {
        let texts = self.headers.iter().flat_map(|(name, value)| [name, value]);
        let numbers = [self.headers.len()].into_iter().chain(texts.clone().map(String::len));
        numbers.flat_map(|it| (it as u32).to_le_bytes()).chain(texts.flat_map(|it| it.bytes().chain([0]))).collect()
    }

    fn random_byte(&mut self) -> u8 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.random >> 56) as u8
    }
}
