// Swaps in the new page whenever the server has one. The scroll position stays.
const POLL_MS = 80;
const shown = new Map(["aside", ".alert", "main"].map((part) => [part, document.querySelector(part).innerHTML]));

// A sheet takes the browser long to draw, and lazy loading reaches far enough ahead to hold up the edited piece.
const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) target.src = target.dataset.address;
});

function drawSheetsWhenSeen(part) {
  for (const sheet of part.querySelectorAll(".pages img")) {
    const size = `width="${sheet.getAttribute("width")}" height="${sheet.getAttribute("height")}"`;
    sheet.dataset.address = sheet.getAttribute("src");
    sheet.src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" ${size}/>`;
    sight.observe(sheet);
  }
}

async function swapIn() {
  const page = new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html");
  document.title = page.title;
  document.body.dataset.version = page.body.dataset.version;
  for (const [name, before] of shown) {
    const [part, fresh] = [document.querySelector(name), page.querySelector(name)];
    if (fresh.innerHTML === before) continue;
    shown.set(name, fresh.innerHTML);
    part.replaceChildren(...fresh.childNodes);
    drawSheetsWhenSeen(part);
  }
}

async function follow() {
  const states = document.documentElement.classList;
  try {
    const version = await (await fetch("/version")).text();
    // A server that was started again counts its versions afresh.
    if (version !== document.body.dataset.version || states.contains("offline")) await swapIn();
    states.remove("offline");
  } catch {
    states.add("offline");
  }
  setTimeout(follow, states.contains("offline") || document.hidden ? 10 * POLL_MS : POLL_MS);
}

follow();
