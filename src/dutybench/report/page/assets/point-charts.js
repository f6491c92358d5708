// Charts of points. An agent has the same number and colour in all of them, and its point is never moved.

const dot = (x, y, { identity }) => svg("circle", { cx: x, cy: y, r: 5, fill: colour(identity), stroke: PANEL, "stroke-width": 1.5 });
const numeral = (x, y, { identity }) =>
  text(x, y, String(identity + 1), { "font-weight": 700, stroke: PANEL, "stroke-width": 3, "paint-order": "stroke" });

// Points that touch have their numbers in one line beside them, over or under as there is room.
function numerals(points, width) {
  const clusters = [], taken = [], places = new Map();
  for (const point of points) {
    const near = clusters.find(([first]) => Math.hypot(first.x - point.x, first.y - point.y) < 12);
    near ? near.push(point) : clusters.push([point]);
  }
  const room = (point) => String(point.row.identity + 1).length * 8 + 5;
  for (const cluster of clusters) {
    const { x, y } = cluster[0], size = cluster.reduce((sum, point) => sum + room(point), 0);
    const spots = [[x + 7, y - 10], [x + 7, y + 11], [x - size - 2, y - 10], [x - size - 2, y + 11]]
      .filter(([left, middle]) => left > PLOT.left - 8 && left + size < width + 4 && middle < PLOT.bottom);
    const isFree = ([left, middle]) =>
      taken.every(([l, m, s]) => Math.abs(m - middle) > 12 || left > l + s || l > left + size) &&
      points.every((p) => cluster.includes(p) || Math.abs(p.y - middle) > 9 || p.x < left - 5 || p.x > left + size);
    let [left, middle] = spots.find(isFree) ?? spots[0] ?? [PLOT.left, y - 10];
    taken.push([left, middle, size]);
    for (const point of cluster) {
      places.set(point, numeral(left, middle, point.row));
      left += room(point);
    }
  }
  return points.map((point) => places.get(point));
}

// The vertical axis and the numbered key.
function framed(rows, axis, y, width, marks) {
  const grid = y.ticks.flatMap(([at, words]) => [line(PLOT.left, at, width - 16, at), tick(PLOT.left - 11, at, words, "end")]);
  const turned = { "text-anchor": "middle", transform: `translate(7 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)` };
  const entries = rows.map((row) => [(x, at) => dot(x + 3, at, row), `${row.identity + 1}. ${row.label}`]);
  const [key, height] = legend(entries, PLOT.bottom + 48, width);
  return [[...grid, text(0, 0, axis.title, turned), ...marks, ...key], height];
}

function quadrants(corners, x, y) {
  const dashed = { "stroke-dasharray": "4 4" };
  return [
    box(x(0.5), y(1), x(1) - x(0.5), y(0.5) - y(1), colour(0), { opacity: 0.08 }),
    line(x(0.5), y(0), x(0.5), y(1), MUTED, dashed), line(x(0), y(0.5), x(1), y(0.5), MUTED, dashed),
    ...corners.map((name, n) => tick(x(n < 2 ? 0.98 : 0.02), y(n % 2 ? 0.45 : 0.55), name.toUpperCase(), n < 2 ? "end" : "start")),
  ];
}

function scatter({ rows, axes, corners }, width) {
  const x = scale(axes[0], rows.map((row) => row.values[0]), PLOT.left, width - 22);
  const y = scale(axes[1], rows.map((row) => row.values[1]), PLOT.bottom, PLOT.top);
  const marks = x.ticks.map(([at, words]) => tick(at, PLOT.bottom + 17, words));
  marks.push(text((PLOT.left + width) / 2, PLOT.bottom + 35, axes[0].title, { "text-anchor": "middle" }));
  if (corners) marks.push(...quadrants(corners, x, y));
  const points = rows.map((row) => {
    const [[across, left, right], [up, low, high]] = row.values.map(({ at }) => at), faint = { opacity: 0.6 };
    if (left != null) marks.push(line(x(left), y(up), x(right), y(up), colour(row.identity), faint));
    if (low != null) marks.push(line(x(across), y(low), x(across), y(high), colour(row.identity), faint));
    return { row, x: x(across), y: y(up) };
  });
  const numbers = numerals(points, width), drawn = points.map((point, place) => {
    const { row } = point, words = row.values.map((value, n) => described(value, axes[n].title)).join(", ");
    return linked(row, row.values[1], words, dot(point.x, point.y, row), numbers[place]);
  });
  return framed(rows, axes[1], y, width, [...marks, ...drawn]);
}

function trend({ rows, axes: [axis], steps }, width) {
  const y = scale(axis, rows.flatMap((row) => row.values), PLOT.bottom, PLOT.top);
  const x = (step) => PLOT.left + ((step + 0.5) * (width - 16 - PLOT.left)) / steps.length;
  const series = rows.map((row, place) => {
    // A little apart within their step, so that the intervals do not cover each other.
    const shift = (place - (rows.length - 1) / 2) * Math.min(4, 24 / rows.length);
    return row.values.flatMap((value, step) => (value ? [{ row, value, step, x: x(step) + shift, y: y(value.at[0]) }] : []));
  });
  const numbers = numerals(series.map((points) => points.at(-1)), width);
  const lines = series.map((points, place) => {
    const row = rows[place], stroke = colour(row.identity);
    return linked(row, points.at(-1).value, points.map(({ value, step }) => `${steps[step]}: ${described(value, axis.title)}`).join(", "),
      svg("polyline", { points: points.map((p) => `${p.x},${p.y}`).join(" "), fill: "none", stroke, "stroke-width": 2 }),
      ...points.map(({ x: at, value: { at: [, low, high] } }) => (low == null ? null : line(at, y(low), at, y(high), stroke))),
      ...points.map((point) => dot(point.x, point.y, row)),
      numbers[place],
    );
  });
  return framed(rows, axis, y, width, [...steps.map((name, step) => tick(x(step), PLOT.bottom + 17, name)), ...lines]);
}
