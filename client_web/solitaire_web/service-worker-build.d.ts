/** What the server tells the service worker. `routes` is a regular expression for the paths that have the page. */
declare const BUILD: { version: string; routes: string; files: string[] };
