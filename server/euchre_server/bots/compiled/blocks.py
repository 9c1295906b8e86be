"""Blocks of 64 floats that stay in the processor's vector registers. For compiled code only.

Numba's own loops would pass every partial sum through memory. LLVM splits a block into whatever
registers the machine has.
"""

from collections.abc import Callable
from typing import Any, Final

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import models, register_model

from euchre_server.bots.compiled.jit import instruction

BLOCK: Final = 64

_VECTOR: Final = ir.VectorType(ir.FloatType(), BLOCK)
_ZEROS: Final = ir.Constant(_VECTOR, None)
_FAST: Final = ("fast",)


class BlockType(types.Type):
    def __init__(self) -> None:
        super().__init__("Block")


_model: Any = models.PrimitiveModel
register_model(BlockType)(lambda manager, kind: _model(manager, kind, _VECTOR))
_BLOCK: Final = BlockType()


def _emits(signature: Any, emit: Callable[..., Any]) -> Any:
    """What an `instruction` returns: its types, and how to write it given its operands."""
    return signature, lambda context, code, _, operands: emit(code, *operands)


def _address(context: Any, code: Any, kind: Any, array: Any) -> Any:
    return code.bitcast(context.make_array(kind)(context, code, array).data, _VECTOR.as_pointer())


@instruction
def load(_: Any, array: Any) -> Any:
    """The first 64 floats of a contiguous array."""

    def emit(context: Any, code: Any, _: Any, operands: Any) -> Any:
        return code.load(_address(context, code, array, operands[0]), align=4, typ=_VECTOR)

    return _BLOCK(array), emit


@instruction
def store(_: Any, array: Any, block: Any) -> Any:
    def emit(context: Any, code: Any, _: Any, operands: Any) -> Any:
        code.store(operands[1], _address(context, code, array, operands[0]), align=4)
        return context.get_dummy_value()

    return types.none(array, _BLOCK), emit


@instruction
def zeros(_: Any) -> Any:
    return _emits(_BLOCK(), lambda _: _ZEROS)


@instruction
def add(_: Any, first: Any, second: Any) -> Any:
    return _emits(_BLOCK(_BLOCK, _BLOCK), lambda code, a, b: code.fadd(a, b, flags=_FAST))


@instruction
def scale(_: Any, block: Any, factor: Any) -> Any:
    def emit(code: Any, block: Any, factor: Any) -> Any:
        first_lane = code.insert_element(_ZEROS, factor, ir.IntType(32)(0))
        everywhere = ir.Constant(ir.VectorType(ir.IntType(32), BLOCK), None)
        return code.fmul(block, code.shuffle_vector(first_lane, _ZEROS, everywhere), flags=_FAST)

    return _emits(_BLOCK(_BLOCK, types.float32), emit)


@instruction
def dot(_: Any, first: Any, second: Any) -> Any:
    def emit(code: Any, a: Any, b: Any) -> Any:
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _VECTOR])
        total = code.module.declare_intrinsic("llvm.vector.reduce.fadd.v64f32", fnty=kind)
        return code.call(total, [ir.FloatType()(0), code.fmul(a, b, flags=_FAST)], fastmath=_FAST)

    return _emits(types.float32(_BLOCK, _BLOCK), emit)


@instruction
def where_positive(_: Any, gate: Any, block: Any) -> Any:
    """The block, with 0 wherever the gate is not above 0."""

    def emit(code: Any, gate: Any, block: Any) -> Any:
        return code.select(code.fcmp_ordered(">", gate, _ZEROS), block, _ZEROS)

    return _emits(_BLOCK(_BLOCK, _BLOCK), emit)


@instruction
def positive_places(_: Any, block: Any) -> Any:
    """A bit for each place that is above 0."""

    def emit(code: Any, block: Any) -> Any:
        return code.bitcast(code.fcmp_ordered(">", block, _ZEROS), ir.IntType(BLOCK))

    return _emits(types.int64(_BLOCK), emit)
