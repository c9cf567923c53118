"""Balances go into and out of YouTube's and Kick's places."""

import pytest

from tests.streamerbot.standin import account
from tests.support.program import upcard

TUBE = account("youtube")


@pytest.mark.parametrize("platform", ["youtube", "kick"])
async def test_an_export_is_read_back_with_its_ids(play, tmp_path, platform):
    stream = await play()
    await stream.bot.say(platform, "ana", "!daily")
    await stream.bot.heard(platform, "ana")
    chips, file = await stream.chips(platform, "ana"), tmp_path / "out.csv"
    old = {"UPCARD_DATABASE_URL": f"sqlite:///{tmp_path}/play.db"}
    done = upcard("export", "--community", f"{platform.title()}:@Streamer", env=old)
    assert done.returncode == 0, done.stderr
    file.write_text(exported := done.stdout, "utf-8")

    done = upcard("import", file, "--yes")
    assert done.returncode == 0, done.stdout + done.stderr
    assert upcard("export", "--community", account(platform)).stdout == exported
    assert account(platform, "ana").partition(":")[2] in exported
    assert str(chips) in exported


def test_another_platforms_ids_are_refused_with_the_cause(tmp_path):
    (file := tmp_path / "points.csv").write_text("id,points\n1234,50\n")
    done = upcard("import", file, "--community", TUBE, "--yes")
    assert done.returncode != 0
    assert "is not a YouTube id" in done.stderr
