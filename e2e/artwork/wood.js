// Writes the board's grain as a PPM image on standard output. The grain runs downward, so few rows will do:
//   node e2e/artwork/wood.js >wood.ppm && cwebp -q 60 -m 6 -resize 900 380 wood.ppm -o crates/sternhalma-server/web/wood.webp
const WIDTH = 1000;
const HEIGHT = 1150;
const EARLY_WOOD = [233, 195, 142];
const LATE_WOOD = [168, 110, 60];

function lattice(x, y) {
  let hash = Math.imul(x, 374761393) + Math.imul(y, 668265263);
  hash = Math.imul(hash ^ (hash >>> 13), 1274126177);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

const mix = (a, b, share) => a + (b - a) * share;
const ease = (share) => share * share * (3 - 2 * share);

function noise(x, y) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const across = (row) => mix(lattice(left, row), lattice(left + 1, row), ease(x - left));
  return mix(across(top), across(top + 1), ease(y - top));
}

/** A plank is a slightly slanted cut through a log's rings, which gives the arches. */
function darkness(x, y) {
  const across = x - 430 + 60 * noise(x / 420, y / 380) + 7 * noise(x / 60 + 9, y / 130);
  const radius = Math.hypot(across, 130 + y * 0.13);
  const year = radius / 17 + 2.6 * noise(radius / 55, 3.5) + 0.16 * noise(x / 4, y / 45);
  const season = year % 1;
  const ring = season < 0.82 ? (season / 0.82) ** 2.4 : (1 - season) / 0.18;
  const fibre = noise(across / 1.7, y / 38) * 0.6 + noise(across / 5, y / 160) * 0.4;
  return 0.36 * ring * (0.5 + lattice(Math.floor(year), 1)) + 0.3 * fibre + 0.22 * noise(radius / 90, y / 900);
}

const pixels = Buffer.alloc(WIDTH * HEIGHT * 3);
for (let index = 0; index < WIDTH * HEIGHT; index++) {
  const share = darkness(index % WIDTH, Math.floor(index / WIDTH));
  EARLY_WOOD.forEach((early, channel) => (pixels[index * 3 + channel] = mix(early, LATE_WOOD[channel], share)));
}
process.stdout.write(Buffer.concat([Buffer.from(`P6\n${WIDTH} ${HEIGHT}\n255\n`), pixels]));
