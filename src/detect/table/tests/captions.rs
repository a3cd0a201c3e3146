//! Captions in two languages, and of several fields.

use super::check;
use crate::detect::{Detector, Settings};
use crate::text::Passage;

#[test]
fn a_caption_in_two_languages_counts_by_the_half_that_says_more() {
    check(&[
        "姓名/Name: ⟦高山⟧",
        "联系人 Contact：⟦方圆⟧",
        "Surname / Nom: ⟦Page⟧",
        "姓名/Name,备注\n⟦高山⟧,1\n⟦方圆⟧,2",
        "Фамилия / Surname\n⟦КИСЕЛЬ⟧\nДата выдачи / Date of issue\n12.03.2015",
        "Имя / Given name: ⟦Вера⟧",
        "Customer/Project: Page",
    ]);
}

#[test]
fn a_caption_of_several_fields_gives_each_value_its_own() {
    check(&[
        "Улица, дом, квартира: ⟦Луговая⟧, ⟦17⟧, ⟦44⟧",
        "Имя и телефон: ⟦Вера⟧, ⟦2045831⟧.",
        "Добрый день! Вот имя и телефон: ⟦Вера⟧, ⟦2045831⟧",
        "last name, first name: ⟦Page⟧, ⟦Will⟧",
        "Name (Last, First): ⟦Page⟧, ⟦Will⟧",
        "Surname, phone and DOB: ⟦Page⟧, ⟦555-0132⟧ and ⟦03/02/2015⟧",
        "姓名+电话：⟦高山⟧+⟦62045831⟧",
        "Host, login, password: db1, app, ⟦t1ger77⟧",
    ]);
}

#[test]
fn a_caption_of_several_fields_uncovers_nothing_and_takes_no_phrase_for_values() {
    check(&[
        "Дата и место рождения: ⟦07.11.1979⟧, Тверь",
        "Имя и фамилия: Не указаны",
        "Host and password: ask Support",
    ]);
}

#[test]
fn a_lone_carriage_return_ends_a_line() {
    let spans = |end| {
        Detector::new(Settings::default())
            .unwrap()
            .find(&Passage::prose(&format!("last_name  qty{end}Page       2")))
            .len()
    };
    assert_eq!(["\r", "\r\r\n"].map(spans), [1, 1]);
    check(&["Заявка 7\rУлица, дом: ⟦Луговая⟧, ⟦17⟧\r姓名/Name: ⟦高山⟧\rВсё"]);
    check(&["id,last_name,dob\r1,⟦Page⟧,⟦2014-03-02⟧\r2,⟦Long⟧,⟦2015-04-12⟧\r", "1\tid,last_name\r2\t1,⟦Page⟧"]);
}
