//! The words for a family's members. Names follow them, and so do details: «моя 07.11.1979, жены 04.07.1988».

use crate::text::key_set;

key_set!(pub CHILDREN = "ребенок" "ребенка" "ребенку" "сын" "сына" "сыну" "дочь" "дочери" "дочка" "дочку" "дочки" "дочке"
    "внук" "внука" "внучка" "внучку" "дети" "детей" "child" "kid" "baby" "son" "daughter" "grandson" "granddaughter"
    "children" "kids" "sons" "daughters");
key_set!(ADULTS = "жена" "жены" "жену" "муж" "мужа" "супруг" "супруга" "супруги" "супругу" "мама" "мамы" "маму" "мать"
    "матери" "папа" "папы" "папу" "отец" "отца" "брат" "брата" "сестра" "сестры" "сестру" "wife" "husband" "spouse"
    "partner" "mother" "mom" "mum" "father" "dad" "brother" "sister" "fiance" "fiancee" "aunt" "uncle" "cousin" "niece" "nephew"
    "grandma" "grandpa" "тетя" "дядя" "бабушка" "дедушка" "племянник" "племянница");

pub fn is_a_member(word: u64) -> bool {
    CHILDREN.contains(word) || ADULTS.contains(word)
}
