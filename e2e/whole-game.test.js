import assert from "node:assert/strict";
import { greedyMove } from "./support/strategy.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

/** Plays this device's turns with `play` until the game ends, and returns the last state. */
async function playOut(server, device, play) {
  for (;;) {
    const state = await server.nextChoice(device.gameId);
    if (state.over) return state;
    await play(greedyMove(state), state);
  }
}

async function assertWinnerShown(device, { winner, reason }) {
  assert.equal(reason, "filled");
  await device.sees(winner === 1 ? "You win!" : "Blue wins!");
  await device.sees(winner === 1 ? /Red filled/ : /Blue filled/);
  await device.catchesUp();
  assert.equal(await device.page.locator("[data-turn], [data-mine]").count(), 0);
}

const BLOCKING = {
  fill: /that you can still reach/,
  swap: /swap a peg with the blocker/,
  allow: /Blocking is fair play/,
};

for (const [blocking, sentence] of Object.entries(BLOCKING)) {
  scenario(`a whole game by tapping on a phone, with blocking=${blocking}`, async ({ server, open }) => {
    const phone = await open();
    await phone.page.goto("/");
    await phone.page.getByRole("link", { name: "Set up a game" }).click();
    await phone.page.getByLabel(sentence).check();
    await phone.page.getByLabel("Level of seat 2").selectOption("4");
    await phone.start();
    assert.equal((await phone.state()).ruleset.blocking, blocking);

    let turns = 0;
    const end = await playOut(server, phone, async (move) => {
      if (++turns === 8 && blocking === "swap") await phone.page.reload();
      await phone.move(move);
    });
    assert.ok(turns > 8);
    await assertWinnerShown(phone, end);
  });
}

scenario("a whole game by keyboard alone, with every move announced", async ({ server, open }) => {
  const laptop = await open({ viewport: { width: 900, height: 600 } });
  const { page } = laptop;
  const focused = () => page.evaluate(() => document.activeElement.dataset.hole ?? document.activeElement.textContent);
  async function pressUntil(key, arrived) {
    await until(`${key} to arrive`, async () => {
      for (let presses = 0; presses < 20; presses++) {
        if (arrived(await focused())) return true;
        await page.keyboard.press(key);
      }
    });
  }

  await page.goto("/");
  await pressUntil("Tab", (name) => name === "Play");
  await page.keyboard.press("Enter");
  await laptop.hears(/The coin chose (Red|Momo) to start/);
  await pressUntil("Tab", (name) => name === "a1");

  const end = await playOut(server, laptop, async (move, { played }) => {
    const [from, to] = move.split("-");
    await laptop.myTurn();
    await pressUntil("p", (hole) => hole === from);
    await page.keyboard.press("Enter");
    await pressUntil("n", (hole) => hole === to);
    const heard = await page.locator("#announcements p").allTextContents();
    const reply = played.length > 0 ? `Momo .* ${played.at(-1).replace("-", " to ")}\\.\n` : "";
    assert.match(heard.join("\n"), new RegExp(`${reply}Your turn`));
    assert.match(heard.at(-1), new RegExp(`^${from} picked up.*${to}`));
    await page.keyboard.press("Enter");
    await laptop.hears(new RegExp(`^Red .* ${from} to ${to}\\.`));
    await until("the move to be played", async () => (await laptop.state()).played.length > played.length);
  });
  await laptop.hears(end.winner === 1 ? "You win!" : "Momo wins!");
});
