// What this copy of the page comes with. The `site` example writes it into the page's first tag.

const parts = document.documentElement.dataset.with?.split(" ") ?? [];

export const hasServer = parts.includes("server");
/** With the WebAssembly module, games round one screen are played in the browser itself. */
export const hasModule = parts.includes("module");

/** The refusal's code when nothing answers. */
export const NO_ANSWER = hasServer ? "unreachable_server" : "not_downloaded";

/**
 * The address of one of the page's files, under whatever folder they are.
 * @param {string} name
 */
export const fileAddress = (name) => new URL(`../${name}`, import.meta.url).href;
