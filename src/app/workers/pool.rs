//! Threads of one priority, with a queue in front.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

pub(super) struct Pool(mpsc::Sender<Job>);

impl Pool {
    pub(super) fn start(threads: usize, niceness: i32) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads {
            let queue = queue.clone();
            thread::spawn(move || {
                lower_priority(niceness);
                while let Some(job) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
                    job();
                }
            });
        }
        Self(jobs)
    }

    /// A panic of the work becomes the caller's.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let (answer, answered) = oneshot::channel();
        let job = move || {
            if !answer.is_closed() {
                drop(answer.send(catch_unwind(AssertUnwindSafe(work))));
            }
        };
        self.0.send(Box::new(job)).expect("workers outlive their queue");
        answered
            .await
            .expect("a job answers while it is awaited")
            .unwrap_or_else(|panic| resume_unwind(panic))
    }
}

/// Acknowledging within Discord's 3 s matters more than any search. Linux sets priority by thread.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::debug!(%error, "workers keep the usual priority");
    }
}
