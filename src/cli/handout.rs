//! `baize handout`.

use std::path::PathBuf;

use serde_json::json;

use super::Answer;
use crate::file_name::{has_extension, name_of};
use crate::platform::{System, desktop::Desktop};
use crate::print::{Form, Paper};
use crate::{Refusal, topics};

#[derive(clap::Args)]
pub struct Handout {
    /// A save of the poker deal, a stack, a circle or the five-card trick, or - for standard input
    #[arg(value_name = "SAVE.ron")]
    save: PathBuf,
    #[arg(long, value_name = "F.pdf")]
    out: PathBuf,
    #[arg(long, value_enum, ignore_case = true, default_value_t = PaperFlag::A4)]
    paper: PaperFlag,
    /// The heading [default: the name of the save]
    #[arg(long)]
    title: Option<String>,
    /// What to write
    #[arg(long, value_enum, ignore_case = true, default_value_t = FormFlag::Sheet)]
    form: FormFlag,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormFlag {
    /// The handout, as a PDF
    Sheet,
    /// A circle's crib to fit a card box, as a PDF
    Crib,
    /// A circle's crib as a spreadsheet
    Csv,
    /// The order of the cards, for StackView
    Svf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PaperFlag {
    A4,
    Letter,
}

impl Handout {
    pub fn answer(self) -> Result<Answer, Refusal> {
        let handout = topics::handout(&super::saved_work(&self.save)?)?;
        let name = self.title.or(Some(name_of(&self.save)).filter(|name| name != "-")).unwrap_or_default();
        let form = Form::ALL[self.form as usize];
        let bytes = handout.write(form, &name, [Paper::A4, Paper::Letter][self.paper as usize])?;
        let out = self.out.display().to_string();
        Refusal::unless(
            !has_extension(&self.out, "ron"),
            format!("{out} is named as a save is. End it in .{}.", form.extension()),
        )?;
        Desktop::default()
            .write(&self.out, &bytes)
            .map_err(|error| Refusal::new(format!("Cannot write {out}: {error}.")))?;
        Ok(Answer { text: format!("Wrote {out}.\n"), json: json!({ "out": out }) }
            .with_notes(Vec::from_iter(crate::ui::scripts::warning(&name))))
    }
}
