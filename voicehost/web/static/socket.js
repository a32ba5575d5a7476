const RETRY_MS = 1500;

let socket = null;

export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/**
 * Calls `show` with the whole state at each change, and `lose` with the reason when there is no
 * host to hear from. The state's `at` is when it was true, by `performance.now()`.
 */
export async function follow(show, lose) {
  // A new link to the same port differs only in its fragment, and so loads nothing by itself.
  addEventListener("hashchange", () => location.reload());
  const key = location.hash.slice(1);
  if (!key) return lose("no-key");
  let wasServing = true;
  for (;;) {
    const admitted = wasServing && (await attend(key, show));
    // A browser hides why a socket failed. If files are served before and after, it was the key.
    const serving = await isServing();
    if (!serving || admitted) lose("gone");
    else if (wasServing) return lose("wrong-key");
    wasServing = serving;
    if (!serving || admitted) await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
}

/** Resolves when the socket closes, with whether it ever opened. */
function attend(key, show) {
  return new Promise((resolve) => {
    let state = {};
    let admitted = false;
    socket = new WebSocket(`ws://${location.host}/table?key=${encodeURIComponent(key)}`);
    socket.onopen = () => (admitted = true);
    socket.onclose = () => resolve(admitted);
    socket.onmessage = ({ data }) => {
      const { age = 0, ...news } = JSON.parse(data);
      state = { ...state, ...news, at: performance.now() - age * 1000 };
      if (state.scene) show(state);
    };
  });
}

function isServing() {
  return fetch("/", { method: "HEAD" }).then(
    (response) => response.ok,
    () => false,
  );
}
