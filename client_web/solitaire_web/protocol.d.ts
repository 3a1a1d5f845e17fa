// Generated from the protocol schema by npm run types.

export type Protocol = Command | Message;
export type Command =
  | Hello
  | Create
  | Join
  | Move
  | Act
  | Rematch
  | React
  | Publish
  | AddBot
  | Away
  | Configure
  | Unseat
  | SetPause
  | Assess
  | Place
  | Seek
  | Unseek
  | Rename
  | FileReport
  | AboutMe
  | Daily
  | Watch
  | Leaders
  | Rewatch
  | ReviewRace
  | ShowTrend
  | Ping
  | CreateClub
  | JoinClub
  | LeaveClub
  | ChangeClub
  | ListClubs
  | Compare
  | CreateTournament
  | JoinTournament
  | TournamentAct
  | ChangeTournament
  | ListResults
  | ListTournaments;
export type Message =
  | Welcome
  | Snapshot
  | Event
  | Presence
  | Assessed
  | Reviewed
  | RaceTrend
  | Seeking
  | QueueSize
  | Matched
  | Statistics
  | History
  | Renamed
  | Reported
  | Calendar
  | Placing
  | Live
  | Leaderboard
  | Recording
  | Club
  | ClubClosed
  | Clubs
  | HeadToHead
  | Tournament
  | TournamentResults
  | Tournaments
  | Pong
  | Refused
  | Error;

/**
 * Opens every connection. Without a token that the server knows, the player is a new one.
 */
export interface Hello {
  type: "hello";
  /**
   * With 2, the client undertakes to tolerate unknown values of every enumerated field.
   */
  protocol: 1 | 2;
  /**
   * It renames a known player, unless it is a name that has been replaced, or that `rename` would refuse.
   */
  name?: string | null;
  token?: string | null;
  /**
   * With no `token`, use the one in the cookie of the socket's handshake, if it had one.
   */
  cookie?: boolean | null;
  /**
   * Declares a program, for good: it is labelled as one, is refused `seek`, and enters no ranking.
   */
  bot?: boolean | null;
}
export interface Create {
  id: number;
  type: "create";
  mode: "solo" | "race" | "turns";
  rules?: Options;
  deal?: number | null;
  seats?: number | null;
  /**
   * Bots take the other seats, and are always ready.
   */
  bot?: ("easy" | "medium" | "hard") | null;
  /**
   * With `bot`: how many of the other seats, so that the rest are left for people.
   */
  bots?: number | null;
  /**
   * Show the game to anyone who looks for one to watch.
   */
  listed?: boolean;
  /**
   * Solo Klondike on a deal that the solver has won under these rules.
   */
  winnable?: boolean;
  /**
   * The daily deal of a day in UTC.
   */
  daily?: string | "today" | null;
  /**
   * One's own finished solo game, whose spectators are told that this is the `next_room`. Any other is ignored.
   */
  after?: string | null;
  /**
   * Each seat's head start. The scores start there, and at Klondike the first to 52 wins.
   */
  handicap?: number[] | null;
  match?: Goal | null;
  /**
   * A club of one's own, for which the game counts. What is left out is taken from its saved rules.
   */
  club?: string | null;
}
/**
 * The rules that a room's creator asks for. What is left out gets the default for the mode.
 */
export interface Options {
  game?: "klondike" | "spider" | "freecell" | "pyramid" | "canfield" | "nerts";
  draw?: (1 | 3) | null;
  /**
   * Null is unlimited. Left out, it is unlimited too, except under Vegas scoring.
   */
  passes?: (1 | 3) | null;
  take_back?: boolean | null;
  scoring?: ("standard" | "vegas" | "none") | null;
  timed?: boolean | null;
  suits?: (1 | 2 | 4) | null;
  strict?: boolean | null;
  shift?: boolean | null;
  no_clock?: boolean | null;
}
/**
 * What a match is played to: so many `wins`, or so many `points`.
 */
export interface Goal {
  wins?: number | null;
  points?: number | null;
}
export interface Join {
  id: number;
  type: "join";
  room: string;
  /**
   * Left out, a player who has a seat takes it back, and anyone else watches.
   */
  role?: ("player" | "spectator") | null;
}
/**
 * Pick up `card`, with the cards on it, and put it on a pile. `f` is any foundation that takes it.
 */
export interface Move {
  id: number;
  /**
   * The game's `moves` in the position that the command is meant for. In any other, it is refused.
   */
  moves?: number | null;
  /**
   * It was played with no connection, at this millisecond of the game. That marks the game as `offline`.
   */
  offline_at?: number | null;
  type: "move";
  card: string;
  from: string;
  to: string;
}
/**
 * A seat's command that needs no more than its name.
 *
 * `draw` also turns the waste over and ends a turn. `finish` plays out a certain win, and
 * `claim` takes an abandoned game.
 */
export interface Act {
  id: number;
  /**
   * The game's `moves` in the position that the command is meant for. In any other, it is refused.
   */
  moves?: number | null;
  /**
   * It was played with no connection, at this millisecond of the game. That marks the game as `offline`.
   */
  offline_at?: number | null;
  type: "ready" | "draw" | "undo" | "redo" | "finish" | "hint" | "stuck" | "resign" | "claim";
  /**
   * With a guest's `ready`: the last that they have seen. It is refused if the host has changed the room since.
   */
  seq?: number | null;
}
/**
 * Offer another race, or withdraw the offer. When all have offered, an event names the `next_room`.
 */
export interface Rematch {
  id: number;
  type: "rematch";
  offer?: boolean;
  /**
   * Seats that are away, and are not to be waited for. It also restarts a rematch that they have not come to.
   */
  without?: number[] | null;
}
/**
 * At most one a second.
 */
export interface React {
  id: number;
  type: "react";
  reaction: "hello" | "good_luck" | "well_played" | "oops" | "wow" | "thanks";
}
/**
 * The creator of a room puts it on the list of games to watch, or takes it off.
 */
export interface Publish {
  id: number;
  type: "publish";
  listed?: boolean;
}
/**
 * The creator of a room gives a free seat to a bot. The event's `action` is `sit`.
 */
export interface AddBot {
  id: number;
  type: "add_bot";
  level?: "easy" | "medium" | "hard";
}
/**
 * Stop the clock of a solo game while its player cannot see it, or start it again. Any move also starts it.
 */
export interface Away {
  id: number;
  type: "away";
  away?: boolean;
}
/**
 * The creator of a room changes it before the countdown. What is left out stays, and everyone's Ready is withdrawn.
 *
 * Everyone gets a new snapshot, in which their seat may have a new number. The sender's is the answer.
 */
export interface Configure {
  id: number;
  type: "configure";
  mode?: ("solo" | "race" | "turns") | null;
  /**
   * All of them: an option that is left out gets its default.
   */
  rules?: Options1 | null;
  /**
   * With fewer, free seats go, the last first. That is how a game starts short-handed.
   */
  seats?: number | null;
  /**
   * For the seats as they will be. In a club's game, the head starts then no longer follow who sits down.
   */
  handicap?: number[] | null;
  /**
   * Null is a single game.
   */
  match?: Goal | null;
}
/**
 * The rules that a room's creator asks for. What is left out gets the default for the mode.
 */
export interface Options1 {
  game?: "klondike" | "spider" | "freecell" | "pyramid" | "canfield" | "nerts";
  draw?: (1 | 3) | null;
  /**
   * Null is unlimited. Left out, it is unlimited too, except under Vegas scoring.
   */
  passes?: (1 | 3) | null;
  take_back?: boolean | null;
  scoring?: ("standard" | "vegas" | "none") | null;
  timed?: boolean | null;
  suits?: (1 | 2 | 4) | null;
  strict?: boolean | null;
  shift?: boolean | null;
  no_clock?: boolean | null;
}
/**
 * The creator of a room unseats a bot, or a guest, who can then only watch. The event's `action` is `leave`.
 */
export interface Unseat {
  id: number;
  type: "unseat";
  player: string;
}
/**
 * Pause an unrated game, or agree to go on. During a pause, `paused` takes one's agreement back.
 */
export interface SetPause {
  id: number;
  type: "pause";
  paused?: boolean;
}
/**
 * Ask the solver about one's solo game: whether it can still be won, or after a loss, what went wrong.
 *
 * The answer can take seconds, so it does not hold back the answers to later commands.
 */
export interface Assess {
  id: number;
  type: "assess";
}
/**
 * Get the `placing` of the game that one is seated at: how it stands with the daily list.
 */
export interface Place {
  id: number;
  type: "place";
}
/**
 * Queue for a rated race. The answer is `seeking`; later, `matched` names a room to join and get ready in.
 */
export interface Seek {
  id: number;
  type: "seek";
  draw?: 1 | 3;
}
/**
 * Leave the queue. So does entering a room, or closing the connection.
 */
export interface Unseek {
  id: number;
  type: "unseek";
}
/**
 * Change one's name on every device and list. The answer is `renamed`.
 */
export interface Rename {
  id: number;
  type: "rename";
  name: string;
}
/**
 * Tell the host of a `player`, of the game in a `room`, or of a player in it. The answer is `reported`.
 */
export interface FileReport {
  id: number;
  type: "report";
  reason?: "name" | "cheating" | "stalling" | "other";
  player?: string | null;
  room?: string | null;
}
/**
 * Get one's `statistics` or `history`, or `forget` one's games, rating and name, which answers with statistics.
 */
export interface AboutMe {
  id: number;
  type: "statistics" | "history" | "forget";
  /**
   * With `history`: only this page of 50 games, the latest first.
   */
  page?: number | null;
}
/**
 * Get one's `calendar` of daily deals, with the best attempts of `day`, or of today.
 */
export interface Daily {
  id: number;
  type: "daily";
  draw?: 1 | 3;
  day?: string | null;
}
/**
 * Get a page of the `live` games, best first.
 */
export interface Watch {
  id: number;
  type: "watch";
  page?: number;
}
/**
 * Get the `leaderboard`.
 */
export interface Leaders {
  id: number;
  type: "leaders";
}
/**
 * Get the `recording` of a finished game.
 */
export interface Rewatch {
  id: number;
  type: "replay";
  room: string;
}
/**
 * Get the review of a finished race. The answer is `reviewed`.
 */
export interface ReviewRace {
  id: number;
  type: "review";
  room: string;
}
/**
 * Get one's `trend`: the pace and missed plays of the latest races.
 */
export interface ShowTrend {
  id: number;
  type: "trend";
}
/**
 * A browser cannot see WebSocket pings, so this is how a page finds out that its socket has died.
 */
export interface Ping {
  id: number;
  type: "ping";
  /**
   * In milliseconds, as the client has measured it. The room is told of a seated player's while it is poor.
   */
  round_trip?: number | null;
}
/**
 * The answer is `club`, which comes again without an `id` whenever it changes.
 */
export interface CreateClub {
  id: number;
  type: "create_club";
  /**
   * Without one, the club goes by its members' names.
   */
  name?: string | null;
  /**
   * A finished game of one's own. Its people become members, its rules are saved, and it counts.
   *
   * If a club has been made of it already, that club is the answer.
   */
  room?: string | null;
}
/**
 * Follow a club as after `create_club`. It may be repeated.
 */
export interface JoinClub {
  id: number;
  type: "join_club";
  code: string;
  /**
   * A spectator does not become a member. One who is a member already stays one, and counts as here.
   */
  role?: "member" | "spectator";
}
/**
 * The answer is `clubs`. A founder's place goes to the earliest member, and the last to leave ends the club.
 */
export interface LeaveClub {
  id: number;
  type: "leave_club";
  code: string;
}
/**
 * The answer is `club`. Any member may change `saved` and `adjusts`, and only the founder the rest.
 */
export interface ChangeClub {
  id: number;
  type: "change_club";
  code: string;
  saved?: SavedRules | null;
  adjusts?: boolean | null;
  /**
   * An empty one has the club go by its members' names.
   */
  name?: string | null;
  /**
   * The member to hand it over to.
   */
  founder?: string | null;
  remove?: string | null;
  /**
   * Give the club a new code. The old one then lets in only those who are members.
   */
  new_link?: boolean;
}
/**
 * What a club's next game is played by.
 */
export interface SavedRules {
  mode?: "solo" | "race" | "turns";
  rules?: Options2;
  seats?: number | null;
  match?: Goal | null;
}
/**
 * The rules that a room's creator asks for. What is left out gets the default for the mode.
 */
export interface Options2 {
  game?: "klondike" | "spider" | "freecell" | "pyramid" | "canfield" | "nerts";
  draw?: (1 | 3) | null;
  /**
   * Null is unlimited. Left out, it is unlimited too, except under Vegas scoring.
   */
  passes?: (1 | 3) | null;
  take_back?: boolean | null;
  scoring?: ("standard" | "vegas" | "none") | null;
  timed?: boolean | null;
  suits?: (1 | 2 | 4) | null;
  strict?: boolean | null;
  shift?: boolean | null;
  no_clock?: boolean | null;
}
/**
 * Get one's `clubs`.
 */
export interface ListClubs {
  id: number;
  type: "clubs";
}
/**
 * Get the `head_to_head` record of two members of a club.
 */
export interface Compare {
  id: number;
  type: "head_to_head";
  code: string;
  player: string;
  rival: string;
}
/**
 * The answer is `tournament`, which comes again when it changes. The sender organises it, and has not joined.
 */
export interface CreateTournament {
  id: number;
  type: "create_tournament";
  name: string;
  minutes: number;
  rules?: Options3;
  /**
   * A club of one's own, which lists it and keeps its winners.
   */
  club?: string | null;
}
/**
 * The rules that a room's creator asks for. What is left out gets the default for the mode.
 */
export interface Options3 {
  game?: "klondike" | "spider" | "freecell" | "pyramid" | "canfield" | "nerts";
  draw?: (1 | 3) | null;
  /**
   * Null is unlimited. Left out, it is unlimited too, except under Vegas scoring.
   */
  passes?: (1 | 3) | null;
  take_back?: boolean | null;
  scoring?: ("standard" | "vegas" | "none") | null;
  timed?: boolean | null;
  suits?: (1 | 2 | 4) | null;
  strict?: boolean | null;
  shift?: boolean | null;
  no_clock?: boolean | null;
}
/**
 * Follow a tournament as after `create_tournament`, in place of any other. It may be repeated.
 */
export interface JoinTournament {
  id: number;
  type: "join_tournament";
  code: string;
  /**
   * A player asks for one game, which comes as `matched`. A spectator changes nothing, even one who has joined.
   */
  role?: "player" | "spectator";
  /**
   * An organiser's `key`. It makes the sender an organiser too.
   */
  key?: string | null;
  /**
   * How many rows of the standings to send. Left out, an answer has them all, and a later message the first 50.
   */
  top?: number | null;
  /**
   * How many of the games in progress to send, with their scores.
   */
  games?: number;
}
/**
 * The answer is `tournament`. An organiser starts it or ends it, and a player stops waiting for a game.
 */
export interface TournamentAct {
  id: number;
  type: "start_tournament" | "end_tournament" | "sit_out";
  code: string;
}
/**
 * For an organiser. The answer is `tournament`.
 */
export interface ChangeTournament {
  id: number;
  type: "change_tournament";
  code: string;
  /**
   * Its whole length. Once it has started, that can only grow.
   */
  minutes?: number | null;
  add_bot?: ("easy" | "medium" | "hard") | null;
  /**
   * They leave the standings, and lose the game that they are in.
   */
  remove?: string | null;
  readmit?: string | null;
  /**
   * End it, and decide the games in progress on their scores now.
   */
  stop_games?: boolean;
}
/**
 * Get a page of a tournament's finished games, or of one player's.
 */
export interface ListResults {
  id: number;
  type: "tournament_results";
  code: string;
  player?: string | null;
  page?: number;
}
/**
 * Get the `tournaments` that one has organised or played in.
 */
export interface ListTournaments {
  id: number;
  type: "tournaments";
}
export interface Welcome {
  type: "welcome";
  player: string;
  /**
   * The player's secret. Sending it in a later hello, to any node, makes them the same player.
   */
  token: string;
  name: string;
}
/**
 * The whole room, as anyone may see it. It replaces all that the client knows.
 */
export interface Snapshot {
  type: "snapshot";
  id: number | null;
  room: string;
  seq: number;
  /**
   * The server's time, in milliseconds since 1970.
   */
  at: number;
  seat: number | null;
  /**
   * The last command that this seat applied. Go on with higher ids.
   */
  last_id: number;
  mode: "solo" | "race" | "turns";
  rules: Rules;
  deal: number | null;
  /**
   * The deal was chosen because the solver has won it.
   */
  winnable: boolean;
  daily: string | null;
  /**
   * Where the room came from.
   */
  source: "invitation" | "quick_match" | "club" | "tournament";
  rated: boolean;
  listed: boolean;
  /**
   * The seats are kept for the players in them, however long they are away.
   */
  reserved: boolean;
  /**
   * With secret seeds: the SHA-256 of them, joined by spaces. It binds the server to the deal beforehand.
   */
  seed_hash: string | null;
  /**
   * Once the game is over.
   */
  seeds: string[] | null;
  pile_rules: {
    [k: string]: PileRule;
  };
  phase: "waiting" | "countdown" | "playing" | "finished";
  /**
   * Whose turn it is, in a game of turns.
   */
  turn: number | null;
  /**
   * A free seat is null.
   */
  seats: (Seat | null)[];
  piles: {
    [k: string]: (string | null)[];
  };
  scores: number[];
  /**
   * Under timed scoring, the second of the game up to which `scores` has been charged for time.
   */
  scored_at: number;
  /**
   * How often each seat has turned its waste over.
   */
  turnovers: number[];
  clock: Clock;
  /**
   * The solo commands that would be accepted now.
   */
  offers: ("undo" | "redo" | "finish")[];
  /**
   * How many times cards have been moved, drawn or taken back.
   */
  moves: number;
  assisted: boolean;
  /**
   * Part of this solo game was played with no connection, so the server could not time it.
   */
  offline: boolean;
  result: Result | null;
  /**
   * Once the game is over, each seat's. Null for a seat that was still playing.
   */
  fates: (("out" | "resigned" | "left" | "timed_out") | null)[];
  /**
   * Once a race has changed ratings, each seat's. Null for a player who has deleted theirs.
   */
  ratings: (RatingResult | null)[];
  unrated: ("too_few_moves" | "same_rival") | null;
  /**
   * How the scores of a finished race came about.
   */
  timeline: Mark[];
  /**
   * Each seat's wins in this run of rematches, this game included once it is over.
   */
  series: number[];
  /**
   * Where the rematch is, or a match's next round.
   */
  next_room: string | null;
  /**
   * Each seat's head start, or empty if nobody has one.
   */
  handicap: number[];
  match: Match | null;
  /**
   * How many shifts there have been since the last progress.
   */
  shifts: number;
  /**
   * The players whom the room's creator has unseated.
   */
  removed: string[];
  /**
   * The club that the game counts for. Its members find the code in their `clubs`.
   */
  club_id: string | null;
  /**
   * The head starts move by a point after each game.
   */
  adjusts: boolean;
  /**
   * The code of the tournament that the game counts for.
   */
  tournament: string | null;
}
/**
 * The rules of a room, with every default filled in.
 */
export interface Rules {
  game: "klondike" | "spider" | "freecell" | "pyramid" | "canfield" | "nerts";
  draw: 1 | 3;
  /**
   * Trips through the stock; null is unlimited.
   */
  passes: (1 | 3) | null;
  take_back: boolean;
  scoring: "standard" | "vegas" | "none";
  timed: boolean;
  /**
   * In Spider.
   */
  suits: (1 | 2 | 4) | null;
  /**
   * In Pyramid: one pass, and every card must go.
   */
  strict: boolean;
  /**
   * In draw three: when nobody can go on, each waste is turned over and the top of each stock goes to its bottom.
   */
  shift: boolean;
  /**
   * No stall rule, no limit on a turn and no claim.
   */
  no_clock: boolean;
}
/**
 * How one pile gives up cards and takes them. A client can predict legal moves from these alone.
 */
export interface PileRule {
  /**
   * Only a column takes several cards at once, and no card goes from one foundation to another.
   */
  kind: "stock" | "waste" | "column" | "foundation" | "cell" | "reserve" | "pyramid" | "hand";
  /**
   * The only seat that may touch the pile; null if it is shared.
   */
  owner: number | null;
  /**
   * What may be picked up. A run is a face-up card with those on it, if they follow `builds`.
   */
  gives: "nothing" | "top" | "run" | "suited_run";
  /**
   * What may be put on the top card. Two cards that make thirteen then leave for the foundation together.
   */
  builds: "never" | "down_in_alternate_colours" | "down_in_any_suit" | "up_in_suit" | "to_thirteen" | "kings";
  /**
   * The ace follows the king.
   */
  wraps: boolean;
  /**
   * The ranks that may be put on the pile when it is empty.
   */
  starts: string;
  /**
   * The pile neither gives nor takes while one of these has a card.
   */
  covered_by: string[];
  /**
   * It takes at most (empty cells + 1) * 2 ^ (other empty columns) cards at once.
   */
  needs_spaces: boolean;
}
export interface Seat {
  player: string;
  name: string;
  bot?: ("easy" | "medium" | "hard") | null;
  /**
   * In a rated race, as it stood before.
   */
  rating?: number | null;
  ready: boolean;
  /**
   * The player has said that they cannot go on.
   */
  stuck: boolean;
  /**
   * The server has seen that they cannot, until someone else plays to a foundation. In solo, the position is dead.
   */
  blocked: boolean;
  resigned: boolean;
  /**
   * The player offers another game, for as long as they stay.
   */
  rematch: boolean;
  /**
   * The player has declared itself a bot in its `hello`. One of the server's own has a level in `bot` instead.
   */
  program: boolean;
}
/**
 * The game's time. Instants are milliseconds since 1970 on the server's clock.
 */
export interface Clock {
  /**
   * Milliseconds played before `since`.
   */
  elapsed: number;
  /**
   * When the clock last started; null while it stands still.
   */
  since?: number | null;
  /**
   * In a countdown, when the cards are dealt. In a race, the stall warning; in turns, when the turn runs out.
   */
  deadline?: number | null;
  /**
   * While it is set, plays are refused, and a client covers the cards.
   */
  pause?: Pause | null;
}
export interface Pause {
  /**
   * The seat that paused.
   */
  by: number;
  since: number;
  /**
   * The seats that are ready to go on. Bots are not asked.
   */
  agreed: number[];
  /**
   * Once all who are present have agreed: when the countdown ends.
   */
  ends_at?: number | null;
  /**
   * The milliseconds that were left until the clock's `deadline`.
   */
  left?: number | null;
}
export interface Result {
  winners: number[];
  reason: "out" | "blocked" | "stalled" | "resigned" | "abandoned" | "called_off";
  /**
   * In a tournament: the organiser stopped the game, or removed the player who has lost it as `abandoned`.
   */
  by_organiser: boolean;
}
/**
 * A seat's rating on each side of a race.
 */
export interface RatingResult {
  before: number;
  after: number;
}
/**
 * The scores, from some millisecond of the game on.
 */
export interface Mark {
  elapsed: number;
  scores: number[];
}
/**
 * Rounds until a seat has so many `wins`, or until a round ends with one seat ahead and at so many `points`.
 */
export interface Match {
  wins: number | null;
  points: number | null;
  /**
   * Each seat's wins or points, this round included once it is over.
   */
  totals: number[];
  /**
   * Null until the match is decided.
   */
  winners: number[] | null;
  /**
   * How many rounds are over.
   */
  played: number;
  /**
   * The last 50 of those, the oldest first.
   */
  rounds: Round[];
}
/**
 * A line of a match's score sheet.
 */
export interface Round {
  room: string;
  scores: number[];
  winners: number[];
}
/**
 * One stored change. Apply `piles`, then `transfers`; any other field replaces the snapshot's.
 */
export interface Event {
  type: "event";
  seq: number;
  at: number;
  action:
    | "ready"
    | "draw"
    | "undo"
    | "redo"
    | "finish"
    | "hint"
    | "stuck"
    | "resign"
    | "claim"
    | "move"
    | "rematch"
    | "react"
    | "publish"
    | "assess"
    | "create"
    | "sit"
    | "leave"
    | "deal"
    | "warn"
    | "stall"
    | "pause"
    | "resume"
    | "move_on"
    | "call_off"
    | "time_out";
  /**
   * Who acted. Unlike the snapshot's `seat`, this is not the receiver's own.
   */
  seat?: number | null;
  id?: number | null;
  transfers?: Transfer[] | null;
  piles?: {
    [k: string]: (string | null)[];
  } | null;
  phase?: ("waiting" | "countdown" | "playing" | "finished") | null;
  turn?: number | null;
  seats?: (Seat | null)[] | null;
  scores?: number[] | null;
  scored_at?: number | null;
  turnovers?: number[] | null;
  clock?: Clock | null;
  offers?: ("undo" | "redo" | "finish")[] | null;
  moves?: number | null;
  assisted?: boolean | null;
  offline?: boolean | null;
  result?: Result | null;
  fates?: (("out" | "resigned" | "left" | "timed_out") | null)[] | null;
  ratings?: (RatingResult | null)[] | null;
  unrated?: ("too_few_moves" | "same_rival") | null;
  timeline?: Mark[] | null;
  series?: number[] | null;
  next_room?: string | null;
  reaction?: ("hello" | "good_luck" | "well_played" | "oops" | "wow" | "thanks") | null;
  hint?: Hint | null;
  listed?: boolean | null;
  seeds?: string[] | null;
  handicap?: number[] | null;
  match?: Match | null;
  /**
   * Above 0, the `transfers` end with a shift.
   */
  shifts?: number | null;
  removed?: string[] | null;
  club_id?: string | null;
}
/**
 * Remove `len(cards)` cards from the top of one pile, then append `cards` to another, or to itself.
 */
export interface Transfer {
  from: string;
  to: string;
  cards: (string | null)[];
}
export interface Hint {
  kind: "move" | "draw" | "nothing";
  move?: SuggestedMove | null;
  /**
   * In English.
   */
  reason: string;
  /**
   * Names the sentence in the catalogue. It is empty if there is only the English.
   */
  key: string;
  params: {
    [k: string]: string | number;
  };
}
export interface SuggestedMove {
  card: string;
  from: string;
  to: string;
}
/**
 * Who is connected. It follows each snapshot, and comes again when it changes.
 */
export interface Presence {
  type: "presence";
  /**
   * For each seat, when it lost its connection; null while it is connected or free.
   */
  away_since: (number | null)[];
  /**
   * After this many milliseconds away, a seat has left: it is not waited for, and the game can be claimed.
   */
  claim_after: number;
  spectators: number;
  /**
   * For each seat, the milliseconds that its client reports, if they are 250 or more. Empty if none is so poor.
   */
  round_trips: (number | null)[];
}
export interface Assessed {
  type: "assessed";
  id: number;
  /**
   * The room's `moves` when the solver was asked. If that has changed, the answer is about an earlier position.
   */
  at_move: number;
  assessment: Assessment;
}
/**
 * What the solver found. It knows where every card lies.
 */
export interface Assessment {
  position: "winnable" | "unwinnable" | "unknown";
  deal: "winnable" | "unwinnable" | "unknown";
  /**
   * How many moves stand between the deal and the position. Those that were undone do not count.
   */
  moves: number;
  /**
   * After this many of them the game was last known to be winnable. Undo the rest to get there.
   */
  winnable_until: number | null;
  /**
   * The next move in words, if it is proved to have lost the game.
   */
  losing_move: string | null;
  /**
   * The same, for a client that makes its own sentence.
   */
  losing_text: Phrase | null;
  /**
   * A way to win from the position.
   */
  line: LineStep[];
}
/**
 * A key of the catalogue, and the values of its variables.
 */
export interface Phrase {
  key: string;
  params: {
    [k: string]: string | number;
  };
}
/**
 * Draw, or move the top `count` cards of a pile. No card is named, since most are still face down.
 */
export interface LineStep {
  draw: boolean;
  from: string;
  to: string;
  count: number;
}
export interface Reviewed {
  type: "reviewed";
  id: number;
  review: Review;
}
export interface Review {
  room: string;
  seats: SeatReview[];
  contests: Contest[];
}
export interface SeatReview {
  /**
   * Moves and draws, until the seat's race ended.
   */
  per_minute: number;
  moves: number;
  /**
   * The same rate in equal parts of the whole race.
   */
  pace: number[];
  /**
   * How many plays, of any gain.
   */
  missed: number;
  /**
   * In the order in which they opened, and at most 120, as are the next.
   */
  foundation_plays: OpenPlay[];
  drawn_past: OpenPlay[];
  /**
   * The three missed plays that cost most, or fewer. The worst is first.
   */
  moments: OpenPlay[];
}
/**
 * A useful move that a seat could make for a while.
 */
export interface OpenPlay {
  card: string;
  from: string;
  to: string;
  gain: "foundation" | "reserve" | "turn" | "place";
  /**
   * For a `place`: the card that could then go on this one.
   */
  other: string | null;
  /**
   * It could be made after this many of the replay's steps.
   */
  step: number;
  /**
   * How long it was open.
   */
  milliseconds: number;
  ending: "played" | "taken" | "drawn_past" | "closed" | "left";
  /**
   * The seat by which it was `taken`.
   */
  rival: number | null;
  missed: boolean;
}
/**
 * Two seats could send the same card to one place, and the winner's left none for the loser's.
 */
export interface Contest {
  /**
   * The loser's.
   */
  card: string;
  from: string;
  winner: number;
  loser: number;
  /**
   * The last position in which both could go.
   */
  step: number;
  /**
   * For how many milliseconds the loser's card could have gone.
   */
  ready_for: number;
  /**
   * How many milliseconds too late it reached the server. Null if that is not on record.
   */
  margin: number | null;
}
export interface RaceTrend {
  type: "trend";
  id: number;
  /**
   * Up to 30, the oldest first.
   */
  races: TrendPoint[];
}
/**
 * One race, from one player's review.
 */
export interface TrendPoint {
  room: string;
  finished_at: number;
  per_minute: number;
  missed: number;
}
export interface Seeking {
  type: "seeking";
  id: number;
  queued: boolean;
  /**
   * If `queued`, how many are searching for this draw, the player included.
   */
  searching: number;
}
/**
 * A later value of `seeking`'s count. It comes every two seconds at most, and never under protocol 1.
 */
export interface QueueSize {
  type: "queue_size";
  searching: number;
}
/**
 * A race is waiting. Unless both players are ready within ten seconds, it ends as `called_off`.
 *
 * In a tournament, a player who was ready and there then wins it.
 */
export interface Matched {
  type: "matched";
  room: string;
}
export interface Statistics {
  type: "statistics";
  id: number;
  solo: Summary[];
  races: RaceSummary;
  /**
   * The latest first.
   */
  unfinished: Unfinished[];
  /**
   * The player's. After `forget` it is a new one.
   */
  name: string;
  /**
   * Of the last eight days, the latest first. An offer of a rematch is known only in a game with no clock.
   */
  sequels: Sequel[];
  /**
   * The last that the player has joined or organised, if that was within eight hours.
   */
  tournament: TournamentLink | null;
}
/**
 * A player's solo games of one kind.
 */
export interface Summary {
  rules: Rules1;
  played: number;
  won: number;
  assisted_wins: number;
  streak: number;
  best_streak: number;
  /**
   * Of an unassisted win that was not played offline, in milliseconds.
   */
  best_time: number | null;
  /**
   * Of an unassisted game under standard scoring, unless it was timed and played offline.
   */
  best_score: number | null;
  vegas_total: number | null;
  /**
   * The last 30, oldest first.
   */
  recent: GameRecord[];
}
/**
 * The rules of a room, with every default filled in.
 */
export interface Rules1 {
  game: "klondike" | "spider" | "freecell" | "pyramid" | "canfield" | "nerts";
  draw: 1 | 3;
  /**
   * Trips through the stock; null is unlimited.
   */
  passes: (1 | 3) | null;
  take_back: boolean;
  scoring: "standard" | "vegas" | "none";
  timed: boolean;
  /**
   * In Spider.
   */
  suits: (1 | 2 | 4) | null;
  /**
   * In Pyramid: one pass, and every card must go.
   */
  strict: boolean;
  /**
   * In draw three: when nobody can go on, each waste is turned over and the top of each stock goes to its bottom.
   */
  shift: boolean;
  /**
   * No stall rule, no limit on a turn and no claim.
   */
  no_clock: boolean;
}
/**
 * One finished game, from one player's side.
 */
export interface GameRecord {
  room: string;
  mode: "solo" | "race" | "turns";
  rules: Rules;
  deal: number | null;
  daily: string | null;
  finished_at: number;
  won: boolean;
  /**
   * The win was shared.
   */
  tied: boolean;
  reason: "out" | "blocked" | "stalled" | "resigned" | "abandoned" | "called_off";
  milliseconds: number;
  score: number;
  moves: number;
  assisted: boolean;
  /**
   * The names in the other seats.
   */
  rivals: string[];
  against_bots: boolean;
  rating: RatingChange | null;
  /**
   * Part of it was played with no connection, so its time is the client's word.
   */
  offline: boolean;
}
export interface RatingChange {
  points: number;
  /**
   * The standard deviation of the rating afterwards.
   */
  doubt: number;
}
/**
 * A player's games against others.
 */
export interface RaceSummary {
  played: number;
  /**
   * Outright.
   */
  won: number;
  /**
   * Of those played, how many had only bots in the other seats.
   */
  played_bots: number;
  won_bots: number;
  rating: number;
  provisional: boolean;
  /**
   * After each of the last 200 rated games, oldest first.
   */
  ratings: RatingPoint[];
}
export interface RatingPoint {
  at: number;
  rating: number;
}
/**
 * A game that the player can go back to.
 */
export interface Unfinished {
  room: string;
  mode: "solo" | "race" | "turns";
  rules: Rules;
  deal: number | null;
  daily: string | null;
  moves: number;
  changed_at: number;
  /**
   * In a game of turns that has been dealt.
   */
  own_turn: boolean | null;
}
/**
 * A finished game that may go on: the last round of an undecided match, or a game whose rematch is on offer.
 */
export interface Sequel {
  room: string;
  mode: "solo" | "race" | "turns";
  rules: Rules;
  /**
   * Without its `rounds`.
   */
  match: Match | null;
  /**
   * The names of the rivals who have asked for the next game, unless the player has too.
   */
  asking: string[];
}
export interface TournamentLink {
  code: string;
  name: string;
  created_at: number;
  /**
   * Or when they became an organiser.
   */
  joined_at: number;
}
export interface History {
  type: "history";
  id: number;
  /**
   * The latest first.
   */
  games: GameRecord[];
  page: number;
  pages: number;
}
export interface Renamed {
  type: "renamed";
  id: number;
  /**
   * As the server has tidied it.
   */
  name: string;
}
/**
 * The host has the report. A repeat gets the same answer, and counts once.
 */
export interface Reported {
  type: "reported";
  id: number;
}
export interface Calendar {
  type: "calendar";
  id: number;
  at: number;
  today: string;
  /**
   * The earliest that can be played.
   */
  first_day: string;
  won: string[];
  streak: number;
  best: DailyWin[];
  unfinished: Unfinished[];
  /**
   * The player who asked, wherever they stand, if the day's list has them.
   */
  own: DailyWin | null;
  /**
   * How many it has.
   */
  players: number;
  /**
   * Why no list has the player who asked, whatever they win.
   */
  unranked: ("hidden" | "banned" | "program") | null;
}
/**
 * An unassisted first attempt at a daily deal, begun on its day.
 */
export interface DailyWin {
  player: string;
  name: string;
  /**
   * From the first move to the last, pauses included.
   */
  milliseconds: number;
  moves: number;
  /**
   * Counted from 1. Equal results share one.
   */
  place: number;
}
/**
 * How a game stands with the daily list. For a deal that has nothing to do with it, nothing is set.
 */
export interface Placing {
  type: "placing";
  id: number;
  /**
   * Where a place can still be won with this deal. If `elsewhere`, any move or help in this game forfeits it.
   */
  stake: ("here" | "elsewhere") | null;
  /**
   * This game, if it is listed.
   */
  win: DailyWin | null;
  /**
   * With `win`: how many the list has.
   */
  players: number;
  /**
   * Why this game, which has been won, is not.
   */
  unlisted:
    | (
        | "not_daily"
        | "late"
        | "already_listed"
        | "assisted"
        | "played_elsewhere"
        | "helped_elsewhere"
        | "damaged"
        | "unranked"
        | "offline"
      )
    | null;
}
export interface Live {
  type: "live";
  id: number;
  rooms: Listing[];
  page: number;
  pages: number;
}
/**
 * A game that is being played, a few seconds ago at most.
 */
export interface Listing {
  room: string;
  mode: "solo" | "race" | "turns";
  rules: Rules;
  rated: boolean;
  seats: Seat[];
  scores: number[];
  spectators: number;
}
export interface Leaderboard {
  type: "leaderboard";
  id: number;
  leaders: Leader[];
  /**
   * The player who asked, wherever they stand, if they have a rating.
   */
  own: Leader | null;
  /**
   * How many it has in all.
   */
  players: number;
  /**
   * Why it does not have the player who asked, whatever their rating.
   */
  unranked: ("hidden" | "banned" | "program") | null;
}
export interface Leader {
  player: string;
  name: string;
  rating: number;
  games: number;
  /**
   * Until five rated games, against at least three people. Such a rating ranks below all the others.
   */
  provisional: boolean;
  /**
   * From 1. Equal ratings share one.
   */
  place: number;
}
export interface Recording {
  type: "recording";
  id: number;
  replay: Replay;
}
export interface Replay {
  /**
   * 2 if the game had a head start, the shift or no clock. The head starts are in the `first_scores`.
   */
  format: 1 | 2;
  room: string;
  mode: "solo" | "race" | "turns";
  rules: Rules;
  deal: number | null;
  seats: Seat[];
  seed_hash: string | null;
  seeds: string[];
  finished_at: number;
  milliseconds: number;
  assisted: boolean;
  result: Result;
  /**
   * Each seat's, or null if it was still playing. The first release's files have none.
   */
  fates: (("out" | "resigned" | "left" | "timed_out") | null)[];
  pile_rules: {
    [k: string]: PileRule;
  };
  /**
   * Once the cards are dealt, so at Nerts with the 26 taken off that a full reserve costs.
   */
  first_scores: number[];
  first_piles: {
    [k: string]: OpenPile;
  };
  steps: ReplayStep[];
  last_piles: {
    [k: string]: OpenPile;
  };
}
export interface OpenPile {
  cards: string[];
  /**
   * How many of them, from the bottom.
   */
  face_down: number;
}
export interface ReplayStep {
  /**
   * Milliseconds on the game's clock.
   */
  elapsed: number;
  seat: number;
  /**
   * `leave` is a step only if it set off a shift.
   */
  action: "move" | "draw" | "undo" | "redo" | "finish" | "stuck" | "resign" | "time_out" | "leave";
  transfers: OpenTransfer[];
  scores: number[];
  /**
   * Above 0, the `transfers` end with a shift, and there have been this many since the last progress.
   */
  shifts: number;
  /**
   * In a game with the shift: the seats that had left, and so were not waited for.
   */
  left: number[];
}
export interface OpenTransfer {
  from: string;
  to: string;
  cards: string[];
  /**
   * How they arrive.
   */
  face_down: boolean;
}
export interface Club {
  type: "club";
  /**
   * Left out if it answers nothing.
   */
  id?: number | null;
  at: number;
  /**
   * It stays when the code changes, and lets nobody in.
   */
  club_id: string;
  code: string;
  name: string;
  /**
   * If not, `name` is made of the members' names.
   */
  is_named: boolean;
  /**
   * Such a name, for a client that words it in its own language.
   */
  name_text: Phrase | null;
  founder: string;
  /**
   * By wins, and then by the fewest games.
   */
  members: ClubMember[];
  saved: ClubRules;
  /**
   * After each game the winner gives a point of head start to each rival.
   */
  adjusts: boolean;
  /**
   * The first of `games` that is not over.
   */
  room: string | null;
  /**
   * The latest first.
   */
  games: ClubGame[];
  played: number;
  /**
   * The last 20, the latest first.
   */
  recent: ClubResult[];
  /**
   * Those that are on or to come, and those that had a winner. The last 100, the latest first.
   */
  tournaments: ClubTournament[];
}
export interface ClubMember {
  player: string;
  name: string;
  /**
   * As in `Person`.
   */
  namesake: number | null;
  played: number;
  /**
   * Outright.
   */
  won: number;
  matches_won: number;
  /**
   * Over the member who has the least. At a table, each gets theirs less the least there, up to 40.
   */
  head_start: number;
  /**
   * A connection of theirs follows the club.
   */
  here: boolean;
  /**
   * As in `Seat`.
   */
  program: boolean;
}
export interface ClubRules {
  mode: "solo" | "race" | "turns";
  rules: Rules;
  seats: number;
  wins: number | null;
  /**
   * With `wins` or `points`, a match is played to that many.
   */
  points: number | null;
}
/**
 * A waiting room with somebody in it, or a game that is under way. A finished one is listed while it is the last
 * round of an undecided match, or somebody asks for a rematch.
 */
export interface ClubGame {
  room: string;
  opened_at: number;
  mode: "solo" | "race" | "turns";
  rules: Rules;
  phase: "waiting" | "countdown" | "playing" | "finished";
  /**
   * A free seat is null.
   */
  seats: (Person | null)[];
  /**
   * In a game of turns with no clock.
   */
  turn: number | null;
  /**
   * Without its `rounds`.
   */
  match: Match | null;
  /**
   * The seats that have asked for the next round, or a rematch.
   */
  asking: number[];
  /**
   * The players who cannot take its free seats.
   */
  removed: string[];
}
/**
 * A member, a bot, or with neither `player` nor `bot`, a guest or a former member.
 */
export interface Person {
  player: string | null;
  /**
   * Empty for a guest or a former member.
   */
  name: string;
  /**
   * If another member has this name: which of them this is, from 1, in the order of joining.
   */
  namesake: number | null;
  bot: ("easy" | "medium" | "hard") | null;
  /**
   * As in `Seat`. Left out unless it is true.
   */
  program?: boolean;
}
export interface ClubResult {
  room: string;
  finished_at: number;
  mode: "solo" | "race" | "turns";
  rules: Rules;
  seats: Person[];
  scores: number[];
  handicap: number[];
  winners: number[];
  reason: "out" | "blocked" | "stalled" | "resigned" | "abandoned" | "called_off";
  /**
   * As it stood after this round, without its `rounds`.
   */
  match: Match | null;
  has_replay: boolean;
}
export interface ClubTournament {
  code: string;
  name: string;
  phase: "waiting" | "playing" | "finished";
  /**
   * When it started, or until then, when it was made.
   */
  at: number;
  /**
   * Once it has finished, how many were in its standings.
   */
  size: number;
  /**
   * They have their names even if they are no members.
   */
  winners: Person[];
  /**
   * Its standings and replays are still kept.
   */
  has_page: boolean;
}
/**
 * No more comes of a club: it has ended, or its code has changed and the receiver is no member.
 */
export interface ClubClosed {
  type: "club_closed";
  club_id: string;
}
export interface Clubs {
  type: "clubs";
  id: number;
  /**
   * The last used first.
   */
  clubs: ClubSummary[];
}
export interface ClubSummary {
  club_id: string;
  code: string;
  name: string;
  /**
   * As in `Club`.
   */
  name_text: Phrase | null;
  size: number;
  here: Person[];
  /**
   * The latest first.
   */
  games: ClubGame[];
}
/**
 * From `player`'s side. At a larger table, a game that neither won is a tie between them.
 */
export interface HeadToHead {
  type: "head_to_head";
  id: number;
  player: string;
  rival: string;
  won: number;
  lost: number;
  tied: number;
  /**
   * The last 200, the oldest first.
   */
  meetings: Meeting[];
}
export interface Meeting {
  at: number;
  outcome: "won" | "lost" | "tied";
}
/**
 * It answers most commands about a tournament, and comes again without an `id` when it changes.
 */
export interface Tournament {
  type: "tournament";
  code: string;
  name: string;
  rules: Rules;
  minutes: number;
  /**
   * It is `playing` until the time is up and the last game has ended.
   */
  phase: "waiting" | "playing" | "finished";
  /**
   * Once it has started: from when nobody is paired.
   */
  ends_at: number | null;
  /**
   * By an organiser, so that no time can be added.
   */
  was_ended: boolean;
  kept_until: number;
  club_id: string | null;
  /**
   * How many rows the whole standings have.
   */
  size: number;
  /**
   * The first of them, as `join_tournament` has asked.
   */
  standings: Standing[];
  /**
   * How many games are in progress.
   */
  running: number;
  /**
   * The closest of those that have been dealt, as many as `join_tournament` has asked for.
   */
  games: TournamentGame[];
  /**
   * How many games have a result.
   */
  played: number;
  /**
   * Left out if it answers nothing.
   */
  id?: number | null;
  at: number;
  /**
   * Null for one who has not joined as a player.
   */
  own: OwnPart | null;
  /**
   * For an organiser: the secret that makes another player one too.
   */
  key: string | null;
  /**
   * For an organiser.
   */
  removed: Person[];
}
export interface Standing {
  player: string;
  name: string;
  /**
   * If another player has this name: which of them this is, from 1, in the order of joining.
   */
  namesake: number | null;
  bot: ("easy" | "medium" | "hard") | null;
  /**
   * From 1, by points, then wins, then cards. Players who are level in all three share one. 0 for one removed.
   */
  place: number;
  points: number;
  played: number;
  /**
   * Outright.
   */
  won: number;
  /**
   * Played to the foundations, in all their games.
   */
  cards: number;
  status: "waiting" | "playing" | "between_games" | "sitting_out" | "removed";
  /**
   * As in `Seat`.
   */
  program: boolean;
}
export interface TournamentGame {
  room: string;
  seats: Person[];
  scores: number[];
}
export interface OwnPart {
  standing: Standing;
  /**
   * When their `status` last changed.
   */
  since: number;
  awaits: ("start" | "rival" | "new_rival") | null;
  /**
   * Their game, once it can be joined.
   */
  room: string | null;
  /**
   * They are sitting out because they did not turn up for a game.
   */
  missed: boolean;
}
export interface TournamentResults {
  type: "tournament_results";
  id: number;
  /**
   * Up to 20, the latest first.
   */
  games: TournamentResult[];
  page: number;
  pages: number;
}
export interface TournamentResult {
  room: string;
  seats: Person[];
  scores: number[];
  finished_at: number;
  winners: number[];
  /**
   * If not, somebody did not turn up, and there is no replay.
   */
  dealt: boolean;
}
export interface Tournaments {
  type: "tournaments";
  id: number;
  /**
   * The latest first.
   */
  tournaments: TournamentLink[];
}
export interface Pong {
  type: "pong";
  id: number;
  at: number;
}
export interface Refused {
  type: "refused";
  id: number;
  code:
    | "illegal_move"
    | "duplicate"
    | "not_seated"
    | "not_playing"
    | "no_such_room"
    | "room_full"
    | "bad_message"
    | "replaced"
    | "rate_limited"
    | "unavailable";
  /**
   * In English.
   */
  message: string;
  /**
   * Names the sentence in the catalogue. It is empty if there is only the English.
   */
  key: string;
  params: {
    [k: string]: string | number;
  };
}
/**
 * A fault that has no `id` to answer.
 */
export interface Error {
  type: "error";
  code:
    | "illegal_move"
    | "duplicate"
    | "not_seated"
    | "not_playing"
    | "no_such_room"
    | "room_full"
    | "bad_message"
    | "replaced"
    | "rate_limited"
    | "unavailable";
  /**
   * In English.
   */
  message: string;
  /**
   * Names the sentence in the catalogue. It is empty if there is only the English.
   */
  key: string;
  params: {
    [k: string]: string | number;
  };
}
