"""Decides what a column of text holds. A value that can be read in two ways stays text."""

import re
import unicodedata
from collections import namedtuple
from contextlib import suppress
from datetime import datetime

NUMBERS = {
    "point": re.compile(r"(\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})?(?:\.(\d+))?([eE][-+]\d\d?)?"),
    "comma": re.compile(r"(\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)?(?:,(\d+))?([eE][-+]\d\d?)?"),
}
AMOUNT = re.compile(r"([-+]?)([$€£¥]?) ?(-?)([\d.,][\d.,'’ eE+-]*?) ?([$€£¥%]?)")
NEGATIVE = re.compile(r"^\((.*[.,$€£¥].*)\)$|^(.*[.,]\d+)-$")  # As ledgers write it
MONTH_NAMES = ["%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"]
DATE = re.compile(r"(\d{1,4})[-/.年](\d\d?)[-/.月](\d{1,4})日?(?:[T ](\d\d?):(\d\d)(?::(\d\d))?(?: ?([AP]M))?)?")
CODE = re.compile(r"0\d+|\d{16,}|\+\d[\d ]{7,}")
EXCEL_DIGITS = 15


def read_number(text, decimal):
    """Gives the value and its Excel format, or None."""
    amount = AMOUNT.fullmatch(NEGATIVE.sub(r"-\1\2", text.replace("−", "-")))
    number = amount and NUMBERS[decimal].fullmatch(amount[4])
    if not number or not (number[1] or number[2]):
        return None
    whole, fraction = re.sub(r"\D", "", number[1] or ""), number[2] or ""
    if len(whole) > EXCEL_DIGITS:
        return None
    sign = "-" if "-" in amount[1] + amount[3] else ""
    value = float(f"{sign}{whole or 0}.{fraction or 0}{number[3] or ''}")
    if number[3]:
        return value, "General"
    shape = ("0" if whole == (number[1] or "") else "#,##0") + ("." + "0" * len(fraction[:EXCEL_DIGITS]) if fraction else "")
    if amount[5] == "%":
        return value / 100, shape + "%"
    return value, (amount[2] and f'"{amount[2]}"') + shape + (amount[5] and f' "{amount[5]}"')


def read_date(text, order):
    """Gives the moment and its Excel format, or None. A year of two digits could be any of the three parts."""
    for layout in MONTH_NAMES if len(text) < 20 and re.search(r"[A-Za-z]{3}.*\d{4}$", text) else []:
        with suppress(ValueError):
            text = datetime.strptime(re.sub(r"[-,. ]+", " ", text), layout).date().isoformat()
    found = DATE.fullmatch(text)
    if not found or 4 not in (len(found[1]), len(found[3])):
        return None
    parts = dict(zip("ymd" if len(found[1]) == 4 else order, map(int, found.groups()[:3])))
    hour, minute, second = (int(part or 0) for part in found.groups()[3:6])
    if found[7]:
        hour = hour % 12 + 12 * (found[7] == "PM")
    try:
        moment = datetime(parts["y"], parts["m"], parts["d"], hour, minute, second)
    except ValueError:
        return None
    # Excel has no dates before 1900, and counts that year wrongly.
    return (moment, "yyyy-mm-dd hh:mm:ss" if found[4] else "yyyy-mm-dd") if moment.year > 1900 else None


KINDS = {"number": (read_number, "decimal", ["point", "comma"]), "date": (read_date, "dates", ["dmy", "mdy"])}


# `cells` are by their text. `proves` is the option and its way, if just one fits. `doubt` is a text and how to settle it.
Column = namedtuple("Column", "kind cells proves doubt", defaults=[{}, None, None])


def type_column(texts, options):
    plain = {text: unicodedata.normalize("NFKC", text).strip() for text in texts if text.strip()}
    if any(CODE.fullmatch(text) for text in plain.values()):
        return Column("text")
    for kind, (read, option, ways) in KINDS.items():
        ways = [options[option]] if options[option] else ways
        readings = [{text: cell for text in plain if (cell := read(plain[text], way))} for way in ways]
        best, other = max(readings, key=len), min(reversed(readings), key=len)
        if 2 * sum(text in best for text in texts) <= sum(text in plain for text in texts):
            continue
        # One way has to explain all that the other does, and more; or else they have to agree.
        if set(other) < set(best):
            return Column(kind, best, proves=(option, ways[readings.index(best)]))
        doubt = next((text for text in other if text not in best or best[text][0] != other[text][0]), None)
        return Column("text", doubt=(doubt, f"--{option} {' or '.join(ways)}")) if doubt else Column(kind, best)
    return Column("text")


def type_columns(table, options):
    """What one column proves settles the doubts of another, unless a third proves the opposite."""
    columns = [type_column(texts, options) for texts in table]
    proofs = {column.proves for column in columns if column.proves}
    settled = {option: way for option, way in proofs if sum(option == other for other, _ in proofs) == 1}
    return [type_column(texts, {**options, **settled}) if column.doubt else column for texts, column in zip(table, columns)]
