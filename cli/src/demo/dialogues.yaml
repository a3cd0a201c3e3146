# The client's half of the demo. The people are invented.
#
# For each turn: what the user says, the call that the tool must receive, what the tool returns, and the words of
# this turn that must not reach the provider.

en:
  - user: Hi, I'm Megan Holloway, phone (614) 555-0142. Where is my order 48213?
    tool: check_order
    arguments: { name: Megan Holloway, order: "48213", phone: "+16145550142" }
    result: order 48213 arrives on Friday at 2750 Alder Creek Road, Dayton.
    private: [Megan, Holloway, 555-0142, 2750 Alder Creek]
  - user: Great. Please send the receipt for order 48213 to m.holloway@larkmail.net
    tool: send_receipt
    arguments: { email: m.holloway@larkmail.net, order: "48213" }
    result: the receipt for $129.90 went to m.holloway@larkmail.net.
    private: [m.holloway]

ru:
  - user: Здравствуйте, меня зовут Полина Воронцова, телефон 8 (943) 518-20-64. Где мой заказ 48213?
    tool: check_order
    arguments: { name: Полина Воронцова, order: "48213", phone: "+79435182064" }
    result: заказ 48213 привезут в пятницу на ул. Кленовая, д. 14, кв. 27.
    private: [Полин, Воронцов, 518-20-64, Кленовая]
  - user: Спасибо! Чек за заказ 48213 пришлите Полине Воронцовой на p.vorontsova@larkmail.ru
    tool: send_receipt
    arguments: { email: p.vorontsova@larkmail.ru, order: "48213" }
    result: чек на 12 990 ₽ отправлен на p.vorontsova@larkmail.ru.
    private: [vorontsova]

zh:
  - user: 你好，我叫陈雨桐，手机号 139 0000 4271。请查一下订单48213。
    tool: check_order
    arguments: { name: 陈雨桐, order: "48213", phone: "+8613900004271" }
    result: 订单48213周五送到杭州市西湖区枫林路88号3单元502室。
    private: [雨桐, 0000 4271, 枫林路]
  - user: 谢谢！请把订单48213的发票发到 chen.yutong@larkmail.cn
    tool: send_receipt
    arguments: { email: chen.yutong@larkmail.cn, order: "48213" }
    result: 899元的发票已发到 chen.yutong@larkmail.cn。
    private: [yutong]
