"""Works out typed features. They come from the browser as NumPy's expressions, which are read here and never run."""

import ast
from collections.abc import Sequence
from typing import Any

import numpy as np

from .points import Floats

_OPERATORS: dict[type[ast.AST], Any] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Pow: np.power,
    ast.UAdd: np.positive,
    ast.USub: np.negative,
}


def _value(node: ast.expr, x: Floats) -> Any:
    match node:
        case ast.Constant(int() | float() as number):
            return float(number)
        case ast.Attribute(attr="pi" | "inf" as name):
            return getattr(np, name)
        case ast.Subscript(slice=ast.Tuple([_, ast.Constant(int() as feature)])):
            return x[:, feature]
        case ast.UnaryOp(operator, operand):
            return _OPERATORS[type(operator)](_value(operand, x))
        case ast.BinOp(left, binary, right):
            return _OPERATORS[type(binary)](_value(left, x), _value(right, x))
        case ast.Call(ast.Attribute(attr="sqrt" | "exp" | "log" | "sin" | "cos" | "abs" as name), [argument]):
            return getattr(np, name)(_value(argument, x))
    raise ValueError(f"{ast.unparse(node)} is no part of a formula.")


def mapped(formulas: Sequence[str], x: Floats) -> Floats:
    with np.errstate(all="ignore"):
        columns = np.column_stack([_value(ast.parse(formula, mode="eval").body, x) for formula in formulas])
    faults = ~np.isfinite(columns).all(axis=1)
    if faults.any():
        raise ValueError(f"The formulas give no number at row {faults.argmax()} of X.")
    return columns
