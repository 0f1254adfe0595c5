// Shown by the service worker in place of any page that cannot be fetched. It gives way as soon as the server answers.

const RETRY_MS = 3000;

async function retry() {
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (answer?.ok && location.pathname === "/offline") location.replace("/");
  else if (answer?.ok) location.reload();
}

setInterval(() => document.hidden || retry(), RETRY_MS);
addEventListener("online", retry);
