//! What is known about words: lists of names, how they decline, and how they are spelt in another script.

pub mod declension;
pub mod familiar;
pub mod fleeting;
pub mod han;
pub mod han_title;
pub mod lexicon;
pub mod lists;
pub mod memo;
pub mod pinyin;
pub mod slip;
pub mod table;
pub mod title;
pub mod transliteration;
