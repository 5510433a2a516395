// What else joins the game screen. Each module exports `install(screen)`, which is called once,
// as soon as `when` holds.

/**
 * @type {{
 *   when: (game: import("./types.js").Game) => boolean,
 *   load: () => Promise<{install: (screen: import("./screen.js").Screen) => unknown}>,
 * }[]}
 */
export const PLUGINS = [
  { when: (game) => game.table.online, load: () => import("../online/index.js") },
  {
    when: ({ table }) => table.online || Boolean(table.computer),
    load: () => import("../online/requests.js"),
  },
  { when: () => true, load: () => import("../partner/index.js") },
  { when: (game) => game.manual_chance, load: () => import("../companion/index.js") },
  { when: (game) => Boolean(game.lesson), load: () => import("../learn/coach.js") },
  { when: (game) => Boolean(game.puzzle), load: () => import("../puzzles/plugin.js") },
  {
    when: (game) => Boolean(game.outcome && !game.lesson && !game.retry && !game.puzzle),
    load: () => import("../review/ending.js"),
  },
  {
    when: (game) => Boolean(game.outcome && game.table.daily),
    load: () => import("../daily/ending.js"),
  },
  { when: () => true, load: () => import("../reference/plugin.js") },
  { when: () => true, load: () => import("../sound/index.js") },
];
