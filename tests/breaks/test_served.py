"""A short break through `upcard serve`, as benchmarks/stream_break.py plays a long one."""

from benchmarks.stream_break import run_break


async def test_everyone_is_paid_right_across_empty_windows_and_a_kill(tmp_path):
    stream, faults = await run_break(tmp_path, seconds=0, viewers=30, window=5)
    assert faults == {}
    assert stream.killed and stream.hands >= 2
