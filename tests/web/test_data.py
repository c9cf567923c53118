"""The dashboard's import, undo, export and backup."""

import asyncio
import io
from datetime import date
from urllib.parse import parse_qsl, urlsplit

import aiohttp
from playwright.async_api import expect

from tests.transfer.samples import Host, workbook
from tests.web.browsing import SMALL_PHONE, button
from tests.web.test_accessibility import check
from upcard.features.backups.backup import back_up_for_the_day
from upcard.features.import_export import page as data
from upcard.features.import_export.uploads import MAX_BYTES
from upcard.runtime.messages import Place

STREAM = Place("twitch:500", "twitch:500", "streamer", "streamer")
POINTS = "Username,Seconds,Points\nana,0,1250\nbo,0,30\n"


def balances(host, community=STREAM.community):
    return Host(f"sqlite:///{host.database.file}", None).balances(community)


async def choose(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    await page.locator("input[type=file]").set_input_files(file)


async def upload(admin, content, name="points.csv"):
    """The fields that name the upload from then on."""
    form = aiohttp.FormData()
    form.add_field("file", io.BytesIO(content.encode()), filename=name)
    answer = await (await admin.post("/admin/data/upload", data=form)).json()
    return dict(parse_qsl(urlsplit(answer["go"]).query))


async def test_a_host_imports_a_file_and_undoes_it_touching_only_the_dashboard(serve, browser):
    host = await serve()
    await host.runtime.introduce(STREAM)
    page = await browser.open(host.admin_link, SMALL_PHONE)
    await button(page, "Menu").click()
    await page.get_by_role("navigation").get_by_role("link", name="Data").click()
    await check(page)
    people = [("Twitch name", "XP", "Gold"), ("<b>ana</b>", 4, 1250), ("bo", 9, 30), ("cy", 1)]
    await choose(page, "old.xlsx", workbook(Ranks=[("Name", "Points"), ("Fan", 5)], People=people))
    await button(page, "People").click()
    await button(page, "Gold").click()

    main = page.get_by_role("main")
    await expect(main).to_contain_text("Would take 2 players with 1,280 chips into streamer.")
    await expect(page.get_by_role("row", name="<b>ana</b> 1,250")).to_be_visible()
    await expect(main).to_contain_text("Skipped 1 row: no balance.")
    await check(page)
    for label, place in (("The room", "the room"), ("streamer", "streamer")):
        option = await page.get_by_role("option", name=label).first.get_attribute("value")
        await page.get_by_label("Import into").select_option(option)
        await expect(main).to_contain_text(f"chips into {place}.")
    assert balances(host) == {}

    await button(page, "Import").dblclick()
    await expect(main).to_contain_text("Took 2 players with 1,280 chips into streamer.")
    assert balances(host) == {("", "<b>ana</b>"): 1250, ("", "bo"): 30}
    assert not list(host.database.file.parent.glob("uploads/*"))

    page.on("dialog", lambda dialog: dialog.accept())
    await button(page, "Undo").click()
    await expect(page.locator("#last-answer")).to_have_text("The import of old.xlsx is undone.")
    assert balances(host) == {}

    await page.goto(f"{host.url}/admin/downloads")
    await check(page)
    async with page.expect_download() as download:
        await button(page, "Download a backup").click()
    assert (await (await download.value).path()).read_bytes().startswith(b"SQLite format 3")


async def test_an_edited_export_is_imported_only_by_the_button_that_warns(serve):
    host = await serve()
    await host.say("ana", "!chips")
    await host.say("bo", "!chips")
    edited = Host(f"sqlite:///{host.database.file}", None).exports("local")
    await host.say("ana", "!daily")
    admin = await host.client(admin=True)
    fields = await upload(admin, edited.replace("bo,1000", "bo,7"))
    shown = await (await admin.get("/admin/data/preview", params=fields)).text()
    assert 'value="yes" data-confirm="1 wallet has changed since' in shown

    unasked = await admin.post("/admin/data/import?attempt=1", data=fields)
    assert "Load this page again to confirm" in (await unasked.json())["text"]
    assert balances(host, "local") == {("ana", "ana"): 1100, ("bo", "bo"): 1000}
    await admin.post("/admin/data/import?attempt=2", data=fields | {"confirmed": "yes"})
    assert balances(host, "local") == {("ana", "ana"): 1000, ("bo", "bo"): 7}


async def test_the_preview_asks_whose_rows_and_names_the_unused_columns(serve):
    admin = await (await serve()).client(admin=True)
    fields = await upload(admin, "channel,name,points,<i>xp\nred,ana,5,1\nblue,bo,6,2\n")
    asked = await (await admin.get("/admin/data/preview", params=fields)).text()
    assert '<button name="only" value="blue">' in asked
    shown = await (await admin.get("/admin/data/preview", params=fields | {"only": "blue"})).text()
    assert "1 player with 6 chips" in shown and "not used: &lt;i&gt;xp." in shown


async def test_undoing_says_what_could_not_be_taken_back_and_who_has_it(serve):
    host = await serve()
    admin = await host.client(admin=True)
    fields = await upload(admin, "name,points\nana,5000\n") | {"to": "local"}
    await admin.post("/admin/data/import?attempt=1", data=fields)
    await host.say("bo", "!chips")
    await host.say("ana", "!give bo 4500")
    undo = {"place": "local", "number": "1"}
    for attempt in (2, 3):
        answer = await admin.post(f"/admin/data/undo?attempt={attempt}", data=undo)
        assert "could not be taken back" in (await answer.json())["text"]
    assert "gave 4,500 to bo" in await (await admin.get("/admin/data")).text()


async def test_a_cancelled_import_leaves_no_file_and_cannot_be_confirmed(serve):
    host = await serve()
    admin = await host.client(admin=True)
    fields = await upload(admin, POINTS) | {"to": "local"}
    assert list(host.database.file.parent.glob("uploads/*"))
    cancels = [await admin.post(f"/admin/data/cancel?attempt={n}", data=fields) for n in (1, 2)]
    assert [each.status for each in cancels] == [200, 200]
    assert not list(host.database.file.parent.glob("uploads/*"))
    late = await admin.post("/admin/data/import?attempt=3", data=fields)
    assert "Latest imports" in (await late.json())["text"]
    assert balances(host, "local") == {}


async def test_a_confirmation_that_is_sent_again_pays_once(serve):
    host = await serve()
    admin = await host.client(admin=True)
    fields = await upload(admin, POINTS) | {"to": "local", "again": "yes"}
    answers = [await admin.post("/admin/data/import?attempt=1", data=fields) for _ in range(2)]
    assert [("Took 2" in (await each.json())["text"]) for each in answers] == [True, True]
    late = await admin.post("/admin/data/import?attempt=2", data=fields)
    assert "Latest imports" in (await late.json())["text"]
    assert balances(host, "local") == {("", "ana"): 1250, ("", "bo"): 30}


async def test_reports_and_refusals_follow_the_language_and_name_no_option(serve):
    host = await serve(language="pt-BR")
    admin = await host.client(admin=True)
    for content, expected in (
        ("nome,pontos\nana,1250\nbo,\n" + "\n" * 10**6, "1 jogador com 1.250 fichas"),
        ("nome,pontos\nana,muitos\n", "não é um número"),
        ("nome,xp\nana,5\n", "pode ou não ser o saldo"),
        ("nome,horas extras\nana,x\n", "não há coluna de pontos"),
        ("user,points\n812345678901234567,5\n", "escolha acima um servidor do Discord"),
    ):
        shown = await admin.get("/admin/data/preview", params=await upload(admin, content))
        text = await shown.text()
        assert expected in text and "--co" not in text


async def test_an_oversized_upload_is_refused_before_it_has_arrived(serve):
    host = await serve()
    reader, writer = await asyncio.open_connection("127.0.0.1", host.site.address.port)
    cookie = next(iter((await host.client(admin=True)).cookie_jar))
    writer.write(
        f"POST /admin/data/upload HTTP/1.1\r\nHost: {host.url.removeprefix('http://')}\r\n"
        f"Origin: {host.url}\r\nCookie: {cookie.key}={cookie.value}\r\n"
        f"Content-Type: multipart/form-data; boundary=x\r\n"
        f"Content-Length: {2 * MAX_BYTES}\r\n\r\n".encode()
    )
    assert b"over 50 MB" in await asyncio.wait_for(reader.readuntil(b"}"), 30)
    writer.transport.abort()


async def test_an_upload_of_unstated_size_is_stopped_at_the_limit(serve):
    async def endless():
        yield b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
        for _ in range(MAX_BYTES // 10**6 + 2):
            yield b"0" * 10**6

    host = await serve()
    admin, kind = await host.client(admin=True), "multipart/form-data; boundary=x"
    answer = await admin.post("/admin/data/upload", data=endless(), headers={"Content-Type": kind})
    assert "over 50 MB" in (await answer.json())["text"]
    assert not list(host.database.file.parent.glob("uploads/*"))


async def test_downloads_hold_the_balances_and_only_kept_backups_can_be_named(serve, tmp_path):
    host = await serve()
    await host.say("José", "!chips")
    live, admin = host.database.file, await host.client(admin=True)
    back_up_for_the_day(f"sqlite:///{live}", live, date(2030, 1, 1))
    export = await admin.post("/admin/downloads/export", data={"of": "local"})
    assert (await export.read()).decode("utf-8-sig").splitlines()[1] == "local,José,José,1000,0,0"
    assert 'attachment; filename="upcard-local-' in export.headers["Content-Disposition"]

    kept = await admin.post("/admin/downloads/backup", data={"kept": "daily-2030-01-01.db"})
    (tmp_path / "kept.db").write_bytes(await kept.read())
    assert Host(f"sqlite:///{tmp_path}/kept.db", None).balances("local") == balances(host, "local")
    other = await admin.post("/admin/downloads/backup", data={"kept": "../upcard.db"})
    assert (other.status, "no longer kept" in await other.text()) == (422, True)


async def test_nothing_works_without_the_admins_cookie_or_from_another_origin(serve):
    host = await serve()
    admin, player = await host.client(admin=True), await host.client("ana")
    fields = await upload(admin, POINTS) | {"to": "local"}
    before = balances(host, "local")
    assert data.routes
    for route in data.routes:
        assert (await player.request(route.method, route.path, data=fields)).status == 403
        if route.method == "POST":
            elsewhere = {"Origin": "http://other.test"}
            assert (await admin.post(route.path, data=fields, headers=elsewhere)).status == 403
    assert balances(host, "local") == before
