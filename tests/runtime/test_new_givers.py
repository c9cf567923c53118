"""`newGiverLimit` keeps spare accounts from feeding one player."""

from upcard.features.import_export.file_import import import_file

DAY = 86_400


def give(table, name, amount="all"):
    return table.say(name, f"!give main {amount}")


def test_new_givers_share_one_limit_for_a_day_and_old_ones_have_none(chat, database_url):
    table = chat(url=database_url)
    for name in ("main", "old"):
        table.say(name, "!chips")
    table.wait(7 * DAY)
    assert [give(table, "one").keys, give(table, "two", 900).keys] == [["gave"]] * 2
    assert "only 100 more" in give(table, "three").texts["cantGive"]
    assert give(table, "old").keys == give(table, "three", 100).keys == ["gave"]
    assert give(table, "three", 1).keys == ["cantGive"]
    table.wait(DAY)
    assert give(table, "three").keys == ["gave"]


def test_forgetting_makes_no_giver_old_and_no_room(chat, database_url):
    table = chat(url=database_url, newGiverLimit=1000)
    table.say("main", "!chips")
    give(table, "one")
    for name in ("one", "two"):
        table.say(name, "!chips")
        table.say(name, "!forgetme confirm")
    assert give(table, "two").keys == ["cantGive"]
    table.say("main", "!forgetme confirm")
    table.say("main", "!chips")
    assert give(table, "two").keys == ["cantGive"]
    table.wait(DAY)
    assert give(table, "two").keys == ["gave"]


def test_the_limit_follows_the_starting_chips_until_it_is_set(chat):
    table = chat(startingChips=5000)
    assert "10,000" in table.say("mod", "!config newGiverLimit").text
    table.say("main", "!chips")
    assert [give(table, name).keys[0] for name in "abc"] == ["gave", "gave", "cantGive"]
    table.configure(newGiverLimit=0)
    assert give(table, "c").keys == ["gave"]


def test_an_imported_player_is_never_new(chat, database_url, tmp_path):
    table = chat(url=database_url, newGiverLimit=100)
    table.say("main", "!chips")
    table.say("rich", "!chips")
    (file := tmp_path / "old.csv").write_text("name,points\nrich,5000\n")
    import_file(database_url, file, "local")
    assert give(table, "rich").keys == ["gave"]
    assert give(table, "spare").keys == ["cantGive"]
