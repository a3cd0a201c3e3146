//! Tables as programs print them.

use super::check;

#[test]
fn a_drawn_table_may_have_any_bars_and_its_headings_in_its_frame() {
    check(&[
        "┌─────┬───────────┐\n│ id  ┆ last_name │\n│ --- ┆ ---       │\n│ i64 ┆ str       │\n╞═════╪═══════════╡\n│ 1   ┆ ⟦Page⟧      │\n└─────┴───────────┘",
        "┃ id ┃ last_name ┃\n┡━━━━╇━━━━━━━━━━━┩\n│ 1  │ ⟦Page⟧      │",
        "║ id ║ Фамилия ║\n╠════╬═════════╣\n║ 1  ║ ⟦Борщ⟧    ║",
        "   ┌─last_name─┬────────ssn─┐\n1. │ ⟦Page⟧      │  ⟦412558831⟧ │ -- 412.56 million\n2. │ ⟦Long⟧      │  ⟦530219944⟧ │",
        "|| id || last_name ||\n| 1 | ⟦Page⟧ |",
        "id|note|last_name\n1||⟦Page⟧\n||⟦Long⟧",
    ]);
}

#[test]
fn a_count_an_index_and_dots_may_stand_among_headings() {
    check(&[
        "| last_name | COUNT(*) |\n|---|---|\n| ⟦Page⟧ | 4 |",
        "│ (index) │ last_name │\n├─────────┼───────────┤\n│ 0       │ '⟦Page⟧'    │",
        "last_name,max(total)\n⟦Page⟧,4",
        ",last_name\n0,⟦Page⟧\n1,⟦Long⟧",
        "    id last_name  ...         dob\n0    1      ⟦Page⟧  ...  ⟦2014-03-02⟧\n..  ..       ...  ...         ...\n99 100      ⟦Long⟧  ...  ⟦2015-04-12⟧",
        "users[2]{id,last_name}:\n  1,⟦Page⟧\n  2,⟦Long⟧",
    ]);
}

#[test]
fn an_aligned_cell_belongs_to_the_heading_that_it_starts_or_ends_with() {
    check(&[
        "id last_name city     dob        joined\n-- --------- ----     ---        ------\n1  ⟦Page⟧      New York ⟦2014-03-02⟧ 2019-05-06\n2  ⟦Long⟧               ⟦2015-04-12⟧ 2020-07-08",
        " id last_name     city        dob\n  1      ⟦Page⟧ New York ⟦2014-03-02⟧\n  2      ⟦Long⟧      NaN ⟦2015-04-12⟧",
        "  last_name         dob\n0      ⟦Page⟧  ⟦2014-03-02⟧\n1      ⟦Long⟧  ⟦2015-04-12⟧",
        "   last_name  qty\nid               \n1       ⟦Page⟧    2",
        "Фамилия Дата рождения       Заказ\n   ⟦Борщ⟧    ⟦12.04.2015⟧ 89162045831",
        "Last Name  City\n=========  ====\n⟦Page⟧       Leeds",
        "编号 姓名 备注\n---- ---- ----\n1    ⟦高明⟧ 已 付款",
        "编号  姓名  备注\n--  --  ----\n1   ⟦高明⟧  已 付款",
    ]);
}

#[test]
fn what_lines_up_by_chance_is_no_table() {
    check(&[
        "passwd:         files systemd\ngroup:          files systemd",
        " * The name  of a page is now shown in full\n   Manual pages are listed  by their section",
        "姓名      ⟦滕翊钧⟧\n出生日期  ⟦2014-03-02⟧\n备注      已付款",
        "| 姓名 |  联系电话  | 备注 |\n姓名\n工作单位",
        "login      Log in to a server\npassword   Change a password\ntoken      Manage tokens",
        "last_name    object\nfirst_name   object\ndtype: object",
    ]);
}

#[test]
fn one_heading_may_have_its_values_below_above_or_beside_it() {
    check(&[
        " last_name \n-----------\n ⟦Page⟧\n ⟦Long⟧\n(2 rows)",
        "phone\n⟦4158672291⟧\n⟦2125557301⟧",
        "last_name:\n- ⟦Page⟧\n- ⟦Long⟧\ncity:\n- Reading\ndob:\n  - '⟦2014-03-02⟧'\n  - '⟦2015-04-12⟧'",
        "0    ⟦Page⟧\n1    ⟦Long⟧\nName: last_name, dtype: object\n0    Green\nName: colour, dtype: object",
        "                    0           1\nlast_name        ⟦Page⟧        ⟦Long⟧\ndob        ⟦2014-03-02⟧  ⟦2015-04-12⟧",
        "        id = 1\nfirst_name = ⟦Hope⟧\n last_name = ⟦Page⟧\n    colour = Green",
    ]);
}

#[test]
fn a_section_and_a_list_of_settings_are_no_column() {
    check(&["Password\n--------\nRequired\nSee below", "secrets:\n  - db_password\nname:\n  - nginx"]);
}

#[test]
fn rows_in_brackets_follow_headings_in_brackets() {
    check(&[
        "('id', 'last_name', 'note')\n(1, \"⟦O'Day⟧\", 'a), b')\n(2, '⟦Long⟧', None)",
        "['id', 'last_name']\n['1', '⟦Page⟧']",
        "['id', 'last_name']\n[(1, '⟦Page⟧'), (2, '⟦Long⟧')]\n('Green', 'Red')",
    ]);
}

#[test]
fn a_name_and_its_value_may_be_commented_out_or_in_a_plan() {
    check(&[
        "# - name: DB_PASSWORD\n#   value: ⟦tulip42rain⟧",
        "  + name  = \"DB_PASSWORD\"\n  + value = \"⟦cedar19wind⟧\"",
    ]);
}
