"""Labelled points, from the caller's arrays to the form in which they travel to the browser, and back."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Json = dict[str, Any]

# Jupyter takes at most 10 MiB in a message from the browser, and the edited points have to fit in one.
MOST_VALUES = 1_000_000
MOST_FEATURES = 10_000
MOST_CLASSES = 100
MAGNITUDE = 1e100


def column_names(table: Any) -> list[str] | None:
    return [str(name) for name in table.columns] if hasattr(table, "columns") else None


def _floats(values: Any, what: str) -> Floats:
    array = np.asarray(values)
    try:
        if array.dtype.kind not in "biufO":
            raise TypeError
        return array.astype(np.float64)
    except (TypeError, ValueError):
        raise ValueError(f"{what} must hold only numbers. Leave out or encode any text, dates and gaps.") from None


def matrix_of(X: Any, allow_missing: bool = False) -> Floats:
    """A copy, with a row for each point."""
    if hasattr(X, "toarray"):
        raise TypeError("X is sparse. Give X.toarray() in its place.")
    names = column_names(X)
    if names is not None and len(set(names)) < len(names):
        raise ValueError("X has two columns with the same name.")
    if names:
        x = np.column_stack([_floats(X[column], f"The column {str(column)!r}") for column in X.columns])
    else:
        try:
            rows = np.asarray(X)
        except ValueError:
            raise ValueError("The rows of X must all have the same length.") from None
        x = _floats(rows, "X")
    if x.ndim != 2 or x.shape[1] == 0:
        hint = " For one feature, use X.reshape(-1, 1)." if x.ndim == 1 else ""
        raise ValueError(f"X must have a row for each point and a column for each feature, not shape {x.shape}.{hint}")
    faults = np.abs(x) > MAGNITUDE if allow_missing else ~(np.abs(x) <= MAGNITUDE)
    if faults.any():
        i, j = np.argwhere(faults)[0]
        place = f"Row {i}, column {names[j]!r}" if names else f"X[{i}, {j}]"
        remedy = "Drop or fill the missing values first." if np.isnan(x[i, j]) else "The limit is ±1e100."
        raise ValueError(f"{place} is {x[i, j]}. {remedy}")
    return x


def _check_size(X: Any) -> None:
    """From the shape alone, before anything is copied."""
    shape: Sequence[int] = getattr(X, "shape", [])
    if len(shape) == 2 and shape[1] > MOST_FEATURES:
        raise ValueError(f"X has {shape[1]:,} features, and the limit is {MOST_FEATURES:,}.")
    if len(shape) == 2 and shape[0] * shape[1] > MOST_VALUES:
        raise ValueError(
            f"X has {shape[0] * shape[1]:,} values, and the limit in a notebook is {MOST_VALUES:,}. Show a sample."
        )


def name_of(label: Any) -> str:
    """What the playground calls a class."""
    return str(int(label)) if isinstance(label, float | np.floating) and float(label).is_integer() else str(label)


def _is_missing(label: Any) -> bool:
    try:
        return label is None or bool(label != label)
    except TypeError:  # pandas' NA is neither true nor false
        return True


def _classes_in(y: Any, points: int) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """The different labels in order, and each point's index among them."""
    labels = np.asarray(y, dtype=object if isinstance(y, list | tuple) else None)
    if labels.shape not in ((points,), (points, 1)):
        raise ValueError(f"y must have a label for each of the {points} points, not shape {labels.shape}.")
    labels = labels.ravel()
    missing = next((i for i, label in enumerate(labels.tolist()) if _is_missing(label)), None)
    if missing is not None:
        raise ValueError(f"y[{missing}] is missing. Every point needs a label.")
    try:
        classes, indices = np.unique(labels, return_inverse=True)
    except TypeError:
        raise ValueError("The labels must be all numbers or all strings.") from None
    classes = np.array(classes.tolist()) if classes.dtype == object else classes
    if len(classes) > MOST_CLASSES:
        raise ValueError(f"y has {len(classes):,} different labels, and the limit is {MOST_CLASSES} classes.")
    if len(classes) >= 2:
        return classes, indices
    if not set(classes.tolist()) <= {-1, 1}:
        raise ValueError(f"Every label is {classes.tolist()[0]!r}. Give two classes or more, or label them 1 or -1.")
    return np.array([-1, 1]), (labels == 1).astype(np.intp)


def packed(X: Any, y: Any, feature_names: Sequence[str] | None = None) -> tuple[Json, NDArray[Any]]:
    """The points as they travel, and the caller's own label for each class."""
    label_name = getattr(y, "name", None)
    if isinstance(y, str):
        if y not in (column_names(X) or []):
            raise ValueError(f"y names the column {y!r}, which X does not have.")
        X, y, label_name = X[[column for column in X.columns if column != y]], X[y], y
    if y is None:
        raise TypeError("Give y: a label for each point, or the name of the column that holds them.")
    _check_size(X)
    x = matrix_of(X)
    _check_size(x)
    classes, indices = _classes_in(y, len(x))
    features = [str(name) for name in feature_names] if feature_names is not None else column_names(X)
    if features is not None and len(features) != x.shape[1]:
        raise ValueError(f"There are {x.shape[1]} features but {len(features)} feature names.")

    class_names = [name_of(label) for label in classes.tolist()]
    names: Json = {"featureNames": features or [], "labelName": "" if label_name is None else str(label_name)}
    points: Json = {"x": x.astype("<f8").tobytes(), "features": x.shape[1], "names": names}
    if len(classes) == 2:
        names["classes"] = {"negative": class_names[0], "positive": class_names[1]}
        indices = 2 * indices - 1
    else:
        names["classNames"] = class_names
        points["classCount"] = len(classes)
    return {**points, "y": indices.astype(np.int8).tobytes()}, classes


def class_names_in(names: Mapping[str, Any]) -> list[str]:
    """Of two, the negative one is first."""
    classes = names.get("classes", {})
    negative, positive = classes.get("negative"), classes.get("positive")
    return list(names.get("classNames") or (["-1", "1"] if negative == positive else [negative, positive]))


def labels_for(names: Sequence[str], given: NDArray[Any]) -> NDArray[Any]:
    """The caller's own labels, if they gave all of these classes. Otherwise integers, or else the names themselves."""
    places = {name_of(label): c for c, label in enumerate(given.tolist())}
    if all(name in places for name in names):
        return given[[places[name] for name in names]]
    try:
        integers = [int(name.replace("−", "-")) for name in names]
    except ValueError:
        return np.array(names)
    return np.array(integers if len(set(integers)) == len(names) else names)


def coordinates_in(points: Json) -> Floats:
    """In the units that they were given in, whatever the laboratory has done to them since."""
    x = np.frombuffer(points["x"], dtype="<f8").astype(np.float64)
    x[points.get("missing") or []] = np.nan
    rows = x.reshape(-1, points["features"])
    for rescaling in reversed(points.get("names", {}).get("rescalings", [])):
        rows = rows * rescaling["scale"] + rescaling["shift"]
    return rows


def labels_in(points: Json, given: NDArray[Any]) -> NDArray[Any]:
    y = np.frombuffer(points["y"], dtype=np.int8)
    classes = labels_for(class_names_in(points.get("names", {})), given)
    return classes[y if len(classes) > 2 else (y > 0).astype(np.intp)]
