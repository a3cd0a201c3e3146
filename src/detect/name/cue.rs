//! What the name of a field says of its value: that it is a person, or that it is none.

use std::ops::Range;

use crate::detect::{chars, qualifier};
use crate::language::lexicon::lookup;
use crate::language::memo::remembered;
use crate::text::{Field, Passage, Script, key, key_set};

/// How a field's name may end, in lower case and without separators.
macro_rules! endings {
    ($name:ident = $($ending:literal)*) => {
        const $name: &[&str] = &[$($ending),*];
    };
}

endings!(PARTS_OF_NAMES = "firstname" "lastname" "middlename" "surname" "givenname" "givennames" "familyname" "maidenname"
    "forename" "secondname" "patronymic" "fio" "familiya" "familia" "otchestvo" "фио" "фамилия"
    "отчество" "nameoncard" "nameonaccount" "birthname" "embossedname" "姓名" "姓氏" "姓");
// Each is a field's whole name, and may be a file's or a project's too. `xm` is 姓名.
const SHORT_PARTS: [&str; 11] =
    ["fname", "lname", "mname", "firstnm", "lastnm", "namefirst", "namelast", "realname", "maiden", "xm", "xingming"];
// Parts of a name only beside each other.
const ENGLISH_SET: [&str; 5] = ["first", "last", "middle", "given", "family"];
const RUSSIAN_SET: [&str; 3] = ["fam", "im", "ot"];
const RUSSIAN_PARTS: [&str; 3] = ["фамилия", "фио", "отчество"];
// Alone, each is a serial number or a country as often as an attribute of LDAP.
const IN_A_DIRECTORY: [&str; 4] = ["cn", "sn", "dn", "givenname"];
const MAILBOXES: [&str; 6] = ["from", "to", "cc", "bcc", "replyto", "emailaddress"];
/// Any thing may have a `display_name`.
const NO_OWNERS: [&str; 5] = ["full", "legal", "display", "parent", "preferred"];
endings!(PEOPLE = "customer" "client" "user" "person" "people" "contact" "recipient" "sender" "receiver" "author"
    "owner" "holder" "employee" "patient" "passenger" "guest" "buyer" "member" "manager" "driver"
    "courier" "student" "teacher" "doctor" "assignee" "reporter" "attendee" "applicant" "candidate"
    "beneficiary" "payer" "payee" "spouse" "child" "parent" "profile" "billing" "shipping" "signer" "consignee" "linkman"
    "mother" "father" "guardian" "nextofkin" "organizer" "ответственный" "исполнитель" "联络人"
    "traveler" "traveller" "insured" "claimant" "borrower" "subscriber" "caller" "visitor" "participant" "requester" "donor" "attn"
    "registrant" "debtor" "creditor" "dbtr" "cdtr"
    "resident" "tenant" "committer" "reviewer" "supervisor" "physician" "shipto" "billto" "preferred"
    "абонент" "заемщик" "заявитель" "страхователь" "врач" "гость" "руководитель"
    "申请人" "投保人" "被保人" "收款人" "付款人" "借款人" "经办人" "法人" "户"
    "createdby" "updatedby" "modifiedby" "signedby" "approvedby" "requestedby" "submittedby" "receivedby" "assignedto"
    "full" "legal" "display" "клиент" "клиента" "получатель" "получателя" "отправитель" "отправителя"
    "покупатель" "покупателя" "заказчик" "владелец" "владельца" "сотрудник" "сотрудника" "пациент"
    "пациента" "пассажир" "автор" "менеджер" "курьер" "водитель" "плательщик" "контакт" "лицо"
    "полное" "客户" "用户" "收件人" "收货人" "联系人" "寄件人" "负责人" "持卡人" "患者" "乘客" "员工" "作者");
// They only end as a word for a person does.
endings!(NO_PEOPLE = "placeholder" "remember" "transparent" "apparent" "illegal" "webdriver" "chromedriver" "screwdriver"
    "diffuser" "производитель" "путеводитель");
endings!(NAMES = "name" "names" "имя" "imya" "名字" "名");
endings!(PERSONAL_DETAILS = "email" "mail" "phone" "mobile" "gender" "surname" "lastname" "firstname" "телефон" "почта" "возраст" "фамилия" "电话"
    "手机" "手机号" "邮箱" "年龄" "性别" "sjh" "phonenumber" "mobileno" "idno");
// No company has these.
endings!(DETAILS_OF_BIRTH = "dob" "birthday" "birthdate" "birth" "passport" "рождения" "паспорт" "sfzh" "idcard" "生日" "出生日期"
    "身份证" "身份证号");
// What a person's record may be called after the person: `billing_details`.
endings!(RECORDS = "details" "address");
endings!(THINGS = "city" "town" "country" "region" "state" "brand" "model" "color" "colour" "product" "tool"
    "function" "package" "font" "timezone" "город" "страна" "регион" "бренд" "марка" "модель" "цвет"
    "товар" "城市" "品牌" "商品" "系列" "厂家" "仓库" "站点" "型号" "颜色" "规格" "口味");

// One word in such a field is what the thing is called. A full name may still be its owner's.
key_set!(NAMED_THINGS = "collection" "series" "style" "theme" "voice" "variant" "plan" "tariff" "manufacturer" "warehouse"
    "store" "station" "airport" "hotel" "school" "county" "province" "district" "cluster" "project" "os" "language"
    "codename" "breed" "category" "flavor" "flavour" "pattern" "material" "fabric" "occupation" "department" "должность" "материал" "отдел"
    "коллекция" "серия" "сорт" "тариф" "производитель" "склад"
    "магазин" "станция" "метро" "район" "порода" "категория" "проект" "отель");

const DETAILS_OF_THINGS: [&str; 6] = ["sku", "barcode", "gtin", "population", "артикул", "население"];

/// How much a field says about its value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    /// `name`: of anything.
    Weak,
    /// `customer`, or the `name` of one: a person or a company.
    Likely,
    /// `receiver_name`, 收件人: the same, but never the sort of customer.
    Strong,
    /// `last_name`.
    Certain,
}

/// Without what only says in which form or version the value is: `surname_en`, `Last name (required)`.
fn unqualified(field: &str) -> &str {
    let has_note = field.ends_with([')', '）']) && !is_among(&normal(field), PARTS_OF_NAMES);
    let field = field.rsplit_once(['(', '（']).filter(|_| has_note).map_or(field, |(head, _)| head);
    qualifier::removed(field).unwrap_or(field)
}

fn normal(field: &str) -> String {
    chars::letters(chars::behind(field, field.len(), 64))
}

/// What precedes the listed word that `field` ends with.
fn strip<'a>(field: &'a str, list: &[&str]) -> Option<&'a str> {
    list.iter().find_map(|ending| field.strip_suffix(ending))
}

fn is_among(field: &str, list: &[&str]) -> bool {
    strip(field, list).is_some() || field.strip_suffix('s').is_some_and(|one| strip(one, list).is_some())
}

fn is_a_person(field: &str) -> bool {
    is_among(field, PEOPLE) && !is_among(field, NO_PEOPLE)
}

/// By its whole last word, since `page`, `image` and `language` end alike.
fn is_an_age(field: &str) -> bool {
    chars::parts_backwards(field).next().is_some_and(|last| last.eq_ignore_ascii_case("age"))
}

pub fn cue(field: &Field<'_>) -> Option<Cue> {
    remembered!(field => Option<Cue>, read(field))
}

fn read(field: &Field<'_>) -> Option<Cue> {
    // ISO 20022 drops the vowels.
    let name = normal(if field.name == "Nm" { "name" } else { unqualified(field.name) });
    // Russian says whose it is afterwards: «Фамилия ребёнка».
    let whose = RUSSIAN_PARTS.iter().find_map(|part| name.strip_prefix(part));
    if is_among(&name, PARTS_OF_NAMES) || whose.is_some_and(|word| lookup(word).is_animate()) {
        return Some(Cue::Certain);
    }
    let has_sibling =
        |names: &[&str]| field.siblings.iter().any(|it| it != field.name && names.contains(&&*normal(it)));
    if IN_A_DIRECTORY.contains(&&*name) && has_sibling(&IN_A_DIRECTORY) {
        return Some(Cue::Likely);
    }
    let was_born = || field.siblings.iter().any(|it| is_among(&normal(it), DETAILS_OF_BIRTH));
    let is_of_a_person = || {
        let parent = normal(field.parent);
        is_a_person(strip(&parent, RECORDS).unwrap_or(&parent))
            || MAILBOXES.contains(&&*parent)
            || field.siblings.iter().any(|it| is_among(&normal(it), PERSONAL_DETAILS) || is_an_age(it))
            || was_born()
    };
    if SHORT_PARTS.contains(&&*name) {
        return Some(if has_sibling(&SHORT_PARTS) || is_of_a_person() { Cue::Certain } else { Cue::Likely });
    }
    match strip(&name, NAMES) {
        Some("") if was_born() => Some(Cue::Strong),
        Some("") if is_of_a_person() => Some(Cue::Likely),
        Some("") => Some(Cue::Weak),
        Some(owner) => is_a_person(owner).then_some(if NO_OWNERS.contains(&owner) { Cue::Likely } else { Cue::Strong }),
        None if ENGLISH_SET.contains(&&*name) && is_among(&normal(field.parent), NAMES) => Some(Cue::Certain),
        // A customer has a first and a last visit too.
        None if ENGLISH_SET.contains(&&*name) => (has_sibling(&ENGLISH_SET) && is_of_a_person()).then_some(Cue::Strong),
        None if RUSSIAN_SET.contains(&&*name) => has_sibling(&RUSSIAN_SET).then_some(Cue::Strong),
        None if name == "formatted" => (normal(field.parent) == "name").then_some(Cue::Likely),
        None => is_a_person(&name).then_some(if name.ends_with('人') { Cue::Strong } else { Cue::Likely }),
    }
}

pub fn is_cue(name: &str) -> bool {
    cue(&Field { name, ..Field::default() }).is_some()
}

/// Whether both are cues, and the first says more.
pub fn is_surer_cue(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|name| cue(&Field { name, ..Field::default() }));
    second.is_some() && first > second
}

/// Whether the passage is the short value of a field such as `city` or `product.name`, where Victoria is nobody.
pub fn names_a_thing(passage: &Passage<'_>) -> bool {
    let might_be_a_name = passage.words.len() <= 3 && passage.words.iter().any(|word| word.script != Script::Digits);
    if passage.field.name.is_empty() || !might_be_a_name {
        return false;
    }
    let (field, is_one_word) = (passage.field, passage.words.len() == 1);
    remembered!((field, is_one_word) => bool, is_of_a_thing(field, is_one_word))
}

/// The same of one word that is all of a line's value: `city: Victoria`, «Тариф: Максим».
pub fn captions_a_thing(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let is_signed = || passage.gap_before(name.start).trim_matches([' ', '"', '\'', '*']) == ":";
    let caption = || {
        let line = chars::behind(passage.text, passage.words.get(name.start.checked_sub(1)?)?.end(), 32);
        Some(line.rsplit('\n').next()?.trim_start_matches([' ', '-', '*', '"', '\'', '\u{feff}']))
            .filter(|it| !it.contains(' '))
    };
    let ends_line = || name.end == passage.words.len() || passage.gap_before(name.end).contains('\n');
    name.len() == 1
        && is_signed()
        && ends_line()
        && caption().is_some_and(|name| is_of_a_thing(Field { name, ..Field::default() }, true))
}

fn is_of_a_thing(field: Field<'_>, is_one_word: bool) -> bool {
    let name = normal(field.name);
    match strip(&name, NAMES) {
        Some("") => {
            let is_a_detail = |sibling: &String| DETAILS_OF_THINGS.contains(&&*normal(sibling));
            is_among(&normal(field.parent), THINGS) || is_one_word && field.siblings.iter().any(is_a_detail)
        }
        owner => {
            let last = chars::parts_backwards(field.name).nth(usize::from(owner.is_some()));
            is_among(owner.unwrap_or(&name), THINGS)
                || is_one_word && last.is_some_and(|it| NAMED_THINGS.contains(key(it)))
        }
    }
}
