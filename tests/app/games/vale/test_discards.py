from app.games.interface import Setup
from app.games.vale.match import ValeMatch
from app.games.vale.messages import Guard, Place
from app.games.vale.protocol import ValeOptions


def test_a_turn_names_the_tiles_that_fitted_nowhere_after_it():
    # The E closes the only village, which leaves no place for the C.
    match = ValeMatch(Setup(seed="", salts=("", ""), options=ValeOptions()), pile="ECUU")
    for seat, (x, y, rotation) in enumerate([(0, -1, 2), (1, 0, 0)]):
        for command in (Place(turn=seat, x=x, y=y, rotation=rotation), Guard(turn=seat, spot=None)):
            for event in match.play(seat, command):
                match.apply(event)

    assert [turn.get("discarded") for turn in match.history(None)["turns"]] == ["C", None]
