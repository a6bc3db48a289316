// An event's requests, made with this browser's tokens, and how the browser comes by those.
import { Refused, request } from "../network.js";
import { newToken } from "../tokens.js";
import { server } from "../transport.js";
import { rememberEvent, savedEvent } from "./saved.js";

/** @import * as Wire from "../../protocol.js" */

/** @param {string} id */
export function tokensOf(id) {
  const { host, entrant, offered } = savedEvent(id);
  return [host, entrant, offered].filter((token) => token !== undefined);
}

/**
 * @param {Wire.NewEvent} body
 * @returns {Promise<string>} Its id.
 */
export async function createEvent(body) {
  const { id, token } = await request(server, "/api/events", { body });
  rememberEvent(id, { host: token, name: body.name });
  return id;
}

/** @param {string} id */
export function eventRoutes(id) {
  /** @param {string} path @param {object} [body] @param {string} [method] */
  const call = (path, body, method) =>
    request(server, `/api/events/${id}${path}`, { body, method, tokens: tokensOf(id) });

  /**
   * The token is saved before it is sent, and every try sends the same one, so a lost reply loses nothing.
   * @param {string} path
   * @param {object} body
   */
  async function enter(path, body) {
    const token = savedEvent(id).offered ?? newToken();
    rememberEvent(id, { offered: token });
    await call(path, { ...body, token });
    rememberEvent(id, { entrant: token, offered: undefined, wasIn: false });
  }

  return {
    /** @type {() => Promise<Wire.EventState>} */
    state: () => call(""),
    /** @type {(number: number) => Promise<Wire.EventRound>} */
    round: (number) => call(`/rounds/${number}`),
    /** @param {string} name */
    join: (name) => enter("/join", { name }),
    /** @param {string} code */
    claim: (code) => enter("/claim", { code }),
    /** @param {string} token It is saved only if it is the host's, so a bad link displaces nothing. */
    async adoptHost(token) {
      const { host } = await request(server, `/api/events/${id}/you`, { tokens: [token] });
      if (!host) throw new Refused(403, { code: "not_host" });
      rememberEvent(id, { host: token });
    },
    leave: () => call("/leave", {}),
    comeBack: () => call("/return", {}),
    startRound: () => call("/rounds", {}),
    /** @param {Wire.EventSettings} settings */
    adjust: (settings) => call("/settings", settings),
    /** @param {string} game @param {number[]} [places] */
    rule: (game, places) => call(`/games/${game}/result`, { places }),
    /** @param {number} entrant */
    remove: (entrant) => call(`/entrants/${entrant}`, undefined, "DELETE"),
    /** @type {(entrant: number) => Promise<Wire.EntrantCode>} */
    code: (entrant) => call(`/entrants/${entrant}/code`, {}),
    end: () => call("/end", {}),
  };
}
