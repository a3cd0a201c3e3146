//! Names as bookings, images and certificates record them.

use super::*;

#[test]
fn a_passenger_is_hidden_in_each_form_of_a_booking() {
    check(&[
        "⟦WALKER/EMMAMRS⟧ LHR JFK",
        "⟦VARELA/CARLAMS⟧",
        "1.1⟦WALKER/EMMA ANNE⟧ MRS",
        "⟦Bhatnagar/Ekani⟧ Ms",
        "passenger ⟦VARELA/CARLA⟧ seat 4",
        "MAX/MIN for JAN/MAR, AUSTIN/DALLAS and ROOMS/ITEMS",
    ]);
}

#[test]
fn a_patient_of_an_image_and_the_holder_of_a_certificate_are_hidden() {
    check(&["(0010,0010) PN [⟦STONE^HOPE⟧]", "O=Acme, GN=⟦Hope⟧, SN=⟦Stone⟧, OU=Sales", "MASK^FLAG and MAX^MIN"]);
}

#[test]
fn a_chinese_name_under_a_plain_key_is_told_by_the_other_keys_of_its_record() {
    check(&[
        "id: 4\nname: ⟦谷明⟧\nplan: a\nage: 41",
        "dob = \"\"\nqty = 2\nname = \"⟦高亮⟧\"",
        "- name: 白茶\n  price: 4\n- name: 黄杨\n  price: 7\n  phone: none",
    ]);
}
