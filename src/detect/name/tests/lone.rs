//! Names of one word that their place shows.

use super::check;

#[test]
fn a_declined_first_name_with_a_capital_is_a_person_s() {
    check(&["платье ⟦Агаты⟧ не подошло", "Куртка ⟦Кати⟧ порвана", "заказал ⟦Маше⟧ торт", "таблетки ⟦Сергея⟧ у нас"]);
    check(&[
        "платье Агата не подошло",
        "кавалер ордена Славы",
        "гуляли по аллее Славы",
        "высадка на Луне",
        "отдайте жене пакет",
    ]);
}

#[test]
fn a_usual_first_name_that_is_a_word_too_is_told_by_its_capital() {
    check(&["пусть ⟦Света⟧ перезвонит", "отдайте ⟦Жене⟧ пакет", "курьер ⟦Слава⟧ опоздал"]);
    check(&["отдайте жене пакет", "наручные часы Слава встали", "смотрим шоу Поле Чудес"]);
}

#[test]
fn a_common_english_first_name_with_a_capital_in_mid_sentence_is_a_person_s() {
    check(&["I bought ⟦Will⟧ a cake", "can ⟦Joy⟧ pick it up?", "give the parcel to ⟦Bill⟧ please"]);
    check(&[
        "where is my Bill",
        "open the Bill Payments page",
        "open on Fri, Sat or Sun",
        "ship it to Charlotte in June",
    ]);
}

#[test]
fn a_name_in_lower_case_is_told_by_the_person_or_the_deed_beside_it() {
    check(&[
        "получатель ⟦козлов⟧",
        "врач ⟦соколов⟧ принимает?",
        "пусть ⟦катя⟧ перезвонит",
        "⟦юля⟧ заберет посылку",
        "я ⟦света⟧, где заказ?",
    ]);
    check(&[
        "стадо козлов",
        "получатель заказов",
        "пусть курьер перезвонит",
        "жена заберет посылку",
        "я света не вижу",
    ]);
}

#[test]
fn a_name_in_lower_case_is_told_by_an_introduction_or_a_greeting() {
    check(&[
        "добрый день! это ⟦наташа⟧, где мой заказ",
        "привет это ⟦света⟧",
        "это опять ⟦вера⟧ насчет возврата",
        "⟦рома⟧ на связи",
        "меня ⟦роман⟧ зовут",
        "а ⟦ксюша⟧ это моя коллега",
        "оператор ⟦костя⟧ обещал перезвонить",
        "у ⟦кати⟧ не прошла оплата",
        "с уважением ⟦волков⟧",
        "⟦громов⟧ беспокоит",
        "hey it's ⟦dan⟧ again",
        "hi this is ⟦mark⟧ from sales",
        "cheers ⟦priya⟧",
    ]);
    check(&[
        "это роман по мотивам фильма",
        "это роза или пион?",
        "вера это сила",
        "привет это света нет с утра",
        "мир на связи",
        "у майки оторван рукав, брюки с майкой не носят",
        "питер это просто город",
        "у розы шипы, а от волков спасает забор",
        "hi, this is bill payment",
        "hi it's june already",
        "fn main() {\n    let x = 1;\n    say(\"hello bob\");\n    run(x);\n}",
    ]);
}

#[test]
fn a_lone_english_name_is_told_by_the_work_that_it_is_given() {
    check(&["assign the ticket to ⟦Murphy⟧", "⟦Patel⟧ speaking.", "⟦dave⟧ speaking", "send ⟦sarah⟧ the invoice"]);
    check(&[
        "assign the ticket to Support",
        "English speaking staff",
        "Generally speaking, yes",
        "send bill to my office",
    ]);
}

#[test]
fn a_word_that_is_only_a_name_is_one_after_any_word() {
    check(&[
        "⟦Абрамов⟧ опять не пришел",
        "⟦зайцев⟧ снова опоздал",
        "где заказ ⟦егоровой⟧?",
        "говорил с ⟦тарасовым⟧ утром",
        "⟦Никитины⟧ заедут в пять",
        "сколько ждать ⟦людмила⟧ уже спрашивала",
        "купила лоток ⟦Зинаида Аркадьевна⟧ для кота",
    ]);
    check(&["бабушкин рецепт", "печенье мария", "поесть рябчиков", "приехал из кирова", "день святой татьяны"]);
    check(&[
        "нужна кукла алиса за 900",
        "у вас есть модель Алиса?",
        "там сестра ⟦алиса⟧ ждет",
        "там курьер ⟦Алиса⟧ ждет",
    ]);
}

#[test]
fn an_english_surname_that_is_a_town_too_is_told_by_what_it_does() {
    check(&[
        "⟦Dixon⟧ hasn't paid yet",
        "Did ⟦Richardson⟧ pay?",
        "⟦Wilson⟧'s number is 415 555 0132",
        "the ⟦Evans⟧ family will arrive at 5",
    ]);
    check(&["Caldwell insurance is cheap", "the store at Dixon is closed", "Wilson County has one"]);
}

#[test]
fn an_everyday_surname_is_told_by_the_word_before_it() {
    check(&[
        "Please call ⟦Strong⟧ tomorrow",
        "Customer ⟦Hood⟧ is angry",
        "урождённая ⟦Заяц⟧",
        "счёт от ИП ⟦Мороз⟧",
        "Sincerely,\n⟦Hope Stone⟧\nAccount Manager",
    ]);
    check(&["Please call Support tomorrow", "open the Customer Page", "Fruit\nCherry Stone\nApple Core"]);
}

#[test]
fn a_town_that_bears_a_name_stays_where_only_a_town_may_stand() {
    check(&["г. Александров, пункт выдачи", "г.владимир самовывоз", "везите в Артем", "город получения Ефремов"]);
    check(&[
        "в 2015 г. ⟦Александров⟧ уволился",
        "подписал ⟦А. Г. Ефремов⟧",
        "г. Пермь, ⟦Владимир⟧",
        "город пермь ⟦владимир⟧",
        "город урус-мартан",
        "я верю в ⟦Артема⟧",
    ]);
}

#[test]
fn an_everyday_surname_is_told_by_the_word_for_a_person_before_it() {
    check(&[
        "Уважаемая г-жа ⟦Заяц⟧, заказ готов",
        "письмо от г-на ⟦Волка⟧ пришло",
        "заявление от гр. ⟦Мороз⟧ принято",
        "водитель ⟦Гончар⟧ опаздывает",
        "у врача ⟦Мороза⟧ нет окон",
        "Capt. ⟦Price⟧ will see you",
        "I asked Aunt ⟦White⟧ about it",
        "MR. ⟦BELL⟧: No questions.",
        "MRS ⟦YOUNG⟧ WILL ATTEND",
    ]);
    check(&[
        "вчера приходил дед Мороз",
        "приказ директора Школы подписан",
        "об этом сказал глава Белого дома",
        "положите 500 гр. Мороз не страшен",
        "улица генерала Мороза перекрыта",
        "ask the sales rep. Price is fine",
        "Major Price Drop",
        "MS WORD IS DOWN, SEE THE DR PLAN",
    ]);
}

#[test]
fn a_diminutive_and_a_russian_surname_are_found_in_a_handle() {
    check(&["write to @⟦masha_ivanova⟧ or ⟦petya.sokolov⟧"]);
}

#[test]
fn a_family_is_named_in_the_plural() {
    check(&["dinner with the ⟦Johnsons⟧", "The ⟦Joneses⟧ moved", "у ⟦Морозовых⟧ собака", "семья ⟦Волк⟧ приедет"]);
    check(&["a house in the Hills", "the Smiths Falls office"]);
}

#[test]
fn a_word_is_a_name_under_a_closing_or_where_it_is_said_to_be() {
    check(&[
        "Thanks,\n⟦Will⟧",
        "Best,\r\n⟦Hope⟧\r\nAcme",
        "С уважением,\n⟦Мороз⟧",
        "my name is ⟦hope⟧",
        "Attn: ⟦Stone⟧",
    ]);
    check(&["Thanks,\nSupport", "С уважением,\nШкола", "Thanks!\nWill do", "my name is wrong"]);
}

#[test]
fn a_caption_in_initials_is_no_part_of_a_name_and_one_initial_shows_a_surname() {
    check(&["Ф.И.О. ⟦Петрова Анна⟧", "Отв. ⟦Иванов⟧", "подпись /⟦Мороз А⟧./", "⟦Заяц В⟧. пришел"]);
    check(&["Блок Б. закрыт", "Витамин С. в наличии"]);
}

#[test]
fn a_listed_surname_with_a_surname_s_ending_needs_no_capital() {
    check(&["позвоните ⟦синкевичу⟧ после обеда", "мы с ⟦певцовым⟧ летим вместе", "карта ⟦киселевской⟧ заблокирована"]);
    check(&["нет свободных админов", "аналог лоратадина есть", "выйду на пушкинской"]);
}

#[test]
fn a_declined_first_name_is_seldom_the_word_that_it_also_spells() {
    check(&["жду ответа от ⟦максима⟧", "передайте посылку ⟦елене⟧", "переведи 500 рублей ⟦веронике⟧"]);
    check(&["нужны три лилии", "алле, вы меня слышите"]);
}

#[test]
fn an_english_surname_receives_owns_and_keeps_company() {
    check(&[
        "Send the invoice to ⟦Smith⟧ by Friday",
        "What is the status of ⟦Evans⟧'s claim?",
        "⟦Wilson⟧ and I are travelling together",
    ]);
    check(&["Send the parcel to Austin by Friday", "Send the file to Dell by Friday"]);
}

#[test]
fn a_first_name_after_the_word_for_a_relative_is_a_person_s() {
    check(&[
        "can u add my wife ⟦mary⟧ to the plan",
        "add my husband (⟦andrew⟧) to it",
        "у меня брат ⟦наум⟧ там работает",
    ]);
    check(&[
        "my son will call you",
        "I gave my wife candy",
        "bought my son Lego",
        "my partner Stripe sent it",
        "папа свет выключил, жена надежды теряет",
    ]);
}

#[test]
fn a_first_name_in_a_series_of_names_is_one_whatever_else_it_means() {
    check(&["⟦Steve⟧, ⟦Rod⟧ and ⟦Emily⟧ -", "my kids are ⟦Oliver⟧, ⟦Emily⟧ and ⟦Faith⟧"]);
    check(&["I met ⟦Oliver, Emily⟧ and Grand Hotel staff", "⟦Oliver, Emily⟧ and hope for more"]);
}

#[test]
fn a_phrase_that_announces_a_part_of_a_name_may_have_more_words() {
    check(&[
        "the last name on file is ⟦Marsh⟧",
        "the filter on last name is ⟦Wood⟧",
        "my surname should be ⟦Sharp⟧ not ⟦Smith⟧",
        "my last name is spelled ⟦Short⟧",
        "it's in her maiden name, ⟦Wood⟧",
        "First name is ⟦Anna⟧, last is ⟦Bell⟧",
        "Name's ⟦Rice⟧.",
        "friends call me ⟦Rich⟧",
        "фамилия пишется ⟦Мороз⟧",
    ]);
    check(&[
        "my last name is spelled wrong",
        "the last name on the form is Required",
        "enter last name, Street, City",
        "the first was fine, last is Best",
        "call me Monday",
        "we go by Train",
        "фамилия пишется слитно",
    ]);
}

#[test]
fn two_everyday_words_with_capitals_in_mid_sentence_are_a_name_if_both_are_common_as_one() {
    check(&[
        "make it payable to ⟦Hope Young⟧",
        "find the orders of ⟦Will Cook⟧",
        "the name on the card is ⟦Summer Lane⟧",
    ]);
    check(&[
        "turn left at Summer Lane",
        "tickets to Long Beach",
        "closed on Columbus Day",
        "the column Max Price is empty",
    ]);
}

#[test]
fn a_name_that_is_denied_after_another_is_one_too() {
    check(&["it's ⟦Kowalski⟧, not ⟦Cook⟧", "put ⟦Helen⟧ instead of ⟦Hope⟧.", "фамилия ⟦Лапшин⟧, а не ⟦Заяц⟧"]);
    check(&["ask ⟦Helen⟧, not Sales", "it's for ⟦Kowalski⟧, not London", "tell ⟦Kowalski⟧, not Best Buy"]);
}

#[test]
fn a_host_is_named_after_its_owner() {
    check(&["⟦Helens⟧-MacBook-Pro:~ $ ls", "ping ⟦priyas⟧-iphone.local", "Kids-iPad", "jenkins-macbook"]);
}

#[test]
fn a_usual_diminutive_is_a_name_unless_it_may_be_a_genitive_or_a_label() {
    check(&[
        "⟦Толик⟧ не приехал вчера",
        "это ⟦маша⟧, где мой заказ",
        "Жду звонка. ⟦юля⟧",
        "Спасибо! ⟦Света⟧",
        "буду после 18, ⟦света⟧",
        "⟦рома⟧ уже оплатил",
        "заберет ⟦гена⟧ завтра",
    ]);
    check(&[
        "света не было",
        "Света не вижу",
        "рома не хватает",
        "бутылка рома",
        "нет воды, света",
        "купили куклу маша",
    ]);
}

#[test]
fn a_first_name_that_is_all_of_the_last_sentence_signs_the_message() {
    check(&["Жду ответа. ⟦Роман⟧", "Waiting for your reply. ⟦Grace⟧", "Thanks 🙏 ⟦michael⟧", "see you then\n-⟦john⟧"]);
    check(&[
        "Что почитать? роман",
        "When is it due? April",
        "run it with -john",
        "живу в г. Владимир",
        "The season is underway. Long ...",
    ]);
}

#[test]
fn a_usual_diminutive_is_a_person_in_every_case() {
    check(&[
        "⟦Тане⟧ не пришла смс",
        "⟦Володе⟧ тут все понятно",
        "⟦даше⟧ одобрили заявку?",
        "заказ ⟦феди⟧ еще не пришел",
        "⟦юлю⟧ перевели в другой отдел",
        "с ⟦юрой⟧ уже договорились",
        "⟦Елизавете⟧ ничего не пришло",
    ]);
    check(&["сплав по лене", "маска из папье-маше", "день святой тани", "где книга «Володе»"]);
}

#[test]
fn a_declined_first_name_that_is_a_word_too_is_told_by_what_governs_it() {
    check(&[
        "⟦Свете⟧ нужно продлить полис",
        "⟦вере⟧ опять не начислили бонусы",
        "перезвоните ⟦роману⟧ утром",
        "верните деньги ⟦коле⟧",
        "⟦Льву⟧ 12 лет, какой билет брать?",
        "⟦рому⟧ не пустили на рейс",
        "спросите ⟦надежду⟧",
        "у ⟦славы⟧ не работает пропуск",
        "пропуск для ⟦маши⟧",
        "добавьте ⟦пашу⟧ в чат",
        "⟦рома⟧ не может войти",
    ]);
    check(&[
        "при свете нужно проверить",
        "этому роману нужна обложка",
        "колю инсулин дважды в день",
        "розу добавьте в букет",
        "маска из папье-маше нужна",
        "жене нужна справка",
        "марку нужно указать?",
        "мясо на кости есть?",
        "с надеждой на ответ",
        "света не может быть",
    ]);
}

#[test]
fn an_everyday_english_name_is_told_by_what_only_people_do_or_own() {
    check(&[
        "⟦Bill⟧ can't log in",
        "⟦Hope⟧ hasn't received her refund",
        "⟦Will⟧ can’t make it on Friday",
        "we came but ⟦grace⟧ never got the invite",
        "⟦Chase⟧ lost his laptop",
        "⟦Max⟧ is still waiting",
        "⟦Faith⟧'s card was declined",
        "please cancel ⟦Young⟧'s booking",
        "let ⟦mark⟧ know",
        "Send it to ⟦Wilson⟧ please",
    ]);
    check(&[
        "Bill already paid",
        "Bill doesn't have the right address",
        "June's account statement",
        "Bill wasn't received",
        "Bill doesn't show the discount",
        "Page won't open the file",
        "Stone didn't get the new config",
        "will never get the refund",
        "Hope you got the parcel",
        "the bill didn't get the stamp",
        "Max is 5 items",
        "Send it to Houston please",
    ]);
}

#[test]
fn a_common_russian_surname_that_reads_as_a_rare_word_needs_no_capital() {
    check(&["⟦цветкова⟧ не может войти", "верните деньги ⟦мальцевой⟧", "где ⟦соколов⟧?"]);
    check(&["сколько соколов в зоопарке", "цветковые растения есть?"]);
}

#[test]
fn a_first_name_is_told_by_its_place_in_a_log() {
    check(&[
        "<⟦Olivia⟧> hi all",
        "Agent=⟦Olivia⟧ Queue=Billing",
        "Оператор: слушаю\n⟦Света⟧: не пришел код",
        "⟦Grace⟧: on my way",
        "— ⟦Рома⟧, вы тут?",
    ]);
    check(&["<Page> not found", "City=Charlotte State=NC", "Роза: 150 руб", "Макс: 5", "Тема: не пришел код"]);
}

#[test]
fn a_possessive_a_call_and_a_spoken_patronymic_name_somebody() {
    check(&[
        "⟦Дашин⟧ заказ не пришел",
        "где ⟦димина⟧ посылка",
        "⟦Вов⟧, привет, глянь заказ",
        "⟦Коль⟧, ты тут?",
        "пусть ⟦михалыч⟧ подпишет",
        "⟦васильич⟧ в отпуске",
    ]);
    check(&["машина не заводится", "лизин есть в наличии?", "Лен, хлопок, шелк", "Коль скоро вы тут, помогите"]);
}

#[test]
fn an_everyday_surname_with_its_capital_holds_a_booking() {
    check(&["a reservation for ⟦Young⟧, party of 4", "put it under ⟦Banks⟧", "table for ⟦Bell⟧ at 7"]);
    check(&["a reservation for Friday", "booking for May", "a booking for London", "a table for Price Lists"]);
}
