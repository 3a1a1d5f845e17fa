"""A club's tournaments. It keeps their winners for longer than the tournaments themselves are kept."""

from solitaire_protocol.clubs import ClubTournament, Person
from solitaire_server.clubs.club import StoredClub
from solitaire_server.clubs.view import Roster
from solitaire_server.players.identity import seats_of
from solitaire_server.players.name_rules import tournament_title
from solitaire_server.store import Store

MOST_KEPT = 100


def note_tournament(club: StoredClub, news: ClubTournament) -> None:
    """To make room, the earliest that has no winner goes first."""
    kept = sorted([news, *(old for old in club.tournaments if not _is_same(old, news))], key=lambda each: -each.at)
    if len(kept) > MOST_KEPT:
        kept.remove(next((old for old in reversed(kept) if old is not news and not old.winners), kept[-1]))
    club.tournaments, club.used_at = kept, max(club.used_at, news.at)


async def shown_tournaments(store: Store, club: StoredClub, roster: Roster, kept_from: int) -> list[ClubTournament]:
    winners = dict.fromkeys(winner.player for each in club.tournaments for winner in each.winners)
    guests = await seats_of(store, [player for player in winners if player and player not in roster.people])
    people = {player: Person(player=player, name=each.name, program=each.program) for player, each in guests.items()}
    people |= roster.people

    def named(winner: Person) -> Person:
        return winner if winner.bot else people.get(winner.player or "", Person())

    def shown(each: ClubTournament) -> ClubTournament:
        name, winners = tournament_title(store, each.name), list(map(named, each.winners))
        return each.model_copy(update={"name": name, "winners": winners, "has_page": each.at > kept_from})

    return [
        shown(each) for each in club.tournaments if each.winners or (each.phase != "finished" and each.at > kept_from)
    ]


def _is_same(old: ClubTournament, news: ClubTournament) -> bool:
    """A club outlasts its tournaments, whose codes are then given again."""
    return (old.code, old.name) == (news.code, news.name)
