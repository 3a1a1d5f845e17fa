/**
 * Loads the page again if a file of its first screen fails to come: the link may have dropped, or a node of another
 * version may have been asked. The server puts this into `index.html`, since it must run when no file does.
 */
{
  const TRIES = 12;
  const PAUSE_MS = 200;
  const watching = new AbortController();

  /** @param {Event} error */
  const retry = ({ target }) => {
    if (target instanceof HTMLLinkElement) return; // An icon is no loss, and main.js sees to the rest.
    watching.abort();
    const { triesLeft = TRIES, ...state } = history.state ?? { isFresh: true };
    if (triesLeft === 0) return;
    history.replaceState({ ...state, triesLeft: triesLeft - 1 }, "");
    // Whatever does come is cached, so each try has less to fetch.
    const reload = () => setTimeout(() => location.reload(), (TRIES - triesLeft) * PAUSE_MS);
    if (document.readyState === "complete") reload();
    else addEventListener("load", reload);
  };

  addEventListener("error", retry, { capture: true, signal: watching.signal });
  addEventListener("started", () => watching.abort());
}
