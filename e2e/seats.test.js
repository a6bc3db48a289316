// Losing a seat, and having it back.
import assert from "node:assert/strict";
import { alterPresence, deviceOf, linkFor, openSeat, seesCard, seesNotice, seesRole, table } from "./support/room.js";
import { ONE_MOVE_FROM_WINNING_OF_THREE } from "./support/strategy.js";
import { scenario } from "./support/suite.js";

scenario("Undo lifts a resignation at a table of three, and touches no move", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei", "Omar"]);
  const phone = await deviceOf(open, ada);
  await phone.move("d1-e5");
  await server.move(mei, "j10-i9");
  await phone.press("Resign");
  await phone.press("Yes, resign");
  await seesCard(phone, "You resigned as Ada, so a computer has the seat.");
  const record = await phone.saveRecord();
  await phone.press("Undo");
  await phone.isTold("Ada’s resignation was taken back.");
  await seesRole(phone, "Ada", "You");
  assert.deepEqual((await phone.state()).played, ["d1-e5", "j10-i9"]);

  await phone.page.goto("/");
  await phone.openRecord(record);
  await phone.move("j1-i1");
  await phone.move("d2-e6");
});

scenario("giving your seat to a computer is asked first, and one press undoes it", async ({ server, open }) => {
  const [, mei] = await table(server, ["Mei"]);
  const phone = await deviceOf(open, mei);
  const seat = await openSeat(phone, "Mei");
  await seat.getByLabel("The computer’s level").selectOption("5");
  await phone.press("Give the seat to a computer");
  await seesCard(phone, "Let a computer at level 5 play for Mei?");
  await phone.press("Keep playing");
  assert.equal((await phone.state()).seats[1].kind, "human");
  await phone.press("Give the seat to a computer");
  await phone.press("Yes, let it play");
  await seesRole(phone, "Mei", "Stand-in, level 5");
  await seesCard(phone, "You gave Mei’s seat to a computer.");
  await phone.press("Take the seat back");
  await seesRole(phone, "Mei", "You");
});

scenario("a player who returns to find a computer is told why, and offered the seat", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  await server.act(ada, "seats/4/computer");
  const why = "While you were away, Mei’s seat was given to a computer.";
  const phone = await deviceOf(open, mei);
  await phone.tap("n1");
  await phone.isTold(why);
  await phone.page.goto("/");
  await phone.page.getByRole("link", { name: why }).click();
  await seesCard(phone, why);
  await phone.press("Take the seat back");
  await seesNotice(phone, "Mei took the seat back.");
  await server.move(ada, "d1-e5");
  await phone.move("n1-m5");
});

scenario("a seat can be taken back once its holder has left without answering", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  const other = await open();
  await other.visit(await linkFor(server, ada, 4));
  await seesRole(other, "Mei", "You");
  const phone = await deviceOf(open, mei);
  await phone.press("Take the seat back");
  await seesCard(other, "The person who played as Mei before you has come back");
  await other.page.goto("/");
  await phone.press("Take the seat back");
  await seesRole(phone, "Mei", "You");
});

scenario("a player who returns to find someone else asks for the seat, or takes it", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  const other = await open();
  const replaceMei = async () => {
    await other.visit(await linkFor(server, ada, 4));
    await seesRole(other, "Mei", "You");
  };
  await replaceMei();
  const phone = await deviceOf(open, mei);
  await seesCard(phone, "While you were away, someone else took Mei’s seat.");
  await phone.press("Take the seat back");
  await seesCard(phone, "They are connected, and have been asked to give it back.");
  await seesCard(other, "The person who played as Mei before you has come back");
  await other.press("Keep the seat");
  await seesCard(phone, "The person who now has Mei’s seat is keeping it.");
  await phone.press("Take the seat back");
  await other.press("Give it back");
  await seesRole(phone, "Mei", "You");
  assert.equal(await phone.page.locator(".prompt:visible", { hasText: "seat" }).count(), 0);
  await seesCard(other, "Your seat has moved to another device.");

  await phone.page.goto("/");
  await seesRole(other, "Mei", "Away");
  await other.page.goto("/");
  await replaceMei();
  await other.page.goto("/");
  await phone.visit(`/g/${mei.id}`);
  await phone.press("Take the seat back");
  await seesRole(phone, "Mei", "You");
});

scenario("once the host has been away for long enough, a player is offered their tool", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  const early = await deviceOf(open, mei);
  await seesCard(early, "It is Ada’s turn, but they are not connected.");
  assert.equal(await early.offers("Give the seat to a computer"), false);

  const late = await open();
  await alterPresence(late, ({ now, host_away_from }) => ({ host_away_from: host_away_from && now + 2000 }));
  // The server's own clock has not moved on, so the host's token stands in for the ten minutes.
  const asHost = (route) =>
    route.continue({ headers: { ...route.request().headers(), authorization: `Bearer ${ada.token}` } });
  await late.page.route("**/seats/1/computer", asHost);
  await late.host(mei);
  await late.press("Give the seat to a computer");
  await late.myTurn();
});

scenario("a result says when a computer won for someone's seat", async ({ server, open }) => {
  const [ada] = await table(server, ["Mei", "Omar"], { position: ONE_MOVE_FROM_WINNING_OF_THREE });
  const phone = await deviceOf(open, ada);
  await phone.press("Resign");
  await phone.press("Yes, resign");
  await phone.sees("A computer wins");
  await phone.sees("A computer won for Ada’s seat.");
  await phone.page.goto("/");
  await phone.sees("A computer won for Ada’s seat.");
});
