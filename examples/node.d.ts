// All that bot.mjs uses of Node. Node's own types would also change those of the page's timers.
declare module "node:process" {
  export const argv: string[];
  export function exit(code: number): never;
}
