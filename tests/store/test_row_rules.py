import re

import pytest
from sqlalchemy import Column, Integer, MetaData, Table, Text

from upcard.features.registry import whole_schema
from upcard.store import core_rules
from upcard.store.row_rules import Mentions, OfCommunity, OfWallet, declare

SOMEONE_OR_SOMEWHERE = re.compile(
    r"(^|_)(player|account|actor|owner|target|other|by|community|place|channel)(_id)?$"
)


def uncovered(table):
    covered = {name for rule in table.info.get("rules", ()) for name in rule.covered}
    return {name for name in table.c.keys() if SOMEONE_OR_SOMEWHERE.search(name)} - covered  # noqa: SIM118


@pytest.mark.parametrize("table", whole_schema().tables.values(), ids=str)
def test_a_rule_covers_each_column_that_names_a_player_or_a_community(table):
    assert uncovered(table) == set(), "declare its rules: see store/row_rules.py"
    assert {*table.info.get("rules", ())} <= {*core_rules.every_rule()}


def test_a_column_that_no_rule_covers_is_found():
    names = ("player", "community", "given_by", "item")
    table = Table("gifts", MetaData(), Column("id", Integer), *(Column(n, Text) for n in names))
    assert uncovered(table) == {"player", "community", "given_by"}
    assert uncovered(declare(table, OfCommunity())) == {"player", "given_by"}
    assert uncovered(declare(table, Mentions("given_by"))) == {"player", "community"}
    assert uncovered(declare(table, OfWallet(), Mentions("given_by"))) == set()
