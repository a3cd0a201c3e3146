"""The forms in which a listed Russian name turns up: declined, mistyped or in Latin letters."""

LETTERS = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
PLAIN = "a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh shch _ y _ e yu ya"
PASSPORT = "a b v g d e zh z i i k l m n o p r s t u f kh ts ch sh shch ie y _ e iu ia"
CASUAL = "a b v g d e zh z i j k l m n o p r s t u f h c ch sh sch _ y _ e ju ja"
SCHEMES = [str.maketrans(dict(zip(LETTERS, row.split(), strict=True))) for row in (PLAIN, PASSPORT, CASUAL)]
POSSESSIVE = ("ов", "ев", "ин", "ын")


def transliterations(word: str) -> list[str]:
    plain, *others = (word.translate(scheme).replace("_", "") for scheme in SCHEMES)
    short = plain[:-2] + "y" if plain.endswith(("iy", "yy")) else plain.replace("iya", "ia")
    return [plain, short.replace("ks", "x"), *others]


def declined(word: str, female: bool = False, surname: bool = False) -> list[str]:
    """Genitive, dative, accusative, instrumental and prepositional."""
    stem, cut = word, "_ _ _ _ _"
    if surname and word.endswith(POSSESSIVE):
        cut = "а у а ым е"
    elif surname and word.endswith("а") and word[:-1].endswith(POSSESSIVE):
        stem, cut = word[:-1], "ой ой у ой ой"
    elif surname and word.endswith(("кий", "ый", "ой")):
        stem, cut = word[:-2], "ого ому ого им ом" if word[-3:-2] == "к" else "ого ому ого ым ом"
    elif surname and word.endswith("ая"):
        stem, cut = word[:-2], "ой ой ую ой ой"
    elif word.endswith("ия"):
        stem, cut = word[:-1], "и и ю ей и"
    elif word.endswith("я"):
        stem, cut = word[:-1], "и е ю ей е"
    elif word.endswith("а"):
        hushing = word[-2:-1] in "жчшщ"
        stem, cut = word[:-1], "и е у ей е" if hushing else "и е у ой е" if word[-2:-1] in "гкх" else "ы е у ой е"
    elif female or word.endswith((*"еиоуыэю", "ых", "их")):
        pass
    elif word.endswith(("й", "ь")):
        stem, cut = word[:-1], "я ю я ем и" if word.endswith("ий") else "я ю я ем е"
    else:
        cut = "а у а ем е" if word[-1] in "жцчшщ" else "а у а ом е"
    return [stem + ending.strip("_") for ending in cut.split()]


def feminine(surname: str) -> str:
    if surname.endswith(POSSESSIVE):
        return surname + "а"
    return surname[:-2] + "ая" if surname.endswith(("кий", "ый", "кой")) else surname


def slips(word: str) -> list[str]:
    """The word with one letter dropped, or two neighbours swapped."""
    dropped = [word[:at] + word[at + 1 :] for at in range(len(word))]
    swapped = [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)]
    return [slip for slip in dropped + swapped if len(slip) > 2 and slip != word]
