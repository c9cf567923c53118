"""A hand, a set and the menu in Firefox and WebKit. `scripts/test-browsers` runs these."""

import asyncio
import itertools
import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.test_layout import HIDDEN, NEEDED

FEATURES = ("number", "color", "shading", "shape")


def installed(program):
    path = shutil.which(program)
    assert path, f"{program} is not installed: see scripts/test-browsers"
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(installed("WebKitWebDriver")))


class Player:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, 40, 0.1, [StaleElementReferenceException])

    def find(self, selector, text=""):
        """Waits until it is there with this text, and can be pressed."""

        def ready(driver):
            held = driver.find_elements(By.CSS_SELECTOR, ":is(#controls, dialog *)[aria-disabled]")
            for each in driver.find_elements(By.CSS_SELECTOR, selector):
                is_free = not held and not each.get_attribute("aria-disabled")
                if is_free and each.is_displayed() and text in each.get_attribute("textContent"):
                    return each
            return None

        return self._wait.until(ready, f"no {selector} with {text!r}")

    def press(self, label):
        self.find("button", label).click()

    def check_layout(self, name):
        hidden = f"return ({HIDDEN})(arguments[0])"
        for width, height in ((500, 800), (760, 480), (1280, 860)):
            self.driver.set_window_size(width, height)
            self._wait.until(lambda driver: not driver.execute_script(hidden, NEEDED), name)
            if folder := os.environ.get("SCREENSHOTS"):
                self.driver.save_screenshot(f"{folder}/{self.driver.name}-{name}-{width}.png")


def play_a_hand(ana, url):
    ana.driver.get(url)
    ana.find("#name").send_keys("Ana", Keys.ENTER)
    ana.find("button.chip:nth-child(2)", "50").click()
    ana.press("Play alone")
    double_press = webdriver.ActionChains(ana.driver).click(ana.find("button", "Hit"))
    double_press.pause(0.1).click().perform()
    ana.find(".seat.own .total", "19")
    ana.check_layout("hand")
    ana.press("Stand")
    ana.find(".verdict", "+50 chips")
    ana.find("#purse", "1,050")
    ana.find("#say").send_keys("<b>hit</b> me", Keys.ENTER)
    ana.find("#log .spoken-by", "<b>hit</b> me")
    ana.press("SET")
    ana.press("New game")
    ana.find("button.set-card")
    ana.check_layout("set")


def claim_a_set_and_open_a_room(ana, cards):
    def is_set(three):
        return all(len({getattr(card, each) for card in three}) != 2 for each in FEATURES)

    for card in next(filter(is_set, itertools.combinations(cards, 3))):
        ana.find(f"button.set-card[aria-label^='{card.label}: ']").click()
    ana.find("#log", "Ana finds")
    ana.find("#open-menu").click()
    ana.press("Open your own room")
    ana.press("Open the room")
    ana.press("Copy link")
    ana.find("button", "Copied")
    assert "/r/anas-room-" in ana.driver.current_url


@pytest.mark.parametrize("launch", [firefox, webkit])
async def test_a_hand_and_a_set(serve, launch):
    host = await serve("TS 9D 4H 8C 5D", turnTimeoutSec=600)
    ana = Player(await asyncio.to_thread(launch))
    try:
        await asyncio.to_thread(play_a_hand, ana, host.url)
        await asyncio.to_thread(claim_a_set_and_open_a_room, ana, (await host.scene("set")).cards)
        assert [each.score for each in (await host.scene("set")).scores] == [1]
    finally:
        await asyncio.to_thread(ana.driver.quit)
