#!/usr/bin/env python3
"""Turns a CSV or TSV file into a formatted Excel workbook."""

import argparse
import csv
import io
import json
import re
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import xlsxwriter
from columns import type_columns

MAX_BYTES, MAX_CELLS = 10 * 2**20, 5_000_000  # What fits a command's minute
MAX_ROWS, MAX_COLUMNS, MAX_CHARS = 1_048_576, 16_384, 32_767  # Excel's own


def read_text(path, encoding):
    if path.stat().st_size > MAX_BYTES:
        sys.exit(f"{path} is over the limit of 10 MiB.")
    data = path.read_bytes()
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        sys.exit(f"{path} is a workbook or an archive, not a CSV file.")
    try:
        return data.decode(encoding or json.detect_encoding(data))
    except UnicodeDecodeError as error:
        sys.exit(f"{path} is not {error.encoding} text. Name its encoding, such as --encoding cp1252 or gb18030.")


def usual_width(rows):
    """The number of cells that most rows have, and how many have it. A lone cell says nothing."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return widths.most_common(1)[0] if widths else (1, 0)


def read_rows(text):
    """Gives the separator, and the rows that hold something, each with its line."""
    told = re.match(r'"?sep=(.)"?[\r\n]', text)

    def reader(separator, **more):
        return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, **more)

    def fit(separator):
        rows = [row for row in islice(reader(separator), 200) if row]
        count = usual_width(rows)[1]
        if not rows or len(rows[0]) > 1:
            return count
        # Under a lone heading may be a table, or a list of single values that hold commas.
        is_list = separator == "," and all(re.fullmatch(r"-?[\d.,]+", ",".join(row)) for row in rows[1:])
        return count if 2 * count > len(rows) and not is_list else 0

    # On a tie the comma loses, since numbers and sentences hold commas.
    separator = told[1] if told else max("\t;|,", key=fit)
    rows = reader(separator)
    numbered = [(rows.line_num, row) for row in rows if any(cell.strip() for cell in row)]
    if text.count('"') % 2 and numbered and "\n" in numbered[-1][1][-1]:
        sys.exit(f"A quotation mark is never closed, in the row that starts with {numbered[-1][1][0][:40]!r}.")
    return separator, numbered[1:] if told else numbered


def find_header(rows):
    """The rows above it are a title: they fill much less of the table's width."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows[:50]]
    return next(index for index, count in enumerate(filled) if count >= min(2, max(filled)) and 2 * count >= max(filled))


def write_workbook(path, titles, header, body, columns):
    with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        bold = book.add_format({"bold": True})
        heading = book.add_format({"bold": True, "bg_color": "#E8EEF7", "bottom": 1})
        formats = {}
        for index, name in enumerate(header):
            texts = [name + "  ", *(row[index] for row in body[:1000] if index < len(row))]
            longest = max(len(text.encode("gb18030")) for text in texts)  # Wide letters count twice.
            sheet.set_column(index, index, min(60, max(12, longest + 3)))
        for line, row in enumerate([*titles, header]):
            for index, text in enumerate(row):
                sheet.write_string(line, index, text, heading if row is header else bold)
        for line, row in enumerate(body, len(titles) + 1):
            for index, text in enumerate(row):
                if text in columns[index].cells:
                    value, shape = columns[index].cells[text]
                    if shape not in formats:
                        formats[shape] = book.add_format({"num_format": shape})
                    sheet.write(line, index, value, formats[shape])
                elif text:
                    # Never `write`, which would make a formula or a link of it.
                    sheet.write_string(line, index, text)
        sheet.freeze_panes(len(titles) + 1, 0)
        sheet.autofilter(len(titles), 0, len(titles) + len(body), len(header) - 1)


def convert(options):
    if options.output.exists() and (not options.replace or options.output.samefile(options.input)):
        sys.exit(f"{options.output} exists. Choose another name, or add --replace for an earlier result.")
    separator, numbered = read_rows(read_text(options.input, options.encoding))
    if not numbered:
        sys.exit(f"{options.input} is empty.")
    rows = [row for _, row in numbered]
    width = max(index + 1 for row in rows for index, cell in enumerate(row) if cell.strip())
    if len(rows) > MAX_ROWS or width > MAX_COLUMNS or any(len(cell) > MAX_CHARS for row in rows for cell in row):
        sys.exit(f"Excel takes {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns and {MAX_CHARS:,} characters in a cell.")
    if len(rows) * width > MAX_CELLS:
        sys.exit(f"{len(rows):,} rows of {width:,} columns are over the limit of {MAX_CELLS:,} cells.")
    top = find_header(rows)
    header = [name.strip() for name in (rows[top] + [""] * width)[:width]]
    body = [row[:width] for row in rows[top + 1 :]]
    # Where commas part the cells and none stands in a number, a point is a decimal point.
    if separator == "," and not any(re.search(r"\d,\d", cell) for row in body for cell in row):
        options.decimal = options.decimal or "point"

    table = [[row[index] if index < len(row) else "" for row in body] for index in range(width)]
    columns = type_columns(table, vars(options))
    report, notes = [], []
    for name, texts, (kind, cells, _, doubt) in zip(header, table, columns):
        report.append(f"- {name or '(no name)'}: {kind}")
        odd = doubt[0] if doubt else next((text for text in texts if cells and text.strip() and text not in cells), None)
        if odd:
            where = f"Note: {odd!r} on line {numbered[top + 1 + texts.index(odd)][0]}"
            why = f"can be read in two ways, so {name!r} stays text. Add {doubt[1]}." if doubt else f"is no {kind}, and stays text."
            notes.append(f"{where} {why}")
    write_workbook(options.output, rows[:top], header, body, columns)
    print(f"Wrote {options.output}: {len(body):,} rows.", *report, *notes, sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--decimal", choices=["point", "comma"])
    parser.add_argument("--dates", choices=["dmy", "mdy"])
    parser.add_argument("--encoding")
    parser.add_argument("--replace", action="store_true")
    sys.stdout.reconfigure(errors="backslashreplace")
    csv.field_size_limit(MAX_BYTES)
    try:
        convert(parser.parse_args())
    except (OSError, LookupError, csv.Error, xlsxwriter.exceptions.FileCreateError) as error:
        sys.exit(str(error))
