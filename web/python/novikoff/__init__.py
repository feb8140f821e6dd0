"""The playground for the perceptron and the support vector machine, in a notebook."""

from typing import Any

from .model import Model
from .playground import NotReadyError, Playground

__all__ = ["Model", "NotReadyError", "Playground", "show"]


def show(X: Any = None, y: Any = None, **options: Any) -> Playground:
    """Gives a playground with these points, which shows when it ends a cell.

    X is an array, a list of rows or a data frame. y has a label for each row, or names a column of the frame. Without
    either, the points are those of `preset`. The options are those of `Playground.configure`.

        playground = novikoff.show(X, y, algorithm="smo", kernel="rbf", C=10)
        playground
    """
    return Playground(X, y, **options)
