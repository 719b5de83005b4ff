//! Puzzles with rules beyond the classic ones, which must not be solved as if they had none.

/// An extra rule, by the name that players know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Killer,
    Jigsaw,
    Diagonal,
    Thermo,
    Arrow,
    Kropki,
    Sandwich,
    Knight,
    King,
    Windoku,
    Samurai,
    Other,
}

/// How the names begin, in the three languages, without accents.
const STEMS: [(Variant, &[&str]); 12] = [
    (Variant::Killer, &["killer", "cage", "asesino", "assassino", "jaula", "gaiola"]),
    (Variant::Jigsaw, &["jigsaw", "irregular", "squiggly", "nonomino"]),
    (Variant::Diagonal, &["diagona", "sudokux", "xsudoku"]),
    (Variant::Thermo, &["thermo", "termometro"]),
    (Variant::Arrow, &["arrow", "flecha"]),
    (Variant::Kropki, &["kropki", "difference", "ratio"]),
    (Variant::Sandwich, &["sandwich", "sanduiche"]),
    (Variant::Knight, &["antiknight", "knight", "anticaballo", "anticavalo", "caballo", "cavalo"]),
    (Variant::King, &["antiking", "king", "antirrey", "antirrei"]),
    (Variant::Windoku, &["windoku", "hyper", "hiper", "extraregion"]),
    (Variant::Samurai, &["samurai"]),
    (
        Variant::Other,
        &[
            "nonconsecutive",
            "consecutive",
            "whisper",
            "renban",
            "palindrome",
            "disjoint",
            "kenken",
            "kendoku",
            "futoshiki",
            "str8ts",
            "miracle",
            "xv",
            "asterisk",
            "girandola",
            "argyle",
            "skyscrapers",
        ],
    ),
];
impl Variant {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Diagonal => "diagonal",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::Sandwich => "sandwich",
            Self::Knight => "knight",
            Self::King => "king",
            Self::Windoku => "windoku",
            Self::Samurai => "samurai",
            Self::Other => "other",
        }
    }

    /// The variant whose name begins this word, key or page name.
    pub(crate) fn named(word: &str) -> Option<Self> {
        let begins = |stem: &&str| {
            word.get(..stem.len()).is_some_and(|head| head.eq_ignore_ascii_case(stem))
        };
        STEMS.iter().find(|(_, stems)| stems.iter().any(begins)).map(|&(variant, _)| variant)
    }

    /// The variant that a statement of rules mentions.
    pub(super) fn in_rules(rules: &str) -> Option<Self> {
        rules.split(|c: char| !c.is_ascii_alphanumeric()).find_map(Self::named)
    }
}
