// Each kind of chart takes its data and a width, and gives its marks and its height.

const YARDSTICK_MARKS = [
  (x, y) => svg("path", { d: `M${x} ${y - 5}l5.5 10h-11z`, fill: "var(--c2)", stroke: INK }),
  (x, y) => svg("path", { d: `M${x} ${y - 6}l5.5 6l-5.5 6l-5.5 -6z`, fill: PANEL, stroke: INK, "stroke-width": 1.5 }),
];
const wholePercent = (share) => share.toLocaleString("en", { style: "percent", roundingMode: "halfEven" });

function bars({ rows, axes, marks: keys = [] }, width) {
  const { left, y, labels, bottom } = rowLayout(rows, width, 24, 18);
  const panel = (width - left) / axes.length;
  const marks = axes.flatMap((axis, column) => {
    const from = left + column * panel, edge = from + panel - 14;
    const x = scale(axis, rows.map((row) => row.values[column]), from, edge - 42);
    const drawn = rows.map((row, place) => {
      if (!row.values[column]) return null;
      const [mean, low, high] = row.values[column], middle = y(place) + 9;
      return linked(row, { score: axis.score }, described(row.values[column], axis),
        box(from, y(place), edge - 42 - from, 18, LINE, { opacity: 0.4 }),
        box(Math.min(x(0), x(mean)), y(place), Math.abs(x(mean) - x(0)), 18, colour(0), { rx: 2, opacity: 0.65 }),
        line(x(0), y(place), x(0), y(place) + 18, MUTED),
        low == null ? null : line(x(low), middle, x(high), middle, INK, { "stroke-width": 1.5 }),
        ...row.marks.map((values, kind) => (values[column] == null ? null : YARDSTICK_MARKS[kind % 2](x(values[column]), middle))),
        text(edge, middle, figure(mean, axis.percent), { "text-anchor": "end", "font-weight": 600 }),
      );
    });
    const title = text(from, 10, clipped(axis.title, panel), { "font-weight": 600 });
    return [title, ...x.ticks.map(([at, words]) => tick(at, bottom + 8, words)), ...drawn];
  });
  const entries = keys.flatMap((key, kind) => (key ? [[YARDSTICK_MARKS[kind % 2], key]] : []));
  const [key, height] = legend(entries, bottom + 22, width);
  return [[...labels, ...marks, ...key], height];
}

function shares({ rows, axes }, width) {
  const { left, y, labels, bottom } = rowLayout(rows, width, 0, 24);
  const paint = (column) => colour((axes.length > 3 ? [0, 5, 1, 3] : [0, 3, 5])[column] ?? column);
  const marks = rows.flatMap((row, place) => {
    let x = left;
    return row.values.map((estimate, column) => {
      const size = estimate[0] * (width - left), fill = paint(column) === colour(0) ? PANEL : "#000";
      x += size;
      if (!size) return null;
      return linked(row, { score: axes[column].score, min: 1 }, described(estimate, axes[column]),
        box(x - size, y(place), size, 24, paint(column), { stroke: PANEL }),
        size < 34 ? null : text(x - size / 2, y(place) + 12, wholePercent(estimate[0]), { fill, "text-anchor": "middle" }),
      );
    });
  });
  const swatch = (column) => (x, at) => box(x - 6, at - 6, 12, 12, paint(column), { rx: 2 });
  const [key, height] = legend(axes.map((axis, column) => [swatch(column), axis.title]), bottom + 6, width);
  return [[...labels, ...marks, ...key], height];
}

function spread({ rows, score, ends }, width) {
  const { left, y, labels, bottom } = rowLayout(rows, width, 0, 28);
  const right = width - 70, total = (row) => row.values.reduce((sum, count) => sum + count);
  const tallest = Math.max(...rows.map((row) => Math.max(...row.values) / total(row)));
  const marks = rows.flatMap((row, place) => {
    const bins = row.values.length, step = (right - left) / bins, base = y(place) + 28;
    const columns = row.values.map((count, bin) => {
      const height = Math.max(1.5, (28 * count) / total(row) / tallest);
      const [min, max] = [bin / bins, bin === bins - 1 ? 1 : +((bin + 1) / bins - 1e-4).toFixed(4)];
      if (!count) return null;
      return linked(row, { score, min, max }, `${count} from ${figure(min)} to ${figure(max)}`,
        box(left + bin * step, y(place), step, 28, "transparent"),
        box(left + bin * step + 1, base - height, step - 2, height, colour(0), { rx: 1 }),
      );
    });
    return [line(left, base, right, base), ...columns, tick(width, base - 8, `n = ${total(row)}`, "end")];
  });
  const names = [tick(left, bottom + 8, `← ${ends[0]}`, "start"), tick(right, bottom + 8, `${ends[1]} →`, "end")];
  return [[...labels, ...marks, ...names], bottom + 20];
}

// The vertical axis and the numbered key, which scatters and trends share.
function framed(rows, axis, y, width, marks) {
  const grid = y.ticks.flatMap(([at, words]) => [line(PLOT.left, at, width - 16, at), tick(PLOT.left - 11, at, words, "end")]);
  const turned = { "text-anchor": "middle", transform: `translate(7 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)` };
  const entries = rows.map((row, place) => [(x, at) => badge(x, at, place), row.label]);
  const [key, height] = legend(entries, PLOT.bottom + 48, width);
  return [[...grid, text(0, 0, axis.title, turned), ...marks, ...key], height];
}

function scatter({ rows, axes, corners }, width) {
  const x = scale(axes[0], rows.map((row) => row.values[0]), PLOT.left, width - 16);
  const y = scale(axes[1], rows.map((row) => row.values[1]), PLOT.bottom, PLOT.top);
  const marks = x.ticks.map(([at, words]) => tick(at, PLOT.bottom + 17, words));
  marks.push(text((PLOT.left + width) / 2, PLOT.bottom + 35, axes[0].title, { "text-anchor": "middle" }));
  if (corners) {
    const dashed = { "stroke-dasharray": "4 4" };
    marks.push(
      box(x(0.5), y(1), x(1) - x(0.5), y(0.5) - y(1), colour(0), { opacity: 0.08 }),
      line(x(0.5), y(0), x(0.5), y(1), MUTED, dashed), line(x(0), y(0.5), x(1), y(0.5), MUTED, dashed),
      ...corners.map((name, n) => 
        tick(x(n < 2 ? 0.98 : 0.02), y(n % 2 ? 0.45 : 0.55), name.toUpperCase(), n < 2 ? "end" : "start"),
      ),
    );
  }
  const placed = badgePlacer(width);
  const points = rows.map((row, place) => {
    const [[across, left, right], [up, low, high]] = row.values;
    if (left != null) marks.push(line(x(left), y(up), x(right), y(up), colour(place)));
    if (low != null) marks.push(line(x(across), y(low), x(across), y(high), colour(place)));
    return linked(row, {}, row.values.map((e, n) => described(e, axes[n])).join(", "), placed(x(across), y(up), place));
  });
  return framed(rows, axes[1], y, width, [...marks, ...points]);
}

function trend({ rows, axes: [axis], steps }, width) {
  const y = scale(axis, rows.flatMap((row) => row.values), PLOT.bottom, PLOT.top);
  const x = (step) => PLOT.left + ((step + 0.5) * (width - 16 - PLOT.left)) / steps.length;
  const placed = badgePlacer(width);
  const lines = rows.map((row, place) => {
    // A little apart, so that the intervals do not cover each other.
    const shift = (place - (rows.length - 1) / 2) * Math.min(4, 24 / rows.length);
    const points = row.values.flatMap((e, step) => (e ? [{ at: x(step) + shift, e, step }] : []));
    const path = points.map(({ at, e }) => `${at},${y(e[0])}`).join(" "), last = points.at(-1);
    return linked(row, {}, points.map(({ e, step }) => `${steps[step]}: ${described(e, axis)}`).join(", "),
      svg("polyline", { points: path, fill: "none", stroke: colour(place), "stroke-width": 2 }),
      ...points.map(({ at, e }) => (e[1] == null ? null : line(at, y(e[1]), at, y(e[2]), colour(place)))),
      placed(last.at, y(last.e[0]), place),
    );
  });
  return framed(rows, axis, y, width, [...steps.map((name, step) => tick(x(step), PLOT.bottom + 17, name)), ...lines]);
}

const KINDS = { bars, shares, spread, scatter, trend };

// Charts are drawn at the width that they get, so that their text is the same size on a phone.
function drawCharts(container, group) {
  const cards = group.charts.map((chart, place) => {
    const caption = html("p", { class: "muted" }, `${chart.caption} ${chart.note ?? ""}`);
    const wide = (chart.kind === "bars" && !place) || chart.rows.some((row) => row.label.length > 70);
    return html("figure", { class: wide ? "card wide" : "card" }, html("figcaption", {}, html("h4", {}, chart.title), caption));
  });
  const halves = cards.filter((card) => !card.classList.contains("wide"));
  if (halves.length % 2) halves.at(-1).classList.add("wide");
  container.replaceChildren(...cards);
  group.charts.forEach((chart, place) => {
    const width = cards[place].firstChild.clientWidth;
    const [marks, height] = KINDS[chart.kind](chart, width);
    const frame = { class: "chart", width, height, viewBox: `0 0 ${width} ${height}`, "font-size": 12 };
    const picture = svg("svg", { ...frame, role: "group", "aria-label": chart.title }, ...marks);
    cards[place].append(picture, saveButton(picture, `${chart.title}: ${group.suite}`));
  });
}
