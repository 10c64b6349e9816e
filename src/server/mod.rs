//! Runs the API as a process: sockets, deadlines, logs and shutdown.

mod access;
mod address;
mod connection;
mod json_lines;
mod listener;
mod logging;
mod settings;
mod socket;
mod trace_headers;

pub use address::Address;
pub use settings::{Settings, seconds};

use std::io;
use std::net::SocketAddr;
use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::runtime::Builder;

use crate::api::{Api, App, HeavyLane, Metrics};
use access::Front;
use logging::Log;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Address(#[from] address::AddressError),
    #[error(
        "{0} is already in use; stop what is listening there, or pick another port with --listen"
    )]
    AddressInUse(SocketAddr),
    #[error("cannot listen on {0}: {1}")]
    CannotListen(SocketAddr, io::Error),
    #[error("cannot start: {0}")]
    Process(#[from] io::Error),
}

/// Serves until the process is asked to stop.
pub fn run(settings: &Settings) -> Result<(), StartError> {
    let address = settings.address.resolve()?;
    let cores = available_parallelism().map_or(1, NonZero::get);
    // On one core there is no work to steal, and the simpler scheduler is cheaper.
    let mut runtime =
        if cores == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    let runtime = runtime.max_blocking_threads(cores).enable_all().build()?;
    // Worked out now, so that the first hint does not hold up an async thread.
    crate::coach::warm_up();
    let log = Log::start();
    let app = Arc::new(App {
        metrics: Metrics::new(log.dropped_lines()),
        heavy_lane: HeavyLane::new(settings.heavy_memory as usize),
        body_timeout: settings.body_timeout,
    });
    let api = Api::new(app.clone(), settings.token.as_deref(), &settings.cors_origins());
    let served = runtime.block_on(async {
        let stop = stop_signal()?;
        let listener = listener::bind(address)?;
        listener::serve(listener, Front::new(api, app), settings.limits(), stop).await;
        Ok(())
    });
    // A heavy job that outlived the drain has nobody left to answer.
    runtime.shutdown_background();
    log.finish();
    served
}

/// Resolves on SIGTERM or Ctrl-C. The handlers are in place from this call, not from the first poll.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
