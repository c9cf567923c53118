"""Reads each row of a table into an entry, a remark or a refusal."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import TypeVar

from upcard.engine.platforms import platform_of
from upcard.features.import_export.readers import columns, groups, numbers, people, totals
from upcard.features.import_export.readers.cells import cell_at, is_amount, label
from upcard.features.import_export.readers.grids import MAX_COLUMNS, Grid
from upcard.features.import_export.source import (
    COMMUNITY_ID,
    LOCAL,
    MAX_ROWS,
    Choices,
    Entry,
    ImportProblem,
    Points,
    Remarks,
    Source,
    at,
    detailed,
    in_stored_case,
    too_many_rows,
)
from upcard.text.amounts import MAX_CHIPS
from upcard.text.cleaning import clean, clean_name, excerpt, mentioned_id, name_key
from upcard.text.phrases import Phrase, Value, say
from upcard.text.spreadsheet_cells import from_text

T = TypeVar("T")

MAX_ID = 200  # characters

_ASIDE = "chipsaside"
_BLANKS = ("", "-", "null", "undefined", "nan", "n/a")
_ENDLESS = ("infinity", "-infinity", "inf", "-inf", "∞")  # UnbelievaBoat allows such a balance


def read_rows(grid: Grid, choices: Choices, remarks: Remarks) -> Source:
    if len(grid.rows) > MAX_ROWS:
        raise too_many_rows()
    table = _Table(grid, choices, remarks)
    layout = table.layout
    for number, cells in grid.above:
        if is_amount(cell_at(cells, table.balance)) and cell_at(cells, layout.name):
            where = detailed(at(grid.unit, number), clean_name(cell_at(cells, layout.name)))
            remarks.skip(say("import.skip.aboveHeader"), where)
    rows = [row for number, cells in grid.rows if (row := table.row(at(grid.unit, number), cells))]
    if not layout.own and not grid.title:
        rows = totals.without_totals(rows, remarks)
    _note_adjustments(rows, remarks)
    entries = [entry for entry, _ in rows]
    if not grid.title:  # those with one are no spreadsheet's work
        people.check_rounding(entries, remarks)

    title, platform = grid.title or layout.title, grid.platform or layout.platform
    if table.groups.platform not in (None, platform):
        title, platform = say("import.from.table"), table.groups.platform
    if not layout.own and not grid.title:
        entries = _without_row_numbers(entries, cell_at(grid.header, layout.user_id), table)
        ids = [len(entry.user_id) for entry in entries if entry.user_id]
        discord_ids = ids and min(ids) >= people.DISCORD_ID_DIGITS
        seems_discord = discord_ids or (table.has_tags and not platform)
        if seems_discord and platform != "discord" and not table.groups.platform:
            title, platform = say("import.from.discordTable"), "discord"
    if not layout.own and (not grid.title or len(table.formula) > 1):
        heading = excerpt(columns.formula_name(grid.header, table.formula), 60)
        title = say("import.from.column", source=title, column=heading)
    if layout.unordered and len(layout.balances) > 1:
        remarks.warnings.append(say("import.note.firebotOrder"))
    if len(grid.header) == MAX_COLUMNS and grid.header[-1]:
        remarks.warnings.append(say("import.note.manyColumns", limit=MAX_COLUMNS))
    source = Source(title, platform, entries, snapshot=bool(layout.own), remarks=remarks)
    source.unused = [*table.unused(), *(excerpt(clean(name)) for name in grid.left_out)]
    return source


def _note_adjustments(rows: list[totals.Amount], remarks: Remarks) -> None:
    for entry, amount in rows:
        if amount != entry.chips:
            how = say("import.adjust.negative") if amount < 0 else say("import.adjust.fraction")
            remarks.adjust(how, detailed(entry.where, entry.name, f"{amount.normalize():f}"))


def _without_row_numbers(entries: list[Entry], heading: str, table: "_Table") -> list[Entry]:
    meaning = "userid" if table.layout.unordered else label(heading)
    if not people.are_row_numbers(entries, meaning):
        return entries
    if table.layout.name is None:
        if meaning == "id":
            raise ImportProblem(say("import.onlyRowNumbers"))
        return entries
    table.remarks.warnings.append(say("import.note.rowNumbers", column=excerpt(clean(heading))))
    for entry in entries:
        if not entry.name:
            table.remarks.skip(say("import.skip.nobody"), entry.where)
    return [entry._replace(user_id="") for entry in entries if entry.name]


def _labels(cells: list[str]) -> dict[int, str]:
    return {place: label(cell) for place, cell in enumerate(cells) if cell}


class _Table:
    def __init__(self, grid: Grid, choices: Choices, remarks: Remarks) -> None:
        rows = [cells for _, cells in grid.rows]
        self.header, self.remarks = grid.header, remarks
        self.width = max(n for n, cell in enumerate(grid.header, 1) if cell)
        self.rows, self.groups = rows, groups.Groups()
        self.layout = columns.layout_of(grid.header, rows)
        if not self.layout.own:
            self.groups = groups.groups_of(grid.header, self._of_people(), choices)
            self.layout = columns.layout_of(grid.header, rows, self.groups.columns)
        elif choices.only is not None:
            raise ImportProblem(say("import.noGroups"))
        self.formula = columns.balance_formula(grid.header, self.layout, choices.column)
        self.balance = next(iter(self.formula))
        self.marks = numbers.decimal_marks(cell_at(c, n) for c in rows for n in self.formula)
        self.has_tags = False

    def _of_people(self) -> Iterator[list[str]]:
        """Yields the rows that are no note, total or repeated header."""
        layout = self.layout
        for cells in self.rows:
            who = cell_at(cells, layout.user_id) or cell_at(cells, layout.name)
            if who and cells != self.header and not totals.is_label(who):
                yield cells

    def unused(self) -> Iterator[Value]:
        """Names each column that nothing is taken from."""
        layout, own = self.layout, self.layout.own
        used = {layout.user_id, layout.name, *self.formula, *self.groups.columns}
        used |= {own.get("community"), own.get(_ASIDE)}
        if own.keys() >= {"winpoints", "netpoints"}:
            used |= {own["winpoints"], own["netpoints"]}
        if list(self.formula) == layout.balances:
            used.update(layout.within)
        for column, heading in enumerate(self.header):
            if column in used:
                continue
            if heading:
                yield excerpt(clean(heading))
            elif any(cell_at(cells, column) for cells in self.rows):
                yield at("column", column + 1)

    def row(self, where: Phrase, cells: list[str]) -> totals.Amount | None:
        layout = self.layout
        user_id, name = self._person(cells)
        if reason := self._reason_to_skip(where, cells, bool(user_id or name)):
            self.remarks.skip(reason, detailed(where, name))
            return None
        if any(cells[self.width :]) and not (layout.mixed or layout.unordered):
            text = excerpt(clean(",".join(cells)), 60)
            raise ImportProblem(say("import.extraCells", where=where, text=text))

        community = in_stored_case(cell_at(cells, layout.own.get("community")))
        if layout.own and not COMMUNITY_ID.fullmatch(community):
            raise _fault(where, community, say("import.cell.community"))
        if self.groups.server is not None:
            server = _read(where, cell_at(cells, self.groups.server), numbers.read_id)
            community = f"discord:{server}"
        # The terminal's and the room's ids are text; "1.0" there is someone's name.
        if not (community and re.fullmatch(platform_of(community).id_pattern, user_id)):
            user_id = _read(where, user_id, _text_id if community == LOCAL else numbers.read_id)
        amount = self._amount(where, cells)
        chips, points = max(int(amount), 0), self._points(where, cells)
        aside = max(int(self._number(where, cell_at(cells, layout.own.get(_ASIDE)) or "0")), 0)
        return Entry(where, user_id, name, name_key(name), chips, points, community, aside), amount

    def _amount(self, where: Phrase, cells: list[str]) -> Decimal:
        amount = Decimal()
        for column, sign in self.formula.items():
            if (cell := cell_at(cells, column)).lower() not in _BLANKS:
                amount += sign * self._number(where, cell)
            elif cell or column == self.balance:  # an empty bank is nothing to remark on
                row = detailed(where, excerpt(clean(self.header[column])))
                self.remarks.adjust(say("import.adjust.blankPart"), row)
        if amount > MAX_CHIPS:
            raise _fault(where, str(amount), say("import.cell.tooLarge", limit=MAX_CHIPS))
        return amount

    def _person(self, cells: list[str]) -> tuple[str, str]:
        user_id, name = cell_at(cells, self.layout.user_id), cell_at(cells, self.layout.name)
        if self.layout.own:
            return from_text(user_id), clean_name(from_text(name))
        if people.is_sheet_error(name):
            name = ""
        if not user_id and people.is_discord_id(name):
            user_id, name = name, ""
        account = people.without_tag(name)
        self.has_tags |= "#" in name and "#" not in account
        return mentioned_id(user_id) or user_id, account

    def _reason_to_skip(self, where: Phrase, cells: list[str], named: bool) -> Phrase | None:
        amount = cell_at(cells, self.balance)
        if not amount.isdecimal() and columns.is_header(cells):
            if _labels(cells) == _labels(self.header):
                return say("import.skip.header")
            if columns.names_a_balance(cells) and not any(map(is_amount, cells)):
                raise ImportProblem(say("import.secondList", where=where))
        id_cell = cell_at(cells, self.layout.user_id)
        if not id_cell.isdecimal() and totals.is_label(id_cell) and not self.layout.own:
            return say("import.skip.total")
        if not named:
            return say("import.skip.notTwitch") if self.layout.mixed else say("import.skip.nobody")
        if reason := self.groups.reason_to_skip(cells):
            return reason
        if self.layout.unordered:
            amounts = [cell for cell in cells[self.layout.balances[0] :] if cell]
            if amounts and len(amounts) != len(self.layout.balances):
                return say("import.skip.outOfStep")
        parts = {cell_at(cells, column).lower() for column in self.formula}
        if not parts.isdisjoint(_ENDLESS):
            return say("import.skip.endless")
        return say("import.skip.noBalance") if parts.issubset(_BLANKS) else None

    def _points(self, where: Phrase, cells: list[str]) -> Points | None:
        own = self.layout.own
        if "winpoints" not in own or "netpoints" not in own:
            return None
        won_cell, net_cell = cell_at(cells, own["winpoints"]), cell_at(cells, own["netpoints"])
        won, halves = self._number(where, won_cell or "0"), 2 * self._number(where, net_cell or "0")
        if won < 0 or won % 1:
            raise _fault(where, won_cell, say("import.cell.winPoints"))
        if halves % 1:
            raise _fault(where, net_cell, say("import.cell.net"))
        return Points(int(won), int(halves))

    def _number(self, where: Phrase, cell: str) -> Decimal:
        return _read(where, cell, lambda text: numbers.read_number(text, self.marks))


def _text_id(cell: str) -> str:
    if cell.startswith("?") or len(cell) > MAX_ID or not cell.isprintable():
        raise ImportProblem(say("import.cell.id"))
    return cell


def _read(where: Phrase, cell: str, reader: Callable[[str], T]) -> T:
    try:
        return reader(cell)
    except ImportProblem as problem:
        raise _fault(where, cell, problem.phrase) from None


def _fault(where: Phrase, cell: str, problem: Value) -> ImportProblem:
    text = excerpt(clean(cell), 40)
    return ImportProblem(say("import.cell", where=where, text=text, problem=problem))
