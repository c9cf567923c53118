"""The stand-in's routes that find members, and give and take roles under Discord's hierarchy."""

from tests.discord_surface.limits import Refused
from tests.discord_surface.world import ADMINISTRATOR

MANAGE_ROLES = 1 << 28


def routes(discord):
    def server_of(request):
        return next(each for each in discord.servers if each.id == request.match_info["server"])

    def find(request):
        server = server_of(request)
        name = next(n for n, role in server.roles.items() if role.id == request.match_info["role"])
        highest = max((server.roles[own].position for own in discord.bot.roles), default=0)
        allowed = server.permissions_of(discord.bot) & (MANAGE_ROLES | ADMINISTRATOR)
        if not allowed or server.roles[name].position >= highest:
            raise Refused(403, 50013, "Missing Permissions")
        return discord.users[request.match_info["user"]], name

    def _add_role(request, *_):
        user, name = find(request)
        user.roles = tuple({*user.roles, name})

    def _remove_role(request, *_):
        user, name = find(request)
        user.roles = tuple({*user.roles} - {name})

    def _search_members(request, *_):
        start = request.query["query"].lower()
        found = [
            user.as_member(server_of(request))
            for user in discord.users.values()
            if any(name and name.lower().startswith(start) for name in (user.name, user.nick))
        ]
        return found[: int(request.query.get("limit", 1))]

    path = "/guilds/{server}/members/{user}/roles/{role}"
    return (
        ("PUT", path, _add_role),
        ("DELETE", path, _remove_role),
        ("GET", "/guilds/{server}/members/search", _search_members),
    )
