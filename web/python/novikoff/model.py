"""A model that the playground has trained."""

import json
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .formulas import mapped
from .points import Floats, Json, column_names, matrix_of

# The kernel's values that are held at a time.
_BLOCK = 2_000_000


def _kernel(kernel: Json, x: Floats, z: Floats) -> Floats:
    if kernel["type"] == "linear":
        return x @ z.T
    if kernel["type"] == "polynomial":
        return np.asarray((kernel["gamma"] * (x @ z.T) + kernel["coef0"]) ** kernel["degree"])
    # Far from the origin, the squares below would cancel.
    x, z = x - z[:1].sum(axis=0), z - z[:1].sum(axis=0)
    squares = (x**2).sum(axis=1)[:, None] - 2 * x @ z.T + (z**2).sum(axis=1)
    return np.asarray(np.exp(-kernel["gamma"] * np.maximum(squares, 0)))


def _rows(points: Json) -> Floats:
    return np.array(points["x"], dtype=np.float64).reshape(-1, points["features"])


def _votes(vote: Json, values: Floats, x: Floats) -> Floats:
    """Each set of weights is the start and the updates so far."""
    updates = np.array(vote["updates"], dtype=np.intp)
    changes = (values[:, updates] + vote["bias"]) * np.array(vote["y"])[updates]
    start = x @ vote["start"]["w"] + vote["start"]["b"] if "start" in vote else np.zeros(len(x))
    return np.asarray(np.where(np.column_stack([start, changes]).cumsum(axis=1) >= 0, 1.0, -1.0) @ vote["counts"])


def _scores(function: Json, x: Floats) -> Floats:
    if "w" in function:
        return np.asarray(x @ function["w"] + function["b"])
    points = function.get("vote") or function["support"]
    z = _rows(points)
    blocks = []
    for part in np.array_split(x, 1 + len(x) * len(points.get("updates", z)) // _BLOCK):
        values = _kernel(function["kernel"], part, z)
        if "vote" in function:
            blocks.append(_votes(points, values, part))
        else:
            blocks.append(values @ np.multiply(points["alpha"], points["y"]) + function["b"])
    return np.concatenate(blocks)


class Model:
    """The classifier as it was at one step. It needs neither the browser nor the playground to predict.

    `w`, `b`, `alpha` and `support_vectors` are those of two classes, after any scaling or formulas, and are None for a
    model that lacks them.
    """

    def __init__(self, file: Json, classes: NDArray[Any], formulas: Sequence[str] = ()) -> None:
        self._file, self._formulas = file, formulas
        self._model: Json = file["model"]
        support = self._model.get("support")
        self.algorithm: str = file["algorithm"]
        self.feature_names: list[str] = file["featureNames"]
        self.classes = classes
        self.converged = "unfinished" not in file
        self.w: Floats | None = np.array(self._model["w"], dtype=np.float64) if "w" in self._model else None
        self.b: float | None = float(self._model["b"]) if "b" in self._model else None
        self.alpha: Floats | None = np.array(support["alpha"], dtype=np.float64) if support else None
        self.support_vectors: Floats | None = _rows(support) if support else None

    def __repr__(self) -> str:
        plane = "" if self.w is None else f", w={self.w}, b={self.b:g}"
        return f"Model({self.algorithm!r}, classes={self.classes.tolist()}{plane})"

    def _prepared(self, X: Any) -> Floats:
        by_name = dict(zip(column_names(X) or [], getattr(X, "columns", []), strict=True))
        if all(name in by_name for name in self.feature_names):
            X = X[[by_name[name] for name in self.feature_names]]
        x = matrix_of(X, allow_missing="fill" in self._model)
        if x.shape[1] != len(self.feature_names):
            raise ValueError(f"The model takes {len(self.feature_names)} features, and X has {x.shape[1]}.")
        for rescaling in self._file.get("rescalings", []):
            x = (x - rescaling["shift"]) / rescaling["scale"]
        x = np.where(np.isnan(x), self._model.get("fill", 0), x)
        x = mapped(self._formulas, x) if self._formulas else x
        scaling = self._model.get("scaling")
        return (x - scaling["shift"]) / scaling["scale"] if scaling else x

    def _tally(self, x: Floats) -> tuple[Floats, Floats]:
        """For each point and each of many classes: what decides between them, and the score."""
        sums, votes = np.zeros((2, len(x), len(self.classes)))
        trained = np.zeros(len(self.classes), dtype=bool)
        for function in self._model["models"]:
            scores = _scores(function, x)
            for key, sign, wins in (("positive", 1, scores >= 0), ("negative", -1, scores < 0)):
                if key in function:
                    sums[:, function[key]] += sign * scores
                    votes[:, function[key]] += wins
                    trained[function[key]] = True
        by_pair = self._model["multiclass"] == "one-vs-one"
        if by_pair and len(self._model["models"]) > 1:
            sums = votes + sums / (3 * (np.abs(sums) + 1))
        sums[:, ~trained] = -np.inf
        return (votes if by_pair else sums), sums

    def decision_function(self, X: Any) -> Floats:
        """f(x) for each point. With many classes, a column of scores for each."""
        x = self._prepared(X)
        return self._tally(x)[1] if "models" in self._model else _scores(self._model, x)

    def predict(self, X: Any) -> NDArray[Any]:
        """Each point's label. A score of 0 gives the second of two classes, and a tie the earliest of many."""
        x = self._prepared(X)
        indices = self._tally(x)[0].argmax(axis=1) if "models" in self._model else _scores(self._model, x) >= 0
        return self.classes[indices.astype(np.intp)]

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the JSON file that the command line's `predict` and `evaluate` read."""
        Path(path).write_text(json.dumps(self._file) + "\n", encoding="utf-8")
