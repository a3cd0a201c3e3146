const SAMPLES = {
  English:
    "Hi, I'm Margaret Thompson. Please move order 58214 to Friday and call me on +1 415 867 2291, " +
    "or write to m.thompson@fernhill-dental.com.\n\nCharge $129.00 to card 4539 1488 0343 6467.",
  Русский:
    "Здравствуйте, я Ольга Веретенникова, телефон 8 916 204-11-87. " +
    "Заказ 58214 привезите по адресу: Казань, ул. Баумана, д. 17, кв. 42.",
  中文: "你好，我叫王晓东，手机号是13826457190，请查一下订单58214。",
  ".env": "APP_PORT=8080\nDATABASE_URL=postgres://app:" + "wK4r9Tq2Lm7x" + "@db:5432/shop\nLOG_LEVEL=info",
};
const REFRESH_MS = 3000;
const TYPING_PAUSE_MS = 150;

const $ = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);
const listed = (counts) => Object.entries(counts).map(([key, count]) => `${number(count)} ${key.replaceAll("_", " ")}`);

let token = "";
let latestTry = 0;
let typing;

// Strings given to `append` become text nodes: nothing on this page is parsed as markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function notify(id, message) {
  $(id).textContent = message ?? "";
  $(id).hidden = !message;
}

async function call(path, body) {
  const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(path, { ...request, headers: { "x-understudy-token": token } });
  const reply = await response.json().catch(() => ({ error: { message: `status ${response.status}` } }));
  if (reply.error) throw new Error(response.status === 401 ? "that is not the admin token" : reply.error.message);
  return reply;
}

// Runs an action, and shows its failure until the next one succeeds.
async function attempt(action) {
  try {
    await action();
    notify("problem", null);
  } catch (error) {
    notify("problem", `The request failed: ${error.message}.`);
  }
}

async function refresh() {
  const status = await call("status");
  showState(status);
  showTiles(status);
  showLabels(status.counters);
  $("version").textContent = `v${status.version}`;
  $("limits").replaceChildren(...status.known_limits.map((limit) => element("li", {}, limit)));
}

function showState({ enabled, mode, allow_off }) {
  const observes = mode === "observe";
  const on = enabled && !observes;
  $("switch").setAttribute("aria-checked", on);
  $("switch").textContent = on ? "ON" : "OFF";
  $("switch").disabled = observes || (on && !allow_off);
  $("headline").textContent = observes ? "Observing only" : `Masking is ${on ? "on" : "off"}`;
  $("detail").textContent = [
    on ? `Mode: ${mode}.` : "The provider sees every value.",
    observes ? "Set another mode in the configuration to mask."
      : on && !allow_off ? "The configuration does not allow turning it off."
      : "A conversation's own switch wins over this one.",
  ].join(" ");
}

function showTiles({ counters, vault }) {
  const tile = (id, figure, note) => {
    $(id).textContent = figure;
    $(`${id}-note`).textContent = note;
  };
  tile("exchanges", number(sum(counters.exchanges)), listed(counters.exchanges).join(", ") || "none yet");
  tile("hidden", number(sum(counters.values_hidden)), `${number(counters.unread_media)} media parts unread`);
  tile("restored", number(sum(counters.values_restored)), `${number(counters.unknown_tokens)} unknown tokens`);
  tile("refused", number(sum(counters.refused_calls)), listed(counters.refused_calls).join(", ") || "none yet");
  if (!vault) return tile("vault", "?", "it cannot be read");
  const size = vault.bytes < 2 ** 20 ? `${Math.ceil(vault.bytes / 1024)} KiB` : `${Math.round(vault.bytes / 2 ** 20)} MiB`;
  tile("vault", size, `${number(vault.records)} records, ${number(vault.evictions)} evicted`);
}

function showLabels({ values_hidden: hidden, values_restored: restored }) {
  const labels = Object.keys({ ...hidden, ...restored }).sort((a, b) => (hidden[b] ?? 0) - (hidden[a] ?? 0));
  const most = Math.max(1, ...Object.values(hidden));
  const rows = labels.map((label) => {
    const bar = element("div", { className: "bar" });
    bar.style.width = `${(100 * (hidden[label] ?? 0)) / most}%`;
    const cells = [bar, number(hidden[label] ?? 0), number(restored[label] ?? 0)];
    return element("tr", {}, element("th", {}, label), ...cells.map((cell) => element("td", {}, cell)));
  });
  $("labels").replaceChildren(...rows);
  $("no-labels").hidden = rows.length > 0;
}

async function tryText() {
  const [text, tool, turn] = [$("text").value.toWellFormed(), $("tool").value.trim() || null, ++latestTry];
  const { findings, exact_return } = await call("try", { text, tool });
  if (turn !== latestTry) return;
  // The reply holds no value, only positions, which count code points.
  const characters = [...text];
  const slice = (start, end) => characters.slice(start, end).join("");
  const fill = (id, marked) => {
    const parts = findings.flatMap((found, at) => [slice(findings[at - 1]?.end, found.start), marked(found)]);
    $(id).replaceChildren(...parts, slice(findings.at(-1)?.end));
  };
  fill("model-sees", ({ label, shown }) => element("mark", { title: label }, shown));
  fill("tool-gets", ({ label, shown, start, end, tool_gets }) =>
    element("mark", { title: label, className: tool_gets }, tool_gets === "value" ? slice(start, end) : shown));
  $("verdict").textContent = verdict(findings, exact_return, tool);
}

function verdict(findings, exactReturn, tool) {
  const labels = (some) => [...new Set(some.map((found) => found.label))].join(", ");
  const withheld = findings.filter((found) => found.tool_gets === "nothing");
  if (!findings.length) return "Nothing to hide: this text passes unchanged.";
  const fate = !exactReturn ? "Restoring did NOT give the text back exactly."
    : withheld.length ? `${tool} may not receive ${labels(withheld)}.`
    : findings.some((found) => found.tool_gets === "redaction") ? "A redaction is one-way."
    : "Restoring gave the text back exactly.";
  return `${findings.length} hidden: ${labels(findings)}. ${fate}`;
}

function useSample(text) {
  $("text").value = text;
  return attempt(tryText);
}

$("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  token = $("token").value.trim();
  attempt(async () => {
    await refresh();
    if ($("sign-in").hidden) return;
    $("sign-in").hidden = true;
    $("console").hidden = false;
    setInterval(() => document.hidden || attempt(refresh), REFRESH_MS);
    await useSample(SAMPLES.English);
  });
});

$("switch").addEventListener("click", () => attempt(async () => {
  const enabled = $("switch").getAttribute("aria-checked") !== "true";
  if (!enabled && !confirm("Turn masking off? The provider will see every value, resent history included.")) return;
  notify("warning", (await call("switch", { enabled })).warning);
  await refresh();
}));

$("self-test").addEventListener("click", () => attempt(async () => {
  const { checks } = await call("self-test", {});
  const item = ({ name, passed }) => element("li", { className: passed ? "good" : "bad" }, `${passed ? "✓" : "✗"} ${name}`);
  $("checks").replaceChildren(...checks.map(item));
  $("checks").hidden = false;
}));

$("panes").addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => attempt(tryText), TYPING_PAUSE_MS);
});

for (const [name, text] of Object.entries(SAMPLES)) {
  $("samples").append(element("button", { onclick: () => useSample(text) }, name));
}
