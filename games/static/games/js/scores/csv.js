// A button that saves a list for a spreadsheet.

import { download } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { language, say } from "../lib/words.js";

/** Where a comma is the decimal mark, spreadsheets expect semicolons between cells. */
const delimiter = (0.5).toLocaleString(language).includes(",") ? "semicolon" : "comma";

export function csvButton(path, name, query = () => ({})) {
  return button(say("download_csv"), () => download(path, { ...query(), delimiter }, name));
}
