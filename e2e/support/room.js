// Games between people on several devices, and what those people do with their seats.
import { until } from "./until.js";

export async function roomOfTwo({ server, open }, settings) {
  const game = await server.create({ seats: ["human", "open"], names: ["Ada", null], ...settings });
  const [ada, mei] = await Promise.all([open(), open()]);
  await ada.host(game);
  await mei.join(`/g/${game.id}?seat=4`, "Mei");
  return { game, ada, mei };
}

/** Seats a guest as a script would, and returns what `Device.host` and `Server.act` take. */
async function guestOf(server, { id }, name) {
  return { id, token: (await server.call(`/api/games/${id}/join`, { name })).token };
}

/** Ada hosts at corner 1, and the guests follow. Nobody has the page open yet. */
export async function table(server, guests, settings) {
  const seats = ["human", ...guests.map(() => "open")];
  const players = [await server.create({ seats, names: ["Ada", ...guests.map(() => null)], ...settings })];
  for (const name of guests) players.push(await guestOf(server, players[0], name));
  return players;
}

/** A new device that holds a player's token, once its socket is open. */
export async function deviceOf(open, player, options) {
  const device = await open(options);
  await device.host(player);
  await device.page.locator("[data-connection=live]").waitFor();
  return device;
}

export const seesRole = (device, name, role) =>
  device.page.locator(".players li", { hasText: name }).getByText(role).waitFor();

/** Unfolds a seat in the Seats tab, and returns its tools. */
export async function openSeat(device, name) {
  await device.openTab("Seats");
  const seat = device.page.locator(".seat", { has: device.page.locator("summary", { hasText: name }) });
  if ((await seat.getAttribute("open")) === null) await seat.locator("summary").click();
  return seat;
}

export async function seatLink(device, name, action = "Move this seat to another device") {
  const seat = await openSeat(device, name);
  await seat.getByRole("button", { name: action }).click();
  return seat.getByLabel("Link", { exact: true }).inputValue();
}

export const linkFor = async (server, player, corner) => (await server.act(player, `seats/${corner}/link`)).path;

export const seesNotice = (device, text) =>
  device.openTab("Chat").then(() => device.page.getByLabel("Messages").getByText(text).first().waitFor());

export const seesCard = (device, text) => device.page.locator(".prompt", { hasText: text }).waitFor();

export const rematchOf = (server, { id }) => until("the rematch", async () => (await server.state(id)).rematch);

/** Lets a test bring forward the times that the server announces, since it cannot wait ten minutes or a day. */
export function alterPresence({ page }, alter) {
  return page.routeWebSocket("**/live?brief=1", (socket) =>
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      socket.send(JSON.stringify(message.type === "presence" ? { ...message, ...alter(message) } : message));
    }),
  );
}
