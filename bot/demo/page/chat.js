// People's text only ever reaches the page as text nodes.
const $ = (id) => document.getElementById(id);
const TOAST_MS = 3000;
// What Telegram makes into a link by itself: a command, or an address of its own.
const LINK = /((?<!\S)(?:\/[a-z]+(?:@\w+)?|https:\/\/t\.me\/\S+))/;
const UNITS = [["hour", 3600], ["minute", 60]];
let state = null;
let tab = "private";
let toastTimer;
let replyTo = 0;
let drawn = new Map();

const player = () => Number($("player").value);
const chatId = () => (tab === "private" ? player() : state[tab]);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

async function act(path, details) {
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ player: player(), group: tab === "group", dialog: tab === "dialog", ...details }),
    });
    const reply = await response.json();
    if (reply.url) follow(reply.url);
    else (reply.alert ? showAlert : toast)(reply.toast);
    return reply;
  } catch {
    toast("Нет связи с демо. Запустите его снова.");
  }
}

function toast(text) {
  if (!text) return;
  Object.assign($("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), TOAST_MS);
}

function showAlert(text) {
  $("alert").firstChild.textContent = text;
  if (!$("alert").open) $("alert").showModal();
}

// The bot's links lead to itself, to sharing, or to a page such as the one that checks a round.
function follow(url) {
  const { hostname, pathname, searchParams: query } = new URL(url);
  if (hostname !== "t.me") {
    window.open(url, "_blank", "noopener");
  } else if (pathname === "/share/url") {
    draftForFriends([query.get("url"), query.get("text")].filter(Boolean).join("\n"));
  } else if (query.has("startgroup")) {
    openChat("group");
    say(`/start@${state.bot} ${query.get("startgroup")}`);
  } else {
    openChat("private");
    if (query.has("start")) say(`/start ${query.get("start")}`);
  }
}

// A phone asks for a chat, and leaves a draft there. Here the draft follows you from tab to tab.
function draftForFriends(text) {
  openChat(player() <= 2 ? "dialog" : "group");
  $("text").value = text;
  $("text").focus();
  search();
}

async function search() {
  const typed = $("text").value;
  const [name, ...words] = typed.split(" ");
  const asked = name.toLowerCase() === `@${state.bot}`;
  const results = asked ? ((await act("/search", { text: words.join(" ") }))?.results ?? []) : [];
  if (typed !== $("text").value) return;
  const pick = (id) => {
    $("text").value = "";
    $("commands").hidden = true;
    act("/pick", { text: id });
  };
  $("commands").replaceChildren(
    ...results.map(({ id, title, description }) =>
      element("button", { onclick: () => pick(id) }, element("b", {}, title), element("div", {}, description)),
    ),
  );
  $("commands").hidden = !results.length;
}

function answer(message) {
  replyTo = message?.id ?? 0;
  Object.assign($("replying"), { hidden: !message, textContent: `Ответ: ${message?.name} ✕` });
}

function say(text) {
  $("commands").hidden = true;
  if (text.trim()) act("/say", { text, reply_to: replyTo });
  answer(null);
}

function drawLink(text) {
  return element("a", { onclick: () => (text.startsWith("/") ? say(text) : follow(text)) }, text);
}

function drawRun(run) {
  if (run.url?.startsWith("https:")) return element("a", { onclick: () => follow(run.url) }, run.text);
  const pieces = run.text.split(LINK).map((piece, index) => (index % 2 ? drawLink(piece) : piece));
  const node = element("span", { className: run.tags.join(" ") }, ...pieces);
  if (run.unix) node.dataset.unix = run.unix;
  return node;
}

function drawBubble(message) {
  const bubble = element("div", { className: "bubble" });
  if (tab !== "private" || message.inline) {
    const name = message.inline ? `${message.name} через @${state.bot}` : message.name;
    bubble.append(element("div", { className: "name", title: "Ответить", onclick: () => answer(message) }, name));
  }
  if (message.pinned) bubble.append(element("div", { className: "answers" }, "📌 Закреплено"));
  if (message.answers) {
    bubble.append(element("div", { className: "answers" }, element("b", {}, message.answers.name), ` ${message.answers.text}`));
  }
  const { file } = message;
  if (file?.kind === "photo") {
    const picture = element("img", { src: file.url, alt: file.name, onload: scrollDown });
    bubble.append(element("a", { href: file.url, target: "_blank" }, picture));
  } else if (file) {
    bubble.append(element("a", { href: file.url, download: file.name }, `📄 ${file.name}`));
  }
  let quote = null;
  for (const run of message.runs) {
    if (!run.tags.includes("blockquote")) quote = null;
    else quote ??= bubble.appendChild(element("blockquote", {}));
    (quote ?? bubble).append(drawRun(run));
  }
  return bubble;
}

function drawMessage(message) {
  const drawButton = ({ text, style, url, callback_data: data, switch_inline_query_chosen_chat: picks }) => {
    const onclick = () => {
      if (picks) draftForFriends(`@${state.bot} ${picks.query}`);
      else if (url) follow(url);
      else act("/press", { message_id: message.id, data });
    };
    return element("button", { className: style ?? "", onclick }, text);
  };
  const rows = message.keyboard.map((row) => element("div", { className: "row" }, ...row.map(drawButton)));
  const className = message.author === player() ? "own" : "";
  return element("article", { className, lang: message.language }, drawBubble(message), ...rows);
}

function scrollDown() {
  $("messages").scrollTop = $("messages").scrollHeight;
}

function draw() {
  const list = $("messages");
  const atBottom = list.scrollHeight - list.scrollTop - list.clientHeight < 80;
  const last = list.lastChild;
  // Unchanged messages keep their nodes, so a redraw cannot swallow a click on one.
  const nodes = new Map();
  for (const message of state.chats[chatId()]) {
    const key = JSON.stringify([chatId(), player(), message]);
    nodes.set(key, drawn.get(key) ?? drawMessage(message));
  }
  for (const [key, node] of drawn) if (!nodes.has(key)) node.remove();
  [...nodes.values()].forEach((node, index) => {
    if (list.children[index] !== node) list.insertBefore(node, list.children[index] ?? null);
  });
  drawn = nodes;
  countDown();
  if (atBottom || list.lastChild !== last) scrollDown();
}

function countDown() {
  for (const node of document.querySelectorAll("[data-unix]")) {
    const language = node.closest("article").lang;
    const seconds = Math.max(Math.round(node.dataset.unix - Date.now() / 1000), 0);
    const [unit, size] = UNITS.find(([, length]) => seconds > 2 * length) ?? ["second", 1];
    node.textContent = new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
  }
}

function openChat(name) {
  tab = name;
  answer(null);
  $("noise").hidden = tab !== "group";
  for (const button of document.querySelectorAll("nav button")) button.ariaPressed = button.id === tab;
  // Only the first two players are in their conversation.
  for (const option of $("player").options) option.disabled = tab === "dialog" && option.index > 1;
  if ($("player").selectedOptions[0].disabled) $("player").selectedIndex = 0;
  $("messages").dataset.hint = tab === "dialog" ? `Здесь нет бота. Наберите @${state.bot}` : "Отправьте /play, чтобы открыть стол";
  draw();
}

for (const button of document.querySelectorAll("nav button")) button.onclick = () => openChat(button.id);
$("text").oninput = search;
$("text").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  $("composer").requestSubmit();
};
$("player").onchange = draw;
$("chatter").onchange = () => act("/chatter", { on: $("chatter").checked });
$("replying").onclick = () => answer(null);
$("menu").onclick = () => {
  const commands = state.menus[`${player()} ${chatId()}`] ?? [];
  $("commands").replaceChildren(
    ...commands.map(({ command, description }) =>
      element("button", { onclick: () => say(`/${command}`) }, `/${command} — ${description}`),
    ),
  );
  $("commands").hidden = !$("commands").hidden;
};
$("composer").onsubmit = (event) => {
  event.preventDefault();
  say($("text").value);
  $("text").value = "";
};
setInterval(countDown, 500);

for (;;) {
  try {
    state = await (await fetch(`/state?seen=${state?.version ?? ""}`)).json();
  } catch {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    continue;
  }
  if (!$("player").length) {
    $("player").append(...state.players.map(({ id, name }) => element("option", { value: id }, name)));
    $("chatter").checked = state.chatter;
  }
  draw();
}
