// Starts the room through the import map, so that a browser need not ask whether it has changed.

import "/static/room.js";
