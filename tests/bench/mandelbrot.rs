//! Times the whole `baize mandelbrot` command, PNG included, against a plain scalar loop on two cores.
//!
//! The plain loop only counts steps: it colours nothing and writes nothing.

mod timing;

use std::hint::black_box;
use std::process::Command;

use timing::median_secs;

const RE: f64 = -0.743_643_887;
const IM: f64 = 0.131_825_904;
const WIDTH: f64 = 0.0001;
const ACROSS: usize = 1920;
const DOWN: usize = 1080;
const ITERATIONS: u32 = 2000;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = format!(
        "mandelbrot --re {RE} --im {IM} --width {WIDTH} --pixels {ACROSS}x{DOWN} --iterations {ITERATIONS} --out"
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_baize"));
    command.args(arguments.split(' ')).arg(folder.path().join("view.png")).env("RAYON_NUM_THREADS", "2");
    let ours = median_secs(15, || assert!(command.output().unwrap().status.success()));
    let plain = median_secs(5, || {
        std::thread::scope(|scope| {
            for first in 0..2 {
                scope.spawn(move || (first..DOWN).step_by(2).for_each(|row| drop(black_box(plain_row(row)))));
            }
        });
    });
    println!("baize mandelbrot, with its PNG {:9.1} ms", ours * 1e3);
    println!("plain scalar loop, two cores   {:9.1} ms", plain * 1e3);
    println!("ratio (goal: 6)                {:9.1}", plain / ours);
}

fn plain_row(row: usize) -> Vec<u32> {
    let pitch = black_box(WIDTH) / ACROSS as f64;
    let im = IM - (row as f64 + 0.5 - DOWN as f64 / 2.0) * pitch;
    let steps = |column| {
        let re = RE + (column as f64 + 0.5 - ACROSS as f64 / 2.0) * pitch;
        let (mut x, mut y, mut steps) = (0.0, 0.0, 0);
        while x * x + y * y <= 4.0 && steps < ITERATIONS {
            (x, y, steps) = (x * x - y * y + re, 2.0 * x * y + im, steps + 1);
        }
        steps
    };
    (0..ACROSS).map(steps).collect()
}
