// How far apart two colours look to people with and without colour blindness.

/** Matrices on linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity. */
export const VISIONS = {
  "full colour vision": [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};

/** Linear RGB to XYZ, each row scaled so that white is 1. */
const TO_XYZ = [
  [0.434, 0.376, 0.19],
  [0.213, 0.715, 0.072],
  [0.018, 0.109, 0.873],
];

const multiply = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, weight, index) => sum + weight * vector[index], 0));

function lab(hex, vision) {
  const channels = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
  const linear = channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const seen = multiply(VISIONS[vision], linear).map((value) => Math.min(Math.max(value, 0), 1));
  const [x, y, z] = multiply(TO_XYZ, seen).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The distance in CIELAB, where about 2 is the least that can be noticed. */
export function difference(one, other, vision) {
  const [a, b] = [lab(one, vision), lab(other, vision)];
  return Math.hypot(...a.map((value, index) => value - b[index]));
}
