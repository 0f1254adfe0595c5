// The few requests that go to the pages' own routes, and not to the API.

import { Problem } from "./api.js";
import { pause } from "./time.js";
import { showOffline } from "./toasts.js";

const PATIENCE_MS = 20_000;
const RETRY_MS = 3000;

/** The answer's JSON, or null if it has none. It is asked for until it comes. */
export async function askSite(path, { headers, ...request } = {}) {
  for (;;) {
    const options = { ...request, headers: { "X-Requested-With": "fetch", ...headers } };
    const answer = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
    const text = await answer?.text().catch(() => null);
    const isAnswered = typeof text === "string" && answer.status !== 429 && answer.status < 500;
    if (isAnswered) {
      showOffline(false);
      if (!answer.ok) throw new Problem(answer.status, {});
      return text ? JSON.parse(text) : null;
    }
    await pause(RETRY_MS);
    showOffline(true);
  }
}
