"""Times one solver that runs in Python: see `Job` and `Outcome` in contest.ts.

Each solver prepares a call, which is timed. The function that the call returns reads the answer, and is not.
"""

import ctypes as c
import json
import re
import sys
import time
from pathlib import Path

import clarabel
import numpy as np
from scipy import sparse
from sklearn.linear_model import Perceptron
from sklearn.svm import SVC

CACHE_MB = 200


def scikit_learn(x, y, job):
    task = job["task"]

    def perceptron():
        fit = Perceptron(max_iter=task["epochs"], shuffle=False, tol=None).fit(x, y)
        return lambda: {"w": fit.coef_[0], "b": fit.intercept_[0], "visits": fit.n_iter_ * len(y)}

    def svc():
        kernel = {"kernel": "rbf", "gamma": task["gamma"]} if task["kind"] == "rbf" else {"kernel": "linear"}
        fit = SVC(C=task["C"], tol=job["tolerance"], cache_size=CACHE_MB, **kernel).fit(x, y)
        return lambda: {"b": fit.intercept_[0], "support": fit.support_, "coefficients": fit.dual_coef_[0]}

    return perceptron if task["kind"] == "perceptron" else svc


def structure(*groups):
    """A C structure, from groups of a type and the names of its fields."""
    fields = [(name, kind) for kind, names in groups for name in names.split()]
    return type("Structure", (c.Structure,), {"_fields_": fields})


def libsvm(x, y, job):
    """svm_train alone, on data that is already in LIBSVM's own form. The structures are those of svm.h."""
    doubles = c.POINTER(c.c_double)
    Problem = structure((c.c_int, "l"), (c.c_void_p, "y x"))
    Parameter = structure(
        (c.c_int, "svm_type kernel_type degree"),
        (c.c_double, "gamma coef0 cache_size eps C"),
        (c.c_int, "nr_weight"),
        (c.c_void_p, "weight_label weight"),
        (c.c_double, "nu p"),
        (c.c_int, "shrinking probability"),
    )
    Model = structure(
        (Parameter, "param"),
        (c.c_int, "nr_class l"),
        (c.c_void_p, "SV"),
        (c.POINTER(doubles), "sv_coef"),
        (doubles, "rho probA probB prob_density_marks"),
        (c.POINTER(c.c_int), "sv_indices"),
    )
    library = c.CDLL(str(next(Path(sys.prefix, "lib").glob("libsvm.*"))))
    library.svm_train.restype = c.POINTER(Model)

    nodes = np.zeros((len(y), x.shape[1] + 1), np.dtype([("index", "i4"), ("value", "f8")], align=True))
    nodes["index"] = [*range(1, x.shape[1] + 1), -1]
    nodes["value"][:, :-1] = x
    rows = nodes.ctypes.data + nodes.strides[0] * np.arange(len(y), dtype=np.uintp)
    task = job["task"]
    parameter = Parameter(cache_size=CACHE_MB, eps=job["tolerance"], C=task["C"], shrinking=1)
    if task["kind"] == "rbf":
        parameter.kernel_type, parameter.gamma = 2, task["gamma"]
    quiet = c.CFUNCTYPE(None, c.c_char_p)(lambda _: None)

    def call(_alive=nodes):
        library.svm_set_print_string_function(quiet)
        problem = Problem(len(y), y.ctypes.data, rows.ctypes.data)
        model = library.svm_train(c.byref(problem), c.byref(parameter)).contents
        return lambda: {
            "b": -model.rho[0],
            "support": [i - 1 for i in model.sv_indices[: model.l]],
            "coefficients": model.sv_coef[0][: model.l],
        }

    return call


def clarabel_margin(x, y, _job):
    settings = clarabel.DefaultSettings()
    settings.verbose = False
    settings.max_threads = 1
    points, features = x.shape

    def solve(quadratic, linear, constraints, limits, cones):
        upper, matrix = sparse.csc_matrix(np.triu(quadratic)), sparse.csc_matrix(constraints)
        return clarabel.DefaultSolver(upper, linear, matrix, limits, cones, settings).solve()

    def primal():
        """min ½‖w‖² on a working set, which takes in the points of least margin until none is violated."""
        square_norm = np.diag([1.0] * features + [0])
        batch = max(50, 4 * features)
        chosen = np.concatenate([np.flatnonzero(y == label)[:batch] for label in (1, -1)])
        while True:
            rows = -y[chosen, None] * np.c_[x[chosen], np.ones(len(chosen))]
            cones = [clarabel.NonnegativeConeT(len(chosen))]
            v = np.array(solve(square_norm, np.zeros(features + 1), rows, -np.ones(len(chosen)), cones).x)
            margins = y * (x @ v[:-1] + v[-1])
            margins[chosen] = np.inf
            if margins.min() >= 1 - 1e-9:
                return lambda: {"w": v[:-1], "b": v[-1]}
            chosen = np.concatenate([chosen, np.argpartition(margins, batch)[:batch]])

    def dual():
        """With more features than points, the dual on the Gram matrix is the smaller problem."""
        cones = [clarabel.ZeroConeT(1), clarabel.NonnegativeConeT(points)]
        constraints = np.vstack([y, -np.eye(points)])
        found = solve(x @ x.T * np.outer(y, y), -np.ones(points), constraints, np.zeros(points + 1), cones)
        w = (np.array(found.x) * y) @ x
        return lambda: {"w": w, "b": found.z[0]}

    return dual if features > points else primal


def memory(field):
    status = Path("/proc/self/status")
    return 1024 * int(re.search(rf"{field}:\s*(\d+)", status.read_text())[1]) if status.exists() else None


def main():
    job = json.loads(sys.argv[1])
    values = np.fromfile(job["file"])
    points = len(values) // (job["features"] + 1)
    prepare = {"scikit-learn": scikit_learn, "LIBSVM": libsvm, "Clarabel": clarabel_margin}[job["solver"]]
    call = prepare(values[:-points].reshape(points, -1), values[-points:], job)
    milliseconds = []

    def timed():
        start = time.process_time()
        read = call()
        milliseconds.append(1000 * (time.process_time() - start))
        return read

    before = memory("VmRSS")
    read = timed()
    grown = before and memory("VmHWM") - before
    while sum(milliseconds) < job["milliseconds"]:
        read = timed()
    outcome = {"solver": job["solver"], "milliseconds": milliseconds, "bytes": grown, "answer": read()}
    print(json.dumps(outcome, default=lambda array: array.tolist()))


main()
