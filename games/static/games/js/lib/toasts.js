// Short messages that pass. Their container is a live region, and a popover so that it can lie above a dialog.

import { byId, h } from "./dom.js";
import { recall, remember } from "./storage.js";

const SHOWN_MS = 5000;

export function toast(text) {
  const message = h("p", {}, text);
  raise().append(message);
  setTimeout(() => message.remove(), SHOWN_MS);
}

/** For a page that is about to be left. */
export function toastOnNextPage(text) {
  remember("toast", text);
}

export function showLeftToast() {
  if (recall("toast")) toast(recall("toast"));
  remember("toast", null);
}

export function showOffline(isOffline) {
  if (isOffline && byId("offline").hidden) raise();
  byId("offline").hidden = !isOffline;
}

/** Of dialogs and popovers, the one shown last is on top. */
function raise() {
  const toasts = byId("toasts");
  toasts.togglePopover(false);
  toasts.togglePopover(true);
  return toasts;
}
