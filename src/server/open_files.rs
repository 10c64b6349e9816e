//! The system's limit on open files, of which each connection takes one.

/// Raises the limit towards `wanted`, as far as the process may, and gives what it then is.
#[cfg(unix)]
pub fn raise_limit(wanted: u64) -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let current = current.unwrap_or(u64::MAX);
    let raised = wanted.min(maximum.unwrap_or(u64::MAX)).max(current);
    let set = setrlimit(Resource::Nofile, Rlimit { current: Some(raised), maximum });
    if set.is_ok() { raised } else { current }
}

#[cfg(not(unix))]
pub fn raise_limit(wanted: u64) -> u64 {
    wanted
}
