use super::check;

#[test]
fn a_statement_s_parameters_are_read_by_their_columns() {
    check(&[
        "[SQL: INSERT INTO users (last_name, qty, phone) VALUES (?, ?, ?)]\n[parameters: ('⟦Stone⟧', 5550131, '⟦5550132⟧')]",
        "[SQL: INSERT INTO users (surname) VALUES (%s)]\n[parameters: [('⟦Stone⟧',), ('⟦Page⟧',)]]",
        "LOG:  execute S_1: SELECT 1 FROM u WHERE phone = $2 AND surname = $1\nDETAIL:  parameters: $1 = '⟦Page⟧', $2 = '⟦5550132⟧'",
        "INFO SELECT 1 FROM (SELECT id FROM u WHERE surname = ?) AS a\nINFO [cached since 2.1s ago] ('⟦Stone⟧',)",
        "query: SELECT 1 FROM \"u\" WHERE \"u\".\"lastName\" = $1 -- PARAMETERS: [\"⟦Stone⟧\"]",
        "a.Mapper.update - ==>  Preparing: update u set note=?, qty=?, surname=?\na.Mapper.update - ==> Parameters: a, b(String), null, ⟦Page⟧(String)",
        "insert into u (dob,id) values (?,?)\nbinding parameter [1] as [DATE] - [⟦2014-03-02⟧]\nbinding parameter [2] as [BIGINT] - [5550132]",
        "select id from u where id in (select u from n where surname=?)\nbinding parameter (1:VARCHAR) <- [⟦Page⟧]",
    ]);
}

#[test]
fn parameters_stay_without_a_statement_of_their_own_that_names_a_cue() {
    check(&[
        "select * from goods where title = ?\nparams: [\"Stone\"]",
        "select 1 from u where surname = ?\nParameters: ⟦Page⟧(String)\nParameters: Stone(String)",
        "Parameters: Stone(String)",
    ]);
}

#[test]
fn a_logged_row_is_read_by_its_columns() {
    check(&[
        "DEBUG Col ('u_id', 'u_surname', 'u_dob')\nDEBUG Row (1, '⟦Page⟧', datetime.date(⟦2014, 3, 7⟧))",
        "<==    Columns: id, surname, phone\n<==        Row: 1, ⟦Page⟧, ⟦5550132⟧\n<==        Row: 2, Stone, Table, 3",
    ]);
}

#[test]
fn a_value_that_an_error_quotes_is_read_by_its_field() {
    check(&[
        "Duplicate entry '⟦5550132⟧' for key 'users.users_phone_unique'",
        "Incorrect date value: '⟦02.03.2014⟧' for column `shop`.`users`.`dob` at row 1",
        "1 validation error for User\nowner.surname\n  Too short [type=string_too_short, input_value='⟦Page⟧', input_type=str]",
        "Duplicate entry '5550132' for key 'PRIMARY'",
        "Use `Optional` for field `last_name` here.",
    ]);
}

#[test]
fn a_key_may_have_only_a_space_before_its_string() {
    check(&[
        "{:user/last-name \"⟦Stone⟧\" :city \"Paris\"}",
        "HSET user:1 last_name \"⟦Page⟧\"",
        "first_name \"First name\"",
        "the customer \"Stone\" table",
    ]);
}

#[test]
fn a_key_may_have_an_arrow_a_type_or_dots_before_its_value_or_follow_it() {
    check(&[
        "\"street\"=>\"⟦Larch Row⟧\", \"city\"=>\"Leeds\"",
        "INSERT: id[integer]:7 first_name[character varying]:'⟦Hope⟧' note[text]:'Stone'",
        "SELECT '⟦Stone⟧' AS last_name, 'Table' AS item",
        "select '⟦Stone⟧' as surname",
        "Last name......... ⟦Stone⟧\nZip ............... ⟦94107⟧\nAddress ........... 12",
        "Last name...... ⟦Stone⟧",
        "Last name... Nope",
    ]);
}

#[test]
fn a_link_s_filter_is_read_by_its_field() {
    check(&[
        "GET /users?last_name__iexact=⟦Stone⟧&q[phone_eq]=⟦5550132⟧&street[$eq]=⟦Larch⟧&page=2",
        "GET /pools?status_in=open&name_contains=Table&token_in=USDC",
        "last_name:⟦Stone⟧ AND age:41",
    ]);
}

#[test]
fn an_address_s_number_may_be_printed_as_a_float() {
    check(&["street,house,zip,qty\n⟦Larch Row⟧,⟦117⟧.0,⟦94107⟧.0,3.0", "street,house\n⟦Larch Row⟧,1.5"]);
}
