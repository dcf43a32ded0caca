"""How much of what Brazilians write the game accepts: `python -m benchmarks.word_coverage [TEXT_FILE]`.

The figures are raw: names, English, abbreviations and typos count as refused. `--refused` prints the refused words,
the most frequent first, so that a person can tell which of them are ordinary.
"""

import argparse
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from wordfreq import get_frequency_dict

from engines.forja import fold, load_lexicon
from wordlists.build import COMMON_FREQUENCY, is_playable, read_vero

ZIPF_2_5 = 3.1e-7


def report(title: str, uses: Mapping[str, float], vero: set[str], *, list_refused: bool) -> None:
    lexicon = load_lexicon()
    refused = sorted((word for word in uses if word not in lexicon), key=lambda word: -uses[word])
    added = sum(word in lexicon and fold(word) not in vero for word in uses)
    share_of_uses = 1 - sum(uses[word] for word in refused) / sum(uses.values())
    print(f"{title}: {len(uses) - len(refused)} of {len(uses)} words accepted, {added} of them additions to VERO;")
    print(f"  {share_of_uses:.1%} of their uses")
    if list_refused:
        print(*refused)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", nargs="?", type=Path, help="a UTF-8 text whose lower-case words are counted")
    parser.add_argument("--refused", action="store_true")
    arguments = parser.parse_args()
    samples: dict[str, Mapping[str, float]]
    if arguments.text:
        words = re.findall(r"[\w'-]+", arguments.text.read_text(encoding="utf-8"))
        samples = {arguments.text.name: Counter(filter(is_playable, words))}
    else:
        frequency = {word: often for word, often in get_frequency_dict("pt", "large").items() if is_playable(word)}
        bands = {"Zipf 3.0 and up": (COMMON_FREQUENCY, 1.0), "Zipf 2.5 to 3.0": (ZIPF_2_5, COMMON_FREQUENCY)}
        samples = {
            title: {word: often for word, often in frequency.items() if low <= often < high}
            for title, (low, high) in bands.items()
        }
    vero = set(map(fold, read_vero()))
    for title, uses in samples.items():
        report(title, uses, vero, list_refused=arguments.refused)


if __name__ == "__main__":
    main()
