"""Works out from a header which bot wrote the file, and what each column holds."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from upcard.features.import_export.readers.cells import cell_at, is_amount, label
from upcard.features.import_export.readers.headings import Heading, heading_words
from upcard.features.import_export.source import ImportProblem, Question
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import Phrase, say

# In order of preference, as `label` spells them.
_IDS = (
    *("twitchid", "twitchuserid", "discordid", "discorduserid"),
    *("playerid", "userid", "viewerid", "memberid", "id"),
)
_NAMES = (
    *("twitchusername", "twitchname", "discordusername", "discordname", "login", "userlogin"),
    *("username", "name", "user", "viewer", "viewername", "player", "playername", "member"),
    *("displayname", "nickname"),
)
_NAME_OR_ID = Heading("<user>")
_MAYBE_BALANCE = Heading("<money>|^bal$")  # "points spent" too
_BALANCE = Heading("(?:<current>|channel|loyalty|user|chip)?<money>+<current>?|bal")
_NO_BALANCE = re.compile(
    r"(?:watch)?(?:seconds|minutes|hours|time)(?:inchannel|watched)?|ranks?|joindate|lastseen"
    r"|chatmessages|notes?|comments?|level"
)
_MIX_IT_UP_FACTS = re.compile(
    r"(?:mixitup|youtube|trovo)id|.*username|minutes|customtitle|lastseen|total(?:streamswatched"
    r"|amountdonated|subsgifted|subsreceived|chatmessagessent|timestagged|commandsrun|monthssubbed)"
)
_BANK = Heading("<money>?<in>?<bank>(?:<money>|bal|total)*")
_DEBT = Heading("<debt><money>*")
_TOTAL = Heading("(?:total|networth)<money>*|<money>total")

Formula = dict[int, int]  # the columns that make up a balance, each with its sign


@dataclass
class Layout:
    title: Phrase
    platform: str | None
    user_id: int | None
    name: int | None
    balances: list[int]  # the columns that could be the balance
    certain: bool = True  # whether one such column needs no confirming
    own: dict[str, int] = field(default_factory=dict)  # by label, in upcard's own export
    # Firebot writes each viewer's amounts in an order of their own.
    unordered: bool = False
    # Mix It Up lists the users of other sites too, and ends its rows with free text.
    mixed: bool = False
    banks: list[int] = field(default_factory=list)  # what is saved apart from the wallet
    debts: list[int] = field(default_factory=list)
    within: list[int] = field(default_factory=list)  # the parts of a balance that is a total


def _names() -> list[str]:
    return [*_NAMES, *heading_words("name", "user")]


@cache
def _who() -> frozenset[str]:
    return frozenset((*_IDS, *_names()))


def names_a_balance(cells: list[str]) -> bool:
    return any(_BALANCE.fullmatch(label(cell)) for cell in cells)


def is_header(cells: list[str]) -> bool:
    labels = [label(cell) for cell in cells if cell]
    names_someone = any(word in _who() for word in labels)
    # A row of data can hold such a word too, as a name or a rank: "bitcoinsam, Viewer, 100".
    like_data = any(map(str.isdigit, labels)) and not names_a_balance(cells)
    return len(labels) > 1 and names_someone and not like_data


def layout_of(header: list[str], rows: list[list[str]], taken: Collection[int] = ()) -> Layout:
    """Works out what each column holds. Those in `taken` are known to hold no amounts."""
    labels = [label(cell) for cell in header]
    others = [n for n, word in enumerate(labels) if header[n] and word not in _who()]
    others = [n for n in others if n not in taken]
    layout = _known_layout(header, rows, others)
    if not layout.own and not layout.within:
        amounts = [n for n in others if _holds_amounts(header, rows, n)]
        layout.banks = [n for n in amounts if _BANK.fullmatch(labels[n])]
        layout.debts = [n for n in amounts if _DEBT.fullmatch(labels[n])]
    return layout


def _known_layout(header: list[str], rows: list[list[str]], others: list[int]) -> Layout:
    labels = [label(cell) for cell in header]
    at = {word: labels.index(word) for word in labels if word}
    user_id = next((at[word] for word in _IDS if word in at), None)
    name = next((at[word] for word in _names() if word in at), None)
    if user_id is None and name is not None and _NAME_OR_ID.fullmatch(labels[name]):
        listed = [row[name] for row in rows[:100] if name < len(row) and row[name]]
        if len(listed) > 1 and all(map(str.isdecimal, listed)):
            user_id, name = name, None
    amounts = [n for n in others if _holds_amounts(header, rows, n)]
    rest = [n for n, word in enumerate(labels) if header[n] and word not in _who()]

    if at.keys() >= {"community", "playerid", "chips"}:
        return Layout(say("import.from.upcard"), None, user_id, name, [at["chips"]], own=at)
    if "mixitupid" in at:
        currencies = [n for n in amounts if not _MIX_IT_UP_FACTS.fullmatch(labels[n])]
        return Layout(say("import.from.mixItUp"), "twitch", user_id, name, currencies, mixed=True)
    if [cell for cell in header if cell][:2] == ["ID", "Username"] and amounts == rest:
        return Layout(say("import.from.firebot"), "twitch", user_id, name, others, unordered=True)
    if at.keys() >= {"userid", "cash", "bank", "total"}:
        title, parts = say("import.from.unbelievaBoat"), [at["cash"], at["bank"]]
        return Layout(title, "discord", user_id, name, [at["total"]], within=parts)

    balances = [n for n in others if _MAYBE_BALANCE.search(labels[n])]
    if at.keys() == {"username", "seconds", "points"}:
        return Layout(say("import.from.phantomBot"), "twitch", None, name, balances)
    if labels[:2] + labels[3:4] == ["name", "rank", "hours"] and user_id is None and header[2]:
        return Layout(say("import.from.streamlabs"), "twitch", None, name, sorted({2, *balances}))
    person = " ".join(labels[n] for n in (user_id, name) if n is not None)
    platform = next((site for site in ("twitch", "discord") if site in person), None)
    certain = names_a_balance([header[n] for n in balances])
    choices = balances if certain else sorted({*balances, *amounts})
    return Layout(say("import.from.table"), platform, user_id, name, choices, certain)


def _holds_amounts(header: list[str], rows: list[list[str]], column: int) -> bool:
    if _NO_BALANCE.fullmatch(label(header[column])):
        return False
    cells = list(islice(filter(None, (cell_at(row, column) for row in rows)), 100))
    return not cells or any(map(is_amount, cells))


def chosen(names: list[str], wanted: str) -> list[int]:
    """Returns the positions of the columns or sheets that the host means, in any spelling."""
    exact = [n for n, name in enumerate(names) if name and clean(name) == clean(wanted)]
    return exact or [n for n, name in enumerate(names) if label(name) == label(wanted) != ""]


def formula_name(header: list[str], formula: Formula) -> str:
    """Returns a name such as "wallet + bank"."""
    terms = (f"{'+' if sign > 0 else '-'} {clean(header[n])}" for n, sign in formula.items())
    return " ".join(terms).removeprefix("+ ")


def balance_formula(header: list[str], layout: Layout, wanted: str | None) -> Formula:
    """Returns the columns that make up the balance, or asks where that could be read two ways."""
    listed = ", ".join(excerpt(clean(cell)) for cell in header if cell)
    found = _formulas(header, layout) if wanted is None else _named(header, layout, wanted)
    if wanted is not None and not found:
        raise ImportProblem(say("import.noSuchColumn", name=excerpt(wanted), columns=listed))
    if not found:
        raise ImportProblem(say("import.noBalances", columns=listed))
    choices = [formula_name(header, formula) for formula in found]
    terms = [clean(header[n]) for n in found[0]]
    if len(set(choices)) < len(choices) or len(set(terms)) < len(terms):
        raise ImportProblem(say("import.twinColumns", columns=listed))
    if len(found) > 1:
        columns = ", ".join(excerpt(choice, 60) for choice in choices)
        raise Question(say("import.severalColumns", columns=columns), "column", choices)
    if wanted is None and not layout.certain:
        raise Question(say("import.unknownColumn", column=excerpt(choices[0])), "column", choices)
    return found[0]


def _formulas(header: list[str], layout: Layout) -> list[Formula]:
    """Lists each way to read the balance. A bank is its owner's, so it joins a lone wallet."""
    saved, owed = dict.fromkeys(layout.banks, 1), dict.fromkeys(layout.debts, -1)
    wallets = [n for n in layout.balances if n not in saved | owed]
    if not wallets:
        return [{n: 1} for n in layout.balances]
    found: list[Formula] = []
    for wallet in wallets:
        whole = {wallet: 1} | ({} if _TOTAL.fullmatch(label(header[wallet])) else saved)
        ways = [whole | owed, whole, *([{wallet: 1}] if len(wallets) > 1 else [])]
        found += [way for n, way in enumerate(ways) if way not in ways[:n]]
    return found


def _named(header: list[str], layout: Layout, wanted: str) -> list[Formula]:
    """Reads one column's name, or several joined as in "wallet + bank - debt"."""
    parts = re.split(r"(\+|\s-\s)", wanted)
    terms = [chosen(header, part) for part in parts[::2]]
    exact = any(clean(cell) == clean(wanted) for cell in header)
    if len(terms) > 1 and all(len(term) == 1 for term in terms) and not exact:
        signs = [1, *(1 if sign == "+" else -1 for sign in parts[1::2])]
        found = [{term[0]: sign for term, sign in zip(terms, signs, strict=True)}]
    else:
        found = [{n: 1} for n in chosen(header, wanted)]
    people = {layout.user_id, layout.name}
    return [] if any(people & formula.keys() for formula in found) else found
