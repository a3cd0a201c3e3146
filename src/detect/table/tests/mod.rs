mod captions;
mod logs;
mod printed;

use crate::detect::{Detector, Settings};
use crate::text::{Passage, slice};

/// Each text has its values between ⟦ and ⟧, and gives the same with a BOM and CRLF.
fn check(cases: &[&str]) {
    let detector = Detector::new(Settings::default()).unwrap();
    let varied = cases.iter().map(|case| format!("\u{feff}{}", case.replace('\n', "\r\n")));
    let wrong = cases.iter().map(|case| (*case).to_owned()).chain(varied).filter_map(|case| {
        let text = case.replace(['⟦', '⟧'], "");
        let found: Vec<_> =
            detector.find(&Passage::prose(&text)).into_iter().map(|it| slice(&text, it.range)).collect();
        (found != case.split(['⟦', '⟧']).skip(1).step_by(2).collect::<Vec<_>>()).then(|| format!("{case:?}: {found:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn what_a_database_s_client_prints_is_read_by_its_headings() {
    check(&[
        " id | last_name |    dob     |  phone\n----+-----------+------------+---------\n  1 | ⟦Page⟧      | ⟦2014-03-02⟧ | ⟦5550132⟧\n(1 row)",
        "+----+-----------+\n| id | last_name |\n+----+-----------+\n|  1 | ⟦Page⟧      |\n|  2 | ⟦Stone⟧     |\n+----+-----------+",
        "┌────────────┬───────┐\n│ first_name │ state │\n├────────────┼───────┤\n│ ⟦Hope⟧       │ Open  │\n└────────────┴───────┘",
        "   first_name last_name    phone  qty\n0        ⟦Hope⟧      ⟦Page⟧  ⟦5550132⟧    2\n1        ⟦Will⟧     ⟦Stone⟧  ⟦5550133⟧    1",
    ]);
}

#[test]
fn every_kind_of_value_is_told_by_its_column() {
    check(&[
        "id;фамилия;товар\n1;⟦Борщ⟧;Чай\n2;\"⟦Шило⟧\";Мыло\n",
        "| note | **last name** |\n|---|---|\n| a<br>b | ⟦Page⟧ |\n| c | **⟦Stone⟧** |",
        "| item | last name |\n|---|---|\n| Table | ⟦Field⟧ |\n",
        "id,note,dob,joined\n1,\"a, b\",⟦1979-11-07⟧,2001-02-03\n2,c,⟦1980-01-30⟧,2002-03-04\n",
        "| Заказ | Дата рождения |\n|---|---|\n| 01.02.2020 | ⟦07.11.1979⟧ |\n| 01.02.2021 | ⟦08.11.2015⟧ |",
        "Итог: код;Тел.\n7;⟦2045831⟧",
        "note,phone,\n\"two\nlines\",,\nok,⟦2045831⟧,",
        "улица;дом;кв;штук\n⟦Луговая⟧;⟦17⟧;⟦44⟧;3",
        "Here is the list, as asked\nlogin,password\nadmin,⟦sunshine⟧",
        "street,city,zip\n\"⟦12 Oak⟧\",Denver,⟦80203⟧",
        "INSERT INTO users (id, last_name, note, phone)\nVALUES (1, '⟦Page⟧', f(2, 3), ⟦5550132⟧), (2, '⟦Stone⟧', 'a), b', NULL);",
        "<table><tr><th>Last name</th><th>DOB</th></tr><tr><td><b>⟦Page⟧</b></td><td class=d>⟦2014-03-02⟧</td></tr></table>",
    ]);
}

#[test]
fn a_csv_table_goes_on_past_blank_and_ragged_lines_and_a_quoted_line_break() {
    check(&[
        "id,last_name,phone\n\n1,⟦Page⟧,⟦5550133⟧\n  \n2,⟦Stone⟧,⟦5550134⟧\n",
        "id;last_name;note\n1;⟦Page⟧;a\n7;b\n8;a;b;c\n2;⟦Stone⟧;c",
        "note,last_name,phone\n\"rang,\n\nno answer\",⟦Page⟧,⟦5550133⟧\nc,⟦Stone⟧,⟦5550134⟧",
        "id,last_name,size\n1,⟦Page⟧,5\n7\" tablet\n2,⟦Stone⟧,6",
    ]);
}

#[test]
fn a_csv_table_ends_after_too_many_odd_lines_and_at_quoted_headings() {
    let table = |between: &str, last: &str| format!("id,last_name\n1,⟦Page⟧\n{between}2,{last}");
    let cases = [("\n".repeat(64), "⟦Long⟧"), ("\n".repeat(65), "Long"), ("\"sku\",\"a\",\"b\"\n".into(), "Long")];
    cases.iter().for_each(|(between, last)| check(&[&table(between, last)]));
}

#[test]
fn prose_and_another_table_after_a_blank_line_are_no_rows() {
    check(&[
        "id,last_name,phone\n1,⟦Page⟧,⟦5550133⟧\n\n2 rows, Green means paid, 5550134 in all",
        "id,last_name,phone\n1,⟦Page⟧,⟦5550133⟧\n\nsurname,Colour,order\n⟦Stone⟧,Green,5550134",
        "id,last_name,phone\n1,⟦Page⟧,⟦5550133⟧\n\nsku,colour\n5,Red\n6,Green,5550134",
    ]);
}

#[test]
fn a_caption_may_have_a_remark_a_star_or_a_number() {
    check(&[
        "Date of Birth (DD/MM/YYYY): ⟦02/03/2014⟧\nPhone #2 *: ⟦5550133⟧\nContact Name 1: ⟦Hope Stone⟧",
        "1. Last name (as shown on your ID card): ⟦Page⟧\n2. Zip code [required]: ⟦45402⟧\n3. Password:* ⟦tiger77⟧",
        "Фамилия (обязательно)*: ⟦Кот⟧\nТелефон(для связи): ⟦204-58-31⟧",
        "姓名（必填）：⟦高明⟧",
        "Street Address: ⟦Mill Lane⟧",
        "id,Phone (optional),Date of birth [YYYY-MM-DD],CVV\n1,⟦5550133⟧,⟦2014-03-02⟧,⟦482⟧",
        "Zip code *\n⟦45402⟧\nStreet (optional)\n⟦Mill Lane⟧\nPassword\n⟦tiger77⟧",
    ]);
}

#[test]
fn an_empty_form_and_a_parameter_s_description_hold_no_value() {
    check(&[
        "Last name (required):\nPhone (optional):\nStreet *:\nPassword *:",
        "Street\nAddress Line 2\nZip code\nStep 2 of 3\nPassword\nForgot password?",
        "Args:\n    last_name (str): Family name\n    password (str, optional): Secret",
        "- Password (required): Your account password\n- Street (optional): Where the parcel goes",
        "Password (optional): not set\nTotal (USD): 5550133",
        "def phone(self): return 5550133",
        "API Key (header): X-Api-Key\n密码（必填）：用户密码\nПароль (строка): обязательный",
        "Password (last changed): 2024-01-01\nToken (expires): 2025-01-01T00:00:00Z\nПароль (изменён): 01.02.2024",
        "id,Password (last changed)\n1,2024-01-01",
    ]);
}

#[test]
fn a_row_of_two_cells_may_be_a_name_and_its_value() {
    check(&[
        "| Field | Value |\n|---|---|\n| Last name | ⟦Page⟧ |\n| Status | Active |\n| Street | ⟦Oak⟧ |",
        "-[ RECORD 1 ]--------\nfirst_name | ⟦Hope⟧\nlast_name  | ⟦Page⟧",
        "<tr><td>Фамилия</td><td>⟦Кот⟧</td></tr><tr><td>Телефон</td><td>⟦2045831⟧</td></tr>",
        "Фамилия\t⟦Мороз⟧",
    ]);
}

#[test]
fn a_heading_speaks_for_its_own_column_alone() {
    check(&[
        "order,dob,paid\n89162045831,⟦02.03.1984⟧,05.06.2004",
        "заказ | примечание\n89162045831 | тел. ⟦89162045832⟧",
    ]);
}

#[test]
fn lists_in_prose_and_code_are_no_tables() {
    check(&[
        "* `access_token`, a string\n* `session_expires`, a number of seconds",
        "def log_in(\n    self, login: Anonymous | HashedPassword\n) -> Deferred[bytes | tuple[()]]:\n    return run()\n",
        "    load_config, load_private_key, load_all,\n    save_config, save_session_store, save_all,",
        "first name, last name\nplease, thanks",
        "def save():\n    return (\n        first_name, last_name\n        Row, Table\n    )\n    x = 1",
        "INSERT INTO users (first_name, password) VALUES (Name, :password);",
        "key = getenv(\"API_KEY\")\nvalues[\"base_address\"] = ask(\"last_name\")\nvalues[\"Stone\"] = 1",
        "| Column | Type |\n|---|---|\n| last_name | varchar |\n| password | text |",
    ]);
}

#[test]
fn a_form_s_fields_are_read_by_their_captions() {
    check(&[
        "- textbox \"Last name\" [ref=e5]: ⟦Page⟧\n  - textbox \"Date of birth\" [active] [ref=e8]: \"⟦03/04/2015⟧\"",
        "<input type=\"text\" name=\"last_name\" value=\"⟦Field⟧\"><label>Street</label><input value=\"⟦14 Larch⟧\">",
        "<dt>Фамилия</dt><dd>⟦Мороз⟧</dd><span class=\"a\">Phone:</span> <span class=\"b\">⟦2045831⟧</span>",
        "Фамилия\n⟦Мороз⟧\nИмя\n⟦Вера⟧",
        "Last name:\n  ⟦Stone⟧",
    ]);
}

#[test]
fn an_empty_field_does_not_make_a_value_of_what_follows_it() {
    check(&[
        "Last name\nCountry\nSurname\nStreet\nAddress\n2 results\nPassword\n8 characters or more",
        "Фамилия\nГород\nИмя\nДолжность\n姓名\n性别",
        "<div>Last name</div><div>Search</div><input name=\"phone\" value=\"\">",
    ]);
}

#[test]
fn a_record_s_fields_are_told_by_their_place() {
    check(&[
        "BEGIN:VCARD\nN:⟦Long⟧;⟦Hope⟧;;;\nN;CHARSET=UTF-8:⟦Кот⟧;⟦Лев⟧\nEND:VCARD",
        "MSH|^~\\&|LAB\rPID|1||77^^^H||⟦LONG⟧^⟦HOPE⟧||⟦20140302⟧|F|||||⟦5550132⟧~⟦5550133⟧\rNK1|1|⟦PAGE⟧^⟦WILL⟧|FTH\rOBX|1|TX|LONG^DAY",
        "ST*837*01~NM1*85*2*HOPE CLINIC~NM1*IL*1*⟦LONG⟧*⟦HOPE⟧****MI*W12~DMG*D8*⟦19621007⟧*F~DTP*472*D8*20260301~",
        "NM1*QC*1*⟦PAGE⟧*⟦WILL⟧~\r\nN3*⟦14 THE GREEN⟧~\r\nREF*SY*⟦536908821⟧~\r\nREF*EI*536908822~",
        "root:x:0:0:Root Admin:/root:/bin/bash\nu1:x:1001:1001:⟦Hope Stone⟧,,,:/home/u1:/bin/zsh",
        "N: the count; never negative",
    ]);
}

#[test]
fn an_element_s_value_is_read_wherever_it_stands() {
    check(&[
        "<password type=\"plain\">⟦tiger⟧</password><Secret kind='a1b2c3d4'/><Password value='⟦tiger⟧'/>",
        "<wsse:Password Type=\"urn:x#PasswordText\">⟦hunter2x⟧</wsse:Password>",
        "<a:lastName xsi:type=\"xsd:string\">⟦Page⟧</a:lastName><phone type=\"home\">⟦2045831⟧</phone>",
        "<Dbtr><Nm>⟦Olive Green⟧</Nm><StrtNm>⟦Green Lane⟧</StrtNm><BldgNb>⟦14⟧</BldgNb><PstCd>⟦78701⟧</PstCd></Dbtr>",
        "<customer><name>⟦Olive Green⟧</name></customer><color><name>Olive Green</name></color>",
        "<name><given>⟦Hope⟧</given></name><streetAddressLine>⟦14 The Green⟧</streetAddressLine>",
        "<Фамилия><![CDATA[⟦Мороз⟧]]></Фамилия><surname>\n  ⟦Page⟧\n</surname>",
        "<name><use value=\"official\"/><family value=\"⟦Page⟧\"/><given value=\"⟦Will⟧\"/></name>",
        "<field name=\"last_name\">⟦Page⟧</field><field name=\"order\">2045831</field><entry key=\"password\">⟦tiger⟧</entry>",
        "<s:Attribute Name=\"surname\"><s:AttributeValue>⟦Page⟧</s:AttributeValue></s:Attribute>",
        "<key>Password</key>\n<string>⟦tiger⟧</string><key>Theme</key><string>tiger</string>",
    ]);
}

#[test]
fn markup_that_describes_a_field_holds_no_value() {
    check(&[
        "<xs:element name=\"lastName\" type=\"xs:string\"/><property name=\"lastName\" column=\"LAST_NAME\"/>",
        "<string name=\"password\">Passwort</string><string name=\"last_name\">Nachname</string>",
        "<param name=\"password\">Plaintext</param><Password label=\"Password\" required />",
        "<Password onChange={set}>Forgot?</Password><Address className=\"a\">Billing address</Address>",
        "<name lang=\"en\">Dark Theme</name><token id=\"1\">Hello</token>",
    ]);
}

#[test]
fn a_value_is_read_by_the_name_that_is_given_before_it() {
    check(&[
        "- field: last_name\n  value: ⟦Page⟧\n- field: order\n  value: 2045831\n- key: phone\n  value: ⟦2045832⟧\n",
        "[{'name': 'Фамилия', 'value': '⟦Мороз⟧'}, Slot(name='surname', value='⟦Page⟧')]",
        "--b\nContent-Disposition: form-data; name=\"password\"\n\n⟦tiger⟧\n--b--",
        "DETAIL:  Key (id, last_name)=(7, ⟦Page⟧) already exists. Key (title, last_name)=(War, Peace, ) is taken.",
        "{label: 'Фамилия', value: 'surname'}, {label: 'Last name', value: 'lastName'}",
        "{\n  name: 'lastName',\n  value: Page,\n}\n- name: password\n  value: required",
    ]);
}

#[test]
fn a_dump_s_values_are_read_past_their_lengths_and_places() {
    check(&[
        "array(2) {\n  [\"last_name\"]=>\n  string(4) \"⟦Page⟧\"\n  [\"state\"]=>\n  string(4) \"Open\"\n}",
        "[\"password\":protected]=>\n  string(5) \"⟦tiger⟧\"\n[\"password\":\"User\":private]=>\n  string(4) \"⟦lion⟧\"",
        "a:2:{s:7:\"surname\";s:4:\"⟦Page⟧\";s:5:\"phone\";s:7:\"⟦2045831⟧\";}",
        "1) \"last_name\"\n2) \"⟦Page⟧\"\n3) \"column\"\n4) \"surname\"\n5) \"Open\"",
        "1) \"last_name\"\n2) \"first_name\"\n3) \"password\"\n4) \"phone\"",
        "COPY public.users (id, last_name, password) FROM stdin;\n1\t⟦Page⟧\t⟦tiger⟧\n2\t\\N\t\\N\n\\.\n3\tOpen\tdoor",
    ]);
}

#[test]
fn an_attribute_may_have_either_quotes_or_none() {
    check(&[
        "<input type=text required name=last_name value=⟦Page⟧><INPUT\n NAME='phone' VALUE = '⟦2045831⟧'/>",
        "<field id=7 name=\"surname\">⟦Page⟧</field><entry key=\"pwd\">⟦tiger⟧</entry><entry key=\"pwd\">/root</entry>",
        "<input onChange={set} name=\"last_name\" type=\"text\" value=\"⟦Page⟧\">",
        "<input name=\"last_name\" value={Page}><input name=\"surname\" defaultvalue=\"Open\">",
    ]);
}

#[test]
fn a_surname_counts_in_any_letter_case_in_a_row_of_data() {
    check(&[
        "id,surname\n1,⟦lodder⟧\n2,⟦FIT⟧",
        "given_name,surname\n⟦william⟧,⟦bishop⟧",
        "| surname | status |\n|---|---|\n| ⟦BISHOP⟧ | open |",
        "| surname | street |\n|---|---|\n| row | NULL |",
    ]);
}

#[test]
fn a_long_option_names_the_value_after_it() {
    check(&[
        "crm add --last-name \"⟦Зуев⟧\" --street '⟦Larch⟧' --zip ⟦45402⟧ --dob ⟦2015-03-04⟧ --retries 3",
        "New-User -Surname \"⟦Young⟧\" -PostalCode ⟦45402⟧ -Enabled",
        "crm add --last-name NAME --street \"$STREET\" --zip \"<code>\"",
        "serve --address \"0.0.0.0\" --name \"build\" --level 3",
    ]);
}

#[test]
fn a_setter_or_a_key_names_the_string_that_it_is_given() {
    check(&[
        "User.builder().lastName(\"⟦Young⟧\").withStreet(\"⟦Larch⟧\").setZip(\"⟦45402⟧\").name(\"worker\")",
        "row['surname'] = '⟦Young⟧'; row[\"dob\"] = \"⟦2015-03-04⟧\"; row['state'] = 'Open'",
        "cases.pass(\"tests/pass/a.rs\"); form.street(\"{}\"); labels['last_name'] = 'Last name'",
    ]);
}
