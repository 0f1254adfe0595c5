// The time left to the seat whose turn it is.

import { byId } from "../lib/dom.js";
import { moment, secondsUntil, span } from "../lib/time.js";
import { say } from "../lib/words.js";

const SHORT_S = 60;
const clock = byId("clock");
let deadline = null;

setInterval(tick, 1000);

export function showDeadline(time) {
  deadline = time;
  tick();
}

function tick() {
  clock.hidden = !deadline;
  if (!deadline) return;
  const seconds = secondsUntil(deadline);
  clock.textContent = say("time_left", { time: span(seconds) });
  clock.dateTime = deadline;
  clock.title = moment(deadline);
  clock.classList.toggle("short", seconds < SHORT_S);
}
