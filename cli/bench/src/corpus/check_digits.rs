//! Check digits, so that a detector which validates numbers is not put at a disadvantage.

use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Check {
    Luhn,
    Snils,
    Inn,
    Idcard,
    Iban,
}

impl Check {
    /// The number with its check digits.
    pub fn complete(self, body: &str) -> String {
        match self {
            Self::Luhn => {
                let doubled = |(at, digit): (usize, u32)| if at % 2 == 0 { digit * 2 % 10 + digit / 5 } else { digit };
                let sum: u32 = digits(body).rev().enumerate().map(doubled).sum();
                format!("{body}{}", (10 - sum % 10) % 10)
            }
            Self::Snils => format!("{body}{:02}", weigh(body, &[9, 8, 7, 6, 5, 4, 3, 2, 1]) % 101 % 100),
            Self::Inn => {
                let weights = [3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8];
                let longer = format!("{body}{}", weigh(body, &weights[1..]) % 11 % 10);
                format!("{longer}{}", weigh(&longer, &weights) % 11 % 10)
            }
            Self::Idcard => {
                let sum = weigh(body, &[7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]);
                format!("{body}{}", char::from(b"10X98765432"[sum as usize % 11]))
            }
            Self::Iban => {
                let (country, account) = body.split_at(2);
                let push = |rest: u32, value: u32| (rest * if value < 10 { 10 } else { 100 } + value) % 97;
                let rest = format!("{account}{country}00").chars().filter_map(|c| c.to_digit(36)).fold(0, push);
                format!("{country}{:02}{account}", 98 - rest)
            }
        }
    }
}

fn digits(text: &str) -> impl DoubleEndedIterator<Item = u32> {
    text.chars().filter_map(|c| c.to_digit(10))
}

fn weigh(text: &str, weights: &[u32]) -> u32 {
    digits(text).zip(weights).map(|(digit, weight)| digit * weight).sum()
}

#[cfg(test)]
mod tests {
    use super::Check;

    #[test]
    fn textbook_examples_get_their_check_digits() {
        assert_eq!(Check::Luhn.complete("7992739871"), "79927398713");
        assert_eq!(Check::Snils.complete("112233445"), "11223344595");
        assert_eq!(Check::Inn.complete("5001007322"), "500100732259");
        assert_eq!(Check::Idcard.complete("11010519491231002"), "11010519491231002X");
        assert_eq!(Check::Iban.complete("GBWEST12345698765432"), "GB82WEST12345698765432");
    }
}
