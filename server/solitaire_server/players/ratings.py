"""Ratings, by the Weng-Lin method.

A rated room stores both skills when it opens, so any node works out the same change. A rating is the sum of the
changes in a player's games, and each game is stored once, so no result can move a rating twice.
"""

from openskill.models import PlackettLuce

from solitaire_protocol.records import GameRecord, RatingChange
from solitaire_server.rooms.config import Skill
from solitaire_server.rooms.state import Room

NEWCOMER = Skill(rating=1500, doubt=150)
PROVISIONAL_GAMES = 5

_MODEL = PlackettLuce(mu=NEWCOMER.rating, sigma=NEWCOMER.doubt, beta=125, tau=15)  # A beta near Elo's scale.


def change_for(room: Room, seat: int) -> RatingChange | None:
    if not (room.config.policy.rated and room.config.skills and room.result):
        return None
    teams = [[_MODEL.rating(*skill)] for skill in room.config.skills]
    ranks = [float(index not in room.result.winners) for index in range(len(teams))]
    [after] = _MODEL.rate(teams, ranks=ranks)[seat]
    return RatingChange(points=round(after.mu - room.config.skills[seat].rating), doubt=round(after.sigma))


def skill_after(games: list[GameRecord]) -> Skill:
    changes = [game.rating for game in games if game.rating]
    return Skill(NEWCOMER.rating + sum(change.points for change in changes), changes[-1].doubt) if changes else NEWCOMER
