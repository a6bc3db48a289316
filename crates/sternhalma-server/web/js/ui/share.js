// A link for another device: the address at which it can reach this server, a QR code and a way to copy it.
import { addressOf } from "../address.js";
import { hasServer } from "../build.js";
import { t } from "../i18n.js";
import { fetchQr, fetchServerInfo } from "../network.js";
import { explain } from "../words.js";
import { button, errorLine, select } from "./controls.js";
import { fill, html, svg } from "./dom.js";

/** @import { Qr, ServerInfo } from "../../protocol.js" */

/** @param {ServerInfo} server */
function reachableOrigins({ reach, addresses }) {
  const openedLocally = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return reach === "proxy" || !openedLocally ? [location.origin] : addresses;
}

/** @param {Qr} qr */
function drawQr({ size, path }) {
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": t("share.qr"),
      "shape-rendering": "crispEdges",
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: path, fill: "#000" }),
  );
}

/**
 * Over plain HTTP there is no clipboard interface, but the older command still copies a selection.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** @param {string} link */
function linkField(link) {
  const field = html("input", { readonly: true, value: link, "aria-label": t("share.link") });
  field.addEventListener("focus", () => field.select());
  const outcome = html("p", { class: "hint", role: "status" });
  const copyButton = button(t("share.copy"), async () =>
    fill(outcome, t((await copy(field)) ? "share.copied" : "share.copyByHand")),
  );
  return html("div", {}, html("div", { class: "row" }, field, copyButton), outcome);
}

/** @param {string} path */
export function shareBox(path) {
  const element = html("div", { class: "share stack" });
  if (!hasServer) return fill(element, linkField(new URL(addressOf(path), location.href).href));

  /** @param {string[]} origins @param {string} origin */
  async function offer(origins, origin) {
    const qr = await fetchQr(origin + path);
    /** @param {string} other */
    const change = (other) => offer(origins, other).catch(fail);
    const chooser =
      origins.length > 1 &&
      select(
        t("share.address"),
        origins.map((each) => [each, each]),
        origin,
        change,
      );
    fill(
      element,
      drawQr(qr),
      linkField(origin + path),
      chooser && html("label", { class: "field hint" }, t("share.address"), chooser),
    );
  }

  async function load() {
    const server = await fetchServerInfo();
    const origins = reachableOrigins(server);
    if (origins.length > 0) return offer(origins, origins[0]);
    const why = t(server.reach === "lan" ? "share.noNetwork" : "share.loopback");
    fill(element, html("p", { class: "warning" }, why), linkField(location.origin + path));
  }

  /** @param {unknown} error */
  function fail(error) {
    fill(
      element,
      fill(errorLine(), explain(error)),
      button(t("app.retry"), () => load().catch(fail)),
    );
  }

  load().catch(fail);
  return element;
}
