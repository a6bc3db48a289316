import assert from "node:assert/strict";
import { HOME_NETWORK_HOST, PHONE, PHONE_SIDEWAYS, launch, openDevice } from "./support/browser.js";
import { greedyMove } from "./support/strategy.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

scenario(
  "three browsers and a computer finish a game through lost Wi-Fi, a reload and a killed server",
  async ({ server, open, context }) => {
    const origin = `http://${HOME_NETWORK_HOST}:${server.port}`;
    async function separateBrowser(options) {
      const browser = await launch();
      const device = await openDevice(context, browser, server, { ...options, origin });
      context.after(() => browser.close());
      return device;
    }
    const [host, mei, omar] = await Promise.all([
      open({ viewport: { width: 900, height: 600 }, origin }),
      separateBrowser(PHONE),
      separateBrowser(PHONE_SIDEWAYS),
    ]);

    await host.page.goto("/new?invite");
    assert.equal(await host.page.evaluate(() => isSecureContext), false);
    await host.page.getByRole("radio", { name: "4", exact: true }).check();
    await host.page.getByLabel("Name for seat 1").fill("Ada");
    await host.page.getByLabel("Who takes seat 4").selectOption("computer");
    await host.page.getByLabel("Level of seat 4").selectOption("4");
    await host.start();
    for (const [guest, name, corner] of [
      [mei, "Mei", 2],
      [omar, "Omar", 4],
    ]) {
      const link = `${origin}/g/${host.gameId}?seat=${corner}`;
      await until(
        "the seat's link",
        async () => (await host.page.getByLabel("Link", { exact: true }).inputValue()) === link,
      );
      await host.page.getByRole("img", { name: "QR code" }).waitFor();
      await guest.join(link, name);
    }

    const devices = { 1: host, 2: mei, 4: omar };
    // In order, each at the first chance once a few more moves have been played.
    const mishaps = [
      {
        turn: 4,
        async happen() {
          await mei.page.context().setOffline(true);
          await mei.sees("Reconnecting…");
          await omar.move(greedyMove(await omar.myTurn()));
          await host.move(greedyMove(await host.myTurn()));
          await host.sees("It is Mei’s turn, but they are not connected.");
          assert.equal(await mei.shows((await host.state()).position), false);
          await mei.page.context().setOffline(false);
          await mei.myTurn();
          assert.match(await mei.page.title(), /^Your turn/);
        },
      },
      { turn: 4, happen: () => omar.page.reload() },
      {
        turn: 1,
        async happen(before) {
          await server.kill();
          await Promise.all([host, mei, omar].map((device) => device.sees("Reconnecting…")));
          await server.start();
          assert.deepEqual((await host.state()).played, before.played);
          await Promise.all([host, mei, omar].map((device) => device.page.locator("[data-connection=live]").waitFor()));
        },
      },
    ];

    let state;
    let nextMishap = 6;
    for (;;) {
      state = await server.nextChoice(host.gameId);
      if (state.over) break;
      if (state.played.length >= nextMishap && mishaps[0]?.turn === state.turn) {
        await mishaps.shift().happen(state);
        nextMishap = state.played.length + 8;
      } else await devices[state.turn].move(greedyMove(state));
    }

    assert.deepEqual(mishaps, []);
    const winner = state.seats.find(({ corner }) => corner === state.winner);
    for (const [corner, device] of Object.entries(devices)) {
      await device.sees(Number(corner) === winner.corner ? "You win!" : `${winner.name ?? "Green"} wins!`);
      await device.catchesUp();
    }
  },
  { flags: ["--lan"] },
);
