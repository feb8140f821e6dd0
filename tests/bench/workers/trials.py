"""The experiment of suites/trials.ts, as a student would write it. The test error is measured on 1,000 fresh points."""

import json
import sys
import time

import numpy as np
from sklearn.linear_model import Perceptron

TRIALS, POINTS = map(int, sys.argv[1:])


def draw(random, count):
    return np.c_[random.uniform(-1, 1, (count, 2)), np.ones(count)]


def random_mistake(x, y, random):
    w, mistakes = np.zeros(3), 0
    signed = x * y[:, None]
    while len(wrong := np.flatnonzero(signed @ w <= 0)):
        w += signed[wrong[random.integers(len(wrong))]]
        mistakes += 1
    return w, mistakes


def scikit_learn(x, y, _random):
    """It has no order of random mistakes, and no stop at a clean pass, so it makes all 1,000 passes."""
    fit = Perceptron(shuffle=False, tol=None).fit(x[:, :2], y)
    return np.r_[fit.coef_[0], fit.intercept_], None


def experiment(solver, order, learn):
    random = np.random.default_rng(1)
    start = time.process_time()
    counts, errors = [], []
    while len(errors) < TRIALS:
        target = np.cross(*draw(random, 2))
        x = draw(random, POINTS)
        y = np.sign(x @ target)
        if abs(y.sum()) == POINTS:
            continue
        w, mistakes = learn(x, y, random)
        test = draw(random, 1000)
        counts.append(mistakes)
        errors.append(np.mean(np.sign(test @ w) != np.sign(test @ target)))
    return {
        "solver": solver,
        "order": order,
        "milliseconds": [1000 * (time.process_time() - start)],
        "mistakes": None if None in counts else np.mean(counts),
        "error": np.mean(errors),
    }


print(json.dumps([experiment("NumPy", "random", random_mistake), experiment("scikit-learn", "cyclic", scikit_learn)]))
