// A club's evening, from the host's form to the standings' file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { audit } from "./support/audit.js";
import { DESKTOP, HOME_NETWORK_HOST, PHONE } from "./support/browser.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const NAMES = ["Ana", "Ben", "<b>Cy</b>", "=Dee", "Eli"];

async function join(phone, link, name) {
  await phone.page.goto(link);
  await phone.page.getByLabel("Your name").fill(name);
  await phone.press("Join");
}

const namesIn = ({ page }) => page.locator(".event-standings tbody th bdi").allTextContents();

scenario("five people play all their rounds, through a restart and a dead phone", async ({ server, open }) => {
  const host = await open(DESKTOP);
  await host.page.goto("/club");
  await host.page.getByRole("link", { name: "Club evening" }).click();
  await host.page.getByLabel("Name of the event").fill("Friday club");
  await host.page.getByLabel(/^Round robin/).check();
  await host.press("Create the event");
  const link = await host.page.locator(".desk .share input").inputValue();
  const id = /\/e\/(\w+)$/.exec(link)[1];
  const event = () => server.call(`/api/events/${id}`);
  const screen = await open(DESKTOP);
  await screen.page.goto(`/e/${id}/screen`);

  const phones = new Map();
  for (const name of NAMES) {
    const phone = await open();
    if (name === "Ben") {
      await join(phone, link, "ana");
      await phone.page.getByRole("alert").getByText(/name/).waitFor();
    }
    await join(phone, link, name);
    await phone.sees("Keep this page open");
    phones.set(name, phone);
  }
  await screen.sees("5 players have joined");

  /** The earlier name in the list wins each game, by the host's word. */
  async function decide({ seats }, table) {
    await host.isSteady();
    await host.page.locator(".event-tables > li").nth(table).getByRole("button", { name: "Decide" }).click();
    await host.isSteady();
    const winner = NAMES.find((name) => seats.some((seat) => seat.name === name));
    await host.page
      .getByRole("dialog")
      .getByRole("button", { name: `${winner} wins` })
      .click();
    await host.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async function replacePhone({ id: game, seats: [{ name }] }) {
    const [old, fresh] = [phones.get(name), await open()];
    await host.press(name);
    await host.press("Move to another device");
    const code = await host.page.locator(".entrant-code").innerText();
    await host.press("Close");
    await fresh.page.goto(link);
    await fresh.page.getByText("I have a code").click();
    await fresh.page.getByLabel("Code").fill(code);
    await fresh.press("Go on here");
    await until("the new phone to be at the table", () => fresh.gameId === game);
    await fresh.move("d1-e5");
    await old.sees("This device no longer has your place");
    await old.page.close();
    phones.set(name, fresh);
  }

  for (let number = 1; number <= 5; number++) {
    await host.isSteady();
    await host.press(`Start round ${number}`);
    await until("the round", async () => (await event()).rounds.length === number);
    const { games, byes } = (await event()).round;
    for (const { id, seats } of games)
      for (const { name } of seats) await until(`${name} to be at the table`, () => phones.get(name).gameId === id);
    await screen.sees(`No game this round: ${byes[0].name}`);
    const first = phones.get(games[0].seats[0].name);

    if (number === 1) {
      await phones.get(byes[0].name).sees("You have no game this round");
      await host.press("Pause all games");
      await Promise.all([first, screen].map((device) => device.sees("Paused by the host")));
      await until("the board to stop", async () => !(await first.mayMove()));
      await host.press("Resume all games");
      await first.move("d1-e5");
      await screen.page.locator(".wall [aria-current]", { hasText: games[0].seats[1].name }).waitFor();
      await audit(screen, "the projector");
      await audit(first, "a game of an event");
    } else if (number === 2) {
      await first.myTurn();
      await server.kill();
      await server.start();
      await first.move("d1-e5");
    } else if (number === 3) await replacePhone(games[0]);
    for (const [table, game] of games.entries()) await decide(game, table);
  }

  await screen.page.locator('.podium [data-rank="1"]', { hasText: "Ana" }).waitFor();
  assert.deepEqual(await namesIn(screen), NAMES);
  await audit(screen, "the winners");
  for (const [index, name] of NAMES.entries())
    await phones
      .get(name)
      .page.locator(".own-standing", { hasText: `Place ${index + 1}, ${4 - index} point` })
      .waitFor();

  await host.page.getByLabel("Rounds").selectOption("1");
  const { games } = await server.call(`/api/events/${id}/rounds/1`);
  await host.page
    .locator(".event-tables > li", { has: host.page.locator(`[href$="${games[0].id}"]`) })
    .getByRole("button")
    .click();
  await host.press("Draw");
  await screen.sees("½");

  const saving = host.page.waitForEvent("download");
  await host.page.getByRole("link", { name: "Save the standings" }).click();
  assert.match(readFileSync(await (await saving).path(), "utf8"), /^\d,"'=Dee",/m);
});

scenario(
  "over plain HTTP an entrant leaves and returns, and is removed from the host's second device",
  async ({ server, open }) => {
    const { id, token } = await server.call("/api/events", { name: "Club", system: "tables", players: 3, rounds: 3 });
    for (const name of ["Ana", "Ben"]) await server.call(`/api/events/${id}/join`, { name });
    const onHomeNetwork = { ...PHONE, origin: `http://${HOME_NETWORK_HOST}:${server.port}` };
    const [host, phone] = [await open(onHomeNetwork), await open(onHomeNetwork)];
    await host.page.goto(`/e/${id}#host=${token}`);
    await host.page.getByLabel("Allow chat").uncheck();
    assert.equal(new URL(host.page.url()).hash, "");

    await join(phone, `/e/${id}`, "Mei");
    await phone.press("Leave the event");
    await phone.page.getByRole("dialog").getByRole("button", { name: "Leave the event" }).click();
    await host.sees("2 players have joined");
    await phone.press("Come back");
    await host.sees("3 players have joined");

    // The round finds a phone that has gone elsewhere in the page.
    await phone.page.getByRole("link", { name: "Sternhalma" }).click();
    await host.press("Start round 1");
    assert.equal((await phone.state()).muted, true);
    await phone.sees("Round 1 of 3");
    await phone.isSteady();
    // A card about the others, who have no phones, may lie over it.
    await phone.page.locator(".event-strip a").press("Enter");
    await phone.sees("Go to your table");

    await host.press("Mei");
    await host.press("Remove from the event");
    await host.sees("This cannot be undone");
    await host.press("Remove from the event");
    await phone.sees("The host has removed you");
    await host.press("Decide");
    await host.page.getByLabel("Place: #3").selectOption("3");
    await host.page.getByLabel("Place: Ana").selectOption("2");
    await host.press("Give these places");
    await until("the new standings", async () => String(await namesIn(phone)) === "Ben,Ana");
  },
  { flags: ["--lan"] },
);

scenario(
  "a slow phone returns to the standings from a game that ended before it was drawn",
  async ({ server, open }) => {
    const { id, token } = await server.call("/api/events", { name: "Club", system: "swiss", rounds: 2 });
    await server.call(`/api/events/${id}/join`, { name: "Ana" });
    const phone = await open();
    await join(phone, `/e/${id}`, "Mei");
    await phone.sees("Keep this page open");
    const held = new Promise((resolve) => phone.page.route("**/events/strip.js", resolve));
    const { round } = await server.call(`/api/events/${id}/rounds`, {}, token);
    const strip = await held;
    await server.call(`/api/events/${id}/games/${round.games[0].id}/result`, { places: [1, 1] }, token);
    await until("the end to be shown", () => phone.page.locator(".result").isVisible());
    await strip.continue();
    await phone.page.locator(".own-standing").waitFor();
  },
);
