// The page that a receipt's link opens. Its game checks the deal here, in the visitor's browser.

import { render } from "./dom.js";
import { games } from "./games.js";
import { element, required } from "./lookup.js";

const place = element("receipt");
const receipt = JSON.parse(required(place.dataset.receipt));
render(place, games[required(place.dataset.game)].drawReceipt?.(receipt));
