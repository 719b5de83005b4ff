//! Strips what Discord, HTML and programming languages wrap a grid in.

/// A line break that the source does not have, so that the source's lines can still be counted.
pub(super) const SOFT_BREAK: char = '\r';
/// What is left of markup that parts one thing from another. It reads as a word of prose.
pub(super) const PARTING: &str = " Zz ";

const DIGIT_NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const BLANK_NAMES: [&str; 6] = ["square", "circle", "question", "blank", "empty", "minus"];

pub(super) fn strip(text: &str) -> String {
    // One spoiler around everything. Where there are more, their bars part cells like any others.
    let is_outer = |at: usize| {
        let (before, after) = (&text[..at], text[at..].trim_start_matches('|'));
        before.is_empty()
            || before.ends_with([' ', '\n'])
            || after.is_empty()
            || after.starts_with([' ', '\n'])
    };
    let is_spoiler = text.matches("||").count() == 2
        && (text.matches('|').count() == 4 || text.match_indices("||").all(|(at, _)| is_outer(at)));
    let opened = text.split_once("||").filter(|_| is_spoiler);
    let bare = opened.and_then(|(before, rest)| {
        rest.rsplit_once("||")
            .map(|(inside, after)| format!("{before}{SOFT_BREAK}{inside}{SOFT_BREAK}{after}"))
    });
    let text = bare.as_deref().unwrap_or(text);
    let mut plain = String::with_capacity(text.len());
    // In an HTML table the tags say where rows end, and the source's own lines mean nothing.
    let mut in_row = false;
    let mut held_lines = 0;
    for line in text.split_inclusive('\n') {
        let mut rest = without_prefix(line);
        while let Some(c) = rest.chars().next() {
            let length = replace(rest, &mut plain, &mut in_row).unwrap_or_else(|| {
                match c {
                    '\n' if in_row => held_lines += 1,
                    '\n' => {
                        plain.extend(std::iter::repeat_n(c, 1 + std::mem::take(&mut held_lines)))
                    }
                    _ if in_row && c.is_whitespace() => {}
                    _ => plain.push(c),
                }
                c.len_utf8()
            });
            rest = &rest[length..];
        }
    }
    without_padding(plain)
}

/// Empties the lines that only make each cell of a frame taller.
fn without_padding(text: String) -> String {
    let is_border = |line: &&str| line.contains("---") && !line.contains(char::is_alphanumeric);
    let is_padding =
        |line: &&str| line.contains('|') && line.trim_matches(['|', '!', ' ']).is_empty();
    if !text.contains("---") {
        return text;
    }
    let mut lines: Vec<_> = text.split('\n').collect();
    let mut bands: Vec<_> = lines.split_mut(is_border).skip(1).collect();
    bands.pop();
    let is_tall = |band: &&mut [&str]| {
        band.len() > 1 && band.iter().filter(|line| !is_padding(line)).count() < 2
    };
    if bands.len() < 6 || !bands.iter().all(is_tall) {
        return text;
    }
    for band in bands {
        let row = band.iter().position(|line| !is_padding(line)).unwrap_or(0);
        let kept = band[row];
        band.fill("");
        band[0] = kept;
    }
    lines.join("\n")
}

/// The line without quote marks or the dashes of a YAML list, or nothing of a header line.
fn without_prefix(line: &str) -> &str {
    // SudoCue's headers, such as `#B14-03-2021`.
    if let Some(header) = line.strip_prefix('#')
        && header.starts_with(|c: char| c.is_ascii_uppercase())
        && !header.contains(['#', super::codes::PLACEHOLDER])
    {
        return if line.ends_with('\n') { "Zz\n" } else { "" };
    }
    let mut rest = line;
    while let Some(quoted) = rest.trim_start_matches(' ').strip_prefix('>') {
        rest = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    let item =
        rest.trim_start().strip_prefix("- ").map(|item| item.strip_prefix("- ").unwrap_or(item));
    item.filter(|item| item.trim_end().len() <= 4 && !item.contains(' ')).unwrap_or(rest)
}

/// If `rest` begins with markup, pushes what it stands for and returns its length.
fn replace(rest: &str, plain: &mut String, in_row: &mut bool) -> Option<usize> {
    match rest.as_bytes()[0] {
        b'\\' => escape(rest, plain),
        b'`' => fence(rest, plain),
        b'<' => tag(rest, b'>', plain, in_row),
        b'[' if is_table_code(rest) => tag(rest, b']', plain, in_row),
        b'0'..=b'9' => typed_number(rest, plain),
        b'&' => entity(rest, plain),
        b':' => shortcode(rest, plain),
        b'[' | b'(' => brackets(rest, plain),
        b'"' | b'\'' => empty_string(rest, plain),
        b'N' if rest.starts_with("N/A") => {
            plain.push_str("NA");
            Some(3)
        }
        b'S' if rest.starts_with("Some(") => Some("Some".len()),
        _ => None,
    }
}

/// What stands between the first character and the next `close`, if that is near.
fn enclosed(rest: &str, close: u8, reach: usize) -> Option<&str> {
    let end = rest.bytes().skip(1).take(reach).position(|byte| byte == close)?;
    Some(&rest[1..=end])
}

fn escape(rest: &str, plain: &mut String) -> Option<usize> {
    match *rest.as_bytes().get(1)? {
        b'r' if rest[2..].starts_with("\\n") => {}
        b'n' | b'\\' => plain.push(SOFT_BREAK),
        b't' => plain.push('\t'),
        b'h' if rest.starts_with("\\hline") => {
            plain.push_str("+--+");
            return Some("\\hline".len());
        }
        b'u' => {
            let code = u8::from_str_radix(rest.get(2..6)?, 16).ok()?;
            plain.push(if code.is_ascii_graphic() { code as char } else { ' ' });
            return Some(6);
        }
        mark if mark.is_ascii_punctuation() => plain.push(mark as char),
        _ => return None,
    }
    Some(2)
}

fn fence(rest: &str, plain: &mut String) -> Option<usize> {
    let after = rest.strip_prefix("```")?;
    if !plain.is_empty() && !plain.ends_with('\n') {
        plain.push(SOFT_BREAK);
    }
    // The slot of the language may hold the first row instead.
    let word = after.bytes().take_while(u8::is_ascii_lowercase).count();
    Some(if word < 12 && after[word..].starts_with('\n') { 3 + word } else { 3 })
}

/// `0u8`, as the first number of a Rust array is written.
fn typed_number(rest: &str, plain: &mut String) -> Option<usize> {
    let after = rest[1..].strip_prefix(['u', 'i']).filter(|_| plain.ends_with('['))?;
    let width =
        ["8", "16", "32", "64", "size"].into_iter().find(|width| after.starts_with(width))?;
    plain.push_str(&rest[..1]);
    Some(2 + width.len())
}

/// Whether this begins with a tag of a forum's table.
fn is_table_code(rest: &str) -> bool {
    let name = enclosed(rest, b']', 7).unwrap_or_default().trim_start_matches('/');
    ["table", "tr", "td", "th"].iter().any(|tag| tag.eq_ignore_ascii_case(name))
}

/// Mentions, timestamps, custom emoji and the tags of a table.
fn tag(rest: &str, close: u8, plain: &mut String, in_row: &mut bool) -> Option<usize> {
    let inside =
        enclosed(rest, close, 200).filter(|inside| !inside.contains(super::codes::PLACEHOLDER))?;
    let name = inside.split(|c: char| c.is_whitespace()).next()?.to_ascii_lowercase();
    match name.as_str() {
        "tr" => {
            *in_row = true;
            plain.push(SOFT_BREAK);
        }
        "td" | "th" => plain.push_str("| "),
        "/tr" | "/table" => {
            plain.push_str(if std::mem::take(in_row) { "|" } else { PARTING });
        }
        "br" | "br/" => plain.push(SOFT_BREAK),
        "b" | "/b" | "i" | "/i" | "span" | "/span" | "strong" | "/strong" => {}
        _ if *in_row => {}
        _ if inside.starts_with(':') || inside.starts_with("a:") => {
            let name = inside.split(':').nth(1).unwrap_or_default();
            // A server's own digits, such as `s7`, are told from its other emoji by their company.
            let is_in_row = rest[inside.len() + 2..].starts_with("<:")
                || plain.ends_with(|c: char| c == '.' || c.is_ascii_digit());
            let digit = name.trim_start_matches(|c: char| !c.is_ascii_digit());
            let emoji = emoji(name).or(digit.parse().ok().filter(|_| is_in_row));
            plain.push_str(emoji.map(String::from).as_deref().unwrap_or(PARTING));
        }
        _ if inside.starts_with(['@', '#']) || inside.starts_with("t:") => plain.push_str(PARTING),
        _ => return None,
    }
    Some(inside.len() + 2)
}

fn entity(rest: &str, plain: &mut String) -> Option<usize> {
    let name = enclosed(rest, b';', 8)?;
    plain.push(match name {
        "nbsp" | "#160" => ' ',
        "middot" | "bull" => '.',
        "quot" => '"',
        _ => return None,
    });
    Some(name.len() + 2)
}

fn shortcode(rest: &str, plain: &mut String) -> Option<usize> {
    let name = enclosed(rest, b':', 32)?;
    plain.push(emoji(name)?);
    Some(name.len() + 2)
}

/// The cell that an emoji of this name shows.
fn emoji(name: &str) -> Option<char> {
    if let Some(digit) = DIGIT_NAMES.iter().position(|&digit| digit == name) {
        return char::from_digit(digit as u32, 10);
    }
    let letter = name.strip_prefix("regional_indicator_").unwrap_or(name);
    match letter.as_bytes() {
        b"keycap_ten" => Some('A'),
        &[letter] if name.len() > 1 || b"abx".contains(&letter) => {
            Some(letter.to_ascii_uppercase() as char)
        }
        _ => name.split('_').any(|part| BLANK_NAMES.contains(&part)).then_some('.'),
    }
}

/// An index such as `[9]` after a name is no cell, and `[ ]` is a blank one.
fn brackets(rest: &str, plain: &mut String) -> Option<usize> {
    if rest.starts_with("[ ]") || rest.starts_with("( )") {
        plain.push_str("[.]");
        return Some(3);
    }
    if rest.starts_with("[]") && (plain.is_empty() || plain.ends_with([' ', '\n', ']'])) {
        plain.push_str("[.]");
        return Some(2);
    }
    let is_name = plain.bytes().rev().take(3).filter(u8::is_ascii_alphabetic).count() == 3;
    let mut length = 0;
    while is_name
        && rest[length..].starts_with('[')
        && let Some(index) = enclosed(&rest[length..], b']', 4)
    {
        length += index.len() + 2;
    }
    (length > 0).then(|| {
        plain.push_str(PARTING);
        length
    })
}

/// `""` or `" "` as an item of a list is a blank.
fn empty_string(rest: &str, plain: &mut String) -> Option<usize> {
    let inside = enclosed(rest, rest.as_bytes()[0], 3).filter(|inside| inside.trim().is_empty())?;
    let length = inside.len() + 2;
    let near = |bytes: &mut dyn Iterator<Item = u8>| bytes.take(40).find(|&byte| byte != b' ');
    let before = near(&mut plain.bytes().rev()).unwrap_or(b'\n');
    let after = near(&mut rest.bytes().skip(length)).unwrap_or(b'\n');
    (b"[{(,;\t\n\r".contains(&before) && b"]}),;\t\n\\".contains(&after)).then(|| {
        plain.push_str("\".\"");
        length
    })
}
