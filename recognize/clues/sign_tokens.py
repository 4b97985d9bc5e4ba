"""Which token a sign between two cells stands for."""

from collections.abc import Mapping

import numpy as np

from puzzlekeys.recognize.board import signs
from puzzlekeys.recognize.board.ruling import Site
from puzzlekeys.recognize.clues.reader import Odds

SHARPNESS = 45  # turns a lead in a sign's fit into odds
USUAL_MISFIT = 0.1  # by which a sign falls short of its shape
_TEXT_SHAPES = {"X": "cross", "x": "cross", "V": "chevron-S", "v": "chevron-S", "=": "equals", "+": "plus"}
FOREIGN_SHAPES = ("cross", "equals", "chevron-N", "chevron-E", "chevron-S", "chevron-W")


def shapes_of(token: str, look: str, site: Site) -> list[str]:
    """The shapes that may stand for a token on this edge."""
    upright = bool(site[1] % 1)
    if look == "bar":
        return ["upright-bar" if upright else "flat-bar"]
    if token in "<>":
        return ["chevron-" + ("WE" if upright else "NS")[token == ">"]]
    if look.startswith("arrow"):
        return [look]
    return [_TEXT_SHAPES[token]] if token in _TEXT_SHAPES else []


def sign_odds(sign: signs.Sign, tokens: Mapping[str, str]) -> Odds:
    best = max(sign.fits.values())
    # The closer the best fit, the more a lead counts.
    sharpness = SHARPNESS * float(np.clip(USUAL_MISFIT / max(1 - best, 1e-3), 1, 2))
    weights = {shape: float(np.exp(sharpness * (fit - best))) for shape, fit in sign.fits.items()}
    total = sum(weight * (1 if shape in tokens else 0.05) for shape, weight in weights.items())
    return {token: weights.get(shape, 0) / total for shape, token in tokens.items()}
