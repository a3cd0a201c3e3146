//! Randomness and the environment. This target's `std` has neither, but Envoy serves WASI's calls for them.

#[link(wasm_import_module = "wasi_snapshot_preview1")]
unsafe extern "C" {
    fn random_get(buffer: *mut u8, length: usize) -> u32;
    fn environ_sizes_get(count: *mut usize, bytes: *mut usize) -> u32;
    fn environ_get(pointers: *mut *mut u8, buffer: *mut u8) -> u32;
}

/// Whether the bytes were filled, from the host's cryptographic generator.
pub fn random(bytes: &mut [u8]) -> bool {
    // SAFETY: the host writes `len` bytes at the pointer.
    unsafe { random_get(bytes.as_mut_ptr(), bytes.len()) == 0 }
}

/// One of the variables that `vm_config.environment_variables` passes in.
pub fn variable(name: &str) -> Option<String> {
    let (mut count, mut size) = (0, 0);
    // SAFETY: the host writes one number at each pointer.
    (unsafe { environ_sizes_get(&mut count, &mut size) } == 0).then_some(())?;
    let (mut pointers, mut buffer) = (vec![std::ptr::null_mut(); count], zeroize::Zeroizing::new(vec![0; size]));
    // SAFETY: both buffers have the sizes that the host asked for.
    (unsafe { environ_get(pointers.as_mut_ptr(), buffer.as_mut_ptr()) } == 0).then_some(())?;
    let value =
        buffer.split(|byte| *byte == 0).find_map(|entry| entry.strip_prefix(name.as_bytes())?.strip_prefix(b"="))?;
    Some(String::from_utf8_lossy(value).into_owned())
}
