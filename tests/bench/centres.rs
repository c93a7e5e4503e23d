//! Times `baize centres --period 22` against the plain method, each as a process that prints to nowhere.
//!
//! Both use one thread, so their wall time on an idle machine is their CPU time.

mod timing;

use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};

use timing::median_secs;

const PERIOD: usize = 22;

fn main() {
    if std::env::args().any(|argument| argument == "--plain") {
        return plain();
    }
    let baize = |period: usize| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_baize"));
        command.args(["centres", "--period", &period.to_string()]);
        command
    };
    let mut baseline = Command::new(std::env::current_exe().unwrap());
    baseline.arg("--plain");
    let orders = |command: &mut Command| {
        let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
        text.lines().map(|line| line.split_once('\t').unwrap().1.to_owned()).collect::<std::collections::BTreeSet<_>>()
    };
    assert!(orders(&mut baize(PERIOD)) == orders(&mut baseline));

    let time =
        |command: &mut Command| median_secs(9, || assert!(command.stdout(Stdio::null()).status().unwrap().success()));
    let (ours, plain) = (time(&mut baize(PERIOD)), time(&mut baseline));
    println!("baize centres, period {PERIOD}  {:9.1} ms", ours * 1e3);
    println!("plain method, period {PERIOD}   {:9.1} ms", plain * 1e3);
    println!("ratio (goal: 5)           {:9.1}", plain / ours);
    println!("baize centres, period 10  {:9.1} ms", time(&mut baize(10)) * 1e3);
    match mpsolve(10) {
        Some(secs) => println!("mpsolve, period 10        {:9.1} ms wall (it finds the complex roots too)", secs * 1e3),
        None => println!("mpsolve is not installed"),
    }
}

/// Tries every Gilbreath order, and solves each single cycle by scalar bracketed Newton. It certifies nothing.
fn plain() {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for choices in 0..1u32 << (PERIOD - 1) {
        let (mut g, mut low, mut high) = ([0; PERIOD + 1], 1, PERIOD);
        for position in (1..=PERIOD).rev() {
            let lowest = (choices >> (PERIOD - position) & 1) as usize;
            g[position] = if lowest == 1 { low } else { high };
            (low, high) = (low + lowest, high + lowest - 1);
        }
        let (mut signs, mut length, mut rank) = ([0.0; PERIOD], 0, g[g[1]]);
        while rank != g[1] {
            signs[length] = if rank > g[1] { 1.0 } else { -1.0 };
            (length, rank) = (length + 1, g[rank]);
        }
        if length == PERIOD - 1 {
            write!(out, "{:.15}\t{}", newton(&signs[..length]), g[1]).unwrap();
            g[2..].iter().for_each(|card| write!(out, " {card}").unwrap());
            writeln!(out).unwrap();
        }
    }
}

fn newton(signs: &[f64]) -> f64 {
    let (mut c, mut low, mut high) = (-2.0, -2.0, 0.0);
    for _ in 0..200 {
        let (mut x, mut slope) = (0.0f64, 0.0);
        for sign in signs {
            x = sign * (x - c).sqrt();
            slope = (slope - 1.0) / (2.0 * x);
        }
        let next = c - (c - x) / (1.0 - slope);
        if (next - c).abs() < 2e-15 {
            return next;
        }
        (low, high) = if c < x { (c, high) } else { (low, c) };
        c = if low < next && next < high { next } else { (low + high) / 2.0 };
    }
    c
}

/// Has MPSolve find every root of x(period) to 16 digits.
fn mpsolve(period: usize) -> Option<f64> {
    let mut point = vec![dashu_int::UBig::ZERO, dashu_int::UBig::ONE];
    for _ in 1..period {
        let mut next = vec![dashu_int::UBig::ZERO; 2 * point.len() - 1];
        for (i, a) in point.iter().enumerate() {
            next[i..].iter_mut().zip(&point).for_each(|(sum, b)| *sum += a * b);
        }
        next[1] += 1u8;
        point = next;
    }
    let mut file = tempfile::NamedTempFile::new().ok()?;
    writeln!(file, "Monomial;\nReal;\nInteger;\nDegree = {};\n", point.len() - 1).ok()?;
    point.iter().try_for_each(|coefficient| writeln!(file, "{coefficient}")).ok()?;
    let run = || Command::new("mpsolve").args(["-Ga", "-o16"]).arg(file.path()).output();
    let roots = String::from_utf8(run().ok()?.stdout).ok()?.lines().count();
    assert_eq!(roots, point.len() - 1);
    Some(median_secs(3, run))
}
