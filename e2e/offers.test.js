// What becomes of an offer, and what each person is told of it.
import assert from "node:assert/strict";
import { alterPresence, deviceOf, openSeat, rematchOf, seesCard, seesRole, table } from "./support/room.js";
import { ONE_MOVE_FROM_WINNING_OF_THREE, STUCK_SOLITAIRE } from "./support/strategy.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

scenario("a draw lapses when a computer takes the seat that it was offered to", async ({ server, open }) => {
  const [ada] = await table(server, ["Mei"]);
  const phone = await deviceOf(open, ada);
  await phone.openTab("More");
  await phone.press("Offer a draw");
  await seesCard(phone, "Waiting for Mei.");
  await (await openSeat(phone, "Mei")).getByRole("button", { name: "Give the seat to a computer" }).click();
  await seesCard(phone, "Ada’s offer of a draw lapsed");
  await phone.move("d1-e5");
  assert.equal(await phone.offers("OK"), false);
});

scenario("the asker is told when a take-back lapses, and the others when it is withdrawn", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  const [asker, other] = [await deviceOf(open, ada), await deviceOf(open, mei)];
  await asker.move("d1-e5");
  await asker.press("Undo");
  await other.button("Accept").waitFor();
  await asker.press("Withdraw");
  await other.isTold("Ada withdrew the request for a take-back.");
  await asker.press("Undo");
  await other.button("Accept").waitFor();
  await other.move("n1-m5");
  await seesCard(asker, "Ada’s request for a take-back lapsed, because the game or its players changed.");
  await asker.press("OK");
  assert.equal(await asker.page.locator(".prompt:visible").count(), 0);
});

scenario("an answer that came while the asker was offline is still shown", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  const { offer } = await server.act(ada, "offers", { kind: "draw" });
  const phone = await open();
  await alterPresence(phone, ({ now }) => ({ now: now + 60_000 }));
  await phone.host(ada);
  await seesRole(phone, "Mei", "Away");
  await phone.page.context().setOffline(true);
  await phone.hears("Reconnecting…");
  await server.act(mei, "offers/answer", { offer: offer.id, accept: false });
  await phone.page.context().setOffline(false);
  await seesCard(phone, "Mei declined the draw.");
});

scenario("whoever accepted a take-back is told that it lapsed when time ran out", async ({ server, open }) => {
  const phone = await open();
  const [ada, , omar] = await table(server, ["Mei", "Omar"], { move_seconds: 20 });
  await phone.host(omar);
  await server.move(ada, "d1-e5");
  await server.act(ada, "offers", { kind: "takeback" });
  await phone.press("Accept");
  await seesCard(phone, "Ada asks to take back the last move. Waiting for Mei.");
  await seesCard(phone, "Ada’s request for a take-back lapsed");
  assert.equal((await phone.state()).played[0], "d1-e5");
});

scenario("a take-back says whether it lifts a resignation or a draw", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  const phone = await deviceOf(open, ada);
  await server.act(mei, "resign");
  await server.act(mei, "offers", { kind: "takeback" });
  await seesCard(phone, "Mei asks to take back the resignation, and play on.");
  await phone.press("Accept");
  await phone.isTold("Mei’s resignation was taken back.");
  for (const player of [ada, mei]) await server.act(player, "offers", { kind: "draw" });
  await server.act(mei, "offers", { kind: "takeback" });
  await seesCard(phone, "Mei asks to take back the draw, and play on.");
  await phone.press("Accept");
  await phone.isTold("The draw was taken back, and play goes on.");
});

scenario("a rematch need not wait for someone who has left", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei", "Omar"], { position: ONE_MOVE_FROM_WINNING_OF_THREE });
  await server.move(ada, "m5-n1");
  const [host, guest] = [await deviceOf(open, ada), await deviceOf(open, mei)];
  await guest.press("Rematch");
  await host.press("Accept");
  for (const device of [host, guest]) {
    await seesCard(device, "Mei offers a rematch. Waiting for Omar.");
    for (const name of ["Review", "New game"]) await device.page.getByRole("link", { name }).waitFor();
  }
  assert.equal(await guest.offers("Seat a computer for Omar"), false);
  await host.press("Seat a computer for Omar");
  await until("both to reach the rematch", () => host.gameId !== ada.id && host.gameId === guest.gameId);
  await seesRole(guest, "Omar", "Stand-in");
});

scenario("someone who resigned can join a rematch that a seatless host offers", async ({ server, open }) => {
  const host = await server.create({ seats: ["open", "open", "open"], position: ONE_MOVE_FROM_WINNING_OF_THREE });
  const players = [];
  for (const name of ["Ada", "Mei", "Omar"]) players.push({ ...host, ...(await server.act(host, "join", { name })) });
  const [ada, mei, omar] = players;
  await server.act(mei, "resign");
  await server.move(ada, "m5-n1");
  await server.act(host, "offers", { kind: "rematch" });
  const phone = await deviceOf(open, mei);
  await phone.press("Accept");
  await seesCard(phone, "The host offers a rematch. Waiting for Ada and Omar.");
  for (const player of [ada, omar]) await server.act(player, "offers", { kind: "rematch" });
  await until("the rematch", () => phone.gameId !== host.id);
  await seesRole(phone, "Mei", "You");
});

scenario("a rematch that began after the tab was closed is among your games", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  await server.act(ada, "resign");
  const phone = await deviceOf(open, mei);
  await phone.press("Rematch");
  await seesCard(phone, "Waiting for Ada.");
  await phone.page.goto("/nowhere");
  await server.act(ada, "offers", { kind: "rematch" });
  const rematch = await rematchOf(server, ada);
  await server.move({ ...ada, id: rematch }, "d1-e5");

  for (const visit of ["first", "second"]) {
    await phone.page.goto("/");
    await phone.page.getByRole("heading", { name: "Your games" }).waitFor();
    assert.deepEqual(await phone.page.locator(".games strong").allTextContents(), ["Your turn", "You win!"], visit);
  }
  await phone.page.locator(".games .my-turn").click();
  await phone.move("n1-m5");
  assert.equal(phone.gameId, rematch);
});

scenario("a computer that cannot finish stops, and the page says why", async ({ server, open }) => {
  const phone = await deviceOf(open, await server.create({ seats: ["computer:1"], ...STUCK_SOLITAIRE }));
  await seesCard(phone, "The computer finds no way to fill the goal from here");
  await phone.sees("Play has stopped");
  await phone.page.getByRole("link", { name: "New game" }).waitFor();
  await phone.page.goto("/");
  await phone.sees("Play has stopped");
});
