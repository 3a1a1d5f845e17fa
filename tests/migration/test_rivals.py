"""Working out who sat where from the players' records alone."""

from hypothesis import given
from hypothesis import strategies as st

from solitaire_server.migration.rivals import Witness, likeliest_seating


def without(seats, own):
    return [each for seat, each in enumerate(seats) if seat != own]


@given(
    st.lists(st.tuples(st.sampled_from(["Ada", "Bo", "Easy bot"]), st.booleans()), min_size=2, max_size=4), st.data()
)
def test_every_rival_with_a_record_is_found_once_and_under_their_own_name(seats, data):
    names = [name for name, _ in seats]
    witnesses = [Witness(str(own), name, without(names, own)) for own, (name, kept) in enumerate(seats) if kept]
    seating = likeliest_seating(data.draw(st.permutations(witnesses)), len(seats))
    for witness in witnesses:
        found = zip(without(seating, seating.index(witness.player)), witness.rivals, strict=True)
        assert {(player, name) for player, name in found if player} == {
            (other.player, other.name) for other in witnesses if other != witness
        }


def test_players_who_have_changed_their_names_since_are_found_by_the_records():
    witnesses = [
        Witness("cy", "Ada", ["Ada", "Bo"]),
        Witness("ada", "Bo", ["Bo", "Cy"]),
        Witness("bo", "Cy", ["Ada", "Cy"]),
    ]
    assert likeliest_seating(witnesses, 3) == ["ada", "bo", "cy"]


def test_more_records_than_seats_name_nobody():
    assert likeliest_seating([Witness(player, "Ada", ["Ada"]) for player in "abc"], 2) == [None, None]
