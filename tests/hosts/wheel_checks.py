"""The package's own logic, with no browser. models.json has models of the library's, with its predictions."""

import json
import math
import unittest
from pathlib import Path

import novikoff
import numpy as np
import pandas as pd

X = [[3, 3], [4, 3], [1, 1]]
Y = [1, 1, -1]


def answer(playground, **report):
    """What a view sends when it has shown the latest request."""
    playground.set_state({"_report": {**playground._request, "state": {}, **report}})


class Data(unittest.TestCase):
    def test_labels_come_back_as_they_were_given(self):
        for y in (Y, [0, 1, 1], [True, False, True], ["b", "a", "b"], [2.0, 0.5, 7.0], ["花", "c", "a"], [1, 1, 1]):
            for form in (list, np.array, pd.Series, pd.Categorical):
                playground = novikoff.show(X, form(y))
                self.assertEqual(playground.X.tolist(), X)
                self.assertEqual([(type(v), v) for v in playground.y.tolist()], [(type(v), v) for v in y])

    def test_a_frame_names_the_features_and_the_label(self):
        frame = pd.DataFrame({"kind": ["b", "a"], "mass": pd.array([1, 2], dtype="Int64"), 7: [True, False]})
        playground = novikoff.show(frame, "kind")
        self.assertEqual((playground.feature_names, playground.X.tolist()), (["mass", "7"], [[1, 1], [2, 0]]))
        self.assertEqual(playground._given["names"]["classes"], {"negative": "a", "positive": "b"})
        playground.X = playground.X * 2
        self.assertEqual((playground.feature_names, playground.X[1, 0]), (["mass", "7"], 4))
        with self.assertRaisesRegex(ValueError, "read-only"):
            playground.X[0, 0] = 5

    def test_bad_input_is_refused(self):
        for x, y, options, words in [
            ([[1, math.nan], [2, 3]], [0, 1], {}, r"X\[0, 1\] is nan. Drop or fill"),
            (pd.DataFrame({"a": [1, None]}), [0, 1], {}, "Row 1, column 'a' is nan"),
            (pd.DataFrame({"a": ["u", "v"]}), [0, 1], {}, "column 'a' must hold only numbers"),
            (pd.DataFrame({"a": [1, 2]}), "b", {}, "names the column 'b'"),
            ([[1e101], [0]], [0, 1], {}, "limit is ±1e100"),
            ([[1j], [0]], [0, 1], {}, "only numbers"),
            ([1, 2, 3], Y, {}, "reshape"),
            ([[1, 2], [3]], [0, 1], {}, "same length"),
            (X, [1, -1], {}, "each of the 3 points"),
            (X, None, {}, "Give y"),
            (X, [1, None, 2], {}, r"y\[1\] is missing"),
            (X, pd.Series(["a", pd.NA, "b"], dtype="string"), {}, r"y\[1\] is missing"),
            (X, [1, "a", 2], {}, "all numbers or all strings"),
            (X, ["a", "a", "a"], {}, "Every label is 'a'"),
            (np.zeros((101, 1)), range(101), {}, "limit is 100 classes"),
            (np.broadcast_to(0.0, (10**9, 2)), Y, {}, "limit in a notebook is 1,000,000"),
            (np.zeros((2, 10_001)), [0, 1], {}, "limit is 10,000"),
            (X, Y, {"feature_names": ["a"]}, "2 features but 1 feature names"),
            (X, Y, {"preset": "xor"}, "either X and y, or a preset"),
            (X, Y, {"maxEpochs": 3}, "Did you mean 'max_epochs'"),
            (X, Y, {"kernel": "poly"}, "one of 'linear', 'polynomial', 'rbf'"),
            (X, Y, {"C": -1}, "C must be above 0"),
            (X, Y, {"rate": math.nan}, "rate cannot be nan"),
            (X, Y, {"degree": 2.5}, "degree cannot be 2.5"),
            (X, Y, {"bias": "no"}, "must be a bool"),
            (X, Y, {"step": "last"}, "or 'end'"),
            (X, Y, {"pinned": {"tab": "gram"}}, "no option 'tab'"),
        ]:
            with self.subTest(words), self.assertRaisesRegex((ValueError, TypeError), words):
                novikoff.show(x, y, **options)


class Changes(unittest.TestCase):
    def test_settings_can_be_given_back(self):
        options = {"algorithm": "smo", "C": math.inf, "kernel": "rbf", "gamma": "scale", "max_epochs": np.int64(3)}
        settings = novikoff.show(X, Y, class_weights={-1: 2}, start={"w": np.ones(2)}, **options).settings
        self.assertLessEqual({**options, "rate": 1, "class_weights": {"-1": 2}}.items(), settings.items())
        self.assertEqual(novikoff.show(X, Y, **settings).settings, settings)

    def test_a_refused_change_changes_nothing(self):
        playground = novikoff.show(X, Y, rate=0.5)
        with self.assertRaises(ValueError):
            playground.set_data([[0], [1]], ["a", "b"], rate=1, height=-1)
        self.assertEqual((playground.y.tolist(), playground.settings["rate"]), (Y, 0.5))

    def test_other_points_keep_the_settings_that_suit_them(self):
        playground = novikoff.show(X, Y, rate=0.5, picks=[2], feature_map="x2", class_weights={1: 3})
        playground.set_data([[0], [1]], ["a", "b"])
        self.assertEqual(playground.settings, novikoff.show(rate=0.5).settings)

    def test_a_late_answer_does_not_undo_a_change(self):
        playground, heard = novikoff.show(X, Y), []
        playground.on_change(lambda each: heard.append(each.state["step"]))
        stale = {"_report": {**playground._request, "state": {"step": 1}}, "_edited": playground._given}
        playground.set_data([[0], [1]], [0, 1], rate=0.5)
        playground.set_state(stale)
        self.assertEqual((playground.ready, playground.y.tolist(), playground.settings["rate"]), (False, [0, 1], 0.5))
        with self.assertRaises(novikoff.NotReadyError):
            playground.model  # noqa: B018
        answer(playground, state={"step": 2})
        answer(playground, state={"step": 2}, view="another")
        self.assertEqual(heard, [2])

    def test_edits_come_back_in_the_callers_units_and_classes(self):
        playground = novikoff.show(X, [0, 0, 1])
        names = {"classNames": ["0", "1", "2"], "rescalings": [{"shift": [10], "scale": [2]}]}
        edited = {"x": np.arange(3.0).tobytes(), "y": bytes([2, 0, 1]), "features": 1, "missing": [1], "names": names}
        playground.set_state({"_edited": {"revision": 1, **edited}})
        np.testing.assert_equal((playground.X, playground.y), ([[10], [np.nan], [14]], [2, 0, 1]))

    def test_the_script_is_sent_once(self):
        first, second = novikoff.show(X, Y), novikoff.show(X, Y)
        self.assertIs(first._script, second._script)
        self.assertLess(len(repr(second.get_state())), 20_000)
        first._script.close()
        self.assertIsNotNone(novikoff.show(X, Y)._script.comm)


class Models(unittest.TestCase):
    def test_they_predict_what_the_library_does(self):
        for case in json.loads(Path("models.json").read_text(encoding="utf-8")):
            with self.subTest(case["settings"]):
                playground = novikoff.show(case["x"], case["y"])
                answer(playground, model=case["file"], formulas=case["formulas"])
                frame = pd.DataFrame(case["x"], columns=case["file"]["featureNames"]).iloc[:, ::-1]
                np.testing.assert_allclose(playground.model.decision_function(frame), case["scores"], atol=1e-9)
                self.assertEqual(playground.model.predict(case["x"]).tolist(), case["labels"])
                with self.assertRaisesRegex(ValueError, "takes 3 features, and X has 1"):
                    playground.model.predict([[1]])


unittest.main()
