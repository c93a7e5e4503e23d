//! The judges for the Mandelbrot bridge.

use super::*;

pub(super) fn judge(id: &str, shown: &Shown) -> Option<Judge> {
    let n = shown.numbers();
    let real = |text: &str| text.replace('−', "-").parse::<f64>().unwrap();
    let yes_if = |is_so: bool| shown.option(if is_so { "yes" } else { "no" });
    Some(match id {
        "iterate" => is([(0..n[2]).fold(0.0, |x, _| x * x + real(&shown.after("c = "))) as usize]),
        "escapes" => {
            let c = shown.after("c = ").replace(" + ", " ").replace(" - ", " -");
            let part =
                |text: &str| if text.ends_with('i') { (0.0, real(&text.replace('i', "1"))) } else { (real(text), 0.0) };
            let c = c.split(' ').map(part).fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
            let end = (0..200).fold((0.0, 0.0), |(x, y): (f64, f64), _| (x * x - y * y + c.0, 2.0 * x * y + c.1));
            yes_if(!(end.0.is_finite() && end.1.is_finite()))
        }
        "rank-points" => is(ranks(&shown.texts(0).iter().map(|it| real(it)).collect::<Vec<_>>())),
        "read-f" | "read-g" => {
            let (times, count) = (shown.values(0), shown.values(0).len());
            is((1..=count)
                .map(|rank| times[(place(&times, rank) + if id == "read-f" { 1 } else { count - 1 }) % count]))
        }
        "fold-the-points" => {
            let new = ranks(&shown.items(0).iter().map(|item| real(&item.note).powi(2)).collect::<Vec<_>>());
            is((1..=new.len()).map(|rank| place(&new, rank) + 1))
        }
        "has-a-centre" => match (first_hole(&shown.values(0)), cycles(&shown.values(0))) {
            (Some(_), 1) => shown.option("a hole"),
            (None, count) => shown.option(if count == 1 { "yes" } else { "several cycles" }),
            _ => panic!("it has both faults"),
        },
        "find-every-centre" => {
            let cards = |slip: &Item| match &slip.thing {
                Thing::Word(order) => order.chars().filter_map(|digit| Some(digit.to_digit(10)? as usize)).collect(),
                _ => Vec::new(),
            };
            let mut centres = shuffles(n[0]);
            centres.retain(|order| cycles(order) == 1);
            let mut slips = shown.items(0);
            slips.retain(|slip| centres.contains(&cards(slip)));
            assert_eq!([slips.len(), centres.len()], [n[1]; 2]);
            is_set(slips.iter().map(|slip| slip.note.parse().unwrap()))
        }
        "count-centres" if shown.says("The list") => is([shuffles(n[0]).iter().filter(|row| cycles(row) == 1).count()]),
        "count-centres" => {
            // The formula, as the question gives it.
            let odd = [3, 5, 7, 11].into_iter().find(|&prime| n[0].is_multiple_of(prime));
            is([((1 << n[0]) - odd.map_or(0, |prime| 1 << (n[0] / prime))) / (2 * n[0])])
        }
        "locate-a-centre" => {
            let is_below = |slip: &String| {
                let words: Vec<&str> = slip.split(' ').collect();
                let end = (0..n[0]).fold(0.0, |x, _| x * x + real(words[2]));
                assert!((end - real(words[5])).abs() < 0.0051, "{slip}");
                end < 0.0
            };
            let sides: Vec<bool> = shown.texts(0).iter().map(is_below).collect();
            is_set((1..sides.len()).filter(|&at| sides[at - 1] != sides[at]).flat_map(|at| [at, at + 1]))
        }
        "riffle-to-a-cycle" => {
            let (count, split) = (n[1], n[2]);
            let drops = words(count, 2).filter(|drops| drops.iter().filter(|&&side| side == 0).count() == split);
            let rows: Vec<Vec<usize>> = drops.map(|drops| shuffle(&drops)).filter(|row| cycles(row) == 1).collect();
            Box::new(move |given| rows.iter().any(|row| row == given))
        }
        "square-complex" => {
            let (a, b) = (n[0], n.get(1).copied().unwrap_or(1));
            is([a * a - b * b, a * b + b * a])
        }
        "orbit-gap" => {
            let row = &n[..n.len() - 1];
            is([(0..n[n.len() - 1]).fold(row[0], |point, _| place(row, point) + 1)])
        }
        "fold-elsewhere" => {
            let shift = if shown.says("(x +") { n[0] as f64 } else { -(n[0] as f64) };
            let new = ranks(&shown.items(0).iter().map(|item| (real(&item.note) + shift).powi(2)).collect::<Vec<_>>());
            is((1..=new.len()).map(|rank| place(&new, rank) + 1))
        }
        "count-signs" => is([if shown.says("negative") { n[1] - 1 } else { n[0] - n[1] }]),
        "complete-the-row" => {
            let is_of_a_centre = |ending: &Vec<usize>| {
                let row = [shown.values(0), ending.clone()].concat();
                first_hole(&row).is_none() && cycles(&row) == 1
            };
            let endings: Vec<Vec<usize>> = orders(&shown.tray()).into_iter().filter(is_of_a_centre).collect();
            assert_eq!(endings.len(), 1);
            is(endings.concat())
        }
        "repeat-the-angle" => {
            let (sin, cos) = (n[1] as f64).to_radians().sin_cos();
            let (x, y) = (0..n[2]).fold((cos, sin), |(x, y), _| (x * x - y * y, 2.0 * x * y));
            is([y.atan2(x).to_degrees().rem_euclid(360.0).round() as usize])
        }
        _ => return None,
    })
}
