"""What the readers make of each bot's file, and of files as people save them."""

import io
import json
import random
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
    nadeko,
    phantom_bot,
    red_bank,
    setbot,
    workbook,
)
from upcard.features.import_export.readers import MAX_MEGABYTES, read_file, workbooks
from upcard.features.import_export.readers.numbers import decimal_marks, read_number
from upcard.features.import_export.source import MAX_ROWS, ImportProblem, Question
from upcard.text.voice import Voice

BY_NAME = [("", "ana", 1250), ("", "bo", 30)]
BY_ID = [("71", "ana", 1250), ("72", "bo", 30)]
PAGE = [{"username": "ana", "points": 1250}, {"username": "bo", "points": 30}]
ANA, BO = "812345678901234567", "712345678901234561"
STREAMLABS = [("ana", "Viewer", 1250, 2.5), ("bo", "Regular", 30, 900)]


def cases(names, **named):
    return pytest.mark.parametrize(names, named.values(), ids=named)


def words(value):
    return Voice().say(value)


def remarked(groups):
    return [words(row) for rows in groups.values() for row in rows]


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
    phantombots_database=(
        phantom_bot(("", "ana", "1250"), (None, "bo", 30), ("old", "bo", 7), ("", "cy", "null")),
        "PhantomBot",
        BY_NAME,
    ),
    mix_it_up_currency_before_2021=(
        "40712345 ana 1250\r\n940723456 bo 30\r\n",
        "Mix It Up",
        [("40712345", "ana", 1250), ("940723456", "bo", 30)],
    ),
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
    streamelements_pages_one_after_the_other=(
        "".join(json.dumps({"_total": 2, "users": [user]}) for user in PAGE),
        "StreamElements",
        BY_NAME,
    ),
    streamelements_pages=(
        json.dumps([{"_total": 2, "users": [{"_id": "5af0", **user}]} for user in PAGE]),
        "StreamElements",
        BY_NAME,
    ),
)
def test_each_bots_file(save, content, title, expected):
    source = read_file(save(content))
    assert entries(source) == expected
    assert title in words(source.title)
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
    a_total_and_a_mean="name,points\nTotal:,1280\nana,1250\nbo,30\nAverage,640.0\n",
    no_header="ana,1250\nbo,30\n",
    no_header_under_a_title="sep=;\nMarch\nana;1250\nbo;30\n",
    no_header_and_a_margin=workbook(Points=[(), *((None, *row) for row in STREAMLABS)]),
    full_width_digits="name,points\nana,１，２５０\nbo,３０\n",
    a_spreadsheets_error="name,points\nana,1250\n#NAME?,5\nbo,30\n",
    no_header_in_a_workbook=workbook(Sheet=[("ana", 1250), ("bo", 30)]),
    utf_16="name\tpoints\r\nana\t1250\r\nbo\t30\r\n".encode("utf-16"),
    row_numbers="id,name,points\n1,ana,1250\n2,bo,30\n",
    row_numbers_sorted_and_thinned="id,name,points\n340,ana,1250\n7,bo,30\n",
    row_numbers_under_firebots_header="ID,Username,Points\n2,ana,1250\n1,bo,30\n",
    a_numbered_list="1 ana 1250\n2 bo 30\n",
    a_later_page_of_a_numbered_list="151 ana 1250\n152 bo 30\n",
    a_numbered_list_with_punctuation="#1. ana: 1,250\n2) bo 30\n",
    discord_tags="name,points\nana#1234,1250\nbo#0,30\n",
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
    workbook=workbook(Sheet=[("user id", "name", "coins"), (71, "ana", 1250), (72.0, "bo", 30)]),
)
def test_ids_as_spreadsheets_write_them(save, content):
    assert entries(read_file(save(content))) == BY_ID


def test_an_id_column_is_enough(save):
    source = read_file(save("id,balance\n812345678901234561,5\n"))
    assert (entries(source), source.platform) == ([("812345678901234561", "", 5)], "discord")


@pytest.mark.parametrize(
    "rows, kept",
    [
        ("total,7", ["total"]),
        ("total,9000", ["total"]),
        ("average,20\nTotal,1300", ["average"]),
        ("cy,-80.5\nSum,1199.5\nMean,399.83", ["cy"]),
    ],
)
def test_a_row_is_a_total_only_if_it_is_the_sum_or_mean(save, rows, kept):
    source = read_file(save(f"name,points\nana,1250\nbo,30\n{rows}\n"))
    assert [entry.name for entry in source.entries] == ["ana", "bo", *kept]


@cases(
    "content",
    under_user=f"user,points\n{ANA},1250\n{BO},30\n",
    dressed_up=f"user;points\n{int(ANA):,};1250\n{BO}.0;30\n",
    with_an_exponent=f"user,points\n{ANA[0]}.{ANA[1:]}E+17,1250\n{BO},30\n",
    mentions=f"name,points\n<@{ANA}>,1250\n<@!{BO}>,30\n",
    mentions_under_id=f"id,points\n<@{ANA}>,1250\n<@!{BO}>,30\n",
    no_header=f"{ANA},1250\n{BO},30\n",
    nadeko=nadeko([(int(ANA), "??Unknown", 250)], [(int(ANA), 1000), (int(BO), 30)]),
    json_keyed_by_id=json.dumps({ANA: {"wallet": 250, "bank": 1000}, BO: {"wallet": 30}}),
    json_of_plain_amounts=json.dumps({ANA: 1250, BO: 30}),
    json_keyed_under_users=json.dumps({"version": 2, "users": {ANA: 1250, BO: "30"}}),
    json_with_a_bank_of_its_own=json.dumps(
        {ANA: {"money": 250, "bank": {"balance": 1000, "limit": 5000}}, BO: {"money": 30}}
    ),
    red_for_all_servers=red_bank(
        GLOBAL={"is_global": True},
        MEMBER={},
        USER={ANA: {"name": "", "balance": 1250}, BO: {"balance": 30}, "5": {"name": "idle"}},
    ),
    unbelievaboat=json.dumps(
        [
            {"rank": "1", "user_id": "5" * 18, "cash": "Infinity", "bank": 0, "total": "Infinity"},
            {"rank": "2", "user_id": ANA, "cash": 250, "bank": 1000, "total": 1250},
            {"rank": "3", "user_id": BO, "cash": -20, "bank": 50, "total": 30},
        ]
    ),
)
def test_discords_ids_are_read_as_ids(save, content):
    source = read_file(save(content))
    assert (entries(source), source.platform) == ([(ANA, "", 1250), (BO, "", 30)], "discord")


def test_twitchs_ids_under_user_are_ids(save):
    source = read_file(save("user,points\n40712345,1250\n940723456,30\n"))
    assert [entry.user_id for entry in source.entries] == ["40712345", "940723456"]


def test_true_ids_that_happen_to_end_in_zeros_pass(save):
    chance = random.Random(1)
    ids = [chance.randrange(10**17, 10**18) >> 22 << 22 for _ in range(3000)]
    assert sum(each % 1000 == 0 for each in ids) > 10
    source = read_file(save("id,points\n" + "".join(f"{each},5\n" for each in ids)))
    assert (len(source.entries), source.remarks.warnings) == (3000, [])


def test_one_id_that_ends_in_zeros_is_pointed_out(save):
    source = read_file(save(f"id,points\n{ANA},5\n712345678901237000,6\n"))
    assert "Check: line 3 (712345678901237000)" in words(source.remarks.warnings[0])


def test_one_page_of_unbelievaboat_says_that_there_are_more(save):
    user = {"rank": "1", "user_id": ANA, "cash": 1, "bank": 2, "total": 3}
    source = read_file(save(json.dumps({"users": [user], "page": 1, "total_pages": 3})))
    assert "UnbelievaBoat" in words(source.title)
    assert "1 of 3 pages" in words(source.remarks.warnings[0])


def test_only_the_exact_header_is_firebots(save):
    source = read_file(save("id,username,points,messages\n4071,ana,1250,4\n4072,bo,30,\n"))
    assert entries(source) == [("4071", "ana", 1250), ("4072", "bo", 30)]


def test_a_viewer_whose_name_holds_a_columns_is_no_header(save):
    rows = [
        ("ana", "Regular", 1250, 12),
        ("bitcoinsam", "Viewer", 30, 1),
        ("points", "Viewer", 7, 1),
    ]
    source = read_file(save(workbook(Points=rows)))
    assert [entry.chips for entry in source.entries] == [1250, 30, 7]


def test_a_player_sorted_above_the_header_is_not_dropped_in_silence(save):
    source = read_file(save("ana,1250\nname,points\nzed,30\n"))
    assert remarked(source.remarks.skipped) == ["line 1 (ana)"]


@cases(
    "content, option, choices",
    points_spent=("name,points spent,gold\nana,90,1250\n", "column", ["points spent", "gold"]),
    a_lone_unknown_column=("id,username,xp\n4071,ana,1250\n", "column", ["xp"]),
    sheets=(
        workbook(
            Commands=[("Command", "Permission", "Cost"), ("!hi", "Everyone", 0)],
            Ranks=[("Name", "Points", "UserGroup"), ("Regular", 500)],
            Gold=[("Name", "Rank", "Points", "Hours"), STREAMLABS[0]],
        ),
        "sheet",
        ["Ranks", "Gold"],
    ),
)
def test_what_the_file_does_not_settle_is_asked(save, content, option, choices):
    with pytest.raises(Question, match=f"--{option}") as asked:
        read_file(save(content))
    assert (asked.value.option, asked.value.choices) == (option, choices)
    (entry,) = read_file(save(content), **{option: choices[-1].upper()}).entries
    assert (entry.name, entry.chips) == ("ana", 1250)


@cases(
    "content",
    firebot="ID,Username,Gold Bars,Gems\n71,ana,1250,1\n72,bo,30,2",
    mix_it_up=mix_it_up_users(
        "Gems GoldBars", (71, "ana", "", "", 1, 1250), (72, "bo", "", "", 2, 30)
    ),
    any_table="user id,name,points,Gold Bars,coins\n71,ana,1,1250,1\n72,bo,2,30,2\n",
)
def test_column_chooses_among_several(save, content):
    with pytest.raises(ImportProblem, match=r"several columns could be the balance: .*--column"):
        read_file(save(content))
    assert entries(read_file(save(content), "gold bars")) == BY_ID
    with pytest.raises(ImportProblem, match=r'no column of points called "silver". It has: .*Gold'):
        read_file(save(content), "silver")


def test_firebots_rows_that_are_out_of_step_are_skipped(save):
    content = "ID,Username,Gold,Gems\n71,アナ,1250,1\n72,short,30\n73,long,1,2,3"
    source = read_file(save(content), "Gold")
    assert entries(source) == [("71", "アナ", 1250)]
    assert remarked(source.remarks.skipped) == ["line 3 (short)", "line 4 (long)"]
    assert "Compare a few balances" in words(source.remarks.warnings[0])


def test_one_page_of_streamelements_says_that_there_are_more(save):
    source = read_file(save(json.dumps({"_total": 1500, "users": PAGE})))
    assert "2 of 1,500 viewers" in words(source.remarks.warnings[0])


@cases(
    "content, cause",
    empty=(" \n", "it is empty"),
    only_a_header=("name,points\n", "no players"),
    no_header=("ana,3,1250\nbo,9,30\n", "no row names its columns"),
    no_header_and_no_names=("1,1250\n2,30\n", "no row names its columns"),
    only_row_numbers=("id,points\n1,1250\n2,30\n", "like row numbers"),
    two_lists=("name,points\nana,5\nname,points,note\nbo,30,vip\n", "line 3 starts a second list"),
    two_lists_in_other_orders=(
        "name,points\nana,5\npoints,name\n30,bo\n",
        "line 3 starts a second",
    ),
    some_ids_rounded=(
        f"id,points\n812345678901234000,5\n{ANA},1\n712345678901237000,6\n",
        r"rounded them: line 2 \(812345678901234000\), line 4",
    ),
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
    broken_json=('{"users": [', "starts like JSON, but is not"),
    commented_json=('// page 1\n{"users": []}', "starts like JSON, but is not.*line 1"),
    rounded_id_under_user=("user,points\n8.12346E+17,5\n", "line 2.*a spreadsheet has rounded"),
    other_json=('{"colour": "red"}', "JSON must look like"),
    broken_workbook=(workbook(Sheet=[("name", "points")])[:900], "not a readable Excel workbook"),
    firebots_viewers=(
        "ID,Username,Join Date,Last Seen,Minutes in Channel,Chat Messages\n71,ana,1,2,30,4",
        "currencies.csv",
    ),
    firebots_ranks=("ID,Username,Loyalty\n71,ana,Gold", "currencies.csv"),
    other_database=(database("CREATE TABLE cats(name)"), "not Nadeko's"),
    phantombots_h2=(b"H:2,block:2,blockSize:1000\n\xff\0", "type exportpoints"),
    broken_database=(blackjack_bot(("1", "ana", 2))[:200], "the database cannot be read"),
    bad_score=(blackjack_bot(("1", "ana", "many")), "row 1: 'many' is not a score"),
    bad_time=(setbot(["ana#1"], [(4, 9, 0, "noon", "one")], []), "game 4: 'noon' is not a time"),
)
def test_a_refusal_names_the_cause(save, content, cause):
    with pytest.raises(ImportProblem, match=cause):
        read_file(save(content))


@given(st.integers(0, 10**15), st.sampled_from([",", ".", " ", "\u00a0", "'"]))
def test_a_grouped_number_is_read_right_or_not_at_all(number, separator):
    cell = f"{number:,}".replace(",", separator)
    if cell.count(".") == 1:
        with pytest.raises(ImportProblem, match="could be"):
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
    except ImportProblem as refusal:
        assert "\n" not in str(refusal)
    else:
        assert all(entry.chips >= 0 and (entry.name or entry.user_id) for entry in source.entries)


def test_the_row_limit_is_exact(save):
    full = "name,points\n" + "ana,1\n" * MAX_ROWS
    assert len(read_file(save(full)).entries) == MAX_ROWS
    with pytest.raises(ImportProblem, match="over 100,000 rows"):
        read_file(save(full + "bo,1\n"))


@cases(
    "make",
    empty_lines=lambda: "name,points\n" + "\n" * 40_000_000,
    json=lambda: json.dumps(PAGE * MAX_ROWS),
    workbook=lambda: restated(
        workbook(Sheet=[("name", "points")]),
        b"</sheetData>",
        b"<row><c><v>1</v></c></row>" * (MAX_ROWS + 50) + b"</sheetData>",
    ),
    database=lambda: blackjack_bot(*[("1", "ana", 0)] * (MAX_ROWS + 1)),
)
def test_too_many_rows_are_refused_in_every_form(save, make):
    with pytest.raises(ImportProblem, match="over 100,000 rows"):
        read_file(save(make()))


@pytest.mark.parametrize(
    "cell, reach",
    [
        ('<row r="199999"><c r="DZ199999"><v>1</v></c></row>', "DZ and row 199999"),
        ("<row><c t='n' r='XFD300'>\n<v>1</v></c></row>", "XFD and row 300"),
        ('<row r="9"><c r="Z9"><v>1</v></c></row><row r="999999"><c><v>1</v></c></row>', "Z and"),
    ],
)
def test_a_workbook_with_far_off_cells_is_refused_before_it_is_read(save, cell, reach):
    near = workbook(Sheet=[("name", "points"), ("ana", 1250), ("bo", 30)])
    with pytest.raises(ImportProblem, match=f"reaches to column {reach}"):
        read_file(save(restated(near, b"</sheetData>", f"{cell}</sheetData>".encode())))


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
    with pytest.raises(ImportProblem, match="over 50 MB"):
        read_file(tmp_path / "large")


def test_a_workbook_that_unpacks_too_large_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "book", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("sheet.xml", bytes(workbooks.MAX_UNPACKED_MEGABYTES * 10**6 + 1))
    with pytest.raises(ImportProblem, match="unpacks to over 150 MB"):
        read_file(tmp_path / "book")
