use super::check;

#[test]
fn a_chinese_name_is_found_without_its_title() {
    check(&[
        "我叫⟦王建国⟧，请查一下订单。",
        "请把发票寄给⟦欧阳晓雯⟧女士。",
        "⟦李⟧经理说明天发货。",
        "收款人是⟦林芳芳⟧，⟦赵婷⟧来取。",
        "收件人：⟦张伟⟧，电话稍后给你。",
        "这本书的作者是⟦约翰·史密斯⟧。",
    ]);
}

#[test]
fn a_surname_that_is_also_a_verb_starts_only_names() {
    check(&["我是⟦付丽娟⟧", "⟦代建军⟧的订单", "⟦付⟧先生您好", "付全款有优惠吗", "付邮费", "请代我签收", "货到付现金"]);
}

#[test]
fn a_chinese_name_is_found_whole_where_its_parts_are_words() {
    check(&[
        "新同事⟦周建军⟧，电话稍后给你。",
        "我是⟦司徒皎洁⟧，请查订单。",
        "⟦陈海燕⟧ 138 0013 8000",
        "请找⟦维多利亚·罗德里格斯⟧吧",
        "寄给⟦约翰·热合曼⟧的包裹",
        "查下20251024001，钱转到13800138000",
    ]);
}

#[test]
fn a_common_chinese_surname_is_found_before_its_title() {
    check(&["请联系⟦王⟧先生。", "⟦陈⟧女士说明天到", "好的，⟦刘⟧师傅的电话是多少", "那位老先生和大小姐都来了"]);
    check(&[
        "尊敬的⟦高⟧先生您好",
        "⟦白⟧女士和⟦马⟧老师都到了",
        "⟦金⟧总，早",
        "对方律师说要提高老师的工资",
        "他曾任经理",
        "请问是⟦于⟧女士吗",
        "快向先生问好",
        "我姓⟦宋⟧，免贵姓⟦欧阳⟧",
        "我姓⟦马⟧电话稍后发",
        "老百姓高兴",
        "老⟦曹⟧在吗，小⟦彭⟧明天来",
    ]);
}

#[test]
fn a_chinese_name_may_be_a_pet_name_and_takes_no_end_of_a_word() {
    check(&[
        "这次⟦刘小雨⟧签收",
        "⟦王亮亮⟧的单到了吗",
        "收件人换成⟦玛丽·史密斯⟧",
        "改成⟦蔺翎⟧13800138000",
        "（已付）和⟦约翰·史密斯⟧",
        "（已付）和⟦艾山·买买提⟧",
        "名单里⟦穆萨耶夫·阿里⟧没来",
        "存个联系人⟦马小龙⟧吧",
        "这次⟦张圆圆⟧来取",
        "名单里⟦罗阿兰⟧没来",
        "群里⟦马小龙⟧说不来",
        "到了找⟦陈静⟧门铃别按",
    ]);
}

#[test]
fn a_rare_chinese_surname_starts_a_name() {
    check(&[
        "我叫⟦禚明辉⟧，请查订单。",
        "⟦亓文静⟧ 138 0013 8000",
        "请找⟦上官清韵⟧签收",
        "群里⟦郗翎⟧说明天到",
        "记下⟦佟皓月⟧的号码",
    ]);
}

#[test]
fn a_familiar_surname_is_found_though_the_dictionary_has_the_two_as_a_word() {
    check(&["老⟦周⟧明天来取", "问一下老⟦高⟧", "那是老黄历了", "买一瓶老陈醋"]);
}

#[test]
fn a_name_that_a_form_pads_with_spaces_is_found_whole() {
    check(&["收件人：⟦刘  洋⟧", "姓名 ⟦陈 志 远⟧ 电话", "我叫⟦赵 雅琴⟧。", "姓名 张 电话 无"]);
}

#[test]
fn a_given_name_that_is_told_after_its_surname_is_found() {
    check(&["我姓⟦王⟧，叫⟦建国⟧。", "他姓⟦诸葛⟧，名⟦亮⟧", "我姓⟦李⟧，单名一个⟦娜⟧字", "他姓⟦王⟧，叫什么"]);
    check(&["我姓⟦王⟧名⟦建国⟧", "本人姓⟦张⟧叫⟦志远⟧，请回电", "他姓⟦王⟧名什么", "百姓的名义"]);
}

#[test]
fn a_word_is_a_name_where_nothing_else_can_stand() {
    check(&["我叫⟦黄河⟧，订单还没到", "收件人⟦江南⟧", "我的名字是⟦扎西顿珠⟧"]);
    check(&["我叫外卖", "我叫代驾", "我叫不出来", "我叫顺丰快递", "收件人拒收", "联系人列表", "黄河很长"]);
}

#[test]
fn a_word_is_a_name_after_a_verb_that_gives_one() {
    check(&["我女儿叫⟦白云⟧", "户名是⟦金山⟧", "收件人写⟦高原⟧就行", "帮我把联系人改成⟦田野⟧吧", "我叫 ⟦扎西顿珠⟧"]);
    check(&["收件人写前台", "名字写错了", "他叫高铁了", "本人是高中", "收款人是银行", "姓名填写方式"]);
}

#[test]
fn a_name_may_have_two_surnames() {
    check(&["请帮⟦李王思远⟧订票", "我叫⟦张陈雨桐⟧", "向⟦陈雨桐⟧问好"]);
}

#[test]
fn a_preposition_and_a_listed_person_make_no_word() {
    check(&["给⟦王伟⟧打电话", "请把快递给⟦王伟⟧", "跟⟦王伟⟧说一声", "给⟦张敏⟧打电话"]);
}

#[test]
fn an_introduction_shows_where_a_name_with_a_middle_dot_starts() {
    check(&["客户是⟦买买提·艾力⟧，电话稍后给", "我叫⟦爱新觉罗·启明⟧", "客户是今天⟦约翰·史密斯⟧介绍的"]);
}

#[test]
fn a_space_may_part_a_name_from_its_caption() {
    check(&["收件人 ⟦阿依古丽⟧", "联系人 ⟦扎西顿珠⟧", "收件人 已签收", "姓名 金额", "联系人 暂未填写"]);
}

#[test]
fn a_chinese_ticket_needs_no_title() {
    check(&["乘机人 ⟦ZHANG/WEI⟧ 和 ⟦CHEN/XIAOMING⟧", "接口是 TCP/IP 和 CPU/GPU"]);
}

#[test]
fn a_common_surname_and_a_usual_character_are_a_name() {
    check(&["这件事由⟦唐健⟧负责", "问问⟦郭兵⟧", "宋军向北进发"]);
}

#[test]
fn a_label_or_a_chat_shows_a_short_name() {
    check(&[
        "13912345678 ⟦马岩⟧",
        "文一西路969号，⟦任刚⟧收",
        "⟦高峰⟧ 13912345678",
        "@⟦唐强⟧ 看一下",
        "经手人⟦夏洁⟧",
        "⟦唐强⟧还没付款",
    ]);
    check(&["13912345678 谢谢", "电话 13912345678", "@全体 看一下", "明天签收", "高峰 18点到19点"]);
}

#[test]
fn a_common_surname_that_is_a_word_is_found_before_a_role() {
    check(&["⟦高⟧护士在吗", "⟦白⟧阿姨来了", "请⟦马⟧校长讲话"]);
    check(&["3班同学请注意", "新校长来了", "向同学们问好", "给阿姨打电话"]);
}

#[test]
fn a_given_name_may_be_a_word_between_two_boundaries() {
    check(&[
        "这件事请找⟦李森林⟧，他知道",
        "把发票寄给⟦孙茂盛⟧",
        "⟦刘凤山⟧已经付款了",
        "查一下⟦张长河⟧的余额",
        "我叫⟦胡富国⟧。",
    ]);
    check(&["给我一张白纸", "换成黄铜的", "客户周末来取", "把陈皮加到购物车", "我叫黄包车", "我是唐山的"]);
}

#[test]
fn a_name_keeps_a_last_character_that_is_a_word() {
    check(&[
        "收货人改成⟦李明放⟧吧",
        "这件事请找⟦陈耀先⟧，他知道",
        "是⟦张玉来⟧让我来问的",
        "请找⟦陈静⟧吧",
        "给⟦李明⟧了",
        "把⟦蔡涛⟧加到项目群里",
        "请通知⟦李明⟧明天面试",
    ]);
}

#[test]
fn a_title_may_be_one_character_or_name_a_post() {
    check(&["这个项目是⟦高⟧总负责的", "⟦吴⟧队同意了", "约一下⟦黄⟧主管和⟦林⟧秘书", "⟦何⟧大爷来了", "⟦高⟧校长生病了"]);
    check(&["提高工资", "马队过来了", "武警官兵到了", "是高总量的"]);
}

#[test]
fn a_word_is_a_name_in_a_form_or_before_a_person_s_details() {
    check(&["审核人：⟦金石⟧", "患者⟦高明⟧，男，45岁", "寄给⟦扎西顿珠⟧，电话稍后给"]);
    check(&["收件人：前台", "经办人：财务部", "患者高烧，男，45岁", "联系售后部门，电话稍后给"]);
}

#[test]
fn a_foreign_town_s_name_may_be_a_person_s() {
    check(&["⟦克拉克⟧先生明天到", "客户⟦维多利亚⟧已经付款", "寄给澳大利亚", "客户是沃尔玛"]);
}

#[test]
fn a_name_is_found_between_any_words_that_part_it_from_its_clause() {
    check(&[
        "昨天⟦吴骁⟧来过了",
        "查询⟦张京⟧最近的考勤",
        "⟦施子清⟧不在",
        "叫⟦郗骞⟧快去取",
        "等⟦丁衡高⟧回来再说",
        "审批卡在⟦张冬科⟧那里了",
    ]);
    check(&["昨天周末没人", "查询余额", "等明天再说", "东西在唐山那边"]);
}

#[test]
fn a_listed_short_name_leaves_no_end_of_a_longer_one() {
    check(&["昨天⟦刘翔谦⟧来过了", "⟦李敏宽⟧离职了", "有没有⟦韩立成⟧的联系方式", "⟦刘翔⟧来过了"]);
    check(&["把⟦王楠⟧拉进群", "查一下⟦顾欣⟧名下的保单", "货是⟦李虹⟧收的", "⟦王俊⟧住在哪个酒店"]);
}

#[test]
fn a_name_that_the_dictionary_takes_for_a_word_is_found_where_a_person_stands() {
    check(&["我找⟦刘澜涛⟧", "本报记者⟦许立群⟧", "与⟦阿拉法特⟧总统会谈", "新华社记者来了", "白木耳多少钱"]);
}

#[test]
fn a_unit_after_a_number_is_no_surname() {
    check(&["过了3周才发货", "用了一周挺好的", "母亲是位英雄"]);
    check(&["客服-⟦周明⟧说的"]);
    check(&["1⟦张伟⟧ 2⟦李娜⟧ 3⟦周明⟧", "工号1023⟦周丽⟧请假", "这⟦张伟⟧是谁", "2⟦周丽⟧请假", "这是⟦路晓峰⟧的快递"]);
    check(&["周一⟦张伟⟧值班", "万一⟦周明⟧不来", "星期三⟦周丽⟧请假", "138-0013-8000⟦周明⟧的快递", "尾号8821⟦张平⟧的卡"]);
}

#[test]
fn a_word_that_points_at_somebody_or_ends_with_a_title_has_no_surname() {
    check(&["有位小姐服务很好", "那小姐态度很差", "连老师都不会做", "孩子的班主任让买的"]);
    check(&["⟦那⟧先生您好", "⟦连⟧老师您好", "⟦班⟧先生明天到"]);
}

#[test]
fn a_surname_is_found_before_a_deputy_s_title_or_the_word_for_it() {
    check(&["⟦秦⟧副主任说明天开会", "请⟦王⟧副总审批", "⟦崔⟧司长来了", "一位⟦王⟧姓顾客", "⟦张⟧姓男子"]);
    check(&["买一副手套", "这副主板不错", "百姓顾客都满意"]);
}

#[test]
fn no_character_stays_at_the_edge_of_a_name() {
    check(&["⟦纳扎尔巴耶夫⟧说", "⟦谢瓦尔德纳泽⟧表示", "⟦买买提·艾力⟧的户口", "⟦克林顿⟧说"]);
}

#[test]
fn a_name_that_is_a_word_is_told_by_an_introduction_a_label_or_a_chat_s_time() {
    check(&["我是⟦高峰⟧，订单还没到", "收件人⟦方圆⟧，电话13800138000", "10:42 ⟦路传俊⟧：好的"]);
    check(&["我是常客，能打折吗", "我是高中，他是初中", "联系人方式 13800138000"]);
}

#[test]
fn technical_chinese_names_nobody() {
    check(&[
        "返回一个布尔值",
        "计算密码的哈希",
        "在文件中保存",
        "不区分字母大小写",
        "向上滚动一页",
        "把波特率设为9600",
    ]);
}

#[test]
fn a_wide_full_stop_joins_only_the_parts_of_a_foreign_name() {
    check(&["是送给朋友的．希望所有人都喜欢", "作者是⟦约翰．史密斯⟧"]);
}

#[test]
fn a_japanese_name_is_told_by_its_surname_and_how_it_ends() {
    check(&[
        "客户⟦佐藤健一⟧要退货",
        "请联系⟦高桥由美子⟧，谢谢",
        "我是⟦铃木美咲⟧",
        "⟦山田太郎⟧的订单",
        "客户⟦高桥总一郎⟧要退货",
        "⟦高桥⟧总也来",
        "⟦田中⟧先生明天到",
        "⟦渡边⟧说他不来了",
        "我想买铃木摩托车，本田和丰田也行",
        "住在高桥镇，大桥下面有个小池塘",
        "这座山本来就高",
    ]);
}

#[test]
fn a_given_name_alone_is_told_by_the_family_around_it() {
    check(&["我是⟦梓轩⟧的爸爸", "⟦语桐⟧妈妈在吗", "我女儿⟦可馨⟧发烧了", "⟦建国⟧叔的药到了吗", "请联系⟦朵朵⟧的家长"]);
    check(&[
        "我是孩子的爸爸",
        "我儿子天天迟到",
        "先问问妈妈",
        "和妈妈讨论",
        "摩洛哥的首都",
        "爷爷奶奶也来",
        "我是老板的妈妈",
        "晚上，斯德哥尔摩很冷",
        "我女儿感冒了",
    ]);
}

#[test]
fn a_given_name_alone_is_found_among_colleagues() {
    check(&[
        "⟦志强⟧今天请假",
        "⟦思远⟧，你把报告发一下",
        "麻烦转告⟦丽娟⟧，明天开会",
        "让⟦振全⟧给我回个电话",
        "@⟦俊生⟧ 看一下",
        "价格还是太贵",
        "明明说有货，结果没有",
        "我是自提的",
        "国庆还没订票",
        "显卡也还可以",
        "等了20钟才办理",
    ]);
}

#[test]
fn a_plaintiff_is_hidden_without_the_verb_of_the_case() {
    check(&["⟦范杨⟧诉某某公司合同纠纷", "⟦方彬⟧起诉了房东"]);
}
