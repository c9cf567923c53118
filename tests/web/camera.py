"""Takes the manual's stills and films of a page, and saves them small."""

import asyncio
import io
from pathlib import Path

from PIL import Image

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FRAME_MS, LONGEST_MOVE_MS = 80, 4000

# Moves each short animation on, and says whether any is left. A turn's clock never rests.
_ADVANCE = """(ms) => {
    const end = (each) => each.effect.getComputedTiming().endTime;
    const moving = document.getAnimations()
        .filter((each) => end(each) < 4000 && !each.filmed && !each.effect.target.closest(".ring"));
    for (const each of moving) {
        each.shown = (each.shown ?? 0) + ms;
        each.filmed = each.shown >= end(each);
        if (each.filmed) each.finish();
        else each.pause(), (each.currentTime = each.shown);
    }
    return moving.length > 0;
}"""


def opened(content):
    return Image.open(io.BytesIO(content)).convert("RGBA")


async def still(page, **options):
    await page.evaluate("document.activeElement?.blur(), document.fonts.ready.then(() => {})")
    await asyncio.sleep(0.5)  # a page is sent other players' moves a moment after its own
    return opened(await page.screenshot(**options))


def save(name, picture):
    """Saves it in 256 colours, which takes a third of the space."""
    reduced = picture.convert("RGB").quantize(method=Image.Quantize.MEDIANCUT, kmeans=2)
    reduced.save(IMAGES / f"{name}.png", optimize=True)


def side_by_side(pictures, gap=24):
    width = sum(each.width + gap for each in pictures) + gap
    sheet = Image.new("RGBA", (width, max(each.height for each in pictures) + 2 * gap), "#39424e")
    left = gap
    for each in pictures:
        sheet.paste(each, (left, (sheet.height - each.height) // 2))
        left += each.width + gap
    return sheet


class Film:
    """Steps a page's animations by hand, so that a busy machine makes the same film."""

    def __init__(self, page):
        self._page, self._frames, self._durations = page, [], []

    async def start(self):
        devtools = await self._page.context.new_cdp_session(self._page)
        await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        return self

    async def shoot(self, hold_seconds):
        """Films until nothing moves, and then holds the last frame."""
        await self._page.evaluate("document.activeElement?.blur()")
        for _ in range(LONGEST_MOVE_MS // FRAME_MS):
            if not await self._page.evaluate(_ADVANCE, FRAME_MS):
                break
            await self._frame(FRAME_MS)
        await self._frame(int(hold_seconds * 1000))

    async def _frame(self, ms):
        self._frames.append(opened(await self._page.screenshot()).convert("RGB"))
        self._durations.append(ms)

    def save(self, name):
        """Returns the file's size. One palette for all lets a frame store only what has changed."""
        held = [f for f, ms in zip(self._frames, self._durations, strict=True) if ms > FRAME_MS]
        palette = side_by_side(held, gap=0).convert("RGB").quantize(255, kmeans=2)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self._frames)
        path = IMAGES / f"{name}.gif"
        first.save(path, save_all=True, append_images=rest, duration=self._durations, loop=0)
        return path.stat().st_size
