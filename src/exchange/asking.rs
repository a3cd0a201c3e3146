//! What the model asked just before the turn that is being read.

use crate::detect::answer::{self, Question};
use crate::text::Passage;
use crate::wire::request::{Speaker, Turn};

/// The model's text may be in several parts, with reasoning before them and citations after.
const MOST_QUESTIONS: usize = 4;
/// An answer is read many times over, which a turn of countless short texts must not be able to ask for.
const MOST_ANSWERS: usize = 2;

#[derive(Default)]
pub struct Asking<'a> {
    turn: Option<&'a Turn<'a>>,
    /// Read when the first answer comes.
    question: Option<Question>,
    answers: usize,
}

impl<'a> Asking<'a> {
    pub fn after(previous: Option<&'a Turn<'a>>) -> Self {
        Self { turn: previous.filter(|turn| turn.speaker == Speaker::Model), ..Self::default() }
    }

    /// The question, if the user's next passage may be an answer.
    pub fn answered_by(&mut self, passage: &Passage<'_>) -> Option<Question> {
        let turn = self.turn.filter(|_| self.answers < MOST_ANSWERS && answer::may_be_one(passage))?;
        self.answers += 1;
        Some(*self.question.get_or_insert_with(|| {
            let texts = turn.texts_by(Speaker::Model).into_iter().rev().take(MOST_QUESTIONS);
            texts.map(|text| Question::at_end_of(&text.text())).fold(Question::default(), Question::and)
        }))
    }

    /// The turn is read once more from its start.
    pub fn start_again(&mut self) {
        self.answers = 0;
    }
}
