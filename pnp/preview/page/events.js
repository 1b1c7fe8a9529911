// How the page's modules hear of what happens, without knowing each other.

const bus = new EventTarget();

/**
 * @template {keyof Happenings} N
 * @param {N} name
 * @param {(value: Happenings[N]) => unknown} listener
 */
export function on(name, listener) {
  bus.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/**
 * @template {keyof Happenings} N
 * @param {N} name
 * @param {Happenings[N]} detail
 */
export function tell(name, detail) {
  bus.dispatchEvent(new CustomEvent(name, { detail }));
}
