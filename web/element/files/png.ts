// Paints the drawing of a plot or a chart with the 2D canvas. Showing its SVG in an image would need a host's CSP to allow that.
interface Paint {
  colour: string;
  opacity: number;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A shape if it has a path, and otherwise a line of text. See ui/kit/drawing.hpp. */
interface Item {
  path: string;
  fill: Paint;
  edge: Paint;
  width: number;
  dash: number;
  gap: number;
  words: string;
  x: number;
  y: number;
  anchor: number;
  size: number;
  length: number;
  bold: boolean;
}

export interface Drawing {
  page: Box;
  frame: Box;
  background: string;
  font: string;
  /** These items are clipped to the frame. */
  framedFrom: number;
  framedTo: number;
  items: Item[];
}

function paint(context: OffscreenCanvasRenderingContext2D, item: Item, font: string): void {
  context.fillStyle = item.fill.colour;
  context.globalAlpha = item.fill.opacity;
  if (!item.path) {
    context.font = `${item.bold ? 600 : 400} ${item.size}px ${font}`;
    const width = Math.min(context.measureText(item.words).width, item.length);
    context.fillText(item.words, item.x - item.anchor * width, item.y, width);
    return;
  }
  const path = new Path2D(item.path);
  context.fill(path);
  context.strokeStyle = item.edge.colour;
  context.globalAlpha = item.edge.opacity;
  context.lineWidth = item.width;
  context.setLineDash(item.dash > 0 ? [item.dash, item.gap] : []);
  context.stroke(path);
}

/** `density` is the pixels for each one of the drawing. */
export function painted(drawing: Drawing, density: number): OffscreenCanvasRenderingContext2D {
  const { page, frame, background, font, framedFrom, framedTo, items } = drawing;
  const canvas = new OffscreenCanvas(density * page.width, density * page.height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.scale(density, density);
  context.translate(-page.x, -page.y);
  context.fillStyle = background;
  context.fillRect(page.x, page.y, page.width, page.height);

  for (const item of items.slice(0, framedFrom)) paint(context, item, font);
  context.save();
  context.rect(frame.x, frame.y, frame.width, frame.height);
  context.clip();
  for (const item of items.slice(framedFrom, framedTo)) paint(context, item, font);
  context.restore();
  for (const item of items.slice(framedTo)) paint(context, item, font);
  return context;
}

export const pngOf = (drawing: Drawing, density = 3): Promise<Blob> => painted(drawing, density).canvas.convertToBlob();
