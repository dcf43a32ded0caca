import hmac

import pytest

from engines.fairness import Stream, fingerprint
from engines.vale import shuffled_pile

ZEROS = "0" * 64


@pytest.mark.parametrize(
    ("seed", "salts", "digest", "pile"),
    [
        (
            ZEROS,
            ["", ""],
            "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55",
            "RMUOPWVBHGUBVIVUUEDTVEAPENSFBDLOQRLLJVUWMSRBCIKEHKVNVUADWEUNHVJXWVKUJPF",
        ),
        (
            "0123456789abcdef" * 4,
            ["9f3c", "", "abc123"],
            "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e",
            "MEWWHUXKUGHNJRRLUEEVFJILBCAISMVVNSEJFVKKBOUEPUWWQDUPDVBVOUBVDVVPRNATUHL",
        ),
    ],
)
def test_published_vectors(seed, salts, digest, pile):
    assert (fingerprint(seed), shuffled_pile(seed, salts)) == (digest, pile)


def test_order_of_the_salts_matters():
    assert shuffled_pile(ZEROS, ["a", "b"]) != shuffled_pile(ZEROS, ["b", "a"])


def test_words_that_would_bias_a_draw_are_skipped():
    n = 2**31 + 1  # Its one whole multiple under 2**32 is itself, so about half of all words are skipped.
    blocks = b"".join(hmac.digest(ZEROS.encode(), b"test:a,b:%d" % block, "sha256") for block in range(3))
    kept = [word for start in range(0, len(blocks), 4) if (word := int.from_bytes(blocks[start : start + 4])) < n]
    stream = Stream(ZEROS, "test", ["a", "b"])
    assert 0 < len(kept) < 24
    assert [stream.below(n) for _ in kept] == kept


@pytest.mark.parametrize("n", [0, -1, 2**32 + 1])
def test_range_that_no_word_can_serve_is_refused(n):
    with pytest.raises(ValueError, match="from 1 to"):
        Stream(ZEROS, "test", []).below(n)
