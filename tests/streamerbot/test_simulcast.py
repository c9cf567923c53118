"""A small break on three platforms, as benchmarks/simulcast.py plays a large one."""

from benchmarks.simulcast import run_simulcast


async def test_everyone_is_paid_right_across_a_kill_and_an_absence(tmp_path):
    stream, faults = await run_simulcast(tmp_path, viewers=6, away=1, window=5, sets=3)
    assert faults == {}
    assert stream.killed and not stream.away
