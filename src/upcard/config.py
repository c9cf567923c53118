"""The environment's variables, and credentials saved in the data folder."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_fixed

from upcard.errors import UserError


class DamagedCredentials(UserError):
    def __init__(self, path: Path) -> None:
        platform = path.stem.partition("-")[0]
        super().__init__(f"Cannot read {path}. Run `upcard login {platform}` again.")
        self.path = path


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="UPCARD_", env_ignore_empty=True, str_strip_whitespace=True
    )

    home: Path = Field(default_factory=lambda: user_data_path("upcard", appauthor=False))
    database_url: SecretStr | None = None
    public_url: str | None = None
    cloudflared: str | None = None
    cloudflared_download_url: str = (
        "https://github.com/cloudflare/cloudflared/releases/latest/download"
    )
    discord_token: SecretStr | None = None
    discord_api_url: str = "https://discord.com/api/v10"
    discord_gateway_url: str = "wss://gateway.discord.gg/"
    twitch_client_id: str | None = None
    twitch_channels: str = ""
    twitch_api_url: str = "https://api.twitch.tv/helix"
    twitch_auth_url: str = "https://id.twitch.tv/oauth2"
    twitch_eventsub_url: str = "wss://eventsub.wss.twitch.tv/ws"
    streamerbot_url: str | None = None
    streamerbot_password: SecretStr | None = None

    @field_validator("home")
    @classmethod
    def _expand(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator(
        "public_url",
        "cloudflared_download_url",
        "discord_api_url",
        "twitch_api_url",
        "twitch_auth_url",
    )
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        return url and _checked(url, "http", "https").rstrip("/")

    @field_validator("discord_gateway_url", "twitch_eventsub_url", "streamerbot_url")
    @classmethod
    def _socket_address(cls, url: str | None) -> str | None:
        return url and _checked(url, "ws", "wss", "http", "https")

    def folder(self) -> Path:
        try:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(
                f"Cannot use the folder {self.home} ({error.strerror}). Set UPCARD_HOME to another."
            ) from None
        return self.home

    def database(self) -> str:
        if self.database_url:
            return self.database_url.get_secret_value()
        return f"sqlite:///{self.folder() / 'upcard.db'}"

    def saved_credentials(self, name: str) -> dict[str, Any] | None:
        path = self.home / f"{name}.json"
        try:
            return dict(json.loads(path.read_bytes()))
        except FileNotFoundError:
            return None
        except (OSError, ValueError, TypeError):
            raise DamagedCredentials(path) from None

    def save_credentials(self, name: str, credentials: dict[str, Any]) -> Path:
        """All or nothing, on disk before it returns, and readable by the owner alone."""
        path = self.folder() / f"{name}.json"
        try:
            replace_privately(path, json.dumps(credentials).encode())
        except OSError as error:
            raise UserError(f"Cannot save {path} ({error.strerror}).") from None
        return path

    def forget_credentials(self, name: str) -> None:
        """With any draft that a crash left behind. tempfile ends its names in eight characters."""
        path = self.home / f"{name}.json"
        try:
            for each in (path, *self.home.glob(f".{name}-{'?' * 8}")):
                each.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"Cannot remove {path} ({error.strerror}).") from None


def replace_privately(path: Path, content: bytes) -> None:
    """Writes a file whole or not at all, for its owner alone to read."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.stem}-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        _replace(Path(draft), path)
    finally:
        Path(draft).unlink(missing_ok=True)


# Windows refuses to replace a file while anything reads it, such as an antivirus.
@retry(
    retry=retry_if_exception_type(PermissionError),
    wait=wait_fixed(0.05),
    stop=stop_after_attempt(10),
    reraise=True,
)
def _replace(draft: Path, path: Path) -> None:
    draft.replace(path)


def _checked(url: str, *schemes: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
        raise ValueError(
            f"it must be an address that starts with {schemes[0]}:// or {schemes[1]}://"
        )
    return url


def load_config() -> Config:
    try:
        return Config()
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise UserError(f"UPCARD_{str(fault['loc'][0]).upper()} is wrong: {reason}.") from None
