"""The stand-in's routes that describe a server, its members and its channels."""

from tests.discord_surface.limits import Refused
from tests.discord_surface.world import THREAD, VIEW


def routes(discord):
    def find(request):
        return next(each for each in discord.servers if each.id == request.match_info["server"])

    def _server(request, *_):
        only_on_the_gateway = ("members", "channels", "threads", "member_count", "unavailable")
        return {k: v for k, v in find(request).wire().items() if k not in only_on_the_gateway}

    def _member(request, *_):
        user = (discord.users | {discord.bot.id: discord.bot}).get(request.match_info["user"])
        if user is None:
            raise Refused(404, 10007, "Unknown Member")
        return user.as_member(find(request))

    def _channels(request, *_):
        return find(request).wire()["channels"]

    def _active_threads(request, *_):
        return {"threads": find(request).wire()["threads"], "members": []}

    def _channel(request, *_):
        channel = discord.channels.get(request.match_info["id"])
        if channel is None or channel.deleted:
            raise Refused(404, 10003, "Unknown Channel")
        if channel.kind == THREAD and not channel.bot_permissions & VIEW:
            raise Refused(403, 50001, "Missing Access")
        return channel.wire()

    return (
        ("GET", "/guilds/{server}", _server),
        ("GET", "/guilds/{server}/members/{user}", _member),
        ("GET", "/guilds/{server}/channels", _channels),
        ("GET", "/guilds/{server}/threads/active", _active_threads),
        ("GET", "/channels/{id}", _channel),
    )
