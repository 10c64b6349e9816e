//! A thread and a runtime for each core. A connection stays on one of them, so no request pays for
//! waking another thread or for moving between cores.

use std::io;
use std::net::TcpStream;
use std::rc::Rc;
use std::thread::{self, JoinHandle};

use tokio::runtime::{Builder, LocalOptions};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::task::spawn_local;

use super::access::Front;
use super::connection;
use super::seats::Seat;
use super::settings::Timeouts;

pub struct Workers {
    inboxes: Vec<UnboundedSender<(TcpStream, Seat)>>,
    threads: Vec<JoinHandle<()>>,
    next: usize,
}

impl Workers {
    pub fn start(count: usize, front: &Front, timeouts: Timeouts) -> io::Result<Self> {
        let mut workers = Self { inboxes: Vec::new(), threads: Vec::new(), next: 0 };
        for _ in 0..count {
            let (inbox, arrivals) = mpsc::unbounded_channel();
            let (report, started) = std::sync::mpsc::channel();
            let front = front.clone();
            // A local runtime has to be built on the thread that runs it.
            let run = move || {
                match Builder::new_current_thread()
                    .enable_all()
                    .build_local(LocalOptions::default())
                {
                    Ok(runtime) => {
                        let _ = report.send(Ok(()));
                        runtime.block_on(serve_arrivals(arrivals, Rc::new(front), timeouts));
                    }
                    Err(error) => drop(report.send(Err(error))),
                };
            };
            workers.threads.push(thread::Builder::new().name("http".into()).spawn(run)?);
            workers.inboxes.push(inbox);
            started.recv().map_err(io::Error::other)??;
        }
        Ok(workers)
    }

    /// Gives a non-blocking stream to the next worker in turn.
    pub fn serve(&mut self, stream: TcpStream, seat: Seat) {
        self.next = (self.next + 1) % self.inboxes.len();
        // A worker listens for as long as its inbox is open.
        let _ = self.inboxes[self.next].send((stream, seat));
    }

    /// Drops the connections that are left.
    pub fn stop(self) {
        drop(self.inboxes);
        for thread in self.threads {
            let _ = thread.join();
        }
    }
}

async fn serve_arrivals(
    mut arrivals: UnboundedReceiver<(TcpStream, Seat)>,
    front: Rc<Front>,
    timeouts: Timeouts,
) {
    while let Some((stream, seat)) = arrivals.recv().await {
        let front = front.clone();
        spawn_local(async move {
            match tokio::net::TcpStream::from_std(stream) {
                Ok(stream) => connection::serve(stream, &seat, &front, timeouts).await,
                Err(error) => tracing::warn!(%error, "cannot serve a connection"),
            }
        });
    }
}
