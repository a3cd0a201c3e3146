//! Chinese words of address. They stand after a name, and some before it too.

use std::sync::LazyLock;

/// How surely a title shows that the character before it is a surname.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Address {
    /// Whatever else the character means: 高先生.
    Polite,
    /// Unless it is a verb: 马老师, but not 任经理.
    AtWork,
    /// If it is a common surname. After a rare one the title is mostly of a class or a kind: 班同学, 新校长.
    Role,
    /// Only if it is seldom a word.
    Weak,
    /// The same, and the title ends given names too, so it may follow nothing but a surname: 王工.
    Clipped,
}

const TITLES: [(Address, &str); 5] = [
    (Address::Polite, "先生 女士 小姐"),
    (Address::AtWork, "老师 教授 医生 大夫 律师 师傅 经理 主任 老板"),
    (
        Address::Role,
        "阿姨 叔叔 大爷 大妈 大娘 大叔 大哥 大姐 老伯 奶奶 警官 同学 护士 校长 院长 局长 处长 科长 厂长 店长 行长 教练 董事 主管 秘书 \
         总监 组长 团长 司长 站长 馆长 园长 会长 医师 教官 警长 主编 导演",
    ),
    (
        Address::Weak,
        "太太 夫人 博士 总 同志 爷爷 爸爸 妈妈 顾问 哥 姐 老汉 老太 老总 会计 部长 所长 村长 乡长 镇长 市长 县长 省长 班长 社长 队长 书记 主席 总统 总理 将军 王子 公主 爵士 \
         伯爵 公爵 亲王 皇帝 一世 二世 三世 四世",
    ),
    (Address::Clipped, "工 董 队 导 叔 姨 嫂"),
];

/// In characters.
pub const LONGEST: usize = 2;

pub fn all() -> impl Iterator<Item = (Address, &'static str)> {
    static ALL: LazyLock<Vec<(Address, &str)>> = LazyLock::new(|| {
        let each = |(address, titles): (Address, &'static str)| titles.split_whitespace().map(move |it| (address, it));
        TITLES.into_iter().flat_map(each).collect()
    });
    ALL.iter().copied()
}
