"""Who plays whom: the free players, near each other in the standings, and not with their last rival."""

from collections.abc import Callable

from solitaire_server.tournaments.state import Entrant, Tournament

GATHER_FOR = 1_000
"""The first to be free waits this long, so that there are rivals to choose from."""
BOT_AFTER = 10_000
SAME_RIVAL_AFTER = 60_000
"""Games last minutes, so in a class a shorter wait would seldom find another rival.

None of these waits applies when nobody else could become free.
"""
EXPECTED_FOR = 30_000
"""How long after a game its players are expected to ask for another."""
ODD_ONES_TRIED = 3

Pair = tuple[Entrant, Entrant]
Ranks = dict[str, int]


def choose_pairs(tournament: Tournament, now: int) -> list[Pair]:
    people = [entrant for entrant in tournament.field if not entrant.bot]
    free = sorted((person for person in people if person.is_free), key=lambda person: person.since)
    are_more_coming = any(_is_expected(person, now) for person in people)

    def has_waited(person: Entrant, milliseconds: int) -> bool:
        return not are_more_coming or now - person.since >= milliseconds

    if not (free and has_waited(free[0], GATHER_FOR)):
        return []
    ranks = {entrant.player: rank for rank, entrant in enumerate(tournament.ranking())}
    pairs = max((_pair_by_rank(pool, ranks) for pool in _even_pools(free)), key=len)
    paired = {person.player for pair in pairs for person in pair}
    bots = [entrant for entrant in tournament.field if entrant.bot and entrant.is_free]
    return pairs + _pair_the_rest([person for person in free if person.player not in paired], bots, ranks, has_waited)


def have_just_met(one: Entrant, other: Entrant) -> bool:
    return one.last_rival == other.player or other.last_rival == one.player


def _is_expected(person: Entrant, now: int) -> bool:
    return person.status == "playing" or (person.status == "between_games" and now < person.since + EXPECTED_FOR)


def _even_pools(free: list[Entrant]) -> list[list[Entrant]]:
    """Of an odd number one of the latest is left out, and never the one who has waited longest."""
    if len(free) % 2 == 0 or len(free) == 1:
        return [free]
    return [[person for person in free if person is not odd] for odd in free[:0:-1][:ODD_ONES_TRIED]]


def _pair_by_rank(pool: list[Entrant], ranks: Ranks) -> list[Pair]:
    """Each takes the next in the standings whom they have not just met. Two who are left over split another pair."""
    pairs: list[Pair] = []
    unpaired: list[Entrant] = []
    for person in sorted(pool, key=lambda person: ranks[person.player]):
        if rival := next((other for other in unpaired if not have_just_met(person, other)), None):
            unpaired.remove(rival)
            pairs.append((rival, person))
        else:
            unpaired.append(person)
    for one, other in zip(unpaired[::2], unpaired[1::2], strict=False):
        _split_a_pair(pairs, one, other)
    return pairs


def _split_a_pair(pairs: list[Pair], one: Entrant, other: Entrant) -> None:
    for pair in reversed(pairs):
        for first, second in (pair, pair[::-1]):
            if not (have_just_met(first, one) or have_just_met(second, other)):
                pairs.remove(pair)
                pairs += [(first, one), (second, other)]
                return


def _pair_the_rest(
    rest: list[Entrant], bots: list[Entrant], ranks: Ranks, has_waited: Callable[[Entrant, int], bool]
) -> list[Pair]:
    """With bots, or else with the same rival again. A bot is not taken if that would leave a person without a game."""
    pairs: list[Pair] = []
    for_bots = len(rest) if len(bots) >= len(rest) else len(rest) % 2 if bots else 0
    for person in rest[:for_bots]:
        if has_waited(person, BOT_AFTER):
            bots.remove(bot := _nearest(person, bots, ranks))
            pairs.append((person, bot))
    again = zip(rest[for_bots::2], rest[for_bots + 1 :: 2], strict=False)
    return pairs + [pair for pair in again if has_waited(pair[0], SAME_RIVAL_AFTER)]


def _nearest(person: Entrant, bots: list[Entrant], ranks: Ranks) -> Entrant:
    return min(bots, key=lambda bot: (bot.player == person.last_rival, abs(ranks[bot.player] - ranks[person.player])))
