"""Text that is styled, by its writer or by the model, in a real Envoy."""

import re
import textwrap
import unicodedata

import pytest

from harness import Call, Turn, chat

pytestmark = pytest.mark.once

LETTER = (
    "Здравствуйте, меня зовут Андрей Корольков, я теперь живу по адресу г. Тверь, ул. Зелёная, д. 14, кв. 57. "
    "Если курьер не найдёт дом, пусть звонит на +7 916 204-11-87, а для проверки моя дата рождения 17 апреля 1986 года."
)
PARTS = ["Андрей", "Корольков", "Зелёная", "14", "57", "204", "апреля", "1986"]
STYLES = {
    "narrow spaces": lambda text: text.replace(" ", "\u202f"),
    "non-breaking hyphens": lambda text: text.replace("-", "\u2011"),
    "bold": lambda text: re.sub(r"[^ ,]+", r"**\g<0>**", text),
    "Markdown's backslashes": lambda text: re.sub(r"[-+.]", r"\\\g<0>", text),
    "iCalendar's backslashes": lambda text: text.replace(",", "\\,"),
    "tags": lambda text: re.sub(r"[^ ,]+", r"<b>\g<0></b>", text),
}
WRITINGS = {
    **STYLES,
    "soft hyphens": lambda text: re.sub(r"[а-я]{3}(?=[а-я]{2})", "\\g<0>\u00ad", text),
    "direction marks": lambda text: text.replace(" ", "\u202c \u202a"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    **{f"wrapped at {width}": lambda text, width=width: textwrap.fill(text, width) for width in range(60, 80, 4)},
}


def echo(gateway, provider, text, write, stream):
    def script(seen):
        written = write(chat.said(seen))
        return chat.reply(seen, written, [("save", {"note": written})])

    provider.answer(script)
    return chat.read(gateway().post(chat.PATH, chat.request(text, stream=stream)))


@pytest.mark.parametrize("writing", WRITINGS)
def test_a_styled_letter_is_hidden_and_returns_byte_for_byte(gateway, provider, stream, writing):
    text = WRITINGS[writing](LETTER)
    assert echo(gateway, provider, text, lambda seen: seen, stream) == Turn(text, [Call("save", {"note": text})])
    words = re.findall(r"\w+", unicodedata.normalize("NFC", chat.said(provider.last).replace("\u00ad", "")))
    before_phone = words[: words.index("7")]  # A phone's surrogate may hold any pair of digits.
    assert [part for part in PARTS if part in (before_phone if len(part) == 2 else words)] == []


@pytest.mark.parametrize("style", STYLES)
def test_what_the_model_styles_returns_in_that_style(gateway, provider, stream, style):
    text = STYLES[style](LETTER)
    assert echo(gateway, provider, LETTER, STYLES[style], stream) == Turn(text, [Call("save", {"note": text})])
    assert "Корольков" not in chat.said(provider.last)
