// The points of the lessons' figures.

export interface Points {
  x: number[][];
  y: number[];
}

/** From rows in the form of the element's `points` attribute. */
function rows(text: string): Points {
  const all = text.split(';').map((row) => row.split(',').map(Number));
  return { x: all.map((row) => row.slice(0, -1)), y: all.flatMap((row) => row.slice(-1)) };
}

export const asAttribute = ({ x, y }: Points) => x.map((point, i) => [...point, y[i]].join()).join('; ');

/** Li Hang's Example 2.1, and his Exercise 7.2. */
export const THREE = rows('3,3,1; 4,3,1; 1,1,-1');
export const FIVE = rows('1,2,1; 2,3,1; 3,3,1; 2,1,-1; 3,2,-1');

/** One feature, so that their weight space is flat. */
export const ON_A_LINE = rows('1,-1; 2,-1; 4,1; 5,1');

/** Only a steep line separates them. */
export const STEEP = rows('1,1,1; 0,2,1; 2,2,1; 3,4,1; 1,4,1; 2,0,-1; 3,2,-1; 4,4,-1; 4,1,-1');
/** Their SVM is in whole tenths, which the sliders reach. */
export const TENTHS = rows('1,4,1; 5,2,1; 4,4,1; 2,1,-1; 0,1,-1; 3,0,-1');
/** The best pair to remove does not include the best single point. */
export const CRAMPED = rows('3,4,1; 7,6,1; 3,5,1; 7,4,1; 0,5,1; 4,5,1; 7,0,-1; 1,0,-1; 2,3,-1; 6,0,-1; 0,4,-1; 5,0,-1');
export const STRAY = rows('3,3,1; 4,3,1; 5,4,1; 3,5,1; 1,1,-1; 2,1,-1; 1,2,-1; 0,1,-1; 4,4,-1');
export const XOR = rows('1,1,1; -1,-1,1; 1,-1,-1; -1,1,-1');
export const RING = rows(`
  0,0,1; 0.5,0.2,1; -0.4,0.4,1; 0.1,-0.5,1; -0.5,-0.2,1; 0.2,0.6,1; 0.7,-0.3,1; -0.1,0.2,1;
  1.1,0.2,-1; 0.8,0.9,-1; 0,1.2,-1; -0.9,0.8,-1; -1.1,0,-1; -0.8,-0.9,-1; 0.1,-1.1,-1; 1,-0.9,-1;
  1.5,0.6,-1; -1.4,-0.5,-1; -0.5,1.4,-1; 0.6,-1.4,-1`);
