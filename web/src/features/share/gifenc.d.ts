/** As much of the package as we use. It ships no types. */
declare module "gifenc" {
  export function quantize(rgba: Uint8ClampedArray, most: number): number[][];
  export function nearestColorIndex(palette: number[][], rgb: number[]): number;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
