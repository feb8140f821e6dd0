"""The widget. view/messages.ts describes what passes between it and the browser."""

import copy
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import Any, ClassVar

import anywidget
import ipywidgets
import numpy as np
import traitlets
from numpy.typing import NDArray

from .model import Model
from .options import NEW_SCENE, attributes_with, for_other_points, keywords_of, scene_with, snake_case
from .points import Floats, Json, class_names_in, coordinates_in, labels_for, labels_in, packed


class NotReadyError(RuntimeError):
    """The browser has not yet reported on the latest change."""

    def __init__(self) -> None:
        super().__init__(
            "The playground works in the browser, which has not reported yet. Show it, and ask in a later cell. "
            "`ready` says when there are results, and `on_change` calls a function with each."
        )


class _Script(ipywidgets.Widget):  # type: ignore[misc]
    """The element with its WebAssembly. Every playground refers to the same one, so it is sent once."""

    source = traitlets.Bytes().tag(sync=True)
    _shared: ClassVar["_Script | None"] = None

    @classmethod
    def shared(cls) -> "_Script":
        if cls._shared is None or cls._shared.comm is None:
            cls._shared = cls(source=files("novikoff").joinpath("element.js").read_bytes())
        return cls._shared


def _frozen(array: NDArray[Any]) -> NDArray[Any]:
    """A change to the copy would not reach the playground, so it is refused."""
    array.flags.writeable = False
    return array


class Playground(anywidget.AnyWidget):
    """A playground in a notebook. `show` makes one."""

    _esm = files("novikoff").joinpath("view.js").read_text(encoding="utf-8")
    _script = traitlets.Instance(_Script).tag(sync=True, **ipywidgets.widget_serialization)
    _attributes = traitlets.Dict().tag(sync=True)
    _given = traitlets.Dict().tag(sync=True)
    _request = traitlets.Dict().tag(sync=True)
    _edited = traitlets.Dict().tag(sync=True)
    _report = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        X: Any = None,
        y: Any = None,
        *,
        preset: str | None = None,
        feature_names: Sequence[str] | None = None,
        **options: Any,
    ) -> None:
        if X is not None and preset is not None:
            raise TypeError("Give either X and y, or a preset.")
        if X is None and y is not None:
            raise TypeError("Give X with y.")
        points, classes = packed(X, y, feature_names) if X is not None else ({}, np.array([]))
        request = {"revision": 1, "scene": scene_with(NEW_SCENE, options)}
        attributes = attributes_with({}, options)
        self._classes = classes
        given = {"revision": 1, **(points or {"preset": preset or "li-hang-2-1"})}
        super().__init__(_script=_Script.shared(), _attributes=attributes, _given=given, _request=request)

    @property
    def ready(self) -> bool:
        """The browser has reported on the latest change from Python, so `state` and `model` can be read."""
        return bool(self._report.get("revision") == self._request["revision"])

    def _scene(self) -> Json:
        scene: Json = (self._report if self.ready else self._request)["scene"]
        return scene

    def _latest_points(self) -> Json:
        return self._edited if self._edited.get("revision") == self._given["revision"] else self._given

    def _points(self) -> Json:
        points = self._latest_points()
        if "x" in points:
            return points
        raise ValueError(points["fault"]) if "fault" in points else NotReadyError()

    def _results(self) -> Json:
        if not self.ready:
            raise NotReadyError
        if self._report.get("refusal"):
            raise ValueError(f"The playground refused the latest change. {self._report['refusal']}")
        return self._report

    @property
    def X(self) -> Floats:
        """The points as they are now, with any edits."""
        return _frozen(coordinates_in(self._points()))

    @X.setter
    def X(self, X: Any) -> None:
        keeps_names = not hasattr(X, "columns") and np.shape(X)[1:] == (self._points()["features"],)
        self.set_data(X, self.y, feature_names=self.feature_names if keeps_names else None)

    @property
    def y(self) -> NDArray[Any]:
        """Their labels, as they were given."""
        return _frozen(labels_in(self._points(), self._classes))

    @y.setter
    def y(self, y: Any) -> None:
        self.set_data(self.X, y, feature_names=self.feature_names)

    @property
    def feature_names(self) -> list[str]:
        points = self._points()
        return list(points.get("names", {}).get("featureNames") or [f"x{j + 1}" for j in range(points["features"])])

    @property
    def settings(self) -> Json:
        """A copy of the learner's settings, as the keyword arguments that would set them."""
        return keywords_of(self._scene().get("settings", {}))

    @settings.setter
    def settings(self, settings: Json) -> None:
        self.configure(**settings)

    @property
    def state(self) -> Json:
        """What is shown: `step`, `mistakes`, `converged`, `separable`, `bound`, `radius`, `gamma` and more."""
        return {snake_case(key): copy.deepcopy(value) for key, value in self._results()["state"].items()}

    @property
    def model(self) -> Model:
        """The model at the step that is shown."""
        report = self._results()
        if report["state"].get("stop") == "not-separable":
            raise ValueError("The points are not separable, so there is no hard margin. Try algorithm='soft-svm'.")
        if not report.get("model"):
            raise ValueError(f"There is no model. {report['withoutModel']}")
        classes = labels_for(class_names_in(report["model"]), self._classes)
        return Model(report["model"], classes, report["formulas"])

    def _ask(self, scene: Json, options: Json, points: Json | None = None) -> None:
        """Changes nothing if an option is refused."""
        scene, attributes = scene_with(scene, options), attributes_with(self._attributes, options)
        revision = self._request["revision"] + 1
        with self.hold_sync():
            self._request = {"revision": revision, "scene": scene}
            self._attributes = attributes
            if points is not None:
                self._given = {"revision": revision, **points}

    def configure(self, **options: Any) -> None:
        """Changes the options that are named.

        The learner: algorithm, rate, order, picks, first_point, start, seed, max_epochs, bias, threshold, C, loss,
            class_weights, kernel, gamma, degree, coef0, tolerance, max_steps, feature_map, scale, multiclass.
        The run: step, hold_out, hold_out_seed, pinned.
        The view: view, tab, layers, laboratory, exact, practice.
        The figure: panels, controls, edits, readonly, present, theme, lang, height.
        """
        self._ask(self._scene(), options)

    def set_data(self, X: Any, y: Any, *, feature_names: Sequence[str] | None = None, **options: Any) -> None:
        """Shows other points. The settings stay, as far as they suit them."""
        points, classes = packed(X, y, feature_names)
        same_features = points["features"] == self._latest_points().get("features")
        self._ask(for_other_points(self._scene(), same_features, class_names_in(points["names"])), options, points)
        self._classes = classes

    def on_change(self, callback: Callable[["Playground"], object]) -> None:
        """Calls it with this playground whenever the browser reports other points, settings or results."""

        def tell(change: Any) -> None:
            old, new = ({**report, "scene": None, "view": None} for report in (change.old, change.new))
            if self.ready and (old != new or change.old["scene"]["settings"] != change.new["scene"]["settings"]):
                callback(self)

        self.observe(tell, "_report")
