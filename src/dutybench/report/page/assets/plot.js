// The parts that charts share. An estimate is [mean, low, high].

const INK = "var(--ink)", MUTED = "var(--muted)", LINE = "var(--line)", PANEL = "var(--panel)";
const PLOT = { left: 46, top: 12, bottom: 262 };
const LETTER = 6.8; // the width of an average character
const colour = (place) => `var(--c${(place % 6) + 1})`;

const text = (x, y, words, more = {}) => svg("text", { x, y, dy: "0.35em", fill: INK, ...more }, words);
const tick = (x, y, words, anchor = "middle") => text(x, y, words, { fill: MUTED, "font-size": 11, "text-anchor": anchor });
const line = (x1, y1, x2, y2, stroke = LINE, more = {}) => svg("line", { x1, y1, x2, y2, stroke, ...more });
const box = (x, y, width, height, fill, more = {}) => svg("rect", { x, y, width, height, fill, ...more });

// Labels differ in their short words and at their ends, so a long one loses its long words' tails, then its middle.
function clipped(words, width) {
  if (words.length * LETTER > width) words = words.replace(/(?<= \(?[a-z]{4})[a-z]{2,}/g, ".");
  const letters = [...words], half = Math.floor(width / LETTER / 2) - 1;
  return letters.length <= 2 * half + 2 ? words : [...letters.slice(0, half), "…", ...letters.slice(-half)].join("");
}

function described([mean, low, high], axis) {
  const interval = low == null ? "" : ` (${figure(low, axis.percent)} to ${figure(high, axis.percent)})`;
  return `${axis.title} ${figure(mean, axis.percent)}${interval}`;
}

// A mark that leads to its row's episodes.
function linked(row, filter, words, ...marks) {
  const title = svg("title", {}, `${row.label}: ${words}`);
  if (row.condition == null) return svg("g", {}, title, ...marks);
  return svg("a", { href: hashOf({ condition: row.condition, ...filter }) }, title, ...marks);
}

// It always takes in 0, and runs between round numbers.
function scale(axis, estimates, from, to) {
  const values = axis.unit ? [0, 1] : [0, ...estimates.flatMap((e) => e?.slice(0, 3) ?? []).filter((v) => v != null)];
  const least = Math.min(...values), most = Math.max(...values, least + 0.01);
  const rough = (most - least) / (Math.abs(to - from) < 200 ? 2 : 5), power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough - 1e-12);
  const first = Math.floor(least / step + 1e-9), last = Math.ceil(most / step - 1e-9);
  const at = (value) => from + ((value / step - first) / (last - first)) * (to - from);
  at.ticks = Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step).map((value) => [
    at(value),
    (axis.percent ? 100 * value : value).toLocaleString("en", { maximumFractionDigits: 3 }),
  ]);
  return at;
}

// Entries are [draw(x, y), words]. Returns the marks, and the y under them.
function legend(entries, top, width) {
  let x = 0, y = top + 10;
  const marks = entries.flatMap(([draw, words]) => {
    const shown = clipped(words, width - 24), room = 38 + shown.length * LETTER;
    if (x && x + room > width + 14) [x, y] = [0, y + 22];
    x += room;
    return [draw(x - room + 9, y), text(x - room + 23, y, shown)];
  });
  return [marks, entries.length ? y + 14 : top];
}

// Rows with their labels beside them, or over them where there is no room.
function rowLayout(rows, width, top, height) {
  const wanted = Math.max(...rows.map((row) => row.label.length)) * LETTER + 20, stacked = wanted > width * 0.38;
  const left = stacked ? 8 : wanted, pitch = height + (stacked ? 24 : 10);
  const y = (place) => top + place * pitch + pitch - height - 5;
  const labels = rows.map((row, place) =>
    text(0, stacked ? y(place) - 9 : y(place) + height / 2, clipped(row.label, stacked ? width : left)),
  );
  return { left, y, labels, bottom: top + rows.length * pitch };
}

// A number beside the colour tells conditions apart for every reader.
function badge(x, y, place) {
  const number = text(x, y, String(place + 1), { "text-anchor": "middle", "font-size": 10, "font-weight": 700 });
  return svg("g", {}, svg("circle", { cx: x, cy: y, r: 8, fill: PANEL, stroke: colour(place), "stroke-width": 2.5 }), number);
}

// A badge that would cover another moves to the nearest free spot, on a thread from a dot at its true place.
function badgePlacer(width) {
  const taken = [];
  const isFree = (x, y) =>
    x > PLOT.left - 1 && x < width - 10 && y > PLOT.top - 1 && y < PLOT.bottom + 1 &&
    taken.every(([tx, ty]) => Math.hypot(tx - x, ty - y) >= 18);
  return (x, y, place) => {
    let [bx, by] = [x, y];
    for (let turn = 0; turn < 400 && !isFree(bx, by); turn++) {
      [bx, by] = [x + (18 + turn / 4) * Math.cos(turn), y + (18 + turn / 4) * Math.sin(turn)];
    }
    taken.push([bx, by]);
    const dot = svg("circle", { cx: x, cy: y, r: 2, fill: colour(place) });
    const thread = bx === x && by === y ? [] : [line(x, y, bx, by, MUTED, { "stroke-opacity": 0.5 }), dot];
    return svg("g", {}, ...thread, badge(bx, by, place));
  };
}
