"""Keeps Streamer.bot's address and password: in variables, or saved in the data folder."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from upcard.config import Config, DamagedCredentials
from upcard.status import Problem
from upcard.text.phrases import say

NAME = "streamerbot"
USUAL_URL = "ws://127.0.0.1:8080/"
STEPS = [say(f"streamerbot.step.{step}") for step in ("accounts", "server", "password", "start")]
HOW_TO_CONNECT = say("streamerbot.howToConnect")
_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}


@dataclass(frozen=True)
class Login:
    url: str
    password: str = field(repr=False)

    @property
    def address(self) -> str:
        """Returns the host and port, which are safe to show."""
        return urlsplit(self.url).netloc.rpartition("@")[2]


def read_url(typed: str) -> str:
    """Returns a WebSocket's address from what a host may type, such as `localhost:8080`."""
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"ws://{text}")
        if parts.scheme in _SCHEMES and parts.hostname and parts.port != 0 and " " not in text:
            return parts._replace(scheme=_SCHEMES[parts.scheme], path=parts.path or "/").geturl()
    except ValueError:
        pass
    raise Problem(say("streamerbot.badAddress", usual=USUAL_URL))


def current_login(config: Config) -> Login | None:
    """Returns what is set up. Each variable overrides its saved half."""
    url, password = config.streamerbot_url, config.streamerbot_password
    saved = {} if url and password else config.saved_credentials(NAME)
    if saved is None and not (url or password):
        return None
    saved_url, saved_password = ((saved or {}).get(key, "") for key in ("url", "password"))
    if not (isinstance(saved_url, str) and isinstance(saved_password, str)):
        raise DamagedCredentials(config.home / f"{NAME}.json")
    secret = password.get_secret_value() if password else saved_password
    return Login(read_url(url or saved_url or USUAL_URL), secret)


def typed_login(config: Config, url: str, password: str) -> Login:
    """Returns the login that these answers would give, where no variable overrides them."""
    variable = config.streamerbot_password
    secret = variable.get_secret_value() if variable else password
    return Login(read_url(config.streamerbot_url or url), secret)


def save_login(config: Config, login: Login) -> None:
    """Saves it, but for a password that a variable gives."""
    password = "" if config.streamerbot_password else login.password
    config.save_credentials(NAME, {"url": login.url, "password": password})
