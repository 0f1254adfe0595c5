// The fields of an account, marked so that password managers know them.

import { field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";

export function nameField(value) {
  const typing = { autocomplete: "username", autocapitalize: "none", spellcheck: "false" };
  return field(say("username"), h("input", { name: "username", required: true, value, ...typing }));
}

export function passwordField(name, autocomplete, label = say("password")) {
  return field(label, h("input", { name, type: "password", required: true, autocomplete }));
}

export function emailField(attributes) {
  return field(say("email"), h("input", { name: "email", type: "email", autocomplete: "email", ...attributes }));
}
