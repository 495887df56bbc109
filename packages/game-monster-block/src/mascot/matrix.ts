// Affine matrices, each as three rows of four.

export type Matrix = number[];

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];

export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return outer.map((own, at) => {
    const column = at % 4;
    const row = at - column;
    const sum =
      outer[row]! * inner[column]! + outer[row + 1]! * inner[column + 4]! + outer[row + 2]! * inner[column + 8]!;
    return column < 3 ? sum : sum + own;
  });
}

/** From glTF's sixteen numbers, which go down the columns. */
export function fromColumns(read: (at: number) => number): Matrix {
  return IDENTITY.map((_, at) => +read((at % 4) * 4 + (at >> 2)));
}

/** The rotation is a quaternion, of any length. */
export function compose(translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1]): Matrix {
  const [x, y, z, w] = rotation as [number, number, number, number];
  const two = 2 / (x * x + y * y + z * z + w * w || 1);
  // prettier-ignore
  const turn = [
    -y * y - z * z, x * y - z * w, x * z + y * w, 0,
    x * y + z * w, -x * x - z * z, y * z - x * w, 0,
    x * z - y * w, y * z + x * w, -x * x - y * y, 0,
  ];
  return turn.map((part, at) => (at % 4 < 3 ? (IDENTITY[at]! + part * two) * scale[at % 4]! : +translation[at >> 2]!));
}

export const originOf = (matrix: Matrix): number[] => [matrix[3]!, matrix[7]!, matrix[11]!];

export const cross = (a: number[], b: number[]): number[] =>
  [1, 2, 0].map((at) => a[at]! * b[(at + 1) % 3]! - a[(at + 1) % 3]! * b[at]!);

export const dot = (a: number[], b: number[]): number => a[0]! * b[0]! + a[1]! * b[1]! + a[2]! * b[2]!;

export const minus = (a: number[], b: number[]): number[] => a.map((part, at) => part - b[at]!);

export const isMirror = (matrix: Matrix): boolean => dot(cross(matrix, matrix.slice(4)), matrix.slice(8)) < 0;
