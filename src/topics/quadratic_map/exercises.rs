//! The bridge's questions and exercises.

use super::model::is_of_a_centre;
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles;
use crate::math::order::{Order, count_single_cycles};
use crate::math::quadratic::{Centre, Complex, Fate, Orbit};
use crate::math::riffle::{self, Side};

static BOOK: Lesson = Lesson::new(include_str!("lessons/exercises.md"));

/// The tasks that are done on the lesson's own table.
pub const HUNT: &str = "hunt-for-a-centre";
pub const BY_HAND: &str = "riffle-to-a-centre";

pub const FIND_EVERY_CENTRE: &str = "find-every-centre";

/// Its ranks, F and G all differ, and F has a hole.
pub fn example() -> Order {
    Order::of([3, 4, 2, 5, 1])
}

pub static UNIT: Unit = Unit {
    assumes: &["gilbreath-orders"],
    questions: &[
        LessonQuestion::new("three-steps-of-the-rule", || iterate(1, 3)),
        LessonQuestion::new("does-minus-two-escape", || escapes(Complex::real(-2.0))),
        LessonQuestion::on_the_table(HUNT, |dice| iterate(dice.random_range(1..3), 3)),
        LessonQuestion::new("rank-an-orbit", || rank_points(&centre(&example()))),
        LessonQuestion::new("where-each-rank-goes", || follow(&centre(&example()), false)),
        LessonQuestion::new("where-each-rank-came-from", || follow(&centre(&example()), true)),
        LessonQuestion::new("what-squaring-does", || fold(&centre(&example()))),
        LessonQuestion::on_the_table(BY_HAND, |dice| iterate(dice.random_range(1..3), 3)),
        LessonQuestion::new("centres-of-period-four", || count_centres(4)),
    ],
    kinds: &[
        ExerciseKind::new(&BOOK, "iterate", |dice, level| {
            iterate(level.pick([[1, 2, 3], [2, -2, -3], [1, -1, -3]])[dice.random_range(0..3)], level.pick([2, 3, 4]))
        }),
        ExerciseKind::new(&BOOK, "escapes", |dice, level| {
            let (re, im) = (dice.random_range(level.pick([-3..2, -5..3, -2..2])), dice.random_range(0..2) * 2 - 1);
            escapes(Complex { re: f64::from(re) / level.pick([1.0, 2.0, 1.0]), im: level.pick([0, 0, im]).into() })
        }),
        ExerciseKind::new(&BOOK, "rank-points", |dice, level| rank_points(&clear_centre(dice, level))),
        ExerciseKind::new(&BOOK, "read-f", |dice, level| follow(&clear_centre(dice, level), false)),
        ExerciseKind::new(&BOOK, "read-g", |dice, level| follow(&clear_centre(dice, level), true)),
        ExerciseKind::new(&BOOK, "fold-the-points", |dice, level| fold(&clear_centre(dice, level))),
        ExerciseKind::new(&BOOK, "has-a-centre", |dice, level| {
            let (count, wanted) = (level.pick([4, 6, 8]), dice.random_range(0..3));
            let order = |dice: &mut Dice| match wanted {
                1 => Some(Order::of(shuffled(dice, 1..=count))).filter(Order::is_single_cycle),
                _ => Some(Order::random_gilbreath(count, dice)),
            };
            has_a_centre(&draw(dice, |dice| order(dice).filter(|order| obstacle(order) == wanted)))
        }),
        ExerciseKind::new(&BOOK, "count-centres", |dice, level| {
            count_centres(dice.random_range(level.pick([3..5, 4..6, 6..12])))
        }),
        ExerciseKind::new(&BOOK, FIND_EVERY_CENTRE, |dice, level| find_every_centre(&line_up(dice, level))).extra(),
        ExerciseKind::new(&BOOK, "fold-proof", |dice, level| proof::of(&BOOK, "fold-proof", dice, level)),
    ],
    check: &[],
    glossary: Lesson::new(include_str!("lessons/glossary.md")),
    summary: include_str!("lessons/summary.md"),
};

fn centre(order: &Order) -> Centre {
    Centre::of(order, 6).expect("a single cycle with no hole has a centre")
}

/// A centre whose points, and their sizes, can be told apart at two decimal places.
fn clear_centre(dice: &mut Dice, level: Level) -> Centre {
    draw(dice, |dice| {
        let count = dice.random_range(level.pick([4..5, 5..7, 7..9]));
        let centre = centre(&Order::random_single_cycle(count, dice).0);
        let mut sizes: Vec<f64> = centre.orbit().iter().map(|x| x.abs()).collect();
        sizes.sort_by(f64::total_cmp);
        sizes.windows(2).all(|pair| pair[1] - pair[0] > 0.02).then_some(centre)
    })
}

fn point(x: f64) -> String {
    Complex::real(x).spell(2)
}

fn iterate(c: i64, steps: usize) -> Exercise {
    let orbit: Vec<i64> = std::iter::successors(Some(0), |x| Some(x * x + c)).take(steps + 1).collect();
    let spell = |x: i64| x.to_string().replace('-', "−");
    let words = ExerciseWords::of(
        &BOOK,
        "iterate",
        figures![c = spell(c), steps, orbit = listed(orbit.iter().map(|&x| spell(x)))],
    );
    let row = |known: usize| {
        let points = (0..=steps).map(|at| if at <= known { spell(orbit[at]) } else { "?".to_owned() });
        vec![
            BoardRow::words("The orbit", points)
                .noted(|at| if at == 0 { "Start".to_owned() } else { format!("Step {at}") }),
        ]
    };
    let shot = |at: usize| {
        let (x, next) = (orbit[at - 1], orbit[at]);
        Shot::new(words.with("step", figures![x = spell(x), square = x * x, next = spell(next)]), row(at))
    };
    Exercise::new(&words, row(0)).number(orbit[steps] as usize).shown((1..=steps).map(shot))
}

fn escapes(c: Complex) -> Exercise {
    const SHOWN: usize = 8;
    let Orbit { points, fate } = Orbit::of(c);
    let mut words = ExerciseWords::of(&BOOK, "escapes", figures![c = c.spell(2)]);
    let why = match fate {
        Fate::Escapes(steps) => words.with("passes", figures![steps]),
        Fate::Loops => words.say("loops"),
        Fate::Lingers(_) => words.say("trapped"),
    };
    words.figures.extend(figures![why, start = listed(points.iter().take(4).map(|z| z.spell(2)))]);
    let row = |known: usize| vec![BoardRow::words("The orbit", points[..known].iter().map(|z| z.spell(2)))];
    Exercise::new(&words, row(2))
        .yes_or_no(matches!(fate, Fate::Escapes(_)))
        .shown((2..=points.len().min(SHOWN)).map(|known| Shot::new(&*why, row(known))))
}

/// Each point's value, by its rank from 1.
fn by_rank(centre: &Centre) -> Vec<f64> {
    centre.ranks().inverse().values().map(|time| centre.orbit()[time - 1]).collect()
}

fn on_the_line(centre: &Centre) -> BoardRow {
    let values = by_rank(centre);
    BoardRow::numbers("Each card stands on the point under it", 1..=values.len()).noted(|at| point(values[at]))
}

fn in_time(centre: &Centre) -> BoardRow {
    let ranks = centre.ranks().values().chain([centre.ranks().at(1)]);
    BoardRow::numbers("The ranks in time order, and round again", ranks)
        .each(|at, item| item.is_dim = at == centre.period())
}

fn rank_points(centre: &Centre) -> Exercise {
    let words = ExerciseWords::of(&BOOK, "rank-points", figures![c = point(centre.c()), zero = centre.ranks().at(1)]);
    let (orbit, count) = (centre.orbit(), centre.period());
    let timed = BoardRow::numbers("In time order", centre.ranks().values()).noted(|at| point(orbit[at]));
    Exercise::new(&words, vec![BoardRow::words("The orbit, in time order", orbit.iter().map(|&x| point(x)))])
        .lay(numbered(1..=count), &numbered(centre.ranks().values()), |at| point(orbit[at]))
        .shown([Shot::new(words.say("sorted"), vec![on_the_line(centre)]), Shot::new(words.say("timed"), vec![timed])])
}

/// F, or going `backward`, G.
fn follow(centre: &Centre, backward: bool) -> Exercise {
    let (order, count) = (if backward { centre.order() } else { centre.forward() }, centre.period());
    let words = ExerciseWords::of(
        &BOOK,
        if backward { "read-g" } else { "read-f" },
        figures![one = order.at(1), two = order.at(2)],
    );
    let shot = |rank: usize| {
        let earlier = centre.ranks().inverse().at(if backward { order.at(rank) } else { rank }) - 1;
        let so_far = BoardRow::numbers(if backward { "G" } else { "F" }, order.values().take(rank)).with_room(count);
        let board = vec![in_time(centre).lit(Tone::Gold, |at| at == earlier || at == earlier + 1), so_far];
        Shot::new(words.with("step", figures![rank, other = order.at(rank)]), board)
    };
    let place = |at: usize| format!("{} {}", if backward { "Before" } else { "After" }, at + 1);
    Exercise::new(&words, vec![in_time(centre)])
        .lay(numbered(1..=count), &numbered(order.values()), place)
        .mistake("slip", order.inverse().values())
        .shown((1..=count).map(shot))
}

fn fold(centre: &Centre) -> Exercise {
    let (order, values) = (centre.order(), by_rank(centre));
    let (count, zero) = (order.count(), order.at(1));
    let words = ExerciseWords::of(&BOOK, "fold-the-points", figures![zero]);
    let drops: Vec<Side> = order.values().map(|card| if card <= zero { Side::Left } else { Side::Right }).collect();
    let packets = riffle::deal_off(&numbered(1..=count), zero);
    let shot = |fallen: usize| {
        let squared = |row: BoardRow| {
            row.each(|_, item| {
                if let Thing::Card(face) = item.thing {
                    item.note = point(values[face.code() - 1].powi(2));
                }
            })
        };
        let board = riffles::after(&packets, &drops[..fallen], count).into_iter().map(squared).collect();
        Shot::new(words.say(if fallen == 0 { "folded" } else { "merged" }), board)
    };
    Exercise::new(&words, vec![on_the_line(centre)])
        .lay(numbered(1..=count), &numbered(order.values()), |at| if at == 0 { "Lowest" } else { "" })
        .shown((0..=count).map(shot))
}

/// 0 for none, 1 for a hole and 2 for several cycles.
fn obstacle(order: &Order) -> usize {
    if order.first_hole().is_some() { 1 } else { 2 * usize::from(!order.is_single_cycle()) }
}

fn has_a_centre(order: &Order) -> Exercise {
    let mut words = ExerciseWords::of(&BOOK, "has-a-centre", figures![cycles = order.spell_cycles()]);
    let (why, film) = match (order.first_hole(), order.is_single_cycle()) {
        (Some(hole), _) => (words.with("hole", figures![hole = order.explain(hole)]), riffles::test(order)),
        (None, false) => (words.say("cycles"), riffles::cycles(order)),
        (None, true) => (
            words.with("centre", figures![c = point(centre(order).c())]),
            [riffles::test(order), riffles::cycles(order)].concat(),
        ),
    };
    words.figures.extend(figures![why]);
    Exercise::new(&words, vec![riffles::with_positions(order)])
        .choice(["Yes", "A hole", "Several cycles"], obstacle(order))
        .shown(film)
}

fn count_centres(period: usize) -> Exercise {
    const MOST_LISTED: usize = 5;
    let (orders, found) = (Order::all_gilbreath(period), count_single_cycles(period, || false).unwrap_or(0));
    let mut words = ExerciseWords::of(&BOOK, "count-centres", figures![period, found]);
    // Below 15, no period has two odd primes, and the square of one adds nothing.
    let prime = (3..=period).step_by(2).find(|divisor| period.is_multiple_of(*divisor));
    let sum =
        prime.map_or(format!("{}", 1 << period), |prime| format!("({} − {})", 1 << period, 1 << (period / prime)));
    let [how, why] = if period <= MOST_LISTED { ["by-list", "listed"] } else { ["by-formula", "summed"] }
        .map(|key| words.with(key, figures![sum, twice = 2 * period]));
    words.figures.extend(figures![how, why]);
    let list = |label, orders: &[Order]| BoardRow::words(label, orders.iter().map(|order| spaced(order.values())));
    let singles: Vec<Order> = orders.iter().filter(|order| order.is_single_cycle()).take(16).cloned().collect();
    let (given, shown) = match period {
        ..=MOST_LISTED => {
            let all = list("Every Gilbreath order", &orders);
            (all.clone(), all.noted(|at| orders[at].spell_cycles()).lit(Tone::Good, |at| orders[at].is_single_cycle()))
        }
        _ => (
            riffles::packet(&numbered(1..=period)),
            list(if found > singles.len() { "The first of them" } else { "All of them" }, &singles),
        ),
    };
    Exercise::new(&words, vec![given]).number(found).shown([Shot::new(words.say("found"), vec![shown])])
}

/// The orders of all the centres of a period, mixed with some that pass only one of the two tests.
pub fn line_up(dice: &mut Dice, level: Level) -> Vec<Order> {
    let (period, of_each_fault) = level.pick([(4, 2), (5, 3), (6, 4)]);
    let (mut orders, several_cycles): (Vec<Order>, Vec<Order>) =
        Order::all_gilbreath(period).into_iter().partition(Order::is_single_cycle);
    let mut with_holes = Order::every(period);
    with_holes.retain(|order| order.first_hole().is_some() && order.is_single_cycle());
    for faulty in [several_cycles, with_holes] {
        orders.extend(shuffled(dice, faulty).into_iter().take(of_each_fault));
    }
    shuffled(dice, orders)
}

/// The orders of a line-up are numbered from 1.
pub fn find_every_centre(line_up: &[Order]) -> Exercise {
    let orders = line_up.to_vec();
    let answer: Vec<usize> = (1..=orders.len()).filter(|number| is_of_a_centre(&orders[number - 1])).collect();
    let words = ExerciseWords::of(&BOOK, FIND_EVERY_CENTRE, figures![period = orders[0].count(), all = answer.len()]);
    let slips = BoardRow::words("The orders", orders.iter().map(|order| spaced(order.values())));
    let offered = slips.clone().noted(|at| at + 1).each(|at, item| item.act = Some(ItemAction::Add(at + 1)));
    Exercise::new(&words, vec![offered]).select(answer, true).marked(move |words, picks| {
        let stray = picks.iter().map(|&number| (number, &orders[number - 1])).find(|(_, order)| !is_of_a_centre(order));
        let fault = stray.map(|(number, order)| match order.first_hole() {
            Some(hole) => words.with("hole", figures![number, hole = order.explain(hole)]),
            None => words.with("cycles", figures![number, cycles = order.spell_cycles()]),
        });
        let finding = |order: &Order| match order.first_hole() {
            Some(_) => "a hole".to_owned(),
            None if order.is_single_cycle() => format!("c ≈ {}", Complex::real(centre(order).c()).spell(3)),
            None => counted(order.cycles().len(), "cycle"),
        };
        let tone = |at: usize| {
            if is_of_a_centre(&orders[at]) { Some(Tone::Good) } else { picks.contains(&(at + 1)).then_some(Tone::Bad) }
        };
        let judged = slips.clone().noted(|at| format!("{}: {}", at + 1, finding(&orders[at]))).toned(tone);
        Marking { fault, film: vec![Shot::new(words.say("judged"), vec![judged])] }
    })
}
