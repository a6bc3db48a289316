// Photographs a game in play on a desktop and on a phone, and writes the pair as a PNG on standard output:
//   node e2e/artwork/screenshot.js | convert - -resize 1600 -quality 80 docs/screenshot.webp
import { DESKTOP, TALL_PHONE, launch, openDevice } from "../support/browser.js";
import { Server } from "../support/server.js";
import { greedyMove } from "../support/strategy.js";

const lifetime = { after() {} };
const server = await Server.for(lifetime);
const browser = await launch();

/** Plays some rounds, then picks up the first player's peg that has the longest chain forward, and makes some hops. */
async function photograph(screen, names, rounds, hops) {
  const game = await server.create({ seats: names.map((_, index) => (index ? "open" : "human")), names });
  const tokens = [game.token];
  for (const name of names.slice(1)) tokens.push((await server.call(`/api/games/${game.id}/join`, { name })).token);
  for (let ply = 0; ply < rounds * names.length; ply++) {
    await server.move({ id: game.id, token: tokens.join() }, greedyMove(await server.state(game.id)));
  }
  for (const token of tokens.slice(1)) await (await openDevice(lifetime, browser, server)).host({ id: game.id, token });

  const device = await openDevice(lifetime, browser, server, { ...screen, deviceScaleFactor: 1.5 });
  await device.host(game);
  const routes = (await device.myTurn()).routes.map((route) => route.split("-"));
  const forward = routes.filter((route) => route.at(-1)[0] > route[0][0]);
  const longest = forward.sort((a, b) => b.length - a.length)[0];
  await device.press("Mute sounds");
  for (const hole of longest.slice(0, hops + 1)) await device.tap(hole);
  if (hops === 0) await device.hole(longest.at(-1)).hover();
  return `data:image/png;base64,${(await device.page.screenshot()).toString("base64")}`;
}

try {
  const desktop = await photograph(
    { ...DESKTOP, viewport: { width: 1160, height: 760 } },
    ["Ada", "Mei", "Omar"],
    11,
    0,
  );
  const phone = await photograph({ ...TALL_PHONE, colorScheme: "dark" }, ["Mei", "Ada"], 11, 2);
  const page = await browser.newPage({ viewport: { width: 1560, height: 760 }, deviceScaleFactor: 1.2 });
  await page.setContent(`<body style="margin: 0; display: flex; align-items: center; background: #f6f0e6">
    <img src="${desktop}" width="1160">
    <img src="${phone}" width="326" style="padding: 12px 6px; border-radius: 28px; background: #191613">`);
  process.stdout.write(await page.screenshot());
} finally {
  await browser.close();
  await server.remove();
}
