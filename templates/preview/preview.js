// Swaps in the new page whenever the server says that it has one. The scroll position stays.
const changes = new EventSource("/changes");
let latest = 0;
let reconnected = false;

changes.onerror = () => {
  reconnected = true;
  document.documentElement.classList.add("offline");
};

changes.onmessage = async ({ data }) => {
  document.documentElement.classList.remove("offline");
  if (data === document.body.dataset.version && !reconnected) return;
  reconnected = false;
  const request = ++latest;
  const html = await (await fetch("/")).text();
  if (request !== latest) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  document.title = page.title;
  document.body.dataset.version = page.body.dataset.version;
  for (const part of ["aside", "main"]) {
    const [shown, fresh] = [document.querySelector(part), page.querySelector(part)];
    if (shown.innerHTML !== fresh.innerHTML) shown.replaceChildren(...fresh.childNodes);
  }
};
