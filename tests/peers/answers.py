"""Reads problems as JSON, and writes what scikit-learn makes of each."""

import json
import sys

import numpy as np
from sklearn import metrics
from sklearn.linear_model import SGDClassifier
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVC, LinearSVC


def online(settings):
    common = dict(penalty=None, fit_intercept=settings.get("bias", True), max_iter=settings["maxEpochs"], tol=None,
                  shuffle=False)
    if settings["algorithm"] == "passive-aggressive":
        return SGDClassifier(loss="hinge", learning_rate="pa1", eta0=settings["C"], **common)
    return SGDClassifier(loss="perceptron", learning_rate="constant", eta0=settings["rate"], average=True, **common)


def estimator(settings):
    if "maxEpochs" in settings:
        return online(settings)
    weights = settings.get("classWeights")
    if isinstance(weights, dict):
        weights = {int(label): weight for label, weight in weights.items()}
    common = dict(C=settings["C"], class_weight=weights, tol=1e-10)
    loss, bias = settings.get("loss", "hinge"), settings.get("bias", True)
    if loss == "hinge" and bias:
        kernel = settings.get("kernel", {"type": "linear"})
        name = {"polynomial": "poly"}.get(kernel["type"], kernel["type"])
        svm = SVC(kernel=name, gamma=kernel.get("gamma", 1), degree=kernel.get("degree", 2), coef0=1, **common)
    else:
        # LinearSVC penalises b/intercept_scaling like a weight, so a large scaling leaves b all but free.
        svm = LinearSVC(loss=loss.replace("-", "_"), fit_intercept=bias, intercept_scaling=1e3, dual=not bias,
                        max_iter=10**7, random_state=0, **common)
    if settings.get("multiclass") == "one-vs-rest":
        svm = OneVsRestClassifier(svm)
    scalers = {"standard": [StandardScaler()], "range": [MinMaxScaler((-1, 1))]}
    return make_pipeline(*scalers.get(settings.get("scale"), []), svm)


def answer(problem, folds):
    (x, y), (test_x, test_y) = [(np.array(problem[part]["x"]), np.array(problem[part]["y"])) for part in ("train", "test")]
    model = estimator(problem["settings"]).fit(x, y)
    classes = model.classes_
    labels, scores = model.predict(test_x), model.decision_function(test_x)
    precision, recall, _, _ = metrics.precision_recall_fscore_support(test_y, labels, labels=classes, zero_division=np.nan)
    columns = [(classes[1], scores)] if scores.ndim == 1 else zip(classes, scores.T)
    known = lambda values: [None if np.isnan(value) else round(float(value), 9) for value in values]
    return {
        "labels": labels.tolist(),
        "scores": scores.round(6).ravel().tolist(),
        "table": metrics.confusion_matrix(test_y, labels, labels=classes).tolist(),
        "precision": known(precision),
        "recall": known(recall),
        "areas": known([metrics.roc_auc_score(test_y == label, own) for label, own in columns]),
        "heldOut": cross_val_predict(model, x, y, cv=PredefinedSplit(folds)).tolist(),
    }


asked = json.load(sys.stdin)
json.dump({problem["name"]: answer(problem, asked["folds"]) for problem in asked["problems"]}, sys.stdout)
