// The parts that charts share. A value has `at` ([mean, low, high]), its `text` and `interval` in words, and a `link`.

const INK = "var(--ink)", MUTED = "var(--muted)", LINE = "var(--line)", PANEL = "var(--panel)";
const PLOT = { left: 46, top: 20, bottom: 262 };
const LETTER = 6.8; // the width of an average character
const colour = (place) => `var(--c${(place % 6) + 1})`;

const text = (x, y, words, more = {}) => svg("text", { x, y, dy: "0.35em", fill: INK, ...more }, words);
const tick = (x, y, words, anchor = "middle") => text(x, y, words, { fill: MUTED, "font-size": 11, "text-anchor": anchor });
const line = (x1, y1, x2, y2, stroke = LINE, more = {}) => svg("line", { x1, y1, x2, y2, stroke, ...more });
const box = (x, y, width, height, fill, more = {}) => svg("rect", { x, y, width, height, fill, ...more });

const LEADING = 15;

// Labels may differ in any word, so a long one is broken into lines and never cut.
function wrapped(words, width) {
  const most = Math.max(4, Math.floor(width / LETTER));
  return (words.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{1,${most}}`, "gu")) ?? [""]).map((part) => part.trim());
}

const paragraph = (x, y, lines, more) => svg("g", {}, ...lines.map((words, n) => text(x, y + n * LEADING, words, more)));
const described = (value, title) => `${title} ${value.text}${value.interval ? ` (${value.interval})` : ""}`;

// A mark that leads to its episodes.
function linked(row, { link }, words, ...marks) {
  return svg(link ? "a" : "g", { href: link }, svg("title", {}, `${row.label}: ${words}`), ...marks);
}

// It always takes in 0, and runs between round numbers.
function scale(axis, shown, from, to) {
  const values = axis.unit ? [0, 1] : [0, ...shown.flatMap((value) => value?.at ?? []).filter((v) => v != null)];
  const least = Math.min(...values), most = Math.max(...values) > least ? Math.max(...values) : least + 0.1;
  const rough = (most - least) / (Math.abs(to - from) < 200 ? 2 : Math.abs(to - from) < 320 && !axis.unit ? 3 : 5);
  const power = 10 ** Math.floor(Math.log10(rough)), step = power * [1, 2, 5, 10].find((n) => n * power >= rough * 0.9999);
  const first = Math.floor(least / step + 1e-9), last = Math.max(first + 1, Math.ceil(most / step - 1e-9));
  const at = (value) => from + ((value / step - first) / (last - first)) * (to - from);
  at.ticks = Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step || 0).map((value) => [
    at(value),
    (axis.percent ? 100 * value : value).toLocaleString("en", { maximumSignificantDigits: 4 }),
  ]);
  return at;
}

// Entries are [draw(x, y), words]. Returns the marks, and the y under them.
function legend(entries, top, width) {
  let x = 0, y = top + 10, more = 0;
  const marks = entries.flatMap(([draw, words]) => {
    const lines = wrapped(words, width - 24), room = lines.length > 1 ? width : 38 + words.length * LETTER;
    if (x && x + room > width + 14) [x, y] = [0, y + more + 22];
    [x, more] = [x + room, (lines.length - 1) * LEADING];
    return [draw(x - room + 9, y), paragraph(x - room + 23, y, lines)];
  });
  return [marks, entries.length ? y + more + 14 : top];
}
