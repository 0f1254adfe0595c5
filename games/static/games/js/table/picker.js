// Turns taps into one of the legal moves. It knows a move's fields, and nothing of what any move does.
//
// A tap on a card plays it if one move fits. Otherwise the card is picked up, and a second card, a target on the
// table, a suit or a button settles which move is meant.

import { hasSlot } from "../lib/cards.js";

export class Picker {
  #picked = new Map();
  #narrowed = {};
  #hint = null;

  constructor(moves, { onMove, onChange, onRefused }) {
    this.moves = moves;
    this.onMove = onMove;
    this.onChange = onChange;
    this.onRefused = onRefused;
  }

  get hasPicked() {
    return this.#picked.size > 0;
  }

  /** The moves that need no more cards than are picked: with none picked, those that need no card. */
  get offered() {
    const keys = [...this.#picked.values()];
    const fits = (move) => Object.entries(this.#narrowed).every(([field, value]) => move[field] === value);
    return this.#using(keys).filter((move) => keysOf(move).length === keys.length && fits(move));
  }

  /** The values that the offered moves have for a field, if that is a choice. */
  choicesOf(field) {
    const values = [...new Set(this.offered.map((move) => move[field]).filter(Boolean))];
    return values.length > 1 ? values : [];
  }

  /** The offered moves that are not reached by choosing a target or a suit. */
  get buttons() {
    return this.offered.filter((move) =>
      ["target", "suit"].every((field) => !this.choicesOf(field).includes(move[field])),
    );
  }

  /** The move that a tap on the stock makes. */
  get stockMove() {
    return this.moves.find((move) => move.type === "draw");
  }

  get wantsAnotherCard() {
    return (
      this.hasPicked && this.#using([...this.#picked.values()]).some((move) => keysOf(move).length > this.#picked.size)
    );
  }

  canPick(listed) {
    return this.#using([keyOf(listed)]).length > 0;
  }

  isPicked(at) {
    return this.#picked.has(at);
  }

  /** Whether the card makes a move together with those already picked. */
  completes(listed, at) {
    return this.hasPicked && !this.isPicked(at) && this.#using([...this.#picked.values(), keyOf(listed)]).length > 0;
  }

  isTarget(card) {
    return card !== null && this.offered.some((move) => move.target === card);
  }

  tapCard(listed, at) {
    if (!this.canPick(listed)) return this.onRefused(listed);
    this.#narrowed = {};
    if (this.#picked.delete(at)) return this.onChange();
    if (!this.completes(listed, at)) this.#picked.clear();
    this.#picked.set(at, keyOf(listed));
    const fitting = this.#using([keyOf(listed)]);
    const isSettled = fitting.length === 1 && keysOf(fitting[0]).length === 1;
    return isSettled ? this.onMove(fitting[0]) : this.onChange();
  }

  /** `choice` is `{target}` or `{suit}`. */
  narrow(choice) {
    Object.assign(this.#narrowed, choice);
    return this.offered.length === 1 ? this.onMove(this.offered[0]) : this.onChange();
  }

  putBack() {
    this.#picked.clear();
    this.#narrowed = {};
    this.onChange();
  }

  suggest(move) {
    this.#hint = move;
    this.putBack();
  }

  isHinted(listed) {
    return this.#hint !== null && keysOf(this.#hint).includes(keyOf(listed));
  }

  isHintedTarget(card) {
    return card === this.#hint?.target;
  }

  isHintedMove(move) {
    return move.label === this.#hint?.label;
  }

  #using(keys) {
    const times = (list, key) => list.filter((each) => each === key).length;
    return this.moves.filter((move) => keys.every((key) => times(keysOf(move), key) >= times(keys, key)));
  }
}

function keyOf(listed) {
  return hasSlot(listed) ? `slot ${listed.slot}` : listed.locked ? null : listed.card;
}

/** The player's own cards that a move uses. */
export function keysOf(move) {
  return move.cards ?? (hasSlot(move) || move.card ? [keyOf(move)] : []);
}
