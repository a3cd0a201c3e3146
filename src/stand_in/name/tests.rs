use super::Names;
use crate::label::Label;
use crate::stand_in::fake::Fake;

#[test]
fn a_name_comes_back_in_the_order_and_letter_case_that_the_model_chose() {
    let mut fake = Fake::new(Names::default(), 1);
    let shown = fake.show(Label::NAME, "дарья кузнецова").unwrap().to_uppercase();
    let (given, surname) = shown.split_once(' ').unwrap();
    assert_eq!(fake.restore(&format!("{surname}, {given}")), "КУЗНЕЦОВА, ДАРЬЯ");
}
