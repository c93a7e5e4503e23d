//! `baize mandelbrot`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::CommandAnswer;
use super::output::{ForceFlag, OutputKind};
use crate::Refusal;
use crate::math::mandelbrot::PlanePicture;
use crate::platform::desktop;

#[derive(clap::Args)]
pub struct Mandelbrot {
    /// The real part of the point in the middle of the picture
    #[arg(long, value_name = "X", default_value = "-0.75", value_parser = number, allow_hyphen_values = true)]
    re: f64,
    /// The imaginary part of the point in the middle of the picture
    #[arg(long, value_name = "Y", default_value = "0", value_parser = number, allow_hyphen_values = true)]
    im: f64,
    /// The width of the picture, measured along the real numbers
    #[arg(long, value_name = "W", default_value = "4.5", value_parser = number, allow_hyphen_values = true)]
    width: f64,
    /// The size in pixels: at most 16384 for each side, and 67,108,864 in total
    #[arg(long, value_name = "WxH", default_value = "1920x1080", value_parser = pixels)]
    pixels: [usize; 2],
    /// The most steps to calculate for each orbit, from 1 to 1000000
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true)]
    iterations: u32,
    /// The PNG file to write
    #[arg(long, value_name = "F.png")]
    out: PathBuf,
    #[command(flatten)]
    replacing: ForceFlag,
}

/// Numbers pasted from a page have a true minus sign.
fn number(text: &str) -> Result<f64, &'static str> {
    text.trim().replace('−', "-").parse().map_err(|_| "write a number such as -0.75 or 1e-4")
}

fn pixels(text: &str) -> Result<[usize; 2], &'static str> {
    let sides = text.split_once(['x', 'X', '×', '*', ',']);
    let sides = sides.and_then(|(across, down)| Some([across.trim().parse().ok()?, down.trim().parse().ok()?]));
    sides.ok_or("write the size in pixels like 1920x1080")
}

impl Mandelbrot {
    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        let picture = PlanePicture::new(self.re, self.im, self.width, self.pixels, self.iterations)?;
        self.replacing.check(&[(&self.out, OutputKind::Picture)], &[])?;
        let out = self.out.display().to_string();
        desktop::write(&self.out, |file| write_png(file, &picture, self.pixels))
            .map_err(|error| Refusal::new(format!("Cannot write {out}: {error}.")))?;
        Ok(CommandAnswer { text: format!("Wrote {out}\n"), json: json!({ "out": out }) })
    }
}

/// Compresses each slab of rows while the next is being drawn, so that no core waits.
fn write_png(file: impl Write + Send, picture: &PlanePicture, [across, down]: [usize; 2]) -> io::Result<()> {
    const SLAB: usize = 128;

    let mut encoder = png::Encoder::new(file, across as u32, down as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut drawn = Vec::new();
    for first in (0..down).step_by(SLAB) {
        let (next, written) =
            rayon::join(|| picture.render_rows(first..down.min(first + SLAB)), || stream.write_all(&drawn));
        drawn = written.map(|()| next)?;
    }
    stream.write_all(&drawn)?;
    stream.finish()?;
    Ok(writer.finish()?)
}
