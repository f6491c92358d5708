// Draws a suite's picture (core/picture.py) without knowing the suite.
// Looks are attributes rather than classes, so that a saved SVG keeps them.
window.EpisodePicture = (() => {
  const FONT = 12, TOP = 10, RIGHT = 4, LINE = 14, RADIUS = 8, COLUMN = 18, TALLEST = 720;
  const OTHERS = ["--c2", "--c3", "--c4", "--c5", "--c6"];
  const SHAPES = {
    agent: "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0Z",
    result: "M0-1.7L.5-.6L1.65-.5L.8.3L1 1.45L0 .85L-1 1.45L-.8.3L-1.65-.5L-.5-.6Z",
    other: ["M-.9-.9H.9V.9H-.9Z", "M0-1.2L1.2 0L0 1.2L-1.2 0Z", "M0-1.2L1.1.9H-1.1Z", "M0 1.2L1.1-.9H-1.1Z",
      "M-.4-1H.4V-.4H1V.4H.4V1H-.4V.4H-1V-.4H-.4Z"],
  };
  const paint = (name) => `var(${name})`;
  let drawn = 0;

  function add(parent, tag, attributes = {}, text = "") {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    if (text) node.textContent = text;
    parent?.append(node);
    return node;
  }

  const write = (parent, x, y, text, more = {}) =>
    add(parent, "text", { x, y, "font-size": FONT, fill: paint("--muted"), ...more }, text);
  const halo = { fill: paint("--ink"), stroke: paint("--panel"), "stroke-width": 3, "paint-order": "stroke" };
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `${FONT}px system-ui, sans-serif`;
  const widthOf = (text) => ruler.measureText(text).width;

  function fitted(text, width) {
    if (widthOf(text) <= width) return text;
    const letters = [...text.slice(0, width)];
    while (letters.length && widthOf(`${letters.join("")}…`) > width) letters.pop();
    return letters.length ? `${letters.join("").trimEnd()}…` : "";
  }

  function roundTicks(low, high, unit) {
    const rough = (high - low) / 6, power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough), ticks = [];
    const digits = step >= 1e6 ? { notation: "compact", maximumFractionDigits: 6 }
      : { minimumFractionDigits: step < 1 ? 2 : 0, maximumFractionDigits: 6 };
    for (let n = Math.ceil(low / step); n * step <= high; n++) {
      ticks.push([n * step, (n < 0 ? "-" : "") + unit + Math.abs(n * step).toLocaleString("en", digits)]);
    }
    return ticks;
  }

  function boxLooks(svg) {
    const id = `episode-hatch-${drawn++}`;
    const tile = { id, width: 5, height: 5, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
    add(add(svg, "pattern", tile), "rect", { width: 1.2, height: 5, fill: paint("--muted"), "fill-opacity": 0.55 });
    return {
      good: { fill: paint("--good"), "fill-opacity": 0.15, stroke: paint("--good"), "stroke-opacity": 0.5 },
      solid: { fill: paint("--line"), stroke: paint("--panel"), rx: 3 },
      hatched: { fill: `url(#${id})` },
      bar: { fill: paint("--accent"), "fill-opacity": 0.3, stroke: paint("--panel") },
    };
  }

  function drawBoxes({ svg, x, y, legend }, boxes) {
    const looks = boxLooks(svg);
    for (const [left, right, bottom, top, look, meaning, label] of boxes) {
      const place = { x: x(left), y: y(top), width: x(right) - x(left), height: y(bottom) - y(top) };
      if (place.height <= 0) continue;
      add(add(svg, "rect", { ...place, ...looks[look] }), "title", {}, label ? `${meaning}: ${label}` : meaning);
      legend.set(meaning, (at) => add(at, "rect", { x: -6, y: -6, width: 12, height: 12, ...looks[look] }));
      if (!label || place.height < LINE) continue;
      const ink = { ...(look === "hatched" ? halo : { fill: paint("--ink") }), "pointer-events": "none" };
      const words = look === "bar" ? label : fitted(label, place.width - 6);
      write(svg, place.x + 3, place.y + Math.min(place.height / 2 + 4, LINE), words, ink);
    }
  }

  // Each label goes to the corner of its line that hides the fewest marks and other labels.
  function drawLevels({ svg, x, y, left, right }, levels, series) {
    const taken = series.flatMap(([, , marks]) => marks.map(([across, up]) => [x(across), y(up) - 3]));
    const dashes = { stroke: paint("--ink"), "stroke-dasharray": "5 4", "stroke-opacity": 0.7 };
    [...levels].sort((a, b) => y(a[0]) - y(b[0])).forEach(([value, label], rank) => {
      const at = y(value), width = widthOf(label);
      add(svg, "line", { x1: left, x2: right, y1: at, y2: at, ...dashes });
      const hides = ([start, middle]) => taken.filter(([across, up]) =>
        across > start - RADIUS && across < start + width + RADIUS && Math.abs(up - middle) < LINE).length
        + levels.filter(([other]) => other !== value && Math.abs(y(other) - middle) < LINE / 2).length;
      const corners = (rank ? [11, -10] : [-10, 11]).flatMap((off) =>
        [right - width - 2, left + 4].map((start) => [start, at + off]));
      const [start, middle] = corners.reduce((best, corner) => (hides(corner) < hides(best) ? corner : best));
      for (let along = 0; along < width; along += FONT) taken.push([start + along, middle]);
      write(svg, start, middle + 4, label, halo);
    });
  }

  function drawCurves({ svg, x, y, legend }, curves) {
    const look = { fill: "none", stroke: paint("--good"), "stroke-width": 2, "stroke-linejoin": "round" };
    for (const [meaning, points] of curves) {
      add(svg, "polyline", { points: points.map(([across, up]) => `${x(across)},${y(up)}`).join(" "), ...look });
      legend.set(meaning, (at) => add(at, "path", { d: "M-7 0H7", ...look }));
    }
  }

  function colourOf(series, own) {
    const nth = own[1] === "other" ? series.filter(([, side]) => side === "other").indexOf(own) % OTHERS.length : 0;
    return [paint({ agent: "--c1", result: "--ink", other: OTHERS[nth] }[own[1]]), nth];
  }

  const hasExtent = ([, , , , until]) => until !== null;

  const tooltip = (events, { event, number }) => (number ? `${number}. ` : "") + events.describe(event);

  function drawPoints({ svg, x, y, legend }, series, events) {
    const numbered = [];
    for (const own of series) {
      const [name, side, marks, joined] = own;
      if (marks.some(hasExtent)) continue;
      const [colour, nth] = colourOf(series, own), d = side === "other" ? SHAPES.other[nth] : SHAPES[side];
      const symbol = (at, size, hollow) => add(at, "path", {
        d, transform: `scale(${size})`, fill: hollow ? paint("--panel") : colour,
        stroke: hollow ? colour : paint("--panel"), "stroke-width": (hollow ? 1.8 : 1) / size,
      });
      legend.set(name, (at) => symbol(at, side === "result" ? 4.5 : 5.5));
      const points = marks.map(([across, up]) => [x(across), y(up)]);
      if (joined) add(svg, "polyline", { points: points.join(" "), fill: "none", stroke: colour, "stroke-width": 1.8 });
      const small = add(svg, "g"), large = add(svg, "g");
      marks.forEach(([, , event, number], place) => {
        // A number that would cover another is left to the mark's tooltip.
        const [across, up] = points[place];
        const hasRoom = number && numbered.every((at) => Math.hypot(at[0] - across, at[1] - up) > 2 * RADIUS + 3);
        const layer = hasRoom ? large : small;
        const mark = add(layer, "g", { transform: `translate(${across},${up})`, "data-event": event });
        add(mark, "title", {}, tooltip(events, { event, number }));
        symbol(mark, hasRoom ? RADIUS + 1 : number ? 4 : 5.5, hasRoom);
        if (hasRoom) write(mark, 0, 4, number, { fill: paint("--ink"), "text-anchor": "middle" });
        if (hasRoom) numbered.push(points[place]);
        if (!events.failed(event)) return;
        cross(mark, -RADIUS - (hasRoom ? 7 : 4));
        legend.set("Failed a check", (at) => cross(at, 0));
      });
    }
  }

  const cross = (at, up) => add(at, "path", {
    d: "M-3.5-3.5L3.5 3.5M-3.5 3.5L3.5-3.5", transform: `translate(0,${up})`, stroke: paint("--bad"), "stroke-width": 2,
  });

  // One bar for each stretch that a side named, however often. Bars that would overlap get columns of their own.
  function barsOf(series) {
    const same = new Map(), lanes = new Map();
    series.forEach((own, nth) => own[2].filter(hasExtent).forEach(([x, from, event, number, until, lane]) => {
      const key = [nth, x, from, until].join();
      if (!same.has(key)) same.set(key, { own, x, from, until, lane, marks: [] });
      same.get(key).marks.push({ event, number });
    }));
    const bars = [...same.values()].sort((a, b) => a.from - b.from);
    for (const bar of bars) {
      if (!lanes.has(bar.x)) lanes.set(bar.x, []);
      const ends = (bar.columns = lanes.get(bar.x)), free = ends.findIndex((end) => end <= bar.from);
      bar.column = free < 0 ? ends.length : free;
      ends[bar.column] = bar.until;
    }
    return bars;
  }

  function drawBars({ svg, x, y, legend }, bars, series, events) {
    const faulty = { stroke: paint("--bad"), "stroke-width": 2.5, "stroke-dasharray": "4 2" };
    const swatch = (look) => (at) => add(at, "rect", { x: -6, y: -6, width: 12, height: 12, rx: 2, ...look });
    for (const { own, x: middle, from, until, lane, marks, column, columns } of bars) {
      const [name, side] = own, [colour] = colourOf(series, own), isHollow = side === "other";
      const room = x(middle + lane / 2) - x(middle - lane / 2), step = Math.min(room / columns.length, 2 * COLUMN);
      const centre = x(middle) + (column - (columns.length - 1) / 2) * step, height = y(until) - y(from);
      const look = { fill: isHollow ? paint("--panel") : colour, stroke: isHollow ? colour : paint("--panel") };
      const failed = marks.find(({ event }) => events.failed(event));
      const leadsTo = (failed ?? marks[0]).event, place = { x: 1.5 - step / 2, width: step - 3, height, rx: 3 };
      const bar = add(svg, "g", { transform: `translate(${centre},${y(from)})`, "data-event": leadsTo });
      add(bar, "title", {}, marks.map((mark) => tooltip(events, mark)).join("\n"));
      add(bar, "rect", { ...place, "stroke-width": 1.5, ...look, ...(failed && faulty) });
      legend.set(name, swatch({ ...look, "stroke-width": 1.5 }));
      if (failed) legend.set("Failed a check", swatch({ fill: "none", ...faulty }));
      const ink = { fill: paint(isHollow ? "--ink" : "--panel") }, rows = Math.max(Math.floor(height / FONT), 1);
      const star = { d: SHAPES.result, transform: `translate(0,${height / 2}) scale(4)`, ...ink };
      if (side === "result") add(bar, "path", star);
      const numbers = marks.map(({ number }) => number).filter(Boolean);
      const lines = numbers.length > rows && rows > 1 ? [...numbers.slice(0, rows - 1), "…"] : numbers.slice(0, rows);
      lines.forEach((line, row) => write(bar, 0, height / 2 + 4.5 + (row - (lines.length - 1) / 2) * FONT, line,
        { ...ink, "text-anchor": "middle" }));
    }
  }

  // Returns the height that the picture needs.
  function drawLegend({ svg, legend, right }, top) {
    let across = 0, down = top;
    for (const [name, swatch] of legend) {
      const words = fitted(name, right - 19), width = widthOf(words) + 19;
      if (across && across + width > right) [across, down] = [0, down + 19];
      swatch(add(svg, "g", { transform: `translate(${across + 8},${down})` }));
      write(svg, across + 19, down + 4, words);
      across += width + 12;
    }
    return down + 12;
  }

  // The least width of the plot at which no two of these labels touch.
  const roomForTicks = (ticks, span) => Math.max(0, ...ticks.slice(1).map(([value, label], before) =>
    ((widthOf(label) + widthOf(ticks[before][1])) / 2 + 3) * Math.abs(span / (value - ticks[before][0]))));

  // Draws at full size, so that text is never scaled down. Lanes that need more than `room` make the picture wider.
  // `events` has `describe(place)` and `failed(place)`.
  function draw(svg, room, [title, xAxis, yAxis, series, boxes, levels, , curves], events) {
    const [x0, x1, givenAcross, , xTitle] = xAxis, [y0, y1, given, unit] = yAxis, bars = barsOf(series);
    const yTicks = given.length ? given : roundTicks(y0, y1, unit);
    const forBars = bars.map(({ from, until }) => Math.abs((y1 - y0) / (until - from)) * (LINE + 2));
    const height = given.length ? clamp(Math.max(given.length * 34, ...forBars), 150, TALLEST) : 260;
    const left = 8 + Math.ceil(Math.max(...yTicks.map(([, label]) => widthOf(label)), 0)), bottom = TOP + height;
    let xTicks = givenAcross;
    while (xTitle && roomForTicks(xTicks, x1 - x0) > room - left - RIGHT) xTicks = xTicks.filter((_, n) => n % 2 === 0);
    const lanes = bars.map(({ lane, columns }) => (columns.length * COLUMN * (x1 - x0)) / lane);
    const right = left + Math.ceil(Math.max(room - left - RIGHT, roomForTicks(xTicks, x1 - x0), ...lanes));
    svg.replaceChildren();
    add(svg, "title", {}, title);
    const frame = {
      svg, left, right, legend: new Map(),
      x: (value) => left + clamp((value - x0) / (x1 - x0), 0, 1) * (right - left),
      y: (value) => bottom - clamp((value - y0) / (y1 - y0), 0, 1) * height,
    };
    for (const [value, label] of yTicks) {
      const at = frame.y(value);
      add(svg, "line", { x1: left, x2: right, y1: at, y2: at, stroke: paint("--line"), "stroke-width": 0.7 });
      write(svg, left - 6, at + 4, label, { "text-anchor": "end" });
    }
    const centred = { "text-anchor": "middle" };
    const inside = (at, label) => clamp(at, widthOf(label) / 2, right + RIGHT - widthOf(label) / 2);
    for (const [value, label] of xTicks) write(svg, inside(frame.x(value), label), bottom + 16, label, centred);
    if (xTitle) write(svg, inside((left + right) / 2, xTitle), bottom + 32, xTitle, centred);
    drawBoxes(frame, boxes);
    drawCurves(frame, curves);
    drawLevels(frame, levels, series);
    drawPoints(frame, series, events);
    drawBars(frame, bars, series, events);
    const size = { width: right + RIGHT, height: drawLegend(frame, bottom + (xTitle ? 50 : 36)) };
    for (const [name, value] of Object.entries(size)) svg.setAttribute(name, value);
    svg.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
  }

  const blank = (title) => add(null, "svg", { class: "chart", role: "img", "aria-label": title });

  return { blank, draw };
})();
