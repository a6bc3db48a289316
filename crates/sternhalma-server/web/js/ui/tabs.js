import { html, setAttributes, uniqueId } from "./dom.js";

/**
 * Panels of which one shows at a time.
 * @template {string} Name
 * @param {{name: Name, label: string, content: HTMLElement}[]} pages
 * @param {Name} current The one to show at first.
 * @param {() => void} onChange
 */
export function tabs(pages, current, onChange) {
  const entries = pages.map(({ name, label, content }) => {
    const tab = html("button", { type: "button", role: "tab", id: uniqueId(), onclick: () => open(name) }, label);
    const panel = html("div", { role: "tabpanel", id: uniqueId(), "aria-labelledby": tab.id, tabindex: 0 }, content);
    tab.setAttribute("aria-controls", panel.id);
    return { name, tab, panel };
  });

  function draw() {
    for (const { name, tab, panel } of entries) {
      setAttributes(tab, { "aria-selected": String(name === current), tabindex: name === current ? 0 : -1 });
      panel.hidden = name !== current;
    }
  }

  /** @param {Name} name */
  function open(name) {
    current = name;
    draw();
    tabOf(name).focus({ preventScroll: true });
    onChange();
    element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Name} name */
  const tabOf = (name) => entries[pages.findIndex((page) => page.name === name)].tab;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const offered = entries.filter(({ tab }) => !tab.hidden);
    const index = offered.findIndex(({ name }) => name === current);
    open(offered[(index + step + offered.length) % offered.length].name);
  }

  const list = html("div", { role: "tablist", onkeydown }, ...entries.map(({ tab }) => tab));
  const element = html("div", { class: "tabs" }, list, ...entries.map(({ panel }) => panel));
  draw();
  return { element, open, tabOf, current: () => current };
}
