// Draws any zone but a hand. A kind that it does not know is drawn as a pile, or as a heap if no card of it shows.

import { cardName, drawBack, drawCard, drawSuit } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { say, sayOr } from "../lib/words.js";

const MOST_BACKS = 4;
const MOST_OF_A_PILE = 5;
const LEAST_IN_A_ROW = 3;

/** `aim` tells whether the stock and which cards on the table may be tapped, and takes the tap. */
export function drawZone(zone, { trump, aim } = {}) {
  const isHeap = zone.kind === "stock" || (zone.kind !== "table" && zone.kind !== "pile" && !zone.cards.length);
  const label = say("zone_count", { zone: sayOr(`zone_${zone.kind}`, zone.kind), n: zone.count });
  const attributes = { role: "group", "aria-label": label, "data-zone": zone.id };
  if (zone.kind === "table") return table(stacks(zone.cards), attributes, aim);
  if (!isHeap) return h("div.zone.pile", attributes, pile(zone));
  const isStock = zone.kind === "stock";
  return h(
    "div.zone.heap",
    { ...attributes, marks: { stock: isStock } },
    heap(zone),
    isStock && trump && trumpMark(trump),
    isStock && aim?.stockMove && stockButton(aim),
  );
}

export function drawCount(count) {
  return count > 0 && h("span.count", { "aria-hidden": "true" }, count);
}

/** The cards of a table, each with those that cover it. */
function stacks(cards) {
  const stackOf = new Map();
  const all = [];
  cards.forEach((listed, at) => {
    const stack = stackOf.get(listed.covers) ?? all[all.push([]) - 1];
    stack.push(listed);
    stackOf.set(at, stack);
  });
  return all;
}

function table(all, attributes, aim) {
  const inRows = (rows) => Math.max(LEAST_IN_A_ROW, Math.ceil(all.length / rows));
  const vars = { "in-one": inRows(1), "in-two": inRows(2), "in-three": inRows(3) };
  return h(
    "div.zone.table",
    { ...attributes, vars },
    all.map((stack) => pair(stack, aim)),
  );
}

function pair(stack, aim) {
  const top = stack.at(-1);
  const label = stack.length > 1 && say("covered_by", { card: cardName(stack.at(-2)), cover: cardName(top) });
  const draw = (listed) => (listed === top && aim?.isTarget(top.card) ? target(top, aim) : drawCard(listed));
  return h("div.pair", { role: label && "group", "aria-label": label }, stack.map(draw));
}

function target(listed, aim) {
  const attributes = {
    type: "button",
    "data-key": `target ${listed.card}`,
    marks: { hinted: aim.isHintedTarget(listed.card) },
  };
  return h("button.pick", { ...attributes, onclick: () => aim.narrow({ target: listed.card }) }, drawCard(listed));
}

/** A short pile shows whole, since its bottom card may matter; of a long one, only the top does. */
function pile({ cards, count }) {
  const shown = cards.length > MOST_OF_A_PILE ? cards.slice(-3) : cards;
  const drawn = shown.map((listed, at) => drawCard(listed, { depth: count - shown.length + at }));
  return [h("div.spread", {}, drawn.length ? drawn : h("span.card.gap")), count > shown.length && drawCount(count)];
}

function heap({ cards, count }) {
  const tucked = cards.map((listed, depth) => drawCard(listed, { depth }));
  for (const card of tucked) card.classList.add("tucked");
  const backs = Math.min(MOST_BACKS, count - cards.length);
  const rest = backs > 0 ? Array.from({ length: backs }, (_, depth) => drawBack({ depth })) : null;
  return [!rest && h("span.card.gap"), tucked, rest, drawCount(count)];
}

/** The move has its button below too, which is the one that the keyboard and a screen reader get. */
function stockButton(aim) {
  const attributes = { type: "button", tabindex: -1, "aria-hidden": "true" };
  return h("button.pick.whole", { ...attributes, onclick: () => aim.onMove(aim.stockMove) });
}

function trumpMark(suit) {
  return h("span.trump-mark", { "aria-hidden": "true" }, drawSuit(suit));
}
