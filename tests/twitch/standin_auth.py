"""The stand-in's id.twitch.tv: the device code flow, single-use refresh tokens and validation."""

import secrets

from aiohttp import web

CLIENT_ID = "standinclientid"
SCOPES = ["user:read:chat", "user:write:chat"]


def error(status, message):
    return web.json_response({"status": status, "message": message}, status=status)


class Auth:
    def __init__(self, login, user_id):
        self.login, self.user_id = login, user_id
        self.scopes = SCOPES
        self.access, self.refresh = set(), set()
        self.issued = []  # every token there has been
        self.device_answers = ["authorization_pending"]  # what polling hears before the approval
        self.refreshes = self.validations = 0
        self.routes = [
            web.post("/oauth2/device", self._device),
            web.post("/oauth2/token", self._token),
            web.get("/oauth2/validate", self._validate),
        ]

    def issue(self):
        access, refresh = secrets.token_hex(15), secrets.token_hex(25)
        self.access.add(access)
        self.refresh.add(refresh)
        self.issued += [access, refresh]
        return {"access_token": access, "refresh_token": refresh}

    def expire(self):
        self.access.clear()

    def accepts(self, request):
        return request.headers.get("Authorization", "").partition(" ")[2] in self.access

    async def _device(self, request):
        form = await request.post()
        if form.get("client_id") != CLIENT_ID:
            return error(400, "invalid client")
        self.scopes = form["scopes"].split()
        return web.json_response(
            {
                "device_code": "device",
                "user_code": "ABCDEFGH",
                "verification_uri": f"http://{request.host}/activate?device-code=ABCDEFGH",
                "expires_in": 1800,
                "interval": 0.01,
            }
        )

    async def _token(self, request):
        form = await request.post()
        if form.get("client_id") != CLIENT_ID or "client_secret" in form:
            return error(400, "invalid client")
        if form["grant_type"] == "refresh_token":
            if form["refresh_token"] not in self.refresh:
                return error(400, "Invalid refresh token")
            self.refresh.remove(form["refresh_token"])
            self.refreshes += 1
        elif form["grant_type"] != "urn:ietf:params:oauth:grant-type:device_code":
            return error(400, "invalid grant type")
        elif self.device_answers:
            return error(400, self.device_answers.pop(0))
        return web.json_response({**self.issue(), "expires_in": 14400, "scope": self.scopes})

    async def _validate(self, request):
        self.validations += 1
        if not self.accepts(request):
            return error(401, "invalid access token")
        who = {"login": self.login, "user_id": self.user_id}
        return web.json_response({**who, "client_id": CLIENT_ID, "scopes": self.scopes})
