// Saving a chart as a file.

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
  const lines = wrapped(title, inner.width * 0.8), head = 26 + 18 * lines.length;
  const [x, y, width, height] = [inner.x - 16, inner.y - head, inner.width + 32, inner.height + head + 16];
  const paint = { fill: page.getPropertyValue("--ink"), "font-size": 14, "font-weight": 700 };
  copy.prepend(
    svg("rect", { x, y, width, height, fill: page.getPropertyValue("--panel"), stroke: "none" }),
    ...lines.map((words, place) => svg("text", { x: x + 16, y: y + 26 + 18 * place, ...paint }, words)),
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
