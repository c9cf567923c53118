"""The remote is on the guests' listener only while the host asks."""

from tests.web.sharing import choose, far_client, open_to_internet


async def test_the_remote_is_let_in_and_shut_out_with_no_change_of_address(serve, cloudflare):
    host = await serve()
    admin, url = await host.client(admin=True), await open_to_internet(host)
    made = await admin.post("/admin/remote", data={"channel": "local:room"})
    path, phone = (await made.json())["link"].removeprefix(host.url), await far_client(host)
    for asked, status in (({}, 404), ({"remote": "on"}, 200), ({}, 404)):
        await choose(host, "internet", **asked)
        assert host.site.address.guest_url == url
        answers = [await phone.get(path), await phone.post(f"{path}/clear")]
        assert [each.status for each in answers] == [status, status]
        has_code = "data:image/svg" in await (await admin.get("/admin/remote")).text()
        assert has_code == bool(asked)
