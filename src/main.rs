//! The `snakeladder` command.

#[cfg(all(panic = "abort", not(fuzzing)))]
compile_error!("the server needs unwinding, so that a panic costs one request and not all of them");

fn main() -> std::process::ExitCode {
    snakeladder::run_cli()
}
