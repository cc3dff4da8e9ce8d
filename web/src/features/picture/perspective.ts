/** Where a board's cells lie in a picture that may have been taken at a slant. */

import type { Cell } from "../../model/types";
import type { Corners, Point } from "../../python/protocol";

/** From a place on the board, in cells and their fractions, to its pixel: Heckbert's square-to-quadrilateral map. */
export function projection(corners: Corners, [rows, cols]: Cell): (place: Cell) => Point {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  return ([row, col]) => {
    const [u, v] = [col / cols, row / rows];
    const depth = g * u + h * v + 1;
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / depth,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / depth,
    ];
  };
}

// Twice the area, in pixels, of the smallest triangle that three corners may make.
const LEAST_BEND = 200;

/** Whether the corners go clockwise round some area, with none pushed in. Only then can they be a board's. */
export function isConvex(corners: Corners): boolean {
  return corners.every(([x, y], at) => {
    const [[nextX, nextY], [lastX, lastY]] = [corners[(at + 1) % 4], corners[(at + 3) % 4]] as [Point, Point];
    return (nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) > LEAST_BEND;
  });
}

/** How far the corner that has moved most has gone, in cells. */
export function cellsMoved(before: Corners, after: Corners, size: Cell): number {
  const between = (a: Point, b: Point = a) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const cell = between(before[0], before[2]) / Math.hypot(...size);
  return Math.max(...before.map((corner, at) => between(corner, after[at]))) / cell;
}

export function centredSquare({ width, height }: { width: number; height: number }): Corners {
  const [x, y, half] = [width / 2, height / 2, 0.38 * Math.min(width, height)];
  return [
    [x - half, y - half],
    [x + half, y - half],
    [x + half, y + half],
    [x - half, y + half],
  ];
}
