// Finds what a script cannot do without, and fails with a clear message if it is missing.

/**
 * Returns the value, which must be neither null nor undefined.
 * @template T
 * @param {T | null | undefined} value
 */
export function required(value) {
  if (value == null) throw new Error("A value that this page needs is missing.");
  return value;
}

/**
 * Returns the first element that matches, which must be of this class.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`This page has no ${kind.name} at ${selector}.`);
  return found;
}

/**
 * Returns every element of this class that matches.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function findAll(selector, kind, within = document) {
  const found = [...within.querySelectorAll(selector)];
  return /** @type {T[]} */ (found.filter((each) => each instanceof kind));
}

/** @param {string} id */
export const element = (id) => find(`#${id}`, HTMLElement);

/** Returns the element that has the focus. */
export const focusedElement = () =>
  /** @type {HTMLElement} */ (document.activeElement ?? document.body);

/**
 * Returns the element that an event happened on.
 * @param {Event} event
 */
export const targetOf = ({ target }) => (target instanceof Element ? target : document.body);
