"""Letting friends in from the command line, with the real program."""

import re

import aiohttp
import pytest

from tests.support import cloudflared
from tests.support.program import Served, until, upcard
from upcard.config import load_config
from upcard.surfaces.web.sharing.choice import Choice, load_choice, save_choice


@pytest.mark.parametrize("ending", [Served.kill, Served.terminate])
async def test_share_opens_a_tunnel_for_one_run_that_ends_with_upcard(tmp_path, ending):
    variables = {"UPCARD_CLOUDFLARED": cloudflared.install(tmp_path)}
    async with Served(variables, ("--share", "internet")) as served:
        await until(lambda: "Invite friends: https://" in served.output)
        (start,) = cloudflared.starts_in(tmp_path)
        assert f"{start['url']}/?invite=" in served.output
        await ending(served)
        await until(lambda: not cloudflared.is_running(start["pid"]))
    assert "Traceback" not in served.output
    assert load_choice(load_config()) == Choice("off")


async def test_share_off_overrules_the_saved_choice_and_leaves_it_saved():
    save_choice(load_config(), Choice("internet"))
    async with Served(args=("--share", "off")) as served:
        for command in (("serve",), ()):  # with no command, these options mean `serve`
            second = upcard(*command, "--share", "off", "--port", served.port)
            assert second.returncode != 0 and "cannot take effect" in second.stderr
        await served.terminate()
    assert "UPCARD_CLOUDFLARED" not in served.output
    async with Served() as served:
        await until(lambda: "UPCARD_CLOUDFLARED names" in served.output)


@pytest.mark.parametrize(
    ("args", "variables", "name"),
    [
        (("--host", "0.0.0.0"), {}, "192.168.0.12:8750"),
        ((), {"UPCARD_PUBLIC_URL": "https://Cards.Example.test/"}, "cards.example.test"),
    ],
)
async def test_the_invitation_that_host_or_a_public_url_prints_lets_a_friend_in(
    args, variables, name
):
    async with Served(variables, args) as served, aiohttp.ClientSession(served.url) as client:
        invite = re.search(r"Play in the room: \S+\?invite=(\S+)", served.output)[1]
        origin = f"{'https' if variables else 'http'}://{name}"
        client.headers.update({"Host": name, "Origin": origin})
        assert (await client.post("/", data={"name": "Ana"})).status == 403
        opened = await client.get("/", params={"invite": invite}, allow_redirects=False)
        client.headers["Cookie"] = f"upcard_invite={opened.cookies['upcard_invite'].value}"
        assert (await client.post("/", data={"name": "Ana"}, allow_redirects=False)).status == 303
