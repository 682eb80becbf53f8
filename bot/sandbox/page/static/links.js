// What a link does: Telegram's own links stay in the page, and web links open a new tab.

import { h, showDialog } from "./dom.js";
import { group, person, store, t } from "./store.js";

export function openLink(address, from, show) {
  const absolute = /^\w+:/.test(address) ? address : `https://${address}`;
  if (!URL.canParse(absolute)) return;
  const url = new URL(absolute);
  if (!/^https?:$/.test(url.protocol)) return;
  if (url.host !== "t.me") return void window.open(url, "_blank", "noopener,noreferrer");

  const me = from.me;
  const [first, ...rest] = url.pathname.slice(1).split("/");
  const query = url.searchParams;
  if (first === "c" && group(Number(`-100${rest[0]}`))) {
    show(Number(`-100${rest[0]}`), me).reveal(Number(rest.at(-1)));
  } else if (first === "share") {
    const text = [query.get("url"), query.get("text")].filter(Boolean).join("\n");
    chooseGroup(me, (id) => show(id, me).post({ act: "say", text }));
  } else if (first.toLowerCase() !== store.scene.bot.username.toLowerCase()) {
    from.toast(address);
  } else if (query.has("startgroup")) {
    chooseGroup(me, (id) => show(id, me).act({ act: "link", url: address, group: id }));
  } else {
    const pane = show(me, me);
    if (!query.has("start")) return;
    if (person(me).status === "member") return void pane.act({ act: "link", url: address });
    pane.composer.startLink = address;
    pane.composer.update();
  }
}

function chooseGroup(me, chosen) {
  const choices = store.scene.groups
    .filter(({ members }) => members.includes(me))
    .map(({ id, title }) => h("button", { "data-choice": title, onclick: () => chosen(id) }, title));
  showDialog(h("div.choices", {}, h("h2", {}, t("chooseGroup")), choices, h("button", {}, t("cancel"))));
}
