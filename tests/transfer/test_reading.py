"""What the readers make of each bot's file, and of files as people save them."""

import io
import json
import zipfile
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.transfer.samples import (
    GUID,
    blackjack_bot,
    database,
    mix_it_up_users,
    setbot,
    workbook,
)
from upcard.transfer.readers import MAX_MEGABYTES, read_file, workbooks
from upcard.transfer.readers.numbers import decimal_marks, read_number
from upcard.transfer.source import MAX_ROWS, BadFile

BY_NAME = [("", "ana", 1250), ("", "bo", 30)]
BY_ID = [("71", "ana", 1250), ("72", "bo", 30)]
PAGE = [{"username": "ana", "points": 1250}, {"username": "bo", "points": 30}]
STREAMLABS = [("ana", "Viewer", 1250, 2.5), ("bo", "Regular", 30, 900)]


def cases(names, **named):
    return pytest.mark.parametrize(names, named.values(), ids=named)


def entries(source):
    return [(entry.user_id, entry.name, entry.chips) for entry in source.entries]


@cases(
    "content, title, expected",
    phantombot=("Username,Seconds,Points\nana,0,1250\nbo,7200,30\n", "PhantomBot", BY_NAME),
    firebot=("ID,Username,Gems\n71,ana,1250\n72,bo,30", "Firebot", BY_ID),
    mix_it_up_users=(
        mix_it_up_users(
            "Gems", (71, "ana", "", '"Boss', 1250), ("", "", "Tu Be", "", 5), (72, "bo", "", "", 30)
        ),
        "Mix It Up",
        BY_ID,
    ),
    mix_it_up_users_before_2021=(
        f"MixItUpID\tTwitchID\tUsername\tGems\tMinutes\r\n{GUID}\t71\tana\t1250\t9\r\n"
        f"{GUID}\t72\tbo\t30\t9\r\n",
        "Mix It Up",
        BY_ID,
    ),
    mix_it_up_users_rearranged=(
        "Minutes,Gems,TwitchUsername,TwitchID,MixItUpID,Remarks\n"
        f"9,1.250E+03,ana,71,{GUID},kind\n9,3.0E+01,bo,72,{GUID},",
        "Mix It Up",
        BY_ID,
    ),
    mix_it_up_currency=(
        f"{GUID} YouTube UCx1 Tu Be 5\r\n{GUID} Twitch 71 ana 1250\r\n{GUID} Twitch 72 bo 30\r\n",
        "Mix It Up",
        BY_ID,
    ),
    mix_it_up_currency_before_2021=("71 ana 1250\r\n72 bo 30\r\n", "Mix It Up", BY_ID),
    streamlabs=(
        workbook(Points=[("Name", "Rank", "Points", "Hours"), *STREAMLABS]),
        "Streamlabs",
        BY_NAME,
    ),
    streamlabs_among_other_sheets=(
        workbook(
            Quotes=[("ID", "Name", "Quote"), (1, "cy", "hello")],
            Currency=[("Name", "Rank", "Points", "Hours"), *STREAMLABS],
        ),
        "Streamlabs",
        BY_NAME,
    ),
    streamlabs_without_a_header=(workbook(Points=STREAMLABS), "Streamlabs", BY_NAME),
    streamlabs_under_the_currencys_name=(
        workbook(Points=[("Name", "Rank", "Gems", "Hours"), *STREAMLABS]),
        "Streamlabs",
        BY_NAME,
    ),
    streamelements=(json.dumps({"_total": 2, "users": PAGE}), "StreamElements", BY_NAME),
    streamelements_pages=(
        json.dumps([{"_total": 2, "users": [{"_id": "5af0", **user}]} for user in PAGE]),
        "StreamElements",
        BY_NAME,
    ),
)
def test_each_bots_file(save, content, title, expected):
    source = read_file(save(content))
    assert entries(source) == expected
    assert title in source.title
    assert source.platform == "twitch"


@cases(
    "content",
    plain="name,points\nana,1250\nbo,30\n",
    semicolons="name;points\r\nana;1250\r\nbo;30\r\n",
    tabs="name\tpoints\rana\t1250\rbo\t30",
    byte_order_mark="\ufeffname,points\nana,1250\nbo,30\n",
    title_rows='Our viewers, March\n"User, ana",\n\nname,points,rank\nana,1250,1\nbo,30,2\n',
    separator_line="sep=;\nname;points\nana;1250\nbo;30\n",
    quoted_thousands='name,points\nana,"1,250"\nbo,30\n',
    thousands_between_semicolons="name;points\nana;1,250\nbo;30\n",
    decimal_commas="name;points\nana;1.250\nbo;30,0\n",
    spaced_thousands="name;points\nana;1\u202f250\nbo;30\n",
    short_thousands="name,points\nana,1.25k\nbo,30.00\n",
    spaces=" User Name , POINTS \n ana , 1250 \n bo , 30\n",
    empty_rows_and_columns=",,,\n,name,points,\n,ana,1250,\n,,,\n,bo,30,\n,,,\n",
    an_unnamed_column=",name,rank,points\n0,ana,Viewer,1250\n1,bo,Member,30\n",
    a_total="name,points\nana,1250\nbo,30\nTotal,1280\n",
    two_files_joined="name,points\nana,1250\nname,points\nbo,30\n",
    a_note_of_two_lines='name,points,note\nana,1250,"kind\nand loud"\nbo,30,\n',
    workbook=workbook(Sheet=[("Viewers",), (), ("Points", "Name"), ("1,250", "ana"), (30.0, "bo")]),
)
def test_files_as_people_save_them_give_the_same_balances(save, content):
    assert entries(read_file(save(content))) == BY_NAME


@cases(
    "content",
    as_decimals="user_id,name,points\n71.0,ana,1250\n72.0,bo,30\n",
    kept_as_text='user_id,name,points\n"=""71""",ana,1250\n\'72,bo,30\n',
    with_a_total="ID,Username,Gems\n71,ana,1250\n72,bo,30\nTotal,,1280\n",
    in_our_export="community,player_id,name,chips\ntwitch:5,71.0,ana,1250\ntwitch:5,72,bo,30\n",
    workbook=workbook(Sheet=[("id", "name", "coins"), (71, "ana", 1250), (72.0, "bo", 30)]),
)
def test_ids_as_spreadsheets_write_them(save, content):
    assert entries(read_file(save(content))) == BY_ID


def test_an_id_column_is_enough(save):
    source = read_file(save("id,balance\n812345678901234561,5\n"))
    assert (entries(source), source.platform) == ([("812345678901234561", "", 5)], "discord")


def test_a_viewer_called_total_is_no_total(save):
    assert entries(read_file(save("name,points\nana,1250\nbo,30\ntotal,7\n")))[-1][1] == "total"


@cases(
    "content",
    firebot="ID,Username,Gold Bars,Gems\n71,ana,1250,1\n72,bo,30,2",
    mix_it_up=mix_it_up_users(
        "Gems GoldBars", (71, "ana", "", "", 1, 1250), (72, "bo", "", "", 2, 30)
    ),
    any_table="user id,name,points,Gold Bars,coins\n71,ana,1,1250,1\n72,bo,2,30,2\n",
)
def test_column_chooses_among_several(save, content):
    with pytest.raises(BadFile, match=r"several columns could be the balance: .*--column"):
        read_file(save(content))
    assert entries(read_file(save(content), "gold bars")) == BY_ID
    with pytest.raises(BadFile, match=r'no column of points called "silver". It has: .*Gold'):
        read_file(save(content), "silver")


def test_firebots_rows_that_are_out_of_step_are_skipped(save):
    content = "ID,Username,Gold,Gems\n71,アナ,1250,1\n72,short,30\n73,long,1,2,3"
    source = read_file(save(content), "Gold")
    assert entries(source) == [("71", "アナ", 1250)]
    assert [*source.remarks.skipped.values()] == [["line 3 (short)", "line 4 (long)"]]
    assert "Compare a few balances" in source.remarks.warnings[0]


def test_one_page_of_streamelements_says_that_there_are_more(save):
    source = read_file(save(json.dumps({"_total": 1500, "users": PAGE})))
    assert "2 of 1,500 viewers" in source.remarks.warnings[0]


@cases(
    "content, cause",
    empty=(" \n", "it is empty"),
    only_a_header=("name,points\n", "no players"),
    no_header=("ana,1250\nbo,30\n", "no row names its columns"),
    no_points=("name,hours\nana,3\n", "no column of points, only: name, hours"),
    no_balances=("name,points\nana,\n", r"every row was skipped: no balance \(line 2"),
    doubled_column=("name,points,points\nana,1,2\n", "two of its columns have one name"),
    bare_thousands=("name,points\nbo,30\nana,1,250\n", "line 3 has more cells.*1250 for 1,250"),
    ambiguous=("name;points\nana;1.250\n", 'line 2: "1.250" could be 1250 or about 1'),
    a_word=("name,points\nbo,30\nana,lots\n", 'line 3: "lots" is not a number'),
    a_date=(workbook(Sheet=[("name", "points"), ("ana", date(2025, 1, 2))]), "row 2.*not a number"),
    too_rich=("name,points\nana,1000000000000001\n", "line 2.*past the limit"),
    endless=(json.dumps([{"name": "ana", "points": "9" * 2_000_000}]), "entry 1.*past the limit"),
    rounded_amount=("name,points\nana,1.23E+11\n", "line 2.*rounded by a spreadsheet"),
    rounded_id=("id,points\n8.12346E+17,5\n", "line 2.*an id that a spreadsheet has rounded"),
    ids_ending_in_zeros=("id,points\n812345678901234000,5\n712345678901237000,6\n", "end in zeros"),
    long_id_as_a_number=(
        workbook(Sheet=[("id", "points"), (812345678901234567, 5)]),
        "row 2.*an id that a spreadsheet has rounded",
    ),
    no_id=("id,name,points\nU-7,ana,5\n", 'line 2: "U-7" is not a user id'),
    stray_quote=('name,points\n"ana,1250\nbo,30\n', "line 2 opens a quotation mark"),
    windows_1252=("name,points\nana,1\nJosé,2\n".encode("cp1252"), "line 3 is not UTF-8"),
    utf_16=("name,points\nana,1\n".encode("utf-16"), "line 1 is not UTF-8"),
    broken_json=('{"users": [', "starts like JSON, but is not"),
    other_json=('{"colour": "red"}', "JSON must look like"),
    broken_workbook=(workbook(Sheet=[("name", "points")])[:900], "not a readable Excel workbook"),
    firebots_viewers=(
        "ID,Username,Join Date,Last Seen,Minutes in Channel,Chat Messages\n71,ana,1,2,30,4",
        "currencies.csv",
    ),
    firebots_ranks=("ID,Username,Loyalty\n71,ana,Gold", "currencies.csv"),
    other_database=(database("CREATE TABLE cats(name)"), "neither Blackjack-DiscordBot's nor"),
    broken_database=(blackjack_bot(("1", "ana", 2))[:200], "the database cannot be read"),
    bad_score=(blackjack_bot(("1", "ana", "many")), "row 1: 'many' is not a score"),
    bad_time=(setbot(["ana#1"], [(4, 9, 0, "noon", "one")], []), "game 4: 'noon' is not a time"),
)
def test_a_refusal_names_the_cause(save, content, cause):
    with pytest.raises(BadFile, match=cause):
        read_file(save(content))


@given(st.integers(0, 10**15), st.sampled_from([",", ".", " ", "\u00a0", "'"]))
def test_a_grouped_number_is_read_right_or_not_at_all(number, separator):
    cell = f"{number:,}".replace(",", separator)
    if cell.count(".") == 1:
        with pytest.raises(ValueError, match="could be"):
            read_number(cell, decimal_marks([cell]))
    else:
        assert read_number(cell, decimal_marks([cell])) == number


@given(
    st.sampled_from(
        ["", "name,points\n", "ID,Username,Gems\n", "community,player_id,chips\nlocal,"]
    ),
    st.lists(st.sampled_from([*'1,;."\n\r\t -\0é[{²٣', "ana", "250", "e+9", "local"])),
)
def test_any_text_is_read_or_refused(tmp_path, start, pieces):
    file = tmp_path / "anything"
    file.write_bytes((start + "".join(pieces)).encode())
    try:
        source = read_file(file)
    except BadFile as refusal:
        assert "\n" not in str(refusal)
    else:
        assert all(entry.chips >= 0 and (entry.name or entry.user_id) for entry in source.entries)


def test_the_row_limit_is_exact(save):
    full = "name,points\n" + "ana,1\n" * MAX_ROWS
    assert len(read_file(save(full)).entries) == MAX_ROWS
    with pytest.raises(BadFile, match="over 100,000 rows"):
        read_file(save(full + "bo,1\n"))


@cases(
    "make",
    empty_lines=lambda: "name,points\n" + "\n" * 40_000_000,
    json=lambda: json.dumps(PAGE * MAX_ROWS),
    workbook=lambda: workbook(Sheet=[("name", "points"), *[(1,)] * (MAX_ROWS + 50)]),
    database=lambda: blackjack_bot(*[("1", "ana", 0)] * (MAX_ROWS + 1)),
)
def test_too_many_rows_are_refused_in_every_form(save, make):
    with pytest.raises(BadFile, match="over 100,000 rows"):
        read_file(save(make()))


@pytest.mark.parametrize("cell", ["B300000", "XFD1048576", "EA2"])
def test_a_workbook_with_a_far_off_cell_is_refused_before_it_is_read(save, cell):
    near = workbook(Sheet=[("name", "points"), ("ana", 1250), ("bo", 30)])
    with pytest.raises(BadFile, match=f"reaches to cell {cell},"):
        read_file(save(restated(near, b'r="B3"', f'r="{cell}"'.encode())))


def test_far_off_cells_that_are_only_formatted_do_no_harm(save):
    near = workbook(Sheet=[("name", "points"), ("ana", 1250), ("bo", 30)])
    formatted = b'<row r="1048576"><c r="A1048576" s="0"></c><c r="XFD1048576" s="0"/></row>'
    content = restated(near, b"</sheetData>", formatted + b"</sheetData>")
    assert entries(read_file(save(content))) == BY_NAME


def test_a_workbook_that_understates_its_size_loses_no_row(save):
    rows = [("name", "points"), ("ana", 1250), ("bo", 30)]
    assert entries(read_file(save(restated(workbook(Sheet=rows), b"A1:B3", b"A1:A1")))) == BY_NAME


def restated(content, old, new):
    packed, repacked = zipfile.ZipFile(io.BytesIO(content)), io.BytesIO()
    assert old in packed.read("xl/worksheets/sheet1.xml")
    with zipfile.ZipFile(repacked, "w") as archive:
        for name in packed.namelist():
            archive.writestr(name, packed.read(name).replace(old, new))
    return repacked.getvalue()


def test_a_large_file_is_refused(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 10**6 + 1)
    with pytest.raises(BadFile, match="over 50 MB"):
        read_file(tmp_path / "large")


def test_a_workbook_that_unpacks_too_large_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "book", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("sheet.xml", bytes(workbooks.MAX_UNPACKED_MEGABYTES * 10**6 + 1))
    with pytest.raises(BadFile, match="unpacks to over 150 MB"):
        read_file(tmp_path / "book")
