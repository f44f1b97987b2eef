// The two pens: one for the screen, one for an SVG file. The same painting code serves both, and measures its text here.

const FONT = 'system-ui, "Noto Sans KR", sans-serif';
const WEIGHT = 600;
/** Users' text may hold characters that no XML file can. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** Returns a function that looks up the palette's colours as the page shows them now. */
function palette() {
  const style = getComputedStyle(document.documentElement);
  /** @type {Record<string, string>} */
  const known = {};
  return (/** @type {string} */ name) => {
    known[name] ??= style.getPropertyValue(`--tt-${name}`) || style.getPropertyValue("--tt-ink");
    return known[name];
  };
}

/**
 * Clears a canvas, and gives it one pixel for each of the screen's.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} size its width and height on the page
 * @returns {Pen}
 */
export function canvasPen(canvas, size = [canvas.clientWidth, canvas.clientHeight]) {
  const paint = palette();
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [width, height] = size.map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, size[0] + 1, size[1] + 1);
  context.globalAlpha = 1;
  context.textBaseline = "middle";
  let fontSize = 0;

  /** @param {Box} box @param {number} radius */
  function trace(box, radius) {
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, radius);
  }

  /** @param {string} color @param {number} width */
  function stroke(color, width) {
    context.strokeStyle = paint(color);
    context.lineWidth = width;
    context.stroke();
  }

  return {
    fade(opacity) {
      context.globalAlpha = opacity;
    },
    fill(box, color, radius = 0) {
      context.fillStyle = paint(color);
      if (radius === 0) return context.fillRect(box.x, box.y, box.width, box.height);
      trace(box, radius);
      context.fill();
    },
    outline(box, color, radius, width) {
      trace(box, radius);
      stroke(color, width);
    },
    curve([from, a, b, to], color, width, dash) {
      if (dash) context.setLineDash([dash]);
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.bezierCurveTo(a.x, a.y, b.x, b.y, to.x, to.y);
      stroke(color, width);
      if (dash) context.setLineDash([]);
    },
    text(text, at, size, color, align = "center") {
      if (size !== fontSize) context.font = `${WEIGHT} ${size}px ${FONT}`;
      fontSize = size;
      context.textAlign = align;
      context.fillStyle = paint(color);
      context.fillText(text, at.x, at.y + size * 0.05);
    },
  };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string} title
 * @returns {Pen & {file(): Blob}}
 */
export function svgPen(width, height, title) {
  const paint = palette();
  const svg = svgElement("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": FONT,
    "font-weight": WEIGHT,
  });
  svg.append(svgElement("title", {}, title), svgElement("rect", { width, height, fill: paint("paper") }));
  let opacity = 1;

  /** @type {(...parts: Parameters<typeof svgElement>) => void} */
  const add = (tag, attributes, text) =>
    svg.append(svgElement(tag, opacity < 1 ? { ...attributes, opacity } : attributes, text));
  /** @param {string} color @param {number} width */
  const stroke = (color, width) => ({ fill: "none", stroke: paint(color), "stroke-width": width });

  return {
    fade(value) {
      opacity = value;
    },
    fill: (box, color, rx = 0) => add("rect", { ...box, rx, fill: paint(color) }),
    outline: (box, color, rx, width) => add("rect", { ...box, rx, ...stroke(color, width) }),
    curve(points, color, width, dash) {
      const [from, ...rest] = points.map(({ x, y }) => `${round(x)},${round(y)}`);
      add("path", {
        d: `M${from}C${rest.join(" ")}`,
        ...stroke(color, width),
        ...(dash && { "stroke-dasharray": dash }),
      });
    },
    text(text, { x, y }, size, color, align = "center") {
      const anchor = align === "center" ? "middle" : align;
      add("text", { x, y: y + size * 0.36, "font-size": size, "text-anchor": anchor, fill: paint(color) }, text);
    },
    file: () => new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }),
  };
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function svgElement(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === "number" ? round(value) : value);
  }
  element.textContent = text.replace(NOT_XML, "\ufffd");
  return element;
}

/** @param {number} value */
function round(value) {
  return String(Math.round(value * 100) / 100);
}

/** No picture has room for more characters than this. */
const LONGEST = 80;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `${WEIGHT} 100px ${FONT}`;
/** @type {Map<string, number>} */
const widths = new Map();

/** Returns a text's width at font size 1. @param {string} text */
export function widthOf(text) {
  const start = text.slice(0, 2 * LONGEST);
  const width = widths.get(start) ?? ruler.measureText(start).width / 100;
  widths.set(start, width);
  return width;
}

/** Returns a text on one line, with an ellipsis where it would be wider than the room. @param {string} text @param {number} room at font size 1 */
export function shorten(text, room) {
  const line = text.slice(0, 2 * LONGEST).replace(/\s+/g, " ");
  if (widthOf(line) <= room + 0.01) return line;
  const characters = [...line].slice(0, Math.min(LONGEST, Math.ceil((line.length * room) / widthOf(line)) + 2));
  while (characters.length > 0 && widthOf(`${characters.join("")}…`) > room) characters.pop();
  return `${characters.join("").trimEnd()}…`;
}

/** Breaks a text into lines, after a space, comma or bracket if it can. The last ends in an ellipsis if there is more. @param {string} text @param {number} room at font size 1 @param {number} most lines */
export function wrap(text, room, most) {
  const lines = [];
  let rest = text.trim().replace(/\s+/g, " ");
  while (lines.length < most - 1 && widthOf(rest) > room) {
    const fitting = shorten(rest, room).slice(0, -1);
    const line = /^.{2,}[ ,(]/u.exec(rest.slice(0, fitting.length + 1))?.[0] ?? fitting;
    lines.push(line.trimEnd());
    rest = rest.slice(line.length).trimStart();
  }
  return [...lines, shorten(rest, room)];
}
