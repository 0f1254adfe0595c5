// Waiting requests. A player may have only a few at once, so a page that is out of sight holds none.

import { get } from "./api.js";
import { pause } from "./time.js";

const WAIT_S = 50;
const AFTER_A_FAULT_MS = 5000;
const leaving = new AbortController();

/** Before the token is revoked: a request that still waited with it would be refused, and reload the page. */
export function stopWaiting() {
  leaving.abort();
}

/** One waiting request. It gives null if the page was hidden first, or the server was at fault. */
export async function waitFor(path, after, query = {}) {
  while (document.hidden || leaving.signal.aborted) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
  const hidden = new AbortController();
  const stop = () => hidden.abort();
  document.addEventListener("visibilitychange", stop);
  const signal = AbortSignal.any([hidden.signal, leaving.signal]);
  try {
    return await get(path, { ...query, after, wait: WAIT_S }, signal);
  } catch (error) {
    if (signal.aborted) return null;
    if (!(error.status >= 500)) throw error;
    await pause(AFTER_A_FAULT_MS);
    return null;
  } finally {
    document.removeEventListener("visibilitychange", stop);
  }
}

/** Calls `receive` with the notices that come after the one with this id, for as long as the page is open. */
export async function followInbox(after, receive, query = {}) {
  for (;;) {
    const notices = (await waitFor("/me/inbox", after, query))?.results ?? [];
    if (!notices.length) continue;
    after = notices.at(-1).id;
    await receive(notices);
  }
}
