// A scene's points, apart from the rest of it and as bytes.
import type { Scene } from '../../formats/scene/types';
import type { Points } from './messages';

const bytesOf = ({ buffer, byteOffset, byteLength }: DataView) => new Uint8Array(buffer, byteOffset, byteLength);

export function parted({ data, names, test, preset, recipe, ...scene }: Scene, revision: number) {
  const { x = [], y = [], ...shape } = data ?? {};
  const bytes = { x: new DataView(Float64Array.from(x.flat()).buffer), y: new DataView(Int8Array.from(y).buffer) };
  // Through JSON, to leave out what is undefined.
  const points: Points = {
    ...JSON.parse(JSON.stringify({ revision, names, test, preset, recipe, ...shape })),
    ...bytes,
  };
  return { scene, points };
}

export function joined(scene: Scene, points: Points): Scene {
  const { x, y, features = 1, classCount, missing, names, test, preset, recipe } = points;
  const whole = { ...scene, names, test, preset, recipe };
  if (!x || !y) return whole;
  // A copy, since the bytes may lie anywhere in their message.
  const values = new Float64Array(bytesOf(x).slice().buffer);
  const labels = Array.from(Int8Array.from(bytesOf(y)));
  const rows = labels.map((_, i) => Array.from(values.subarray(i * features, (i + 1) * features)));
  return { ...whole, data: { features, x: rows, y: labels, classCount, missing } };
}

function sameBytes(a?: DataView, b?: DataView): boolean {
  if (!a || !b || a.byteLength !== b.byteLength) return false;
  const others = bytesOf(b);
  return bytesOf(a).every((byte, at) => byte === others[at]);
}

export function samePoints({ x, y, ...rest }: Points, { x: otherX, y: otherY, ...others }: Points): boolean {
  return sameBytes(x, otherX) && sameBytes(y, otherY) && JSON.stringify(rest) === JSON.stringify(others);
}

/** In a message. */
export const sizeOf = ({ x, y, ...rest }: Points): number =>
  (x?.byteLength ?? 0) + (y?.byteLength ?? 0) + JSON.stringify(rest).length;
