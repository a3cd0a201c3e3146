//! Where a name starts and ends, and what only looks like one.

use super::*;

#[test]
fn an_abbreviation_is_no_initial() {
    check(&[
        "ask a manager, e.g. ⟦Helen Marsh⟧, i.e. ⟦Helen⟧",
        "P.S. ⟦Olivia⟧ leaves at 5 p.m. ⟦Peter⟧ stays",
        "Signed by ⟦P.S. Novak⟧ and ⟦E.G. Marsh⟧",
        "перенесите, т.к. ⟦Глеб Ерофеев⟧ уехал, т.е. ⟦Ольга⟧ за него",
        "не придёт ⟦Ерофеев⟧ т.к. он болен",
        "Подписал и.о. ⟦Ерофеев⟧, принял г. ⟦Мухин⟧, проверила ⟦Т.К. Лапшина⟧",
    ]);
}

#[test]
fn a_title_shows_a_rare_surname_whatever_follows() {
    check(&[
        "Okay, Mr ⟦Okonjo⟧ support is on the way",
        "I sent Mrs ⟦Oyelaran⟧ pizza",
        "Ask Dr. ⟦Naundorf⟧ street parking is free",
        "Miss Venezuela uses Ms Teams",
    ]);
}

#[test]
fn a_remark_that_touches_a_name_makes_no_call_of_it() {
    check(&[
        "my name is ⟦Priya⟧(she/her)",
        "Mr ⟦Okonjo⟧(CEO) called",
        "write to ⟦Priya⟧<p.raman@fastpost.com>",
        "I spoke to ⟦Jennifer⟧(billing) today",
        "then call Jennifer() and Parser(text)",
        "let a = Jennifer(key);\nlet b = Okonjo(key);\nlet c = join(a, b);",
    ]);
}

#[test]
fn the_day_of_an_appointment_is_no_surname() {
    check(&[
        "book ⟦Michael Rodriguez⟧ Friday, please",
        "I will see ⟦Sarah⟧ Monday at 10",
        "call ⟦Jennifer⟧ Sunday morning",
        "schedule Mr ⟦Johnson⟧ Friday at 3",
        "schedule ⟦Sarah Johnson⟧ March 12 at 3",
        "schedule ⟦Sarah⟧ January 12th",
        "Meet ⟦Priya Raman⟧ Tomorrow, and ⟦Sarah Johnson⟧ Fri 3pm",
        "Call ⟦Sarah⟧ Tue at 3 and ⟦Amy Sun⟧ at 4",
        "my name is ⟦Sarah Monday⟧",
        "reach ⟦Sarah Friday⟧ at 1-800-555-0132",
        "⟦Sarah Monday⟧ at 12 Oak Street",
        "⟦Sarah March⟧ 12 years old",
        "⟦Mary Ann Friday⟧ called",
    ]);
}

#[test]
fn an_adverb_that_opens_a_russian_sentence_is_no_surname() {
    check(&[
        "Пока ⟦Глеб Аркадьевич⟧ занят",
        "Да. Например ⟦Глеб Аркадьевич⟧ звонил",
        "⟦Нам Глеб Аркадьевич⟧ звонил",
        "⟦Правда Глеб Аркадьевич⟧, 1985 г.р.",
    ]);
}

#[test]
fn the_pronoun_is_no_initial() {
    check(&["Agent: May I have your name?", "I told ⟦Patricia⟧ I would call", "Signed: ⟦Helen I. Marsh⟧"]);
}

#[test]
fn an_everyday_word_is_a_name_where_a_letter_or_a_chat_log_has_one() {
    check(&[
        "To: ⟦Hope Young⟧ <hy@acme.test>, \"⟦Page, Will⟧\" <wp@acme.test>, Acme Support <help@acme.test>",
        "Dear ⟦Hope⟧,\nyour order has left.",
        "Hi ⟦Will⟧!",
        "12.03.2024, 10:15 - ⟦Вера⟧: привет",
        "Hi, Will you send it?",
        "Attn: ⟦Hope Young⟧",
        "Добрый день, ⟦Любовь⟧.",
        "[10:42] ⟦Hope Young⟧: on my way\n[10:43] Status: ok",
    ]);
}

#[test]
fn the_commonest_names_count_alone_and_at_the_start_of_a_sentence() {
    check(&[
        "⟦Соколов⟧ не пришёл",
        "⟦Волков⟧",
        "⟦Орлов⟧",
        "⟦степанова⟧",
        "саратов",
        "⟦Brian⟧ said it was broken",
        "Assign the ticket to ⟦Andrew⟧",
        "Order for ⟦Jennifer Day⟧",
        "It is under the name ⟦Green⟧.",
        "We stayed in Elizabeth for a week",
        "has the parcel got to Eugene yet",
        "Котик имеет большой опыт",
    ]);
}

#[test]
fn a_russian_first_name_that_is_a_word_counts_where_a_person_speaks_or_signs() {
    check(&[
        "меня зовут ⟦света⟧ и я жду заказ",
        "Я ⟦Слава⟧",
        "⟦Вера⟧ просила перезвонить",
        "Спасибо.\n⟦Юля⟧",
        "⟦Роман⟧",
        "Мир",
    ]);
}

#[test]
fn a_weekday_and_a_month_before_a_day_are_no_person() {
    check(&[
        "Author: ⟦Helen Marsh⟧\nDate:   Tue Mar 2 10:00:00 2021 +0100",
        "last login Sun Jan 5, before that Thu Jun 12",
        "signed by ⟦Helen Marsh⟧ Tue Apr 9",
        "My name is ⟦Sun Jun⟧ 13958643712",
    ]);
}

#[test]
fn a_model_or_a_brand_is_no_person_unless_somebody_is_called_so() {
    check(&[
        "You are Claude Code, a command line for Claude. The model is Claude Sonnet 4.5.",
        "Deploy it to Alibaba Cloud or Google Cloud.",
        "My Calvin Klein jeans were paid from Morgan Stanley.",
        "Заказ из Леруа Мерлен привезёт Боксберри.",
        "Write to ⟦Claude Dupont⟧ and ⟦Amy Cloud⟧.",
        "Hi, I'm ⟦Claude⟧.",
        "My name is ⟦Calvin Klein⟧.",
        "first_name: ⟦Claude⟧",
    ]);
}

#[test]
fn a_given_name_of_two_syllables_goes_whole() {
    check(&[
        "My name's ⟦Park Ji-woo⟧, and my sister is ⟦Kim Min-seo⟧.",
        "Please call ⟦Jung Hae-in⟧ or ⟦Wang Xiao-ming⟧.",
        "The Park Drive-in is closed.",
    ]);
}

#[test]
fn a_full_name_is_found_in_the_name_of_a_file_or_an_account() {
    check(&[
        "Attached: Scan_⟦Helen_Whitfield⟧.pdf",
        "see /Users/⟦daniel.brennan⟧/notes and @⟦olga_lapshina⟧",
        "Вложение: ⟦Лапшина_Ольга_Петровна⟧_паспорт.pdf",
        "run mark_down, grant_access and max.bell from user_name",
    ]);
}

#[test]
fn a_surname_before_a_comma_goes_with_its_first_name() {
    check(&["⟦Holloway, Patricia⟧", "who=⟦Holloway,Patricia⟧&page=2", "Thanks, ⟦Patricia⟧"]);
}

#[test]
fn the_dots_of_a_letter_tell_a_name_from_a_word() {
    check(&["это ⟦Тёма⟧", "передайте ⟦Тёме⟧", "Тема письма другая"]);
}

#[test]
fn a_term_that_is_named_after_somebody_is_no_person() {
    check(&[
        "She has Parkinson's disease; we fit a Markov chain, a Kalman filter and the Riemann zeta function",
        "Compare Bellman-Ford with Johnson's algorithm",
        "Объясни теорему Пифагора и метод Гаусса, у мамы болезнь Паркинсона",
        "⟦Kowalski⟧'s disease is back, and so is Mrs ⟦Parkinson⟧'s disease",
        "⟦Helen Markov⟧'s chain broke, and ⟦Helen⟧'s algorithm failed",
        "Посчитайте коэффициент ⟦Ерофеева⟧, болезнь ⟦Кузнецова⟧ прошла",
    ]);
}

#[test]
fn a_name_in_capitals_is_one_and_an_acronym_is_not() {
    check(&[
        "Договор подписал ⟦ГОРШКОВ⟧, а по словам ⟦НЕСТЕРОВА⟧ его не видели в МФЦ и ГИБДД",
        "The card belongs to ⟦JENS KREUTZMANN⟧ and not to NASA",
        "Streaming works in the Python SDKs and in both NFAs",
    ]);
}

#[test]
fn a_lone_surname_in_small_letters_counts_if_it_is_common_or_the_writer_has_no_capitals() {
    check(&[
        "по словам ⟦чилингарова⟧, посылка уже ушла",
        "Как сказал ⟦смирнов⟧, посылка уже ушла",
        "Это был папин любимый кот",
    ]);
}

#[test]
fn a_surname_that_is_an_everyday_word_goes_with_its_first_name() {
    check(&[
        "⟦Заяц Глеб Петрович⟧, договор 12",
        "Позвоните: ⟦Ольга Ивановна Гром⟧ ждёт",
        "пишет ⟦лебедь глеб петрович⟧",
        "ПОЛУЧАТЕЛЬ ⟦СОРОКА ОЛЬГА ИВАНОВНА⟧",
        "ДОБРЫЙ ДЕНЬ, Я ⟦ОЛЬГА ИВАНОВНА СОКОЛ⟧",
        "Send it to ⟦Nisha Day⟧ please",
    ]);
    check(&[
        "добрый вечер ⟦ольга ивановна⟧",
        "может ли ⟦ольга ивановна⟧ принять",
        "у ⟦ольги ивановны⟧ голос пропал",
        "Книги ⟦Глеб⟧ не читал",
        "Директор ⟦Глеб Петрович⟧ занят",
    ]);
}

#[test]
fn a_common_first_name_and_surname_are_a_person_if_one_is_presented() {
    check(&["This is ⟦Susan Park⟧", "I'm ⟦Will Bird⟧, order 12", "⟦Hope King⟧ here", "Thank you\n⟦Will Best⟧"]);
    check(&["We met at Victoria Park", "Client Will Call Back", "Hope Springs is on tonight"]);
}

#[test]
fn the_prefix_of_a_string_is_no_initial() {
    check(&["got b'⟦Ольга Лапшина⟧' from the socket", "ask ⟦Helen d'Arcy⟧"]);
}

#[test]
fn both_halves_of_a_surname_or_a_first_name_go() {
    check(&[
        "⟦Тер-Оганесян Ашот⟧, заказ 12",
        "Спасибо!\n⟦Сухово-Лапшин Глеб⟧",
        "I'm ⟦Ra'Shonda Miller⟧",
        "Ask ⟦Mary St. Clair⟧",
    ]);
    check(&["пишет экс-⟦Лапшина⟧", "Мастер-⟦Лапшин⟧ занят"]);
}

#[test]
fn an_elided_article_is_part_of_its_surname() {
    check(&["Please ask ⟦Pieter van 't Hof⟧ about it", "I am ⟦Anna van’t Riet⟧", "⟦Anna⟧ can't Skype today"]);
}

#[test]
fn a_surname_goes_though_a_small_word_parts_it_from_its_name() {
    check(&[
        "Please send it to ⟦Marie⟧ du ⟦Pont⟧, ⟦Piet⟧ ten ⟦Brink⟧ and ⟦Ahmed⟧ el-⟦Sayed⟧ today",
        "Cardholder ⟦JOHN Q PUBLIC⟧ exp 04/29",
        "We spoke with ⟦Sarah Jessica Day Lewis⟧ about it",
        "Can ⟦Anna⟧ do Tuesday? I gave ⟦Piet⟧ ten Dollars, and asked ⟦Maria⟧ about San Diego",
    ]);
}

#[test]
fn every_syllable_of_an_east_asian_name_goes() {
    check(&[
        "Please send it to ⟦Le Thi Mai⟧, ⟦Do Van Hung⟧ or ⟦Nguyen Thi Thu Ha⟧ today",
        "We spoke with ⟦Trần Thị Thu Hà⟧ and ⟦Chan Tai Man⟧ about it",
        "Please send it to ⟦Ji-ho Choi⟧ today",
        "The passenger is ⟦VO THI MY LINH⟧, seat 4",
        "We flew to Ho Chi Minh City. Do You Mean It? He Can Run",
    ]);
}

#[test]
fn a_booking_is_under_a_name() {
    check(&[
        "a table under ⟦patel⟧, or the booking is under ⟦nguyen⟧",
        "my order is under review, and the account is under warranty",
    ]);
}

#[test]
fn a_full_name_may_touch_the_marks_of_a_path_or_of_code() {
    check(&[
        r"open C:\Users\⟦Helen Marsh⟧\Documents or C:\\Users\\⟦HELEN MARSH⟧\\Desktop",
        "Resume - ⟦Helen Marsh⟧.pdf, scan_⟦Peter Novak⟧_2024.jpg",
        "1.⟦Helen Marsh⟧(manager) 2.⟦Peter Novak⟧[1]",
        "WHERE name LIKE '%⟦Helen Marsh⟧%'",
        "<⟦Helen Marsh⟧> hello, ⟦Peter Novak⟧<pn@acme.test>",
        "Паспорт_⟦Лапшина⟧.jpg, скан_⟦ерофеев_глеб⟧.pdf, ⟦Ерофеев Глеб Петрович⟧_2024.docx, @⟦Ксения Лапшина⟧",
        r"C:\Program Files\Microsoft Office\Annual Report.pdf",
        "Отчет_по_продажам_Москва.xlsx, Договор_поставки_Ромашка.pdf",
    ]);
}

#[test]
fn a_name_may_follow_an_escape_that_is_spelt_out() {
    check(&[r"{'log': 'users:\n⟦Helen Marsh⟧\t⟦Ксения Лапшина⟧\r\n'}"]);
}

#[test]
fn a_surname_may_come_before_a_comma() {
    check(&[
        "| 4471 | ⟦Banks, Vernon⟧ | paid |",
        "Pt: ⟦HAYES, JON R⟧ MRN 20458",
        "Name ⟦White, Curtis⟧ DOB unknown",
        "⟦Baumgardner, Paul⟧ has signed",
        "Best, ⟦Patricia⟧",
        "In Boston, ⟦Patricia⟧ said no",
        "⟦Helen Holloway⟧, ⟦Patricia Novak⟧",
        "Date: Friday, April 5. Place: Richmond, Virginia",
    ]);
}

#[test]
fn the_everyday_half_of_a_name_goes_with_the_other() {
    check(&[
        "Tell ⟦Hope Stone⟧ that it has left",
        "⟦Hope Stone⟧ called about her order",
        "⟦Вера Мороз⟧ оплатила. ⟦Сокол Лилия⟧ ждёт. ⟦Мороз Иван⟧ отказался",
        "Вера в успех. Мороз крепчает",
        "I met ⟦Park Ji Ho⟧ yesterday",
        "收件人⟦王Amy⟧，请联系⟦Kevin李⟧",
        "主任⟦Amy⟧高兴地说，⟦Kevin⟧周一来",
    ]);
}

#[test]
fn the_parts_of_a_name_may_fill_neighbouring_cells() {
    check(&[
        "4471\t⟦Sarah⟧\t⟦Smith⟧\tpaid",
        "4471;⟦Дмитриев⟧;⟦Христофор⟧;⟦Гурьевич⟧;оплачен",
        "4471,⟦лебедев⟧,⟦яков⟧,⟦терентьевич⟧,оплачен",
        "Signed\r\n⟦Kristina⟧\r\n⟦Foster⟧",
        "[(1, '⟦Sarah⟧', '⟦Banks⟧', 'Leeds'),\n (2, '⟦Ксения⟧', '⟦Мороз⟧', 'Тула'),\n]",
        "| 1 | ⟦Sarah⟧    | ⟦Banks⟧     | Leeds |",
        "Фамилия ⟦Мороз⟧ Имя ⟦Ксения⟧ Отчество ⟦Ильинична⟧",
        "Red\nMark\nBrown\nGreen",
        "Size\tColor\tPrice\nSmall\tBrown\t12",
    ]);
}

#[test]
fn a_russian_name_may_lack_its_spaces_or_its_capitals() {
    check(&[
        "Подписала ⟦УвароваТ.А⟧., принял ⟦ПавелНестеров⟧",
        "заказ оформил ⟦а.в.попов⟧, а получит ⟦котов р. н⟧.",
        "СберБанк, ВкусВилл, КамАЗ и ДокументОборот",
        "нет котов т.к. продали",
    ]);
}

#[test]
fn a_title_shows_a_surname_with_no_capitals() {
    check(&["we saw dr. ⟦gardner⟧ and mrs ⟦pruitt⟧", "the dr may call, and we miss parks"]);
}

#[test]
fn a_short_word_in_capitals_after_a_first_name_is_its_surname() {
    check(&["we spoke with ⟦Susan ZIDI⟧ and ⟦Julie NDAO⟧ yesterday"]);
}

#[test]
fn small_initials_show_a_rare_surname_too() {
    check(&[
        "записаться к ⟦лошкаревой е.в⟧. на вторник",
        "запишите ⟦нагибович в. н⟧. на прием",
        "получатель ⟦талько н.а⟧., оплата картой",
        "это ⟦м.г.розенблит⟧ беспокоит",
    ]);
    check(&["продам айфон б.у. недорого", "кроссовки, кепки и т.д. есть", "мощность туарега л.с. не указана"]);
}

#[test]
fn a_capital_joins_the_rest_of_a_russian_name_to_it() {
    check(&[
        "свяжитесь с ⟦Артемовой Любовью⟧ завтра",
        "передайте посылку ⟦Михайловской Надежде⟧ сегодня",
        "позвоните ⟦Ольге Фагимовне Великой⟧ после обеда",
        "договор подписан ⟦Василием Тимофеевичем Парафейником⟧ вчера",
        "⟦Ольга Петровна⟧ Добрый день",
    ]);
}

#[test]
fn initials_show_a_surname_in_capitals_or_in_latin_letters() {
    check(&[
        "договор подписан ⟦БОЛДАЧЕВЫМ Ю.З⟧. вчера",
        "перевод от ⟦ПАХОЛЬЧУК К.М⟧.",
        "получатель ⟦PAVLOVA G.A⟧., оплата картой",
        "это ⟦kavunova a.g⟧., где мой заказ",
        "придёт ⟦Motorina Yu.P⟧. завтра",
    ]);
    check(&["ДИВАН Б.У. В НАЛИЧИИ", "paid to TELEFONICA S.A. today", "the margin i.e. the padding"]);
}

#[test]
fn one_initial_shows_an_everyday_surname_where_a_person_is_expected() {
    check(&[
        "Book a flight for ⟦J. White⟧ to Denver",
        "⟦D. Green⟧ asked me to call",
        "позвоните ⟦В. Белому⟧ после обеда",
    ]);
    check(&["Take vitamin D. Green vegetables have none", "A. Green\nB. White", "Plan B. Price is higher"]);
}

#[test]
fn an_everyday_surname_follows_its_first_name_in_lower_case_too() {
    check(&["the card belongs to ⟦carla white⟧.", "⟦daniel green⟧ asked me to call"]);
    check(&["send ⟦carla⟧ flowers by friday", "is ⟦mary⟧ still on the policy"]);
}

#[test]
fn a_town_before_its_marker_is_no_person() {
    check(&["везите в Курскую обл, Льгов г, Садовая ул", "⟦Петров⟧ г.р. уточню"]);
}

#[test]
fn a_mailbox_shows_its_owner_s_rare_name_and_no_firm_s() {
    check(&[
        "To: ⟦Minhas, Ronith⟧ <ronith@acme.test>; ⟦Ergül, Ginyas⟧ <gergul@acme.test>",
        "From: ⟦Lankinen, Sakari⟧ [mailto:slankinen@acme.test]",
        "From: ⟦Widiastuti, Faizah⟧ &lt;faizah@acme.test&gt;",
        "\"⟦Page, Will⟧ (Finance)\" <will.page@acme.test>, ⟦Okonjo, Tolu⟧ (UK) <tokonjo@acme.test>",
        "From: ⟦Hope Young⟧ via Help Desk <support@acme.test>; Acme Docs (no reply) <noreply@acme.test>",
        "Hi ⟦Bob⟧, ⟦Tolu Okonjo⟧ <tokonjo@acme.test> will join",
        "Thanks: ⟦Steve Henson⟧, ⟦Adi Stav⟧ <stav@acme.test>",
        "Forward ⟦Ginyas Ergül⟧ <gergul@acme.test> the file",
        "From: Zabbix Server <zabbix@acme.test>, Keycloak SSO <keycloak@acme.test>",
        "From: Deutsche Bahn <noreply@bahn.test>",
    ]);
}

#[test]
fn a_title_in_lower_case_shows_an_everyday_or_a_double_surname() {
    check(&[
        "this is mr ⟦long⟧, my order is late",
        "call mrs ⟦smith-jones⟧ today",
        "an appointment with dr. ⟦o'brien-smith⟧ tomorrow",
        "thanks dr. ⟦young⟧",
        "is the mr long? it took 200 ms. good enough",
    ]);
}

#[test]
fn a_surname_goes_with_its_name_across_a_generation_and_before_two_syllables() {
    check(&[
        "⟦JOHNSON⟧ III, ⟦ROBERT E⟧",
        "⟦Smith⟧ Jr., ⟦John⟧ called",
        "After World War II, ⟦John⟧ moved",
        "⟦Ng Mei Ling⟧ called, and so did ⟦Low Wei Ming⟧",
        "Do ⟦Wei Ling⟧ and I need a visa?",
    ]);
}

#[test]
fn the_captions_of_an_account_are_no_part_of_its_name() {
    check(&["login ⟦ann⟧ password Xy7!kkq2", "логин ⟦ann smith⟧ пасс Xy7!kkq2", "Login needs a code"]);
}

#[test]
fn a_full_name_of_everyday_words_is_one_before_its_owner_s_details() {
    check(&[
        "From: ⟦Wood, Rob⟧ <k2291@acme.test>",
        "To: ⟦Hill, Grant⟧ <gh@acme.test>",
        "⟦Will Stone⟧ 415-867-2291",
        "Ship to:\n⟦Hope Long⟧\n4410 Maple Ridge\nDayton, OH 45402",
        "Help Desk 415-867-2291\nPrice List <sales@acme.test>",
    ]);
}

#[test]
fn a_certificate_s_subject_and_a_card_s_full_name_are_names() {
    check(&[
        "Subject: C = US, CN = ⟦Will Stone⟧, O = Acme",
        "VERSION:3.0\nFN:⟦Bill Price⟧\nEND:VCARD",
        "Issuer: C = US, CN = Global Root Authority\nfn: Bill Price",
    ]);
}
