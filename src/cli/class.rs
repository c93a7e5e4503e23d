//! `baize worksheet`, `baize homework` and `baize mark`.

use std::path::PathBuf;

use serde_json::json;

use super::output::{ForceFlag, OutputKind};
use super::{CommandAnswer, PaperFlag};
use crate::Refusal;
use crate::class::Script;
use crate::class::assignment::Plan;
use crate::class::handed::{self, MOST_FILES};
use crate::class::marking::{self, ScriptStatus};
use crate::class::worksheet;
use crate::course::exercise::Level;
use crate::platform::desktop::Desktop;
use crate::text::counted;
use crate::topics;

#[derive(clap::Args)]
pub struct WorkFlags {
    /// Take questions only from these topics
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    topic: Vec<String>,
    /// Use only these levels: easy, medium and hard, or 1 to 3
    #[arg(long, value_delimiter = ',', value_parser = Level::named)]
    level: Vec<Level>,
    /// How many questions, up to 100
    #[arg(long, value_name = "N", default_value_t = 8, allow_negative_numbers = true)]
    count: usize,
    /// The same seed gives the same questions
    #[arg(long, value_name = "S", default_value_t = 1, allow_negative_numbers = true)]
    seed: u64,
    #[arg(long, default_value = "")]
    title: String,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    replacing: ForceFlag,
}

#[derive(clap::Args)]
pub struct Worksheet {
    #[command(flatten)]
    work: WorkFlags,
    /// How many versions, each with other numbers, up to 26
    #[arg(long, value_name = "V", default_value_t = 1, allow_negative_numbers = true)]
    versions: usize,
    /// The file for the answer key, which has the worked solutions
    #[arg(long, value_name = "K.pdf")]
    key: PathBuf,
    #[arg(long, value_enum, ignore_case = true, default_value_t = PaperFlag::A4)]
    paper: PaperFlag,
}

#[derive(clap::Args)]
pub struct MarkCommand {
    /// The homework file that you gave to the students
    homework: PathBuf,
    /// The files of answers that the students sent you
    #[arg(required = true)]
    answers: Vec<PathBuf>,
    #[arg(long, value_name = "F.csv")]
    out: PathBuf,
    #[command(flatten)]
    replacing: ForceFlag,
}

impl WorkFlags {
    fn plan(&self, versions: usize) -> Result<Plan, Refusal> {
        let topics = self.topic.iter().map(|id| topics::find(id.trim()).map(|entry| entry.id.to_owned()));
        let (title, levels, count, seed) = (self.title.clone(), self.level.clone(), self.count, self.seed);
        Ok(Plan { title, topics: topics.collect::<Result<_, _>>()?, levels, count, versions, seed, ..Plan::default() })
    }

    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        let script = Script { homework: self.plan(1)?.assignment(topics::syllabus())?, ..Script::default() };
        let text = script.write();
        self.replacing.check(&[(&self.out, OutputKind::Homework(&text))], &[])?;
        super::write(&self.out, text.as_bytes())
    }
}

impl Worksheet {
    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        let work = self.work.plan(self.versions)?.assignment(topics::syllabus())?;
        self.work.replacing.check(&[(&self.work.out, OutputKind::Pdf), (&self.key, OutputKind::Pdf)], &[])?;
        let pdf = |is_key| worksheet::pdf(topics::syllabus(), &work, self.versions, is_key, self.paper.into());
        let (sheets, key) = (pdf(false)?, pdf(true)?);
        let (mut sheets, key) = (super::write(&self.work.out, &sheets)?, super::write(&self.key, &key)?);
        (sheets.text, sheets.json["key"]) = (sheets.text + &key.text, key.json["out"].clone());
        Ok(sheets)
    }
}

impl MarkCommand {
    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        let within =
            |refusal| Refusal::new(format!("Cannot use {} as the homework. {refusal}", self.homework.display()));
        let homework = Script::read(&super::text_of(&self.homework)?).map_err(within)?.homework;
        homework.check(topics::syllabus()).map_err(within)?;
        Refusal::unless(
            self.answers.len() <= MOST_FILES,
            format!("At most {MOST_FILES} files can be marked at once."),
        )?;
        let inputs = [&self.answers[..], std::slice::from_ref(&self.homework)].concat();
        self.replacing.check(&[(&self.out, OutputKind::Spreadsheet)], &inputs)?;
        let read = |path: &PathBuf| match path.to_str() {
            Some("-") => super::text_of(path),
            _ => handed::read_file(&Desktop::default(), path),
        };
        let files = self.answers.iter().map(|path| (path.display().to_string(), read(path))).collect();
        let rows = marking::mark(topics::syllabus(), &homework, &marking::for_homework(&homework, &files));
        let mut answer = super::write(&self.out, &marking::csv(&homework, &rows))?;
        for status in [ScriptStatus::Marked, ScriptStatus::Repeated, ScriptStatus::Foreign, ScriptStatus::Damaged] {
            let count = rows.iter().filter(|row| row.status == status).count();
            answer.json[status.name()] = json!(count);
            answer.text.extend((count > 0).then(|| format!("{}: {}.\n", counted(count, "file"), status.name())));
        }
        let doubts: usize = rows.iter().map(marking::MarkedScript::doubts).sum();
        answer.json["to_judge"] = json!(doubts);
        if doubts > 0 {
            answer.text += &format!("{} for you to judge, marked ? in the sheet.\n", counted(doubts, "answer"));
        }
        Ok(answer)
    }
}
