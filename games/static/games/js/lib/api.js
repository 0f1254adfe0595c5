// The public API, on a bad network: a request is repeated, with the same idempotency key, until it is answered.

import { recall, remember } from "./storage.js";
import { pause, trustServerTime } from "./time.js";
import { showOffline } from "./toasts.js";
import { language, say } from "./words.js";

const ROOT = "/api/v1";
const PASSING_TROUBLE = [502, 503, 504];
const LONGEST_PAUSE_MS = 5000;
const PATIENCE_S = 20;

/** Hears "back" when the network or the server may be there again, which ends every pause between attempts. */
const line = new EventTarget();
const tellBack = () => line.dispatchEvent(new Event("back"));
addEventListener("online", tellBack);

/** A refusal. Its message is what the server wrote for players, without the paths of the fields at fault. */
export class Problem extends Error {
  constructor(status, body) {
    const faults = Object.values(body.errors ?? {}).flat();
    super(faults.join(" ") || (body.detail ?? say("went_wrong")));
    this.status = status;
    this.body = body;
  }
}

/** A waiting request that was lost is repeated without its `wait`, to learn at once when the server is back. */
export function get(path, query = {}, signal) {
  const again = address(path, { ...query, wait: null });
  return call("GET", address(path, query), { signal, wait: query.wait, again });
}

export const post = (path, body = {}) => call("POST", ROOT + path, { body });
export const put = (path, body) => call("PUT", ROOT + path, { body });
export const patch = (path, body) => call("PATCH", ROOT + path, { body });
export const remove = (path, body) => call("DELETE", ROOT + path, { body });

/** The page that a list's `next` names. Only its path is used, so the token goes nowhere but here. */
export function following(next) {
  const { pathname, search } = new URL(next);
  return call("GET", pathname + search);
}

export async function getAll(path, query = {}) {
  let page = await get(path, query);
  const results = [...page.results];
  while (page.next) {
    page = await following(page.next);
    results.push(...page.results);
  }
  return results;
}

/** Saves a file that may need the token, which a plain link would not send. */
export async function download(path, query, name) {
  const response = await answered("GET", address(path, query), {});
  const link = document.createElement("a");
  link.href = URL.createObjectURL(response.body);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function address(path, query) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => (value ?? "") !== "")).toString();
  return ROOT + path + (given && `?${given}`);
}

async function call(method, url, options = {}) {
  return parsed((await answered(method, url, options)).body);
}

async function answered(method, url, { body, signal, wait = 0, again = url }) {
  const token = recall("session")?.token;
  const headers = { "Accept-Language": language };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (token && method === "POST") headers["Idempotency-Key"] = randomHex();
  if (body) headers["Content-Type"] = "application/json";
  const request = { method, headers, body: body && JSON.stringify(body) };

  let isAnswered = true;
  for (let attempt = 0; ; attempt += 1) {
    const response = await attempted(isAnswered ? url : again, request, signal, isAnswered ? wait : 0);
    isAnswered = response !== null && !PASSING_TROUBLE.includes(response.status);
    if (isAnswered || attempt > 0) showOffline(!isAnswered);
    if (isAnswered && response.status !== 429) tellBack();
    if (isAnswered && response.status < 400) return response;
    if (isAnswered && !(response.status === 429 && method === "GET")) throw await refusal(response, token);
    const backoff = Math.min(LONGEST_PAUSE_MS, 300 * 2 ** attempt) * (0.5 + Math.random() / 2);
    await (response?.retryAfter ? pause(1000 * response.retryAfter) : pauseUntilBack(backoff));
  }
}

function pauseUntilBack(milliseconds) {
  return new Promise((resolve) => {
    line.addEventListener("back", resolve, { signal: AbortSignal.timeout(milliseconds) });
    setTimeout(resolve, milliseconds);
  });
}

/** The whole answer, or null if the network lost it. */
async function attempted(url, request, signal, wait) {
  const timeout = AbortSignal.timeout(1000 * (wait + PATIENCE_S));
  try {
    const response = await fetch(url, { ...request, signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
    trustServerTime(response.headers.get("Date"));
    const retryAfter = Number(response.headers.get("Retry-After")) || 0;
    return { status: response.status, retryAfter, body: await response.blob() };
  } catch {
    signal?.throwIfAborted();
    return null;
  }
}

async function refusal(response, token) {
  const body = (await parsed(response.body).catch(() => null)) ?? {};
  if (body.code === "invalid_token" && recall("session")?.token === token) {
    remember("session", null);
    location.reload();
  }
  return new Problem(response.status, body);
}

async function parsed(blob) {
  return blob.size ? JSON.parse(await blob.text()) : null;
}

/** `crypto.randomUUID` exists only on HTTPS, and a service at home is often reached without it. */
export function randomHex() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
