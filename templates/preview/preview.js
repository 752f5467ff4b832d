// Swaps in the new page whenever the server says that it has one. The scroll position stays.
const changes = new EventSource("/changes");
const shown = new Map(["aside", "main"].map((part) => [part, document.querySelector(part).innerHTML]));
let latest = 0;
let reconnected = false;

// A sheet takes the browser long to draw, and lazy loading reaches far enough ahead to hold up the edited piece.
const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) target.src = target.parentNode.href;
});

function drawSheetsWhenSeen(part) {
  for (const sheet of part.querySelectorAll(".pages img")) {
    const size = `width="${sheet.getAttribute("width")}" height="${sheet.getAttribute("height")}"`;
    sheet.src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" ${size}/>`;
    sight.observe(sheet);
  }
}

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
  for (const [name, before] of shown) {
    const [part, fresh] = [document.querySelector(name), page.querySelector(name)];
    if (fresh.innerHTML === before) continue;
    shown.set(name, fresh.innerHTML);
    part.replaceChildren(...fresh.childNodes);
    drawSheetsWhenSeen(part);
  }
};
