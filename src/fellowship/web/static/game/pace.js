// How fast things are told: this device's own setting.

const STORED = "fellowship.pace";

/** @type {Record<string, number>} */
export const PACES = { slow: 0.6, normal: 1, fast: 2.2, instant: 0 };

export function pace() {
  const chosen = localStorage.getItem(STORED);
  if (chosen && chosen in PACES) return chosen;
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "normal";
}

/** @param {string} chosen */
export function setPace(chosen) {
  localStorage.setItem(STORED, chosen);
}
