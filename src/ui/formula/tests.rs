use egui::ColorImage;

use super::*;
use crate::lesson::Macros;

#[track_caller]
fn drawing(latex: &str) -> Arc<FormulaDrawing> {
    set(latex, true).unwrap_or_else(|mistake| panic!("{mistake}")).drawing
}

/// The parts that have a colour, and the rest.
#[track_caller]
fn layers(latex: &str) -> [Option<ColorImage>; 2] {
    let drawing = drawing(latex);
    [&drawing.coloured, &drawing.plain].map(|svg| svg.as_ref().map(|svg| art::rasterise(svg, 240)))
}

#[track_caller]
fn assert_alike(pairs: &[(&str, &str)]) {
    for (one, other) in pairs {
        assert!(layers(one) == layers(other), "{one} is not set as {other} is");
    }
}

/// How many letters, rules and strokes it has.
fn marks(latex: &str) -> usize {
    let drawing = drawing(latex);
    drawing.coloured.iter().chain(&drawing.plain).map(|svg| svg.matches("<path").count()).sum()
}

#[test]
fn a_formula_is_set_or_its_mistake_is_marked() {
    let sum = r"\frac{1}{2n}\sum_{d \mid n} \mu(d)\, 2^{n/d} \le \sqrt{\binom{n}{2}} \in \mathbb{Z} \text{ ♠}";
    let [inline, display] = [false, true].map(|is_display| set(sum, is_display).unwrap());
    assert!(display.height + display.depth > inline.height + inline.depth + 0.5);
    assert!(art::rasterise(display.drawing.plain.as_ref().unwrap(), 300).pixels().iter().any(|pixel| pixel.a() == 255));
    assert!(set(r"x + \frca{1}{2}", false).err().unwrap().starts_with(r"x + ▶\frca"));
    for bad in [r"\frac{1}{", "x^", r"\def\a{\a\a}\a", r"\rule{9999em}{1em}", "\\text{\u{50000}}", &"{".repeat(1900)] {
        assert!(set(bad, true).err().unwrap().contains('▶'), "{bad}");
    }
}

#[test]
fn a_few_letters_cannot_ask_for_endless_columns_or_marks() {
    for good in [
        r"\begin{alignat}{2} x&=1 & y&=2 \end{alignat}",
        r"\begin{alignedat}{ 1 } x&=\begin{pmatrix} 1 \\ 2 \end{pmatrix} \end{alignedat}",
        r"\newcommand{\m}[1]{\begin{#1} a & b \end{#1}} \m{bmatrix} \begin{array}{c|c} 1 & 2 \end{array}",
    ] {
        assert_eq!(set(good, true).err(), None);
    }
    for bad in [
        r"\begin{alignat}{999999999}x&=1\end{alignat}",
        r"\def\n{999}\begin{alignedat}{\n\n\n}x\end{alignedat}",
        r"\let\b\begin\def\e{at*}\b{align\e}{999999999}x\end{alignat*}",
    ] {
        assert!(set(bad, true).err().unwrap().contains("at most 99 pairs"), "{bad}");
    }
    for nested in [format!(r"x_\hat a {}", "^".repeat(1900)), format!("v{}", "\u{20D7}".repeat(1900))] {
        assert!(set(&nested, true).is_err());
    }
    let heap = r"\def\a{\rlap{xxxxxxxxxx}}\def\b{\a\a\a\a\a\a\a\a\a\a}\def\c{\b\b\b\b\b\b\b\b\b\b}\c\c";
    assert!(set(heap, true).err().unwrap().contains("too large"));
}

#[test]
fn macros_mean_what_they_do_in_mathjax() {
    assert_alike(&[
        (r"\newcommand{\R}{\mathbf{R}} \renewcommand{\new}{2} \R^\new", r"\mathbf{R}^2"),
        (r"\newcommand{\p}[2][n]{#2_{#1}} \p{x} + \p[k]{y}", "x_n + y_k"),
        (r"\def\q(#1,#2){#2/#1} \q(a+1,b)", "b/a+1"),
        (r"\def\a{1} \a {\def\a{2}} \a", "12"),
        (r"\def\t{12} \frac\t3", r"\frac{12}{3}"),
        (r"\let\t\phi \let\phi\varphi \let\varphi\t \phi + \varphi", r"\varphi + \phi"),
        (r"\let\old\frac \def\frac#1#2{\old{#2}{#1}} \frac12", r"\frac21"),
        (r"\DeclareMathOperator*{\best}{best} \best_x f", r"\operatorname*{best}_x f"),
        (r"\DeclarePairedDelimiter\abs|| \abs x \abs*{\frac12}", r"|x| \left|\frac12\right|"),
        (r"\newenvironment{v}[1]{#1\begin{pmatrix}}{\end{pmatrix}} \begin{v}k1\\2\end{v}", r"k\pmatrix{1\\2}"),
    ]);
}

#[test]
fn the_macros_of_a_lecture_are_no_part_of_a_formulas_length_or_of_its_mistake() {
    let mut macros = Macros::default();
    macros.learn(&format!(r"\gdef\long@{{x{}}} \def\bad{{\frca}}", " ".repeat(3000)));
    let with_macros = |latex: &str| set(&(macros.needed_by(latex) + latex), true);
    assert_eq!(with_macros(r"\long@").unwrap().width, set("x", true).unwrap().width);
    assert_eq!(
        with_macros(r"\long@ + \frca").err().unwrap(),
        r"\long@ + ▶\frca (Baize does not know the command \frca)"
    );
    assert_eq!(with_macros(r"1 + \bad + 2").err().unwrap(), r"1 + \bad ▶+ 2 (Baize does not know the command \frca)");
    assert!(with_macros(&"x".repeat(2001)).err().unwrap().contains("this has 2001"));
}

#[test]
fn colours_show_and_the_rest_is_left_for_the_ink() {
    for (latex, [r, g, b]) in [
        (r"\textcolor{red}{\blacksquare}", [255, 0, 0]),
        (r"\color{white} \blacksquare", [255, 255, 255]),
        (r"\color{black} \blacksquare", [0, 0, 1]),
        (r"\color{dodgerblue} \blacksquare", [30, 144, 255]),
        (r"\color{ForestGreen} \blacksquare", [0, 155, 85]),
        (r"\def\c#1{\color{##0a6}#1} \c\blacksquare", [0, 170, 102]),
        (r"\color[rgb]{1, .2, 0} \blacksquare", [255, 51, 0]),
        (r"\definecolor{sea}{RGB}{0,90,200} \color{sea} \blacksquare", [0, 90, 200]),
        (r"\color{red!40} \blacksquare", [255, 153, 153]),
        (r"\colorbox{yellow}{\phantom{x}}", [255, 255, 0]),
        (r"\fcolorbox{red}{lime}{\phantom{x}}", [0, 255, 0]),
        (r"\bbox[5px, rgb(1,2,3), border: 1px solid red]{\phantom{x}}", [1, 2, 3]),
    ] {
        let [Some(coloured), None] = layers(latex) else { panic!("{latex} has a part with no colour") };
        let middle = coloured.pixels()[coloured.height() / 2 * coloured.width() + coloured.width() / 2];
        assert_eq!(middle, Color32::from_rgb(r, g, b), "{latex}");
    }
    let hidden = drawing(r"2 + 2 = {\color{white} 4}");
    assert_eq!(hidden.plain.as_ref().unwrap().matches("<path").count(), 4);
    let on_paper = Sprite::Formula(hidden.coloured.clone().unwrap()).on_paper(100, Color32::BLACK).unwrap();
    assert!(on_paper.contains("rgb(255,255,255)"));
    assert!((drawing(r"a \color{red} + b \textcolor{blue}{=} c").width - drawing("a + b = c").width).abs() < 1e-9);
    assert!(warning(set(r"\color{reed} x", true)).unwrap().contains("“reed”"));
}

#[test]
fn the_forms_of_mathjax_are_set() {
    assert_alike(&[
        (r"v_\ddot{u} + e^\sqrt[3]{2} + \sqrt\frac12", r"v_{\ddot{u}} + e^{\sqrt[3]{2}} + \sqrt{\frac12}"),
        (r"\pmatrix{1 & 0 \cr 0 & 1}", r"\begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix}"),
        (r"\cases{x & if $x > 0$ \cr 0 & else}", r"\begin{cases} x & \text{if $x > 0$} \\ 0 & \text{else} \end{cases}"),
        (r"\begin{eqnarray} a &=& b \nonumber \end{eqnarray}", r"\begin{darray}{rcl} a &=& b \end{darray}"),
        (r"\begin{multline} a \\ + b \end{multline}", r"\begin{gathered} a \\ + b \end{gathered}"),
        (
            r"\begin{array}[t]{@{}*{2}{r}p{1cm}} 1 & 2 & 3 & 4 \end{array}",
            r"\begin{array}{rrll} 1 & 2 & 3 & 4 \end{array}",
        ),
        (r"\mbox{ if } \buildrel d \over = \root 3 \of x", r"\text{ if } \stackrel{d}{=} \sqrt[3]{x}"),
        ("𝜑 + 𝜌 + 𝛂 + ℎ′ + α̂ + v⃗", r"\varphi + \rho + \boldsymbol\alpha + h' + \hat\alpha + \vec v"),
    ]);
    for (latex, why) in [
        (r"\eqref{a}", "does not number equations"),
        (r"\begin{tikzcd} a \end{tikzcd}", "does not know the environment tikzcd"),
        (r"\begin{array}{r@{.}l} 3 & 14 \end{array}", "signs between columns"),
        (r"\begin{array}{*{999999999}{c}} 1 \end{array}", "at most 99 columns"),
        (r"\style{visibility:hidden}{4}", "cannot set the style"),
    ] {
        assert!(set(latex, true).err().unwrap().contains(why), "{latex}");
    }
}

#[test]
fn an_equation_has_the_tag_that_it_was_given_and_no_other_number() {
    assert_alike(&[
        (r"\begin{align} a &= 1 \\ b &= 2 \label{b} \end{align}", r"\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}"),
        (r"\tag{2.1} a = b", r"a = b \qquad \text{(2.1)}"),
        (
            r"\begin{align} a \tag*{A} &= 1 \\ b &= 2 \end{align}",
            r"\begin{align} a &= 1 \tag*{A} \\ b &= 2 \end{align}",
        ),
    ]);
    assert_eq!(marks(r"\begin{equation} c = 3 \label{eq:c} \end{equation}"), 3);
    assert_eq!(marks(r"\begin{align} a &= 1 \tag{7} \\ b &= 2 \end{align}"), 9);
}

#[test]
fn no_part_of_a_formula_is_dropped_or_changed() {
    assert_eq!(marks(r"\begin{matrix} a & b \\ c & \end{matrix}"), 3);
    assert_alike(&[
        (r"\begin{matrix} a \\ b \\ \end{matrix}", r"\begin{matrix} a \\ b \end{matrix}"),
        (r"\mathbf{\hat x = \frac{a}{b}}", r"\hat{\mathbf x} = \frac{\mathbf a}{\mathbf b}"),
        (r"\substack{a \\ b \\}", r"\substack{a \\ b}"),
        (r"\boldsymbol{0}", r"\mathbf{0}"),
        (r"\mathbb{1}", "𝟙"),
        (r"\operatorname{\alpha}", r"\alpha"),
        (r"\mathop{E}_x", r"\mathop{E}\limits_x"),
        (r"a \hspace{16px} b", r"a \quad b"),
        (r"\htmlClass{c}{xyz}", "xyz"),
        (r"a = \displaystyle b \\ c \\", r"\begin{gathered} a = b \\ c \end{gathered}"),
    ]);
    let ruled = |rule: &str| layers(&format!(r"\begin{{array}}{{c}} abc \\ {rule} d \end{{array}}"));
    assert!(ruled(r"\hdashline") != ruled(r"\hline") && ruled(r"\hdashline") != ruled(""));
    assert!(drawing(r"\mathllap{abc} d").margins[0] > 1.0);
    // KaTeX's fonts lack this letter, which is nearly an em wide.
    assert!(drawing(r"\text{ЖЖЖЖ}").width > 3.5);
    assert!(marks(r"\text{中文}") == 2 && drawing(r"\text{中文}").width > 1.9);

    let [_, Some(root)] = layers(r"\sqrt{\rule[-3em]{0em}{6em} \quad}") else { panic!("it has no sign") };
    let lowest = root.pixels().iter().rposition(|pixel| pixel.a() > 0).unwrap() / root.width();
    assert!(lowest > root.height() * 9 / 10, "the root sign stops short");
}
