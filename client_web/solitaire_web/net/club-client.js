/** The client for one club. While it is connected, a member counts as here. It makes nobody a member by itself. */

/** @import { ChangeClub, Club, ClubSummary, Message } from "../protocol.js" */
/** @import { Question } from "./ask.js" */
/** @import { Identity } from "./connection.js" */
/** @import { GroupListener } from "./group-client.js" */
import { t } from "../i18n/text.js";
import { GroupClient } from "./group-client.js";

/** @typedef {Omit<ChangeClub, "type" | "id" | "code">} ClubChange */

export class ClubClient extends GroupClient {
  /** @type {Club | undefined} */
  club;

  #wanted;
  #changed;

  /**
   * @param {string} url
   * @param {Identity} identity
   * @param {{code: string} | {id: string}} wanted Only a member finds a club by its id.
   * @param {GroupListener & {changed: (club: Club) => void}} listener
   */
  constructor(url, identity, wanted, listener) {
    const question = () => this.#question();
    super(url, identity, { question, received: (...news) => this.#take(...news) }, listener);
    this.#wanted = wanted;
    this.#changed = listener.changed;
  }

  get isMember() {
    return Boolean(this.club?.members.some(({ player }) => player === this.player));
  }

  /** @param {ClubChange} change */
  change(change) {
    return this.ask({ type: "change_club", code: this.club?.code ?? "", ...change });
  }

  /**
   * @override
   * @param {string} why
   */
  end(why) {
    this.club = undefined;
    super.end(why);
  }

  /** @returns {Question} */
  #question() {
    const wanted = this.club ?? this.#wanted;
    return "code" in wanted ? { type: "join_club", code: wanted.code, role: "spectator" } : { type: "clubs" };
  }

  /**
   * @param {Message} message
   * @param {boolean} wasAsked
   */
  #take(message, wasAsked) {
    if (message.type === "clubs" && !wasAsked) this.#findAmong(message.clubs);
    if (message.type === "club_closed") this.end(t("club-closed"));
    if (message.type !== "club") return;
    this.club = message;
    this.#changed(message);
  }

  /** @param {ClubSummary[]} clubs */
  #findAmong(clubs) {
    const found = clubs.find(({ club_id }) => "id" in this.#wanted && club_id === this.#wanted.id);
    if (!found) return this.end(t("club-closed"));
    this.#wanted = { code: found.code };
    this.follow();
  }
}
