//! The command line. Each subcommand parses its arguments, calls what the window calls, and prints.

mod assemble;
mod cards;
mod circle;
mod class;
mod exercises;
mod five_card;
mod handout;
mod lecture;
mod mandelbrot;
mod orders;
mod output;
mod poker_deal;
mod trick;
mod tries;
mod why;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::Refusal;
use crate::platform::{self, System, desktop::Desktop};
use crate::print::Paper;
use crate::timeline::save;
use crate::work::Work;

/// Mathematical card tricks on a card table you can touch. With no command, Baize opens its window.
#[derive(Parser)]
#[command(name = "baize", version)]
struct Arguments {
    /// What to open in the window: a save, a link, a written trick, or a lecture (.ron, .md or .pdf)
    #[arg(value_name = "SAVE.ron")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "ID", help = format!("The topic to start in, of {}", crate::topics::ids()))]
    topic: Option<String>,
    /// Start in full screen, and present the save or the topic
    #[arg(long)]
    lecture: bool,
    /// Print a command's answer as one JSON object
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<BaizeCommand>,
}

#[derive(Subcommand)]
enum BaizeCommand {
    /// Read a list of cards, in any spelling that Baize knows
    Cards(cards::CardsCommand),
    /// Play one poker deal
    Deal(poker_deal::DealCommand),
    /// Check the poker deal's prediction for every riffle
    Prove(poker_deal::Prove),
    /// Test an order of numbered cards, and find its point of the Mandelbrot set
    Order(orders::OrderCommand),
    /// List every real centre of a period, each with its order of cards
    Centres(orders::Centres),
    /// Draw the Mandelbrot set as a PNG
    Mandelbrot(mandelbrot::Mandelbrot),
    /// Check or find a circle whose windows all have different patterns
    #[command(subcommand)]
    Circle(circle::CircleCommand),
    /// List the sequences that some reads of DNA can spell
    Assemble(assemble::Assemble),
    /// Play the assistant or the magician in the five-card trick
    #[command(subcommand)]
    FiveCard(five_card::FiveCard),
    /// Play the assistant or the magician with the largest possible deck
    #[command(subcommand)]
    BigDeck(five_card::BigDeckCommand),
    /// Prove a trick that is written down
    #[command(subcommand)]
    Trick(trick::TrickCommand),
    /// Print instructions for the trick in a save, as a PDF
    Handout(handout::HandoutCommand),
    /// Make exercises from a seed, with their answers
    Exercises(exercises::ExercisesCommand),
    /// Print worksheets in several versions, and their answer key
    Worksheet(class::Worksheet),
    /// Write a homework file to give to students
    Homework(class::WorkFlags),
    /// Mark the students' files, and write the marks as a spreadsheet
    Mark(class::MarkCommand),
    /// Print a lecture
    #[command(subcommand)]
    Lecture(lecture::LectureCommand),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PaperFlag {
    A4,
    Letter,
}

impl From<PaperFlag> for Paper {
    fn from(flag: PaperFlag) -> Self {
        [Self::A4, Self::Letter][flag as usize]
    }
}

/// One answer in both of its forms.
struct CommandAnswer {
    text: String,
    json: serde_json::Value,
}

impl CommandAnswer {
    /// Adds what a reader passed over.
    fn with_notes(mut self, notes: Vec<String>) -> Self {
        self.text += &notes.iter().map(|note| format!("Note: {note}\n")).collect::<String>();
        self.json["notes"] = notes.into();
        self
    }
}

/// The `baize` program: reads the process's arguments, and runs a command or opens the window.
pub fn run() -> ExitCode {
    platform::apart::serve_if_asked(crate::app::any_job::dispatch);
    platform::desktop::borrow_console();
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(refusal) => {
            _ = writeln!(io::stderr(), "baize: {refusal}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: Arguments) -> Result<(), Refusal> {
    let Some(command) = arguments.command else {
        Refusal::unless(!arguments.json, "--json goes with a command. See `baize --help`.")?;
        let shown =
            crate::app::window::launch(arguments.save.as_deref(), arguments.topic.as_deref(), arguments.lecture);
        return shown.inspect_err(|refusal| platform::desktop::alert(&refusal.to_string()));
    };
    let for_window = arguments.save.is_some() || arguments.topic.is_some() || arguments.lecture;
    Refusal::unless(!for_window, "A save, --topic or --lecture is for the window, and cannot go with a command.")?;
    let answer = match command {
        BaizeCommand::Cards(command) => command.answer(),
        BaizeCommand::Deal(command) => command.answer(),
        BaizeCommand::Prove(command) => command.answer(),
        BaizeCommand::Order(command) => command.answer(),
        BaizeCommand::Centres(command) => return print(&command.output(arguments.json)?),
        BaizeCommand::Mandelbrot(command) => command.answer(),
        BaizeCommand::Circle(command) => command.answer(),
        BaizeCommand::Assemble(command) => return command.print(arguments.json),
        BaizeCommand::FiveCard(command) => command.answer(),
        BaizeCommand::BigDeck(command) => command.answer(),
        BaizeCommand::Trick(command) => command.answer(),
        BaizeCommand::Handout(command) => command.answer(),
        BaizeCommand::Exercises(command) => command.answer(),
        BaizeCommand::Worksheet(command) => command.answer(),
        BaizeCommand::Homework(command) => command.answer(),
        BaizeCommand::Mark(command) => command.answer(),
        BaizeCommand::Lecture(command) => command.answer(),
    }?;
    print(&if arguments.json { format!("{}\n", answer.json) } else { answer.text })
}

fn number<T: TryFrom<usize, Error = Refusal>>(text: &str) -> Result<T, Refusal> {
    let not_a_count = |_| Refusal::new(format!("{} is not a whole number of 0 or more.", crate::text::quote(text)));
    text.trim().parse::<usize>().map_err(not_a_count)?.try_into()
}

fn saved_work(file: &Path) -> Result<Work, Refusal> {
    let text = text_of(file)?;
    let is_lecture = save::topic(&text).is_ok_and(|topic| topic == save::LECTURE);
    Refusal::unless(
        !is_lecture,
        "That is a lecture, and not the save of a trick. To print it, use `baize lecture pdf`.",
    )?;
    crate::topics::load(&text)
}

fn cannot_read(file: &Path) -> impl Fn(io::Error) -> Refusal {
    move |error| Refusal::new(format!("Cannot read {}: {error}.", file.display()))
}

/// A file, or standard input for `-`.
fn source_of(file: &Path) -> Result<Box<dyn io::Read>, Refusal> {
    if file == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        Desktop::default().open(file).map_err(cannot_read(file))
    }
}

fn text_of(file: &Path) -> Result<String, Refusal> {
    platform::text_of(source_of(file)?).map_err(cannot_read(file))
}

fn write(path: &Path, bytes: &[u8]) -> Result<CommandAnswer, Refusal> {
    let out = path.display().to_string();
    Desktop::default().write(path, bytes).map_err(|error| Refusal::new(format!("Cannot write {out}: {error}.")))?;
    Ok(CommandAnswer { text: format!("Wrote {out}.\n"), json: serde_json::json!({ "out": out }) })
}

fn print(output: &str) -> Result<(), Refusal> {
    print_with(|out| out.write_all(output.as_bytes()))
}

fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Refusal> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Refusal::new(format!("Cannot print: {error}."))),
        _ => Ok(()),
    }
}
