/** Builds SVG elements. */

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A filled outline; a shape inside another is a hole.
 * @param {string} d
 * @param {string} fill
 * @param {Attributes} [more]
 */
export const solid = (d, fill, more = {}) =>
  svg("path", { d, fill, "fill-rule": "evenodd", "stroke-linejoin": "round", ...more });

/**
 * A pen stroke.
 * @param {string} d
 * @param {string} colour
 * @param {number} width
 * @param {Attributes} [more]
 */
export const stroke = (d, colour, width, more = {}) =>
  solid(d, "none", { ...edged(colour, width), "stroke-linecap": "round", ...more });

/**
 * @param {string} colour
 * @param {number} width
 */
export const edged = (colour, width) => ({ stroke: colour, "stroke-width": width });

/**
 * A circle, as path data.
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export const disc = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/**
 * A star with a point straight up, as path data.
 * @param {number} x
 * @param {number} y
 * @param {number[]} radii Taken in turn, corner by corner.
 * @param {number} corners
 */
export function star(x, y, radii, corners) {
  const points = Array.from({ length: corners }, (_, i) => {
    const [angle, r] = [(2 * Math.PI * i) / corners, radii[i % radii.length]];
    return `${(x + r * Math.sin(angle)).toFixed(2)} ${(y - r * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join("L")}z`;
}

/**
 * Artwork from the 24 x 24 grid, at another size and centred on a point.
 * @param {SVGElement[]} artwork
 * @param {number} size
 */
export const sized = (artwork, size, x = 0, y = 0) =>
  svg(
    "g",
    { transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})` },
    ...artwork,
  );
