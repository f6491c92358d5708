// Making elements. Strings become text nodes, so nothing from a run is ever read as markup.

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) if (value != null) node.setAttribute(name, value);
  node.append(...children.filter((child) => child != null));
  return node;
}

const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const hashOf = (fields) =>
  "#" + new URLSearchParams(Object.entries(fields).filter(([, value]) => value != null && value !== ""));
const figure = (value, percent) => (value == null ? "–" : percent ? (100 * value).toFixed(1) : value.toFixed(2));
const titleOf = (name) => name.replace("msr", "MSR").replaceAll("_", " ");

const PAINT = [
  "fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linejoin",
  "opacity", "font-family", "font-size", "font-weight", "font-style", "text-anchor", "dominant-baseline", "paint-order",
];

// A saved chart has no style sheet and no page to link to, so each element carries its own paint.
function standalone(chart, title) {
  const copy = chart.cloneNode(true);
  const originals = [chart, ...$$("*", chart)];
  [copy, ...$$("*", copy)].forEach((node, place) => {
    const style = getComputedStyle(originals[place]);
    for (const name of ["class", "style", "href", ...PAINT]) node.removeAttribute(name);
    for (const name of PAINT) node.setAttribute(name, style.getPropertyValue(name));
  });
  const inner = chart.viewBox.baseVal, page = getComputedStyle(document.documentElement);
  const [x, y, width, height] = [inner.x - 16, inner.y - 44, inner.width + 32, inner.height + 60];
  copy.prepend(
    svg("rect", { x, y, width, height, fill: page.getPropertyValue("--panel"), stroke: "none" }),
    svg("text", { x: x + 16, y: y + 26, fill: page.getPropertyValue("--ink"), "font-size": 14, "font-weight": 700 }, title),
  );
  return new XMLSerializer().serializeToString(filled(copy, { width, height, viewBox: `${x} ${y} ${width} ${height}` }, []));
}

function saveButton(chart, name) {
  const button = html("button", { type: "button", class: "save" }, "Save as SVG");
  button.onclick = () => {
    const href = URL.createObjectURL(new Blob([standalone(chart, name)], { type: "image/svg+xml" }));
    html("a", { href, download: name.toLowerCase().replace(/[^a-z0-9]+/g, "-") + ".svg" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10000);
  };
  return button;
}
