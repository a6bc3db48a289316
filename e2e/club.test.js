// Names, seeks and ratings, as a player meets them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { audit } from "./support/audit.js";
import { ratedGame, seek, signIn, signUp } from "./support/club.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const openSeeks = async (server) => (await server.call("/api/seeks")).seeks;

scenario("a newcomer seeks, plays a computer meanwhile, and wins a rated game", async ({ server, open }) => {
  const [ana, mei] = [await signUp(server, "Ana"), await open()];
  await mei.page.goto("/");
  await mei.press("Find an opponent");
  await mei.page.getByLabel("Your name").fill("ANA");
  await mei.press("Take a name");
  await mei.sees("That name, or one like it, is taken.");
  await mei.page.getByLabel("Your name").fill("Mei");
  await mei.press("Take a name");

  // The code outlasts a reload, and no game can take it off the screen.
  const code = await mei.page.locator(".recovery-code").textContent();
  await mei.page.reload();
  await mei.sees(code);
  assert.deepEqual(await openSeeks(server), []);
  await mei.press("I have saved it");
  await mei.press("Play a computer meanwhile");
  await mei.seesBoard();
  assert.ok(!(await mei.page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }))).includes(code));
  await mei.page.reload();
  await mei.page.getByRole("complementary").getByText("Looking for an opponent").waitFor();
  await mei.seesBoard();
  await audit(mei, "a game while seeking");

  const { game } = await seek(server, ana);
  await until("the game to open", () => mei.gameId === game);
  const ratings = mei.page.getByRole("list", { name: "Rated" }).getByRole("listitem");
  await ratings.filter({ hasText: "Ana 1500?" }).waitFor();
  assert.equal(await mei.page.getByRole("complementary").count(), 0);
  const { seats, turn, legal } = await mei.state();
  if (seats.find(({ corner }) => corner === turn).name === "Ana")
    await server.move({ id: game, token: ana.token }, legal[0]);
  await mei.move((await mei.myTurn()).legal[0]);
  await mei.page.goto("/");
  await mei.press("Find an opponent");
  await until("the game under way to open again", () => mei.gameId === game);
  assert.deepEqual(await openSeeks(server), []);
  await server.act({ id: game, token: ana.token }, "resign");
  await mei.page.locator(".result li", { hasText: "Mei 1500? +162" }).waitFor();

  await mei.page.goto("/club");
  await mei.page.locator(".leaders li[aria-current]", { hasText: "1662?" }).getByRole("link").click();
  await mei.page.getByRole("link", { name: "Won +162" }).waitFor();
});

scenario("a seek can be cancelled, lapses with a word, and another's can be joined", async ({ server, open }) => {
  const [mei, ana, phone] = [await signUp(server, "Mei"), await signUp(server, "Ana"), await open()];
  await signIn(phone, mei);
  await phone.page.goto("/");
  await phone.press("Find an opponent");
  await phone.sees("Keep this page open");
  await phone.press("Cancel");
  await phone.page.getByLabel("3 days").check();
  assert.deepEqual(await openSeeks(server), []);
  await phone.press("Find an opponent");
  await phone.sees("You can leave");

  const [{ id, move_days }] = await openSeeks(server);
  assert.equal(move_days, 3);
  await fetch(`${server.origin}/api/seeks/${id}`, {
    method: "DELETE",
    headers: { Authorization: `Bearer ${mei.token}` },
  });
  await phone.page.getByRole("complementary").getByText("That search has ended.").waitFor();

  await seek(server, ana, { move_days: 5, rules: "hops=long" });
  await phone.sees("A hop may also cross one distant peg");
  await phone.press("Join");
  await phone.seesBoard();
  const state = await phone.state();
  assert.deepEqual([state.move_days, state.rated, state.ruleset.hops], [5, false, "long"]);
});

scenario(
  "a recovery code brings a player's games to a new device, until it is signed out",
  async ({ server, open }) => {
    const [mei, ana] = [await signUp(server, "Mei"), await signUp(server, "Ana")];
    await ratedGame(server, mei, ana);
    const invited = await server.create({ seats: ["human", "open"], names: ["Bo", null], first: 4 });
    const [laptop, phone] = await Promise.all([open(), open()]);
    await signIn(laptop, mei);
    await laptop.visit(`/g/${invited.id}?seat=4`);
    assert.equal(await laptop.page.getByLabel("Your name").inputValue(), "Mei");
    await laptop.page.getByRole("button", { name: /^Join as/ }).click();
    await laptop.myTurn();

    await phone.page.goto("/club");
    await phone.press("I already have a name");
    await phone.page.getByLabel("Your name").fill("mei");
    await phone.page.getByLabel("Recovery code").fill(ana.recovery);
    await phone.press("Sign in");
    await phone.sees("That name and code do not match.");
    await phone.page.getByLabel("Recovery code").fill(mei.recovery.toLowerCase());
    await phone.press("Sign in");
    await phone.sees("Account");
    await phone.page.goto("/library");
    await phone.sees("2 games");
    await phone.page.goto("/");
    await phone.page.locator(".games.first .my-turn").click();
    await phone.myTurn();
    assert.equal(phone.gameId, invited.id);

    await laptop.page.goto("/account");
    await laptop.press("Sign out");
    await until("the phone to lose the seat", async () => !(await phone.mayMove()));
    await phone.page.goto("/");
    await until("the phone to forget her", () => phone.page.evaluate(() => localStorage["sternhalma.player"] === "{}"));
    await phone.page.goto("/library");
    await phone.page.locator(".count[aria-busy=false]").waitFor();
    assert.equal(await phone.page.locator(".shelf li").count(), 0);
  },
);

scenario("a player replaces their code, exports their data and deletes it", async ({ server, open }) => {
  const [mei, ana, phone] = [await signUp(server, "Mei <b>/?"), await signUp(server, "Ana"), await open()];
  const game = await ratedGame(server, mei, ana);
  await signIn(phone, mei);
  await phone.page.goto("/players/Ana");
  await phone.page.getByRole("link", { name: mei.name }).click();
  await phone.page.getByRole("heading", { name: mei.name }).waitFor();

  await phone.page.goto("/account");
  const choose = async (label) => {
    await phone.page.locator("summary", { hasText: label }).click();
    await phone.page.locator("details[open] button", { hasText: label }).click();
  };
  await choose("Get a new recovery code");
  const recovery = await phone.page.locator(".recovery-code").textContent();
  await server.call("/api/players/recover", { name: mei.name, recovery });
  await phone.press("I have saved it");

  const [file] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Export my data")]);
  const { player, games } = JSON.parse(readFileSync(await file.path(), "utf8"));
  assert.deepEqual([player.account.devices.length, games.map(({ id }) => id)], [2, [game]]);

  await choose("Delete my name and data");
  await phone.sees("Your name and data have been deleted.");
  await phone.button("Take a name").waitFor();
  await phone.page.goto("/players/Ana");
  await phone.sees("A deleted player");
});

scenario("a server that is killed as games end has rated just those that ended", async ({ server }) => {
  const [mei, ana] = [await signUp(server, "Mei"), await signUp(server, "Ana")];
  const games = [];
  for (let count = 0; count < 24; count++) {
    await seek(server, mei, { move_days: 3, rated: true });
    games.push((await seek(server, ana, { move_days: 3, rated: true })).game);
  }
  const resign = (id) => server.act({ id, token: ana.token }, "resign");
  const counted = async ({ name }) => (await server.call(`/api/players/${name}`)).ratings.daily.games;

  for (let left = games, kills = 0; left.length > 0; kills++) {
    const resignations = left.map(resign);
    await Promise.any(resignations);
    if (kills < 4) await server.kill();
    await Promise.allSettled(resignations);
    if (kills < 4) await server.start();
    const states = await Promise.all(games.map((id) => server.state(id)));
    for (const { id, over } of states) {
      const { seats } = await server.call(`/api/games/${id}/ratings`);
      assert.deepEqual(
        seats.map(({ change }) => change !== null),
        [over, over],
      );
    }
    left = states.filter(({ over }) => !over).map(({ id }) => id);
    assert.deepEqual([await counted(mei), await counted(ana)], Array(2).fill(games.length - left.length));
  }
});
