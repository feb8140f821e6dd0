"""Keyword arguments as the parts of a scene, and as the element's attributes."""

import copy
import difflib
import json
import math
import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

import numpy as np

from .points import Json, name_of


def snake_case(key: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f"_{capital[0].lower()}", key)


def _keyword(key: str) -> str:
    return "kernel" if key == "kernel.type" else snake_case(key.removeprefix("kernel."))


# The core's own table of settings, which the build writes out.
_TABLES = json.loads(files("novikoff").joinpath("tables.json").read_text(encoding="utf-8"))
_SETTINGS: dict[str, Json] = {_keyword(row["key"]): row for row in _TABLES["settings"]}
_SETTINGS["algorithm"] = {
    "key": "algorithm",
    "type": "choice",
    "choices": [{"id": algorithm} for algorithm in _TABLES["algorithms"]],
}
_SETTINGS["picks"] = {"key": "picks", "type": "list"}

_VIEW = ("tab", "laboratory", "exact", "practice")
_OTHERS = ("layers", "view", "pinned", "step", "hold_out", "hold_out_seed")
_ATTRIBUTES = ("panels", "controls", "edits", "readonly", "present", "theme", "lang")

NEW_SCENE: Json = {"format": "novikoff-scene", "version": _TABLES["sceneVersion"], "position": "end"}


def _plain(value: Any) -> Any:
    """NumPy's values as Python's own."""
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def _words(value: str | Sequence[str]) -> list[str]:
    return value.replace(",", " ").split() if isinstance(value, str) else [str(word) for word in value]


def _number(name: str, value: Any, least: float, most: float, whole: bool = False, refusal: str = "") -> float:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if not is_number or not least <= value <= most or (whole and value != int(value)):
        kind = "a whole number" if whole else "a number"
        raise ValueError(f"{name} cannot be {value!r}. {refusal or f'It must be {kind} from {least:g} to {most:g}.'}")
    return int(value) if whole else float(value)


def _setting(name: str, value: Any) -> Any:
    row = _SETTINGS[name]
    if name == "class_weights" and isinstance(value, Mapping):
        return {name_of(label): _number("A weight", _plain(each), 1e-100, 1e100) for label, each in value.items()}
    if name == "start" and isinstance(value, Mapping) and "w" in value:
        *w, b = (_number("start", _plain(each), -1e100, 1e100) for each in [*value["w"], value.get("b", 0)])
        return {"w": w, "b": b}
    if name == "picks":
        return [_number("A pick", _plain(each), 0, 1e6, whole=True) for each in value]
    if row["type"] == "choice":
        choices = [choice["id"] for choice in row["choices"] if choice["id"] != "typed"]
        if value not in choices:
            raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}.")
        return value
    if row["type"] in ("flag", "text"):
        kind = bool if row["type"] == "flag" else str
        if not isinstance(value, kind):
            raise ValueError(f"{name} must be a {kind.__name__}, not {value!r}.")
        return value
    if row["orInfinite"] and value == math.inf:
        return "Infinity"
    if row["word"] and value == row["word"]:
        return value
    return _number(name, value, row["least"], row["most"], row["type"] == "whole", row["refusal"])


def _refuse_unknown(names: Sequence[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            near = difflib.get_close_matches(snake_case(name), known, n=1)
            raise TypeError(f"There is no option {name!r}." + (f" Did you mean {near[0]!r}?" if near else ""))


def _with_settings(settings: Json, options: Mapping[str, Any]) -> Json:
    """None gives a setting its default."""
    _refuse_unknown(list(options), list(_SETTINGS))
    settings = copy.deepcopy(settings)
    for name, value in options.items():
        group, _, key = _SETTINGS[name]["key"].rpartition(".")
        holder = settings.setdefault(group, {"type": "linear"}) if group else settings
        if value is not None:
            holder[key] = _setting(name, _plain(value))
        elif name == "kernel":
            holder[key] = "linear"
        else:
            holder.pop(key, None)
    if "picks" in options and "order" not in options:
        settings["order"] = "manual"
    if settings.get("order") != "manual":
        settings.pop("picks", None)
    return settings


def keywords_of(settings: Json) -> Json:
    """A scene's settings as the keyword arguments that would set them."""
    flat = {**settings, **{f"kernel.{key}": value for key, value in settings.get("kernel", {}).items()}}
    found: Json = {name: flat.get(row["key"], row.get("default")) for name, row in _SETTINGS.items()}
    found["algorithm"] = found["algorithm"] or _TABLES["algorithms"][0]
    found["C"] = float(found["C"])
    return copy.deepcopy(found)


def _pictures(names: list[str]) -> Json:
    kinds = [name for name in names if name not in ("plot", "pinned")]
    if len(kinds) > 1:
        raise ValueError("view takes one picture besides 'plot' and 'pinned'.")
    space = {"kind": kinds[0], "alone": "plot" not in names} if kinds else None
    return {"space": space, "sideBySide": "pinned" in names}


def scene_with(scene: Json, options: Mapping[str, Any]) -> Json:
    _refuse_unknown(list(options), [*_SETTINGS, *_VIEW, *_OTHERS, *_ATTRIBUTES, "height"])
    given = {name: _plain(value) for name, value in options.items()}
    settings = _with_settings(scene.get("settings", {}), {name: given[name] for name in given if name in _SETTINGS})
    view = {**scene.get("view", {}), **{name: given[name] for name in _VIEW if name in given}}
    if "layers" in given:
        view["layers"] = [name for name in _words(given["layers"]) if name != "none"]
    if "view" in given:
        view.update(_pictures(_words(given["view"] or "plot")))
    view = {key: value for key, value in view.items() if value is not None or key in ("space", "practice")}
    scene = {**scene, "version": NEW_SCENE["version"], "settings": settings, "view": view}

    if "pinned" in given:
        scene["pinned"] = None if given["pinned"] is None else _with_settings({}, given["pinned"])
    if "step" in given:
        step, refusal = given["step"], "It must be a whole number from 0, or 'end'."
        scene["position"] = step if step == "end" else {"steps": _number("step", step, 0, 2**53 - 1, True, refusal)}
    for name, key, most in (("hold_out", "testShare", 1), ("hold_out_seed", "seed", 2**32 - 1)):
        if name in given:
            value = _number(name, given[name], 0, most, whole=key == "seed")
            scene["split"] = {"testShare": 0, "seed": 1, **scene.get("split", {}), key: value}
    return scene


def attributes_with(attributes: Json, options: Mapping[str, Any]) -> Json:
    """Each is its text, or None if the element is to do without it."""
    attributes = dict(attributes)
    for name in _ATTRIBUTES:
        if name in options:
            value = _plain(options[name])
            is_flag = value is None or isinstance(value, bool)
            attributes[name] = ("" if value else None) if is_flag else " ".join(_words(value)) or "none"
    if "height" in options:
        attributes["style"] = f"height: {_number('height', _plain(options['height']), 100, 10_000)}px"
    return attributes


def for_other_points(scene: Json, same_features: bool, class_names: Sequence[str]) -> Json:
    """The scene less whatever counts the old points, or names features or classes that the new ones lack."""

    def kept(settings: Json) -> Json:
        weights = settings.get("classWeights")
        lapsed = {
            "picks": True,
            "firstPoint": True,
            "order": settings.get("order") == "manual",
            "featureMap": not same_features,
            "start": not same_features and isinstance(settings.get("start"), dict),
            "classWeights": isinstance(weights, dict) and not set(weights) <= set(class_names),
        }
        return {key: value for key, value in settings.items() if not lapsed.get(key)}

    scene = {key: value for key, value in scene.items() if key not in ("problem", "queries")}
    scene["view"] = {key: value for key, value in scene.get("view", {}).items() if key not in ("window", "axes")}
    return {**scene, **{key: kept(scene[key]) for key in ("settings", "pinned") if scene.get(key)}}
