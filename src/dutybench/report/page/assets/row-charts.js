// Charts with a row for each condition. Each takes its data and a width, and gives its marks and its height.

const YARDSTICK_MARKS = [
  (x, y) => svg("path", { d: `M${x} ${y - 5}l5.5 10h-11z`, fill: "var(--c2)", stroke: INK }),
  (x, y) => svg("circle", { cx: x, cy: y, r: 4.5, fill: "var(--c5)", stroke: INK }),
  (x, y) => svg("path", { d: `M${x} ${y - 6}l5.5 6l-5.5 6l-5.5 -6z`, fill: PANEL, stroke: INK, "stroke-width": 1.5 }),
];
const NARROWEST_PANEL = 135;

// Rows with their labels beside them, or over them where there is no room.
function rowLayout(rows, width, top, height) {
  const wanted = Math.max(...rows.map((row) => row.label.length)) * LETTER + 20, stacked = wanted > width * 0.38;
  const tops = [];
  let bottom = top;
  const labels = rows.map((row) => {
    const lines = stacked ? wrapped(row.label, width) : [row.label], above = stacked ? lines.length * LEADING + 4 : 5;
    tops.push(bottom + above);
    bottom += above + height + 5;
    return paragraph(0, tops.at(-1) + (stacked ? 10 - above : height / 2), lines);
  });
  return { left: stacked ? 8 : wanted, y: (place) => tops[place], labels, bottom };
}

// Where the sign of a figure says whether it is good, so does its colour.
const barColour = (axis, mean) => (axis.unit || !axis.better ? colour(axis.better < 0 ? 3 : 0) : colour(axis.better * mean < 0 ? 3 : 2));

function barPanels({ rows, axes }, columns, top, width) {
  const { left, y, labels, bottom } = rowLayout(rows, width, top + 24, 18), panel = (width - left) / columns.length;
  const marks = columns.flatMap((column, order) => {
    const axis = axes[column], from = left + order * panel, edge = from + panel - (panel > 200 && order < columns.length - 1 ? 40 : 12);
    // Differences on one scale can be weighed against each other.
    const alike = axes.flatMap((other, n) => (!other.unit && other.percent === axis.percent ? rows.map((row) => row.values[n]) : []));
    const x = scale(axis, alike, from, edge - 42);
    const drawn = rows.map((row, place) => {
      const value = row.values[column];
      if (!value) return null;
      const [mean, low, high] = value.at, middle = y(place) + 9;
      return linked(row, value, described(value, axis.title),
        box(from, y(place), edge - 42 - from, 18, LINE, { opacity: 0.4 }),
        box(Math.min(x(0), x(mean)), y(place), Math.abs(x(mean) - x(0)), 18, barColour(axis, mean), { rx: 2, opacity: 0.7, class: "bar-fill" }),
        line(x(0), y(place), x(0), y(place) + 18, MUTED),
        low == null ? null : line(x(low), middle, x(high), middle, INK, { "stroke-width": 1.5 }),
        ...(column ? [] : row.marks).map(([at], kind) => YARDSTICK_MARKS[kind % 3](x(at), middle)),
        text(edge, middle, value.text, { "text-anchor": "end", "font-weight": 600 }),
      );
    });
    const title = text(from, top + 10, axis.title, { "font-weight": 600 });
    return [title, ...x.ticks.map(([at, words]) => tick(at, bottom + 8, words)), ...drawn];
  });
  return [[...labels, ...marks], bottom + 26];
}

// Panels that do not fit side by side go on under the others.
function bars(chart, width) {
  const room = width - rowLayout(chart.rows, width, 0, 0).left, count = chart.axes.length;
  const across = Math.ceil(count / Math.ceil(count / Math.max(1, Math.floor(room / NARROWEST_PANEL)))), marks = [];
  let bottom = 0;
  for (let first = 0; first < count; first += across) {
    const [drawn, end] = barPanels(chart, [...chart.axes.keys()].slice(first, first + across), bottom, width);
    marks.push(...drawn);
    bottom = end;
  }
  const entries = chart.rows.flatMap((row) => row.marks.map(([, words], kind) => [YARDSTICK_MARKS[kind % 3], words]));
  const [key, height] = legend(entries, bottom - 4, width);
  return [[...marks, ...key], height];
}

function shares({ rows, axes }, width) {
  const { left, y, labels, bottom } = rowLayout(rows, width, 0, 24);
  const paint = (column) => colour((axes.length > 3 ? [0, 5, 1, 3] : [0, 3, 5])[column] ?? column);
  const marks = rows.flatMap((row, place) => {
    let x = left;
    return row.values.map((value, column) => {
      const size = value.at[0] * (width - left), fill = paint(column) === colour(0) ? PANEL : "#000";
      x += size;
      if (!size) return null;
      return linked(row, value, described(value, axes[column].title),
        box(x - size, y(place), size, 24, paint(column), { stroke: PANEL }),
        size < 34 ? null : text(x - size / 2, y(place) + 12, value.text, { fill, "text-anchor": "middle" }),
      );
    });
  });
  const swatch = (column) => (x, at) => box(x - 6, at - 6, 12, 12, paint(column), { rx: 2 });
  const [key, height] = legend(axes.map((axis, column) => [swatch(column), axis.title]), bottom + 6, width);
  return [[...labels, ...marks, ...key], height];
}

function spread({ rows, ends }, width) {
  const { left, y, labels, bottom } = rowLayout(rows, width, 0, 28);
  const right = width - 70, total = (row) => row.values.reduce((sum, { at }) => sum + at[0], 0);
  const tallest = Math.max(...rows.flatMap((row) => row.values.map(({ at }) => at[0] / total(row))));
  const marks = rows.flatMap((row, place) => {
    const step = (right - left) / row.values.length, base = y(place) + 28;
    const columns = row.values.map((value, bin) => {
      const height = Math.max(1.5, (28 * value.at[0]) / total(row) / tallest);
      if (!value.at[0]) return null;
      return linked(row, value, value.text,
        box(left + bin * step, y(place), step, 28, "transparent"),
        box(left + bin * step + 1, base - height, step - 2, height, colour(0), { rx: 1 }),
      );
    });
    return [line(left, base, right, base), ...columns, tick(width, base - 8, `n = ${total(row)}`, "end")];
  });
  const names = [tick(left, bottom + 8, `← ${ends[0]}`, "start"), tick(Math.max(right, Math.min(width, left + 200)), bottom + 8, `${ends[1]} →`, "end")];
  return [[...labels, ...marks, ...names], bottom + 20];
}
