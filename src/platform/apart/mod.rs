//! Work on a file from outside. A few bytes can make its reader panic, ask for all the memory, or never end, and no
//! thread can be saved from the last two. So it is done where it can be lost: in another process, or a web worker.

#[cfg(not(target_arch = "wasm32"))]
mod process;

#[cfg(not(target_arch = "wasm32"))]
pub use process::{run, serve_if_asked};

pub use super::job::broke;
use super::{JobKind, Worker};
use crate::Refusal;

/// A debug build reads pictures many times more slowly.
const PATIENCE_SECS: u32 = if cfg!(debug_assertions) { 20 } else { 8 };

pub fn too_slow() -> Refusal {
    Refusal::new(format!("Reading it takes longer than the limit of {PATIENCE_SECS} seconds."))
}

/// For a kind of job that answers once.
fn run_here<K: JobKind<Answer = Result<A, Refusal>>, A: Send + 'static>(question: &K::Question) -> K::Answer {
    let (sender, answers) = std::sync::mpsc::channel();
    K::work(question, &Worker::alone(move |answer| _ = sender.send(answer)));
    answers.try_recv().unwrap_or_else(|_| Err(broke()))
}

/// Call it from the work of a `Job`, whose `or_else` hears if the worker is lost.
#[cfg(target_arch = "wasm32")]
pub fn run<K: super::ListedJob<Answer = Result<A, Refusal>>, A: Send + 'static>(question: &K::Question) -> K::Answer {
    use super::browser::host;

    if !host::is_worker() {
        return run_here::<K, A>(question);
    }
    host::allow(PATIENCE_SECS);
    let answer = run_here::<K, A>(question);
    host::allow(0);
    answer
}
