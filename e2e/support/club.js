// Players with names, and their rated games.

const RAPID = { clock: { seconds: 600, increment: 5 }, rated: true };

export const signUp = (server, name) => server.call("/api/players", { name });

export const seek = (server, { token }, terms = RAPID) => server.call("/api/seeks", terms, token);

/** Makes a device the player's, as if they had signed in there. */
export async function signIn({ page }, { name, token }) {
  await page.goto("/healthz");
  await page.evaluate((player) => (localStorage["sternhalma.player"] = JSON.stringify(player)), { name, token });
}

/** Returns the id of a rated game that `loser` has resigned. */
export async function ratedGame(server, winner, loser, terms = RAPID) {
  await seek(server, winner, terms);
  const { game } = await seek(server, loser, terms);
  await server.act({ id: game, token: loser.token }, "resign");
  return game;
}
