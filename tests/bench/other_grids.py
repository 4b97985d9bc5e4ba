"""Reads back every genre that fits hexagons or a torus, from the product's own drawing. Argument: a seed."""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.reading.other_layouts import fitting, layout, read_back


def main(seed, variants):
    for variant in variants:
        tally = Counter()
        for genre in fitting(variant):
            with TemporaryDirectory() as folder:
                reading, wrong = read_back(layout(genre, seed), Path(folder))
            is_open = reading and (reading.suspicions or not all(it.is_firm for it in reading.choices))
            result = "asked" if not reading or reading.doubts else "right"
            result = result if result == "asked" or not wrong else "suspected" if is_open else "WRONG"
            tally[result] += 1
            if result != "right":
                said = (*reading.doubts, *reading.suspicions)[:2] if reading else ()
                print(" ", genre, result, *wrong, *(it.text for it in said), flush=True)
        print(variant, dict(tally), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:] or ("hexagonal", "toroidal"))
