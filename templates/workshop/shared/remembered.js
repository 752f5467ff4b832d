// Choices that survive a reload. They are kept by the browser's tab, and never written to the game's files.
const keyOf = (name) => `${location.pathname}:${name}`;

// An object like `defaults`. Every value that is assigned to it, under any key, is there again after a reload.
export function remembered(name, defaults) {
  let kept = {};
  // A browser may be set to store nothing. The choices then last until the reload.
  try {
    kept = JSON.parse(sessionStorage.getItem(keyOf(name))) ?? {};
  } catch {}
  const set = (choices, key, value) => {
    choices[key] = value;
    try {
      sessionStorage.setItem(keyOf(name), JSON.stringify(choices));
    } catch {}
    return true;
  };
  return new Proxy({ ...defaults, ...kept }, { set });
}
