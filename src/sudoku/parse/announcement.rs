//! Whether a message says that its puzzle is a variant. "This one is a killer" does not say so.

use super::Variant;

/// Whole words, unlike the keys of a link: chat is full of "difference" and "hyper".
const NAMES: [(Variant, &str); 12] = [
    (Variant::Killer, "killer cage cages asesino assassino jaula jaulas gaiola gaiolas"),
    (Variant::Jigsaw, "jigsaw irregular squiggly nonomino"),
    (Variant::Diagonal, "diagonal diagonals diagonales diagonais sudokux xsudoku"),
    (Variant::Thermo, "thermo thermos thermometer thermometers termometro termometros"),
    (Variant::Arrow, "arrow arrows flecha flechas"),
    (Variant::Kropki, "kropki"),
    (Variant::Sandwich, "sandwich sanduiche"),
    (Variant::Knight, "antiknight knight knights anticaballo anticavalo caballo cavalo"),
    (Variant::King, "antiking king antirrey antirrei"),
    (Variant::Samurai, "samurai"),
    (Variant::Windoku, "windoku hypersudoku hipersudoku"),
    (
        Variant::Other,
        "nonconsecutive consecutive whisper whispers renban palindrome disjoint kenken kendoku \
         futoshiki str8ts miracle xv asterisk girandola argyle skyscrapers",
    ),
];
/// Names that mean nothing else, and so count wherever they stand.
const UNMISTAKABLE: &str = "windoku antiknight antiking kropki sudokux xsudoku hypersudoku cages \
    jaulas gaiolas";
/// Names that are also a difficulty, a blank or a figure of speech.
const EVERYDAY: &str = "killer asesino assassino asterisk miracle consecutive whisper";
const CLASSIC: &str = "classic clasico classico vanilla";
/// These mean classic only in a contrast: "but this is a normal one".
const PLAIN: &str = "normal regular standard";
/// What a title has besides a name.
const TITLE: &str = "sudoku variant variante nyt daily today s easy medium hard expert facil medio \
    dificil german groups non x de del do hoy hoje";
/// What a statement of a rule has besides a name.
const DEMANDS: &str = "contain repeat differ apart llevan repiten repetir repetirse contienen \
    contener contem conter";
/// Names of two words, which count before "sudoku".
const PAIRS: [&str; 6] =
    ["even odd", "odd even", "greater than", "center dot", "centre dot", "par impar"];

pub(super) enum Said {
    Announced(Variant),
    /// A name came up, perhaps for another reason.
    Mentioned,
}

fn is(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn name(word: &str) -> Option<Variant> {
    NAMES.iter().find(|(_, names)| is(word, names)).map(|&(variant, _)| variant)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

pub(super) fn of(text: &str) -> Option<Said> {
    let is_x_a_cell = text.matches('X').count() > 4;
    let (mut announced, mut is_mentioned) = (None, false);
    let has_words =
        |line: &&str| line.as_bytes().windows(4).any(|run| run.iter().all(u8::is_ascii_alphabetic));
    for line in text.lines().filter(has_words) {
        let has = |list: &str| words(line).any(|word| is(word, list));
        if (has(CLASSIC) || has(PLAIN) && has("but pero mas")) && !has("rules reglas regras plus") {
            return None;
        }
        // `Variant::named` is the quick test, and knows the start of every name.
        let names = || words(line).filter(|word| word.len() < 15 && Variant::named(word).is_some());
        let telling = names().filter(|word| !is(word, EVERYDAY)).find_map(name);
        let is_title = || words(line).all(|word| is(word, TITLE) || name(word).is_some());
        let is_statement = !line.contains(['?', '!']);
        announced = announced
            .or_else(|| beside_sudoku(line, is_x_a_cell))
            .or_else(|| names().find_map(name).filter(|_| is_statement && is_title()))
            .or_else(|| telling.filter(|_| is_statement && has(DEMANDS)));
        is_mentioned |= telling.is_some();
    }
    announced.map(Said::Announced).or(is_mentioned.then_some(Said::Mentioned))
}

/// A name before or after "sudoku", or one that needs no such word.
fn beside_sudoku(line: &str, is_x_a_cell: bool) -> Option<Variant> {
    let compares = words(line).any(|word| is(word, "mas mais menos"));
    let denies =
        |word| is(word, "not no nao than unlike sin sem without") || compares && is(word, "que");
    let (mut earlier, mut last) = ("", "");
    for piece in line.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        let ending = &piece[word.len()..];
        let named = if word.is_empty() {
            None
        } else if is(word, "sudoku puzzle") && !denies(earlier) {
            let is_pair = |pair: &&str| {
                pair.split_once(' ').is_some_and(|(a, b)| is(earlier, a) && is(last, b))
            };
            let is_x = is(last, "x") && !is(earlier, "ctrl cmd");
            // "A killer puzzle" is only a hard one.
            (name(last).filter(|_| is(word, "sudoku") || !is(last, EVERYDAY)))
                .or(is_x.then_some(Variant::Diagonal))
                .or(is(last, "hyper hiper").then_some(Variant::Windoku))
                .or(PAIRS.iter().any(is_pair).then_some(Variant::Other))
        } else if is(last, "sudoku") && !denies(earlier) {
            let is_x = word == "X"
                && ending != "-"
                && !is_x_a_cell
                && !ending.starts_with(|c: char| c.is_ascii_digit());
            let named = name(word).or(is_x.then_some(Variant::Diagonal));
            named.filter(|&variant| variant != Variant::King)
        } else if (is(word, UNMISTAKABLE) || is(last, "anti")) && !denies(last) {
            name(word)
        } else {
            None
        };
        if named.is_some() {
            return named;
        }
        if word.is_empty() || !is(word, "a an un um es e en em de") {
            (earlier, last) =
                if matches!(ending, " " | "-" | "/") { (last, word) } else { ("", "") };
        }
    }
    None
}
