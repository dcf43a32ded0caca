from engines.vale.tiles import DISTINCT_FACES, FACES, PILE


def test_pile_is_the_published_one():
    assert PILE == "AABBBBCDDDEEEEEFFGHHHIIJJJKKKLLLMMNNNOOPPPQRRRSSTUUUUUUUUVVVVVVVVVWWWWX"


def test_symmetric_tiles_have_fewer_rotations():
    fewer = {kind: len(faces) for kind, faces in DISTINCT_FACES.items() if len(faces) < 4}
    assert fewer == {"B": 1, "C": 1, "X": 1, "F": 2, "G": 2, "H": 2, "U": 2}


def test_every_half_side_belongs_to_one_village_or_one_pasture():
    for face in (face for faces in FACES.values() for face in faces):
        walls = [
            2 * s + half for part in face.parts if part.feature == "village" for s in part.ports for half in (0, 1)
        ]
        grass = [half for part in face.parts if part.feature == "pasture" for half in part.ports]
        assert sorted(walls + grass) == list(range(8)), face.kind
