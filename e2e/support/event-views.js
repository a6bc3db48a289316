// An event's views, for the tests that look at every view.
const NAMES = ["Ana", "Ben", "Wolfeschlegelsteinhausenbergerdorff the Elder", "Mei", "Eli"];

/** Opens an event as its host, as its last entrant or as a stranger, after so many rounds have begun. */
async function openEvent({ page }, server, { as, rounds = 0, path = "", ...format }) {
  const { id, token } = await server.call("/api/events", {
    name: "Friday club",
    system: "swiss",
    rounds: 3,
    ...format,
  });
  const call = (route, body = {}) => server.call(`/api/events/${id}/${route}`, body, token);
  let entrant;
  for (const name of NAMES) entrant = await call("join", { name });
  for (let round = 1; round <= rounds; round++) {
    const { games } = (await call("rounds")).round;
    const isOwn = ({ seats }) => as === "entrant" && seats.some((seat) => seat.entrant === entrant.entrant);
    for (const game of games.filter((game, index) => round < rounds || index > 0 || isOwn(game)))
      await call(`games/${game.id}/result`);
  }
  const code = as === "entrant" && (await call(`entrants/${entrant.entrant}/code`)).path;
  await page.goto(code || `/e/${id}${path}${as === "host" ? `#host=${token}` : ""}`);
}

const view = (options, ready, ...presses) => ({
  enter: (phone, server) => openEvent(phone, server, options),
  presses,
  ready,
});

export const EVENT_VIEWS = {
  "event.join": view({}, ".entry input"),
  "event.entrant": view({ as: "entrant", rounds: 2 }, ".own-standing"),
  "event.desk": view({ as: "host", rounds: 2 }, ".desk .share input"),
  "event.ruling": view(
    { as: "host", rounds: 1, system: "tables" },
    ".event-dialog select",
    ".desk .share input",
    ".event-tables button",
  ),
  "event.new": { enter: ({ page }) => page.goto("/events"), ready: ".own-events a" },
};
