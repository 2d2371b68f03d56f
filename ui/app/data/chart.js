// Events on a zoomable time axis, in days since 1970. Text only ever goes into textContent.
const DAY = 864e5;
const ROW = 21, MARK = 10, FADE = 80, LONGEST_LABEL = 320, ROWS_IN_ALL = 12;
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const LEGEND = [
  ["", "Stated day"], ["range", "Somewhere in this range"], ["soft", "Inferred"],
  ["disputed", "Disputed"], ["unreal", "Planned, possible or denied"],
];
const ruler = document.createElement("canvas").getContext("2d");

function add(parent, spec, text, style) {
  const [name, ...classes] = spec.split(".");
  const node = parent.appendChild(document.createElement(name));
  node.className = classes.join(" ");
  if (text) node.textContent = text;
  for (const [side, pixels] of Object.entries(style ?? {})) node.style[side] = `${pixels}px`;
  return node;
}

// Where an event is looked for: the end of a long range is nearer to the news than its start.
const anchor = (event) => (event.end === null ? event.start : event.end - 1);

function padded(days) {
  const first = Math.min(...days), last = Math.max(...days) + 1, span = Math.max(last - first, 6);
  return [first - span * 0.04, first + span * 1.16];
}

const everything = (events) => padded(events.flatMap((e) => [e.start, e.end]).filter((day) => day !== null));

// A few events of long ago would squeeze the story itself into a corner.
function mainPeriod(events) {
  const days = events.map(anchor).sort((a, b) => a - b);
  const low = days[Math.floor(days.length * 0.25)], high = days[Math.ceil(days.length * 0.75) - 1];
  const reach = Math.max(high - low, 30) * 2.5;
  const main = days.filter((day) => day >= low - reach && day <= high + reach);
  // A stated range is shown whole, unless it would more than double the period.
  const limit = 2 * main[0] - main.at(-1);
  const stated = events.filter((e) => !e.styles.includes("soft") && e.start !== null && e.start >= limit);
  return padded([...main, ...stated.filter((e) => main.includes(anchor(e))).map((e) => e.start)]);
}

function ticks([from, to], most) {
  const wanted = (to - from) / most, found = [];
  const step = [1, 2, 7, 14].find((days) => days >= wanted);
  if (step) {
    for (let day = Math.ceil((from - 4) / step) * step + 4; day < to; day += step) {
      const date = new Date(day * DAY), year = found.length ? "" : ` ${date.getUTCFullYear()}`;
      found.push([day, `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}${year}`]);
    }
    return found;
  }
  const months = [1, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 6000].find((n) => n * 30.4 >= wanted) ?? 24000;
  const start = new Date(from * DAY);
  let month = Math.ceil((start.getUTCFullYear() * 12 + start.getUTCMonth() + 1) / months) * months;
  for (; ; month += months) {
    const year = Math.floor(month / 12), inYear = month - year * 12;
    const day = new Date(0).setUTCFullYear(year, inYear, 1) / DAY;
    if (!(day < to)) return found;
    found.push([day, months < 12 ? `${MONTHS[inYear]} ${year}` : `${year}`]);
  }
}

const isFree = (row, from, to) => row.every(([left, right]) => right <= from || left >= to);

// The weightiest events get a label while there is room. The others are marks alone, in gaps or a last row.
function pack(events, x, width, most, chosen) {
  const rows = [], placed = [];
  const byWeight = [...events].sort((a, b) => b.weight - a.weight);
  for (const event of byWeight) {
    let left = event.start === null ? x(event.end) - FADE : x(event.start);
    let right = event.end === null ? left + FADE : x(event.end);
    const isDay = event.end - event.start === 1 && event.start !== null;
    if (isDay || right - left < MARK) [left, right] = [(left + right - MARK) / 2, (left + right + MARK) / 2];
    if (right < 0 || left > width) continue;
    [left, right] = [Math.max(left, -MARK), Math.min(right, width + MARK)];
    const length = Math.min(ruler.measureText(event.label).width + 12, LONGEST_LABEL);
    const places = [right, left - length, Math.max(left, 0)].filter((at) => at >= 0 && at + length <= width);
    const item = { event, left, right, length, row: -1 };
    search: for (let row = 0; row < most; row++) {
      for (const at of places.filter((at) => at >= right || at < left || right - at >= length)) {
        const extent = [Math.min(left, at) - 3, Math.max(right, at + length) + 3];
        if (isFree(rows[row] ?? [], ...extent)) {
          (rows[row] ??= []).push(extent);
          Object.assign(item, { row, at });
          break search;
        }
      }
    }
    placed.push(item);
  }
  for (const item of placed.filter((item) => item.row < 0)) {
    item.row = rows.findIndex((row) => isFree(row, item.left - 1, item.right + 1));
    rows[item.row]?.push([item.left, item.right]);
  }
  const spare = placed.filter((item) => item.row < 0);
  for (const item of spare) item.row = rows.length;
  placed.sort((a, b) => (a.event.id === chosen) - (b.event.id === chosen) || b.right - b.left - (a.right - a.left));
  return [placed, Math.max(1, rows.length + (spare.length > 0))];
}

function drawEvent(track, { event, left, right, row, at, length }, chosen, tip) {
  const open = event.start === null ? ".open-start" : event.end === null ? ".open-end" : "";
  const styles = [...event.styles, right - left > MARK + 1 ? "range" : "day", event.id === chosen ? "chosen" : ""];
  const link = add(track, `a.stay.event.${styles.join(".")}${open}`, "", { top: row * ROW + 3 });
  link.setAttribute("href", event.href);
  link.setAttribute("aria-label", `${event.label}. ${event.detail}`);
  link.draggable = false;
  add(link, at >= left && at < right ? "span.mark.tall" : "span.mark", "", { left, width: right - left });
  if (at !== undefined) add(link, `span.label${at < left ? ".leading" : ""}`, event.label, { left: at, width: length });
  link.onpointerenter = (pointer) => {
    const frame = tip.parentNode.getBoundingClientRect();
    tip.replaceChildren();
    add(tip, "strong", event.label);
    add(tip, "div", event.detail);
    tip.style.left = `${Math.min(pointer.clientX - frame.left + 8, frame.width - 340)}px`;
    tip.style.top = `${pointer.clientY - frame.top + 16}px`;
    tip.hidden = false;
  };
  link.onpointerleave = () => (tip.hidden = true);
}

export default function ({ data, parentElement }) {
  const events = data.lanes.flatMap((lane) => lane.events);
  const root = parentElement.querySelector(".chart") ?? add(parentElement, "div.chart");
  // The zoom is kept while the same events are shown.
  const shown = events.map((event) => event.id).sort().join();
  if (root.shown !== shown) Object.assign(root, { shown, period: mainPeriod(events) });
  root.replaceChildren();

  const bar = add(root, "div.bar"), plot = add(root, "div.plot"), foot = add(root, "div.bar.legend");
  const tip = Object.assign(add(root, "div.tip"), { hidden: true });
  for (const mode of data.modes) {
    const link = add(bar, `a.stay.mode${mode.current ? ".current" : ""}`, mode.name);
    link.setAttribute("href", mode.href);
  }
  const outside = add(bar, "span.outside");
  const look = (period) => {
    root.period = period;
    draw();
  };
  const zoom = (factor, share = 0.5) => {
    const [from, to] = root.period, span = Math.min(Math.max((to - from) * factor, 4), 4e6);
    const pivot = from + (to - from) * share;
    look([pivot - span * share, pivot + span * (1 - share)]);
  };
  const buttons = [
    ["Main period", "Main period", () => look(mainPeriod(events))],
    ["All dates", "All dates", () => look(everything(events))],
    ["−", "Zoom out", () => zoom(2)],
    ["+", "Zoom in", () => zoom(0.5)],
  ];
  for (const [text, name, action] of buttons) {
    Object.assign(add(bar, "button", text), { onclick: action, ariaLabel: name });
  }
  for (const [style, name] of LEGEND) {
    const key = add(foot, `span.key.event.${style}`);
    add(key, "span.mark");
    add(key, "span", name);
  }
  add(foot, "span.outside", "Drag to move · Ctrl and scroll to zoom");

  let track;
  function draw() {
    plot.replaceChildren();
    tip.hidden = true;
    ruler.font = `13px ${getComputedStyle(root).fontFamily}`;
    const axis = add(plot, "div.lane.axis");
    add(axis, "div.name");
    track = add(axis, "div.track");
    const width = track.clientWidth, [from, to] = root.period;
    if (!width) return;
    const x = (day) => ((day - from) / (to - from)) * width, marks = ticks(root.period, width / 90);
    for (const [day, text] of marks) if (x(day) < width - 50) add(track, "span.tick", text, { left: x(day) });
    for (const lane of data.lanes) {
      const line = add(plot, "div.lane");
      add(line, "div.name", lane.name).title = lane.name;
      const most = Math.max(1, Math.round((ROWS_IN_ALL - data.lanes.length / 2) * (lane.events.length / events.length)));
      // The row that bare marks would take is better spent on labels, if it holds them all.
      const roomy = pack(lane.events, x, width, most + 1, data.chosen);
      const fits = roomy[0].every((item) => item.at !== undefined);
      const [placed, rows] = fits ? roomy : pack(lane.events, x, width, most, data.chosen);
      const area = add(line, "div.track", "", { height: rows * ROW + 6 });
      for (const [day] of marks) add(area, "span.rule", "", { left: x(day) });
      for (const item of placed) drawEvent(area, item, data.chosen, tip);
    }
    const earlier = events.filter((e) => (e.end ?? e.start) < from).length;
    const later = events.filter((e) => (e.start ?? e.end) > to).length;
    const sides = [earlier && `${earlier} earlier`, later && `${later} later`].filter(Boolean);
    outside.textContent = sides.length ? `${sides.join(" and ")} out of view` : "";
  }

  plot.addEventListener("wheel", (wheel) => {
    if (!wheel.ctrlKey && !wheel.metaKey) return;
    wheel.preventDefault();
    const frame = track.getBoundingClientRect();
    zoom(wheel.deltaY > 0 ? 1.2 : 1 / 1.2, Math.max(0, (wheel.clientX - frame.left) / frame.width));
  }, { passive: false });
  plot.onpointerdown = (press) => {
    const [from, to] = root.period, daysAPixel = (to - from) / track.clientWidth;
    plot.onpointermove = (move) => {
      const moved = press.clientX - move.clientX;
      if (!move.buttons) plot.onpointermove = null;
      else if (Math.abs(moved) > 4) {
        plot.setPointerCapture(move.pointerId);
        look([from + moved * daysAPixel, to + moved * daysAPixel]);
      }
    };
  };

  let drawnAt = 0;
  const observer = new ResizeObserver(() => {
    if (drawnAt !== root.clientWidth) requestAnimationFrame(draw);
    drawnAt = root.clientWidth;
  });
  root.observer?.disconnect();
  root.observer = observer;
  observer.observe(root);
  draw();
  return () => observer.disconnect();
}
