//! Chinese numerals, as house numbers and dates use them.

const DIGITS: [char; 10] = ['〇', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
const POWERS: [(char, u32); 3] = [('千', 1000), ('百', 100), ('十', 10)];

pub fn is_numeral(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| digit(c).is_some() || power(c).is_some())
}

/// Reads both `八十八` and `一九八八`.
pub fn read(text: &str) -> Option<u32> {
    let (mut total, mut pending) = (0u32, 0u32);
    for c in text.chars() {
        match power(c) {
            Some(power) => (total, pending) = (total.checked_add(pending.max(1).checked_mul(power)?)?, 0),
            None => pending = pending.checked_mul(10)?.checked_add(digit(c)?)?,
        }
    }
    total.checked_add(pending).filter(|_| !text.is_empty())
}

/// A number under a hundred as it is spoken, a greater one digit by digit.
pub fn write(number: u32) -> String {
    let by_digit = |number: u32| -> String {
        number.to_string().bytes().filter_map(|digit| DIGITS.get(usize::from(digit - b'0'))).collect()
    };
    let unless = |skipped: u32, digit: u32| if digit == skipped { String::new() } else { by_digit(digit) };
    match number {
        10..100 => format!("{}十{}", unless(1, number / 10), unless(0, number % 10)),
        _ => by_digit(number),
    }
}

pub fn full_width(digits: &str) -> String {
    digits.chars().filter_map(|c| char::from_u32(c as u32 + ('０' as u32 - '0' as u32))).collect()
}

fn digit(c: char) -> Option<u32> {
    if c == '零' { Some(0) } else { DIGITS.iter().position(|&digit| digit == c).map(|digit| digit as u32) }
}

fn power(c: char) -> Option<u32> {
    POWERS.iter().find(|(sign, _)| *sign == c).map(|&(_, power)| power)
}
