"""Finds the rows in which a spreadsheet sums or averages the others."""

from decimal import Decimal

from upcard.features.import_export.readers.cells import label
from upcard.features.import_export.readers.headings import Heading
from upcard.features.import_export.source import Entry, Remarks, detailed
from upcard.text.phrases import say

_SUM, _SUM_OR_MEAN = Heading("<sum>"), Heading("<sum>|<mean>")

Amount = tuple[Entry, Decimal]


def is_label(cell: str) -> bool:
    return len(cell) < 14 and _SUM_OR_MEAN.fullmatch(label(cell))


def without_totals(rows: list[Amount], remarks: Remarks) -> list[Amount]:
    """Drops rows that hold the sum or mean of the rest. A viewer called Total stays."""
    labelled = [n for n, (e, _) in enumerate(rows) if not e.user_id and is_label(e.name)]
    if not labelled:
        return rows
    apart = set(labelled)
    plain = [amount for n, (_, amount) in enumerate(rows) if n not in apart]
    plain_sum = sum(plain, Decimal())
    # Those whose amounts fit no such reading are viewers, and so count towards the others.
    viewers = [n for n in labelled if not _fits(rows[n], plain_sum, len(plain))]
    for viewer in viewers[:10]:
        total, count = plain_sum + rows[viewer][1], len(plain) + 1
        viewers = [n for n in viewers if n == viewer or not _fits(rows[n], total, count)]

    totals = apart - set(viewers)
    for n in labelled:
        row = detailed(rows[n][0].where, rows[n][0].name)
        if n in totals:
            remarks.skip(say("import.skip.total"), row)
        else:
            remarks.adjust(say("import.adjust.noTotal"), row)
    return [row for n, row in enumerate(rows) if n not in totals]


def _fits(row: Amount, total: Decimal, count: int) -> bool:
    entry, amount = row
    if not count:
        return False
    is_sum = _SUM.fullmatch(label(entry.name))
    return amount == total if is_sum else abs(amount - total / count) < 1
