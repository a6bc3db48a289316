// The page names the right person.
import assert from "node:assert/strict";
import { deviceOf, openSeat, seesCard, seesNotice, table } from "./support/room.js";
import { scenario } from "./support/suite.js";

scenario("on a shared screen, Undo says whose move it was and Resign asks who", async ({ server, open }) => {
  const phone = await deviceOf(open, await server.create({ seats: ["human", "human"], names: ["Ada", "Mei"] }));
  await phone.move("d1-e5");
  await phone.move("n1-m5");
  await phone.press("Undo");
  await phone.isTold("Mei’s move n1-m5 was taken back.");

  await phone.press("Resign");
  await seesCard(phone, "Who resigns, and loses this game?");
  await phone.press("Ada");
  await phone.sees("Mei wins!");
  await phone.press("Undo");
  await phone.isTold("Ada’s resignation was taken back.");
  assert.deepEqual((await phone.myTurn()).played, ["d1-e5"]);
});

scenario("Resign asks who while a computer thinks, too", async ({ server, open }) => {
  const seats = ["computer:1", "human", "human"];
  const phone = await deviceOf(open, await server.create({ seats, names: [null, "Ada", "Mei"], pace_ms: 5000 }));
  await phone.press("Resign");
  await seesCard(phone, "Who resigns? A computer will take that seat.");
  await phone.press("Mei");
  await seesCard(phone, "You resigned as Mei");
  assert.equal((await phone.state()).seats[1].kind, "human");
});

scenario("a new name is announced, and what was said keeps the old one", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  await server.act(mei, "chat", { text: "Hello" });
  const [host, guest] = [await deviceOf(open, ada), await deviceOf(open, mei)];
  const field = (await openSeat(host, "Mei")).getByLabel("Name");
  await field.fill("Noodle");
  await field.press("Enter");
  await guest.isTold("Mei is now called Noodle.");
  await server.act(mei, "chat", { text: "Hey!" });
  await seesNotice(guest, "Hey!");
  const said = await guest.page.getByLabel("Messages").locator("li:not(.notice)").allTextContents();
  assert.deepEqual(said, ["Mei Hello", "Noodle Hey!"]);
});

scenario("two people of one name are told apart everywhere", async ({ server, open }) => {
  const [red, blue] = await table(server, ["Ada"]);
  const phone = await deviceOf(open, blue);
  await phone.sees("Ada (Red)’s turn");
  assert.deepEqual(await phone.page.locator(".players .name").allTextContents(), ["Ada (Red)", "Ada (Blue)"]);
  await server.move(red, "d1-e5");
  await phone.isTold("Ada (Red) stepped from d1 to e5.");
  await server.act(red, "chat", { text: "Hi" });
  await phone.isTold("Ada (Red): Hi");
  await server.act(red, "offers", { kind: "draw" });
  await seesCard(phone, "Ada (Red) offers a draw.");
  await server.act(blue, "resign");
  await phone.sees("Ada (Red) wins!");
  await phone.page.getByRole("link", { name: "Review" }).click();
  await phone.page.getByRole("rowheader", { name: "Ada (Blue)" }).waitFor();
  await phone.page.goto("/");
  await phone.sees("Ada (Red) and Ada (Blue)");
});

scenario("a person who takes another colour's name is not mistaken for it", async ({ server, open }) => {
  const phone = await deviceOf(open, await server.create({ seats: ["human", "human"], names: [null, "Red"] }));
  assert.deepEqual(await phone.page.locator(".players .name").allTextContents(), ["Red", "Red (Blue)"]);
});

scenario("a record's seats open as the terminal opens them", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/");
  await phone.openRecord('[Seat1 "human"]\n[Name1 "Computer, level 8"]\n[Seat4 "computer"]\n');
  await phone.myTurn();
  const [first, second] = await phone.page.locator(".players li").allTextContents();
  assert.match(first, /^Computer, level 8RedYou/);
  assert.match(second, /^BlueComputer, level \d/);
});
