"""Times one solver that runs in Python: see `Job` and `Opening` in contest.ts.

Each solver prepares a call, which is timed. The function that the call returns reads the answer, and is not.
"""

import ctypes as c
import itertools
import json
import re
import sys
import time
import warnings
from pathlib import Path

import clarabel
import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Perceptron
from sklearn.svm import SVC, LinearSVC

CACHE_MB = 200


def duals(classes, support, coefficients):
    """From LIBSVM's table, with a row for each other class. `classes` has each support vector's place among them."""
    found = []
    for low, high in itertools.combinations(range(len(coefficients) + 1), 2):
        row = np.where(classes == low, coefficients[high - 1], coefficients[low])
        used = np.isin(classes, (low, high)) & (row != 0)
        found.append({"support": support[used], "coefficients": row[used]})
    return found


def liblinear(x, y, job):
    """scikit-learn's copy of it: coordinate descent on the hinge's dual, with LIBLINEAR's own default tolerance."""
    warnings.simplefilter("ignore", ConvergenceWarning)

    def call():
        fit = LinearSVC(C=job["task"]["C"], loss="hinge", tol=0.1, random_state=1).fit(x, y)
        return lambda: {"w": fit.coef_[0], "b": fit.intercept_[0]}

    return call


def scikit_learn(x, y, job):
    task = job["task"]

    def perceptron():
        fit = Perceptron(max_iter=task["epochs"], shuffle=False, tol=None).fit(x, y)
        return lambda: {"w": fit.coef_[0], "b": fit.intercept_[0], "visits": fit.n_iter_ * len(y)}

    def svc():
        kernel = {"kernel": "rbf", "gamma": task["gamma"]} if "gamma" in task else {"kernel": "linear"}
        fit = SVC(C=task["C"], tol=job["tolerance"], cache_size=CACHE_MB, **kernel).fit(x, y)
        classes = np.searchsorted(fit.classes_, y[fit.support_])
        return lambda: {"b": fit.intercept_[0], "duals": duals(classes, fit.support_, fit.dual_coef_)}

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
        (c.POINTER(c.c_int), "sv_indices label nSV"),
    )
    library = c.CDLL(str(next(Path(sys.prefix, "lib").glob("libsvm.*"))))
    library.svm_train.restype = c.POINTER(Model)

    # Each point is its values other than 0, and then an index of -1.
    ended = sparse.csr_matrix(np.c_[x, np.ones(len(y))])
    nodes = np.zeros(ended.nnz, np.dtype([("index", "i4"), ("value", "f8")], align=True))
    nodes["index"] = np.where(ended.indices < x.shape[1], ended.indices + 1, -1)
    nodes["value"] = ended.data
    rows = nodes.ctypes.data + nodes.itemsize * ended.indptr[:-1].astype(np.uintp)
    task = job["task"]
    parameter = Parameter(cache_size=CACHE_MB, eps=job["tolerance"], C=task["C"], shrinking=1)
    if "gamma" in task:
        parameter.kernel_type, parameter.gamma = 2, task["gamma"]
    quiet = c.CFUNCTYPE(None, c.c_char_p)(lambda _: None)

    def call(_alive=nodes):
        library.svm_set_print_string_function(quiet)
        problem = Problem(len(y), y.ctypes.data, rows.ctypes.data)
        model = library.svm_train(c.byref(problem), c.byref(parameter)).contents

        def read():
            classes = np.repeat(range(model.nr_class), model.nSV[: model.nr_class])
            table = np.array([model.sv_coef[k][: model.l] for k in range(model.nr_class - 1)])
            return {"b": -model.rho[0], "duals": duals(classes, np.array(model.sv_indices[: model.l]) - 1, table)}

        return read

    call.own_copy = nodes.nbytes
    return call


def interior_point(x, y, job):
    settings = clarabel.DefaultSettings()
    settings.verbose = False
    settings.max_threads = 1
    points, features = x.shape

    def solve(quadratic, linear, constraints, limits, cones):
        upper, matrix = sparse.triu(sparse.coo_matrix(quadratic), format="csc"), sparse.csc_matrix(constraints)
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
        """With many features, the dual on the Gram matrix is the smaller problem."""
        cones = [clarabel.ZeroConeT(1), clarabel.NonnegativeConeT(points)]
        constraints = np.vstack([y, -np.eye(points)])
        found = solve(x @ x.T * np.outer(y, y), -np.ones(points), constraints, np.zeros(points + 1), cones)
        w = (np.array(found.x) * y) @ x
        return lambda: {"w": w, "b": found.z[0]}

    def soft():
        """min ½‖w‖² + CΣξ over (w, b, ξ)."""
        square_norm = sparse.diags([1.0] * features + [0.0] * (points + 1))
        prices = np.r_[np.zeros(features + 1), np.full(points, job["task"]["C"])]
        slack = sparse.eye(points)
        rows = -sparse.bmat([[y[:, None] * np.c_[x, np.ones(points)], slack], [None, slack]])
        cones = [clarabel.NonnegativeConeT(2 * points)]
        v = solve(square_norm, prices, rows, np.r_[-np.ones(points), np.zeros(points)], cones).x
        return lambda: {"w": v[:features], "b": v[features]}

    if job["task"]["kind"] == "soft-margin":
        return soft
    return dual if 2 * features >= points else primal


def memory(field):
    status = Path("/proc/self/status")
    return 1024 * int(re.search(rf"{field}:\s*(\d+)", status.read_text())[1]) if status.exists() else None


def main():
    job = json.loads(sys.argv[1])
    values = np.fromfile(job["file"])
    points = len(values) // (job["features"] + 1)
    solvers = {"scikit-learn": scikit_learn, "LIBSVM": libsvm, "LIBLINEAR": liblinear, "Clarabel": interior_point}
    call = solvers[job["solver"]](values[:-points].reshape(points, -1), values[-points:], job)

    def timed():
        start = time.process_time()
        read = call()
        return read, 1000 * (time.process_time() - start)

    def say(value):
        print(json.dumps(value, default=lambda array: array.tolist()), flush=True)

    if memory("VmRSS"):
        c.CDLL(None).malloc_trim(0)  # or the call would reuse, unseen, what preparing it has freed
        Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before = memory("VmRSS")
    read, first = timed()
    grown = before and memory("VmHWM") - before + getattr(call, "own_copy", 0)
    say({"first": first, "bytes": grown, "answer": read()})
    for line in sys.stdin:
        times = []
        while sum(times) < float(line):
            times.append(timed()[1])
        say(times)


main()
