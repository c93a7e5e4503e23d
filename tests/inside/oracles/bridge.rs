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
        "count-centres" => {
            // The formula, as the question gives it.
            let odd = [3, 5, 7, 11].into_iter().find(|&prime| n[0].is_multiple_of(prime));
            is([((1 << n[0]) - odd.map_or(0, |prime| 1 << (n[0] / prime))) / (2 * n[0])])
        }
        _ => return None,
    })
}
