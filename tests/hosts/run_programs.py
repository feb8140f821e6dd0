"""Runs each program of programs.json, and prints the scores that its `model` gives some points."""

import contextlib
import io
import json
import traceback
import warnings
from pathlib import Path

import numpy as np

warnings.simplefilter("error")


def answer(program, points):
    names = {}
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(program, names)
        x = np.array(points, dtype=float)
        return {
            "scores": names["model"].decision_function(x).ravel().tolist(),
            "names": {name: names.get(name) for name in ("feature_names", "class_names")},
        }
    except Exception:
        return {"error": traceback.format_exc()}


print(json.dumps([answer(**each) for each in json.loads(Path("programs.json").read_text(encoding="utf-8"))]))
