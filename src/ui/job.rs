//! Long work, off the interface's thread. The newest question wins, and old answers stay up meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

use egui::Context;

/// A question, with its serial number.
type Asked<Q> = (u64, Q, Token);

pub struct Job<Q, A> {
    work: fn(&Q, &Worker<A>),
    asked: Option<Q>,
    newest: Arc<AtomicU64>,
    /// The thread starts with the first question, and ends when these are dropped.
    thread: Option<(Sender<Asked<Q>>, Receiver<A>)>,
}

/// The job's side of the conversation.
pub struct Worker<A> {
    serial: u64,
    newest: Arc<AtomicU64>,
    answers: Sender<A>,
    ctx: Context,
}

/// Each question holds a copy of its context's token until it has been dealt with.
#[derive(Clone, Default)]
struct Token(Arc<()>);

fn token(ctx: &Context) -> Token {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Token>(egui::Id::NULL).clone())
}

pub fn are_any_busy(ctx: &Context) -> bool {
    // The context has one, and this is another.
    Arc::strong_count(&token(ctx).0) > 2
}

impl<A> Worker<A> {
    pub fn is_cancelled(&self) -> bool {
        self.newest.load(Ordering::Relaxed) != self.serial
    }

    /// May be called more than once, with better and better answers.
    pub fn answer(&self, answer: A) {
        _ = self.answers.send(answer);
        self.ctx.request_repaint();
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Job<Q, A> {
    pub fn new(work: fn(&Q, &Worker<A>)) -> Self {
        Self { work, asked: None, newest: Arc::default(), thread: None }
    }

    /// Asking the same question again does nothing, so it can be asked every frame.
    pub fn ask(&mut self, ctx: &Context, question: Q) {
        if self.asked.as_ref() == Some(&question) {
            return;
        }
        let (questions, _) = self.thread.get_or_insert_with(|| {
            let ((questions, queue), (answers, inbox)) = (channel::<Asked<Q>>(), channel());
            let (work, mut worker) =
                (self.work, Worker { serial: 0, newest: self.newest.clone(), answers, ctx: ctx.clone() });
            std::thread::spawn(move || {
                while let Ok(first) = queue.recv() {
                    let (serial, question, _token) = queue.try_iter().last().unwrap_or(first);
                    worker.serial = serial;
                    work(&question, &worker);
                }
            });
            (questions, inbox)
        });
        _ = questions.send((self.newest.fetch_add(1, Ordering::Relaxed) + 1, question.clone(), token(ctx)));
        self.asked = Some(question);
    }

    /// Stops the work. The same question can then be asked afresh.
    pub fn cancel(&mut self) {
        self.newest.fetch_add(1, Ordering::Relaxed);
        self.asked = None;
    }

    /// The answers that have come since the last call, oldest first. Some may be to earlier questions.
    pub fn answers(&self) -> Vec<A> {
        self.thread.iter().flat_map(|(_, inbox)| inbox.try_iter()).collect()
    }
}

impl<Q, A> Drop for Job<Q, A> {
    fn drop(&mut self) {
        self.newest.fetch_add(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_question_cancels_one_that_would_never_end() {
        let mut job = Job::new(|&question: &u32, worker: &Worker<u32>| {
            worker.answer(question);
            while !worker.is_cancelled() {
                std::thread::yield_now();
            }
        });
        for question in [1, 2] {
            job.ask(&Context::default(), question);
            job.ask(&Context::default(), question);
            assert_eq!(job.thread.as_ref().unwrap().1.recv(), Ok(question));
        }
    }
}
