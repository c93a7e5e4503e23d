//! On a desktop the program starts a copy of itself, which reads one question, writes its answer and ends.
//!
//! The question is the copy's standard input. If it is about a parked file, that file is the standard input instead,
//! so that nothing of it is copied, and the question is an argument.

use std::fs::File;
use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Child, Command, Stdio, exit};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::{PATIENCE_SECS, broke, run_here, too_slow};
use crate::Refusal;
use crate::platform::job::{Dispatch, ListedJob, write_question};
use crate::platform::packed;
use crate::platform::parked::disk::DiskPlace;
use crate::platform::parked::with_enclosed;
use crate::platform::wire::Portable;

/// The number of the job comes after it.
const ARGUMENT: &str = "--read-apart";
/// The copy's exit code when its time is up.
const TOO_SLOW: i32 = 124;

/// False in a test or a benchmark, whose copy would not answer.
static CAN_SERVE: AtomicBool = AtomicBool::new(false);

/// The first thing that the program does. In a copy that [`run`] has started, it never returns.
pub fn serve_if_asked(dispatch: Dispatch) {
    let Some(job) = job_asked_for() else {
        return CAN_SERVE.store(true, Relaxed);
    };
    limit_memory();
    // It keeps its own time, so that it ends even if the window has gone.
    std::thread::spawn(|| {
        std::thread::sleep(Duration::from_secs(PATIENCE_SECS.into()));
        exit(TOO_SLOW);
    });
    if let Ok((question, places)) = question_asked() {
        with_enclosed(places, || dispatch(job, &question, Box::new(|answer| exit(write_out(&answer).is_err().into()))));
    }
    // It had no answer.
    exit(1);
}

fn job_asked_for() -> Option<u8> {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next()? != ARGUMENT {
        return None;
    }
    arguments.next()?.to_str()?.parse().ok()
}

fn question_asked() -> io::Result<(Vec<u8>, Vec<DiskPlace>)> {
    let (arguments, mut question) = (Vec::from_iter(std::env::args().skip(3)), Vec::new());
    let [start, packed_question] = &arguments[..] else {
        return io::stdin().read_to_end(&mut question).map(|_| (question, Vec::new()));
    };
    packed::unpack(packed_question)?.read_to_end(&mut question)?;
    #[cfg(unix)]
    let input = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let input = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    Ok((question, vec![DiskPlace::new(File::from(input), start.parse().map_err(io::Error::other)?)]))
}

fn write_out(answer: &[u8]) -> io::Result<()> {
    io::stdout().write_all(answer)?;
    io::stdout().flush()
}

/// A limit that cannot be set is lower already, or is one that this system lacks.
fn limit_memory() {
    #[cfg(unix)]
    for (resource, most_bytes) in [(rlimit::Resource::DATA, 700 << 20), (rlimit::Resource::CORE, 0)] {
        _ = resource.set(most_bytes, most_bytes);
    }
}

/// Waits for the first answer. Where no copy can be started, it is done here. A question may name one parked file.
pub fn run<K: ListedJob<Answer = Result<A, Refusal>>, A: Portable>(question: &K::Question) -> K::Answer {
    let (bytes, places) = with_enclosed(Vec::new(), || write_question::<K>(question));
    let Some(mut copy) = start(K::NUMBER, &bytes, places.first()) else {
        return catch_unwind(AssertUnwindSafe(|| run_here::<K, A>(question))).unwrap_or_else(|_| Err(broke()));
    };
    if let Some(mut input) = copy.stdin.take() {
        // If it has stopped listening, its exit code says why.
        _ = input.write_all(&bytes);
    }
    let output = copy.wait_with_output().map_err(|_| broke())?;
    match output.status.code() {
        // The program's file may have been replaced by another release, whose answer means nothing here.
        Some(0) => postcard::from_bytes(&output.stdout).unwrap_or_else(|_| Err(broke())),
        Some(TOO_SLOW) => Err(too_slow()),
        _ => Err(broke()),
    }
}

fn start(job: u8, question: &[u8], place: Option<&DiskPlace>) -> Option<Child> {
    let mut command = Command::new(std::env::current_exe().ok().filter(|_| CAN_SERVE.load(Relaxed))?);
    command.args([ARGUMENT, &job.to_string()]).stdout(Stdio::piped()).stderr(Stdio::null());
    match place {
        Some(place) => {
            command.args([place.start.to_string(), packed::pack(question)]).stdin(place.file().try_clone().ok()?)
        }
        None => command.stdin(Stdio::piped()),
    };
    command.spawn().ok()
}
