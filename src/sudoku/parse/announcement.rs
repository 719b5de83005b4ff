//! Whether a message says that its puzzle is a variant. "This one is a killer" does not say so.

use super::Variant;

/// Names that mean nothing else, and so count wherever they stand.
const UNMISTAKABLE: &str = "windoku antiknight antiking kropki sudokux xsudoku hypersudoku cages \
    jaulas gaiolas";
const CLASSIC: &str = "classic clasico classico vanilla normal regular standard";
const RULES: &str = "rules reglas regras";
const DENIALS: &str = "not no nao than unlike que sin sem without";
/// What a title has besides a name.
const TITLE: &str = "sudoku puzzle variant variante nyt daily today s easy medium hard expert facil \
    medio dificil german groups non x de del do hoy hoje";
/// What a statement of a rule has besides a name.
const DEMANDS: &str = "must cannot contain repeat apart differ different deben llevan repiten \
    repetir repetirse devem podem pueden contienen contem";
/// Names of two words, which count before "sudoku".
const PAIRS: [(&str, &str); 6] = [
    ("even", "odd"),
    ("odd", "even"),
    ("greater", "than"),
    ("center", "dot"),
    ("centre", "dot"),
    ("par", "impar"),
];

fn is(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// A mere mention counts only if the grid `lacks_a_rule`.
pub(super) fn variant(text: &str, lacks_a_rule: impl FnOnce() -> bool) -> Option<Variant> {
    let is_x_a_cell = text.matches('X').count() > 4;
    let (mut announced, mut mentioned) = (None, None);
    let has_words =
        |line: &&str| line.as_bytes().windows(4).any(|run| run.iter().all(u8::is_ascii_alphabetic));
    for line in text.lines().filter(has_words) {
        let words =
            || line.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        if words().any(|word| is(word, CLASSIC)) && !words().any(|word| is(word, RULES)) {
            return None;
        }
        let named = words().find_map(Variant::named);
        let is_title = || words().all(|word| is(word, TITLE) || Variant::named(word).is_some());
        let is_rule = || words().any(|word| is(word, DEMANDS));
        announced = announced
            .or_else(|| beside_sudoku(line, is_x_a_cell))
            .or_else(|| named.filter(|_| is_title() || is_rule()));
        // These also name a difficulty, or a blank.
        let is_plain = |word: &&str| !is(word, "killer asesino assassino asterisk asterisks");
        mentioned = mentioned
            .or_else(|| named.and_then(|_| words().filter(is_plain).find_map(Variant::named)));
    }
    announced.or_else(|| mentioned.filter(|_| lacks_a_rule()))
}

/// A name before or after "sudoku", or one that needs no such word.
fn beside_sudoku(line: &str, is_x_a_cell: bool) -> Option<Variant> {
    let (mut earlier, mut last) = ("", "");
    for piece in line.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        let ending = &piece[word.len()..];
        let is_denied = !earlier.is_empty() && is(earlier, DENIALS);
        let named = if word.is_empty() {
            None
        } else if is(word, "sudoku puzzle") && !is_denied {
            let is_x = is(last, "x") && !is(earlier, "ctrl cmd");
            let is_pair =
                PAIRS.iter().any(|(first, second)| is(earlier, first) && is(last, second));
            // "A killer puzzle" is only a hard one.
            (Variant::named(last)
                .or(is_x.then_some(Variant::Diagonal))
                .or(is_pair.then_some(Variant::Other)))
            .filter(|&variant| variant != Variant::Killer || is(word, "sudoku"))
        } else if is(last, "sudoku") && !is_denied {
            let is_x = word == "X"
                && ending != "-"
                && !is_x_a_cell
                && !ending.starts_with(|c: char| c.is_ascii_digit());
            let named = Variant::named(word).or(is_x.then_some(Variant::Diagonal));
            named.filter(|&variant| variant != Variant::King)
        } else if (is(word, UNMISTAKABLE) || is(last, "anti")) && !is(last, DENIALS) {
            Variant::named(
                word.strip_suffix("sudoku").filter(|name| name.len() > 1).unwrap_or(word),
            )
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
