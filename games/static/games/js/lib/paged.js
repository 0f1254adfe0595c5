// A section that shows a list a page at a time, and is hidden while the list is empty.

import { following } from "./api.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { say } from "./words.js";

/** `section` holds a `<ul>`, and `entry` makes its `<li>` of a row. */
export function showPaged(section, { results, next }, entry, earlier = []) {
  const rows = [...earlier, ...results];
  section.querySelector(":scope > .more")?.remove();
  fill(section.querySelector("ul"), rows.map(entry));
  section.hidden = !rows.length;
  const showMore = async () => showPaged(section, await following(next), entry, rows);
  if (next) section.append(h("div.row.more", {}, button(say("show_more"), showMore)));
}
