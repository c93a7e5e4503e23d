//! The data folder. Every write is atomic, and a file that could not be read is never written over.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use crate::Refusal;

type Write = (PathBuf, String);

pub struct Store {
    folder: PathBuf,
    /// Writing waits for the disk, so it has a thread of its own.
    writer: Option<(Sender<Write>, JoinHandle<()>)>,
    failures: Receiver<String>,
    /// Held while this is the only Baize with the folder. Where files cannot be locked, it is taken to be.
    _lock: Option<fs::File>,
    has_company: bool,
}

/// A file that Baize keeps up to date by itself.
pub struct Kept {
    /// The file and its spare copy, or in a second Baize, a save of its own.
    paths: Vec<PathBuf>,
    text: String,
}

impl Kept {
    /// Takes it that the file need not be written until its text differs from this.
    pub fn assume(&mut self, text: String) {
        self.text = text;
    }
}

impl Store {
    pub fn new(folder: PathBuf, ctx: egui::Context) -> Self {
        let (jobs, queue) = channel::<Write>();
        let (report, failures) = channel();
        let writer = std::thread::spawn(move || {
            let mut warned = false;
            while let Ok(first) = queue.recv() {
                let newest: HashMap<PathBuf, String> = [first].into_iter().chain(queue.try_iter()).collect();
                for (path, text) in newest {
                    if let Err(error) = write(&path, &text)
                        && !std::mem::replace(&mut warned, true)
                    {
                        let advice = "Your work is still on screen, but it may not resume. Save it somewhere else.";
                        _ = report.send(format!("Baize could not write {}: {error}. {advice}", path.display()));
                        ctx.request_repaint();
                    }
                }
            }
        });
        let lock = fs::create_dir_all(&folder).and_then(|()| fs::File::create(folder.join("lock"))).ok();
        let has_company =
            lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)));
        Self { folder, writer: Some((jobs, writer)), failures, _lock: lock, has_company }
    }

    /// What to tell the user, if another Baize has the folder.
    pub fn company(&self) -> Option<String> {
        let words = "Another Baize is running, and it is the one that will be resumed. Whatever you change in this window is kept too, and listed under Open.";
        self.has_company.then(|| words.to_owned())
    }

    /// A save whose name is this and a number.
    fn unused(&self, name: &str) -> Option<PathBuf> {
        (1..)
            .map(|number| self.saves_folder().join(format!("{} {number}.ron", crate::disk::file_name(name))))
            .find(|path| !path.exists())
    }

    pub fn set_aside(&self, name: &str, text: String) {
        self.unused(name).into_iter().for_each(|path| self.send(path, text.clone()));
    }

    fn kept(&self, stem: &str, path: PathBuf, text: String) -> Kept {
        let own = |topic: &str| self.unused(&format!("{topic}, from another window"));
        let paths = if self.has_company {
            Vec::from_iter(stem.strip_prefix("resume/").and_then(own))
        } else {
            vec![spare(&path), path]
        };
        Kept { paths, text }
    }

    pub fn saves_folder(&self) -> PathBuf {
        self.folder.join("saves")
    }

    /// Where the work goes that opening a save replaced.
    pub fn replaced_path(&self, topic: &str) -> PathBuf {
        self.folder.join("resume").join(format!("{topic}-replaced.ron"))
    }

    /// Reads `STEM.ron`. If that cannot be used it is left alone, and `STEM-2.ron` takes its place, and so on. The new
    /// file starts from the spare copy of the old, if that is whole.
    pub fn resume<T>(
        &self,
        stem: &str,
        load: impl Fn(&str) -> Result<T, Refusal>,
        problems: &mut Vec<String>,
    ) -> (Option<T>, Kept) {
        let read = |path: &Path| {
            let text = super::files::read(path)?;
            Ok::<_, Refusal>((load(&text)?, text))
        };
        let mut fault: Option<(PathBuf, Refusal)> = None;
        for attempt in 1.. {
            let path =
                self.folder.join(if attempt == 1 { format!("{stem}.ron") } else { format!("{stem}-{attempt}.ron") });
            if path.exists() {
                match read(&path) {
                    // The faults before it were reported when this file was started.
                    Ok((value, text)) => return (Some(value), self.kept(stem, path, text)),
                    Err(refusal) => fault = Some((path, refusal)),
                }
                continue;
            }
            let mut kept = self.kept(stem, path, String::new());
            let Some((damaged, refusal)) = fault else { return (None, kept) };
            let rescued = read(&spare(&damaged)).ok();
            let outcome =
                if rescued.is_some() { "Your work is back, from a spare copy" } else { "New work starts afresh" };
            problems.push(format!(
                "Baize could not resume from {}. {refusal} The file is left as it is. {outcome}, and is kept beside it.",
                damaged.display()
            ));
            let value = rescued.map(|(value, text)| {
                self.keep(&mut kept, text);
                value
            });
            return (value, kept);
        }
        unreachable!("a folder holds only so many files")
    }

    pub fn keep(&self, kept: &mut Kept, text: String) {
        if kept.text != text {
            kept.text.clone_from(&text);
            kept.paths.iter().for_each(|path| self.send(path.clone(), text.clone()));
        }
    }

    pub fn keep_replaced(&self, topic: &str, text: String) {
        self.send(self.replaced_path(topic), text);
    }

    /// Why work could not be kept. It is reported once.
    pub fn failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }

    fn send(&self, path: PathBuf, text: String) {
        if let Some((jobs, _)) = &self.writer {
            _ = jobs.send((path, text));
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((jobs, writer)) = self.writer.take() {
            drop(jobs);
            _ = writer.join();
        }
    }
}

fn spare(path: &Path) -> PathBuf {
    path.with_extension("spare")
}

/// Makes the folder if need be, since the data folder starts out missing.
fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    crate::disk::write_bytes(path, text.as_bytes())
}
