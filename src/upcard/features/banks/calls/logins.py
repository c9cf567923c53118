"""Finds a viewer's login of today, for a bank that knows viewers by login."""

from upcard.engine.platforms import Platform
from upcard.errors import UserError
from upcard.features.banks.calls.faults import NotArrived, Refused
from upcard.features.banks.messages import BankAccount
from upcard.runtime.background import LoginOf


async def current_login(platform: Platform, account: BankAccount, login_of: LoginOf | None) -> str:
    """Asks Twitch unless the viewer has just spoken: a stored login may now be a stranger's."""
    if account.name_is_current:
        return account.name.lower()
    if login_of is None:
        raise NotArrived("login")
    try:
        login = await login_of(platform, account.id)
    except UserError:
        raise NotArrived("login") from None
    if login is None:
        raise Refused("noAccount")
    return login
