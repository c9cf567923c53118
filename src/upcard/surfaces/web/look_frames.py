"""Makes the frames that tell a page its community's look, and who leads."""

from functools import partial

from upcard.engine.look import PARTS, Look
from upcard.features.looks import sql
from upcard.features.looks.leaders import read_leaders
from upcard.runtime.runtime import Runtime
from upcard.surfaces.web import frames
from upcard.surfaces.web.frames import Json


def without_logo(look: Look) -> Json:
    parts = {part: look.placement(part).model_dump() for part in PARTS}
    return look.model_dump() | {"parts": parts, "logo": None}


async def with_logo(runtime: Runtime, channel: str, look: Look) -> Json:
    digest = look.logo
    logo = await runtime.read(lambda t: sql.logo_in(t, channel, digest)) if digest else None
    return without_logo(look) | {"logo": logo}


async def leaders(runtime: Runtime, channel: str) -> bytes:
    by_chips, found = await runtime.look(partial(read_leaders, channel))
    return frames.encode("leaders", by_chips=by_chips, rows=[each._asdict() for each in found])
