// Swaps in the new page whenever the server has one. The scroll position stays.
const POLL_MS = 80;
const PARTS = ["aside", ".alert", "main"];
let lastPage = document.cloneNode(true); // As the server sent it.

// A sheet takes the browser long to draw, and lazy loading reaches far enough ahead to hold up the edited piece.
const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) target.src = target.dataset.address;
});

function drawSheetsWhenSeen() {
  for (const sheet of document.querySelectorAll(".pages img:not([data-address])")) {
    const size = `width="${sheet.getAttribute("width")}" height="${sheet.getAttribute("height")}"`;
    sheet.dataset.address = sheet.getAttribute("src");
    sheet.src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" ${size}/>`;
    sight.observe(sheet);
  }
}

// Only what differs is replaced, as a picture that is put back must be painted again.
function patch(shown, last, fresh) {
  if (last.isEqualNode(fresh)) return;
  const isAlike = last.cloneNode().isEqualNode(fresh.cloneNode()) && last.childNodes.length === fresh.childNodes.length;
  if (isAlike) {
    [...shown.childNodes].forEach((child, index) => patch(child, last.childNodes[index], fresh.childNodes[index]));
  } else shown.replaceWith(document.importNode(fresh, true));
}

async function swapIn() {
  const page = new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html");
  document.title = page.title;
  document.body.dataset.version = page.body.dataset.version;
  for (const part of PARTS) patch(...[document, lastPage, page].map((each) => each.querySelector(part)));
  lastPage = page;
  drawSheetsWhenSeen();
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
