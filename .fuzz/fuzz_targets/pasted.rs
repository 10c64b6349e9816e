#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| snakeladder::fuzzing::pasted(bytes));
