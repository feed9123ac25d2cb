import contextlib
import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as npst

from grader.sandbox.protocol import CallResult, read_frame, write_frame
from grader.values.codec import DecodeError, Decoder, decode_any, encode
from grader.values.sanitising import sanitise_value
from grader.values.types.unsupported import UnsupportedValue

quick_settings = settings(derandomize=True, max_examples=150, deadline=None, database=None)
dtypes = npst.integer_dtypes() | npst.floating_dtypes() | npst.complex_number_dtypes()
arrays = npst.arrays(dtypes | npst.boolean_dtypes(), npst.array_shapes(min_dims=0, min_side=0))


@quick_settings
@given(arrays)
def test_an_array_round_trips_exactly_and_is_writable(array):
    decoded = decode_any(encode({"a": [array.T]}))["a"][0]
    assert (decoded.dtype, decoded.shape) == (array.dtype, array.T.shape)
    assert decoded.tobytes() == array.T.tobytes()
    assert decoded.flags.writeable


@quick_settings
@given(arrays, st.integers(0, 200), st.binary(min_size=1, max_size=8))
def test_a_corrupt_reply_is_a_call_result_or_a_decode_error(array, offset, noise):
    data = encode(CallResult(value=array))
    with contextlib.suppress(DecodeError):
        offset %= len(data)
        assert (
            type(Decoder(CallResult)(data[:offset] + noise + data[offset + len(noise) :]))
            is CallResult
        )


def test_an_array_of_objects_cannot_be_forged():
    with pytest.raises(DecodeError):
        decode_any(encode(np.zeros(2)).replace(b"<f8", b"|O8"))


@quick_settings
@given(
    st.recursive(
        st.none() | st.integers() | st.floats() | st.text() | st.builds(object) | arrays,
        lambda inner: st.lists(inner) | st.dictionaries(st.text() | st.floats(), inner),
    )
)
def test_any_return_value_is_encoded_within_the_limit(value):
    data = encode(sanitise_value(value, 1000))
    assert len(data) < 2000
    decode_any(data)


def test_a_frame_is_read_up_to_its_limit_and_no_further():
    stream = io.BytesIO()
    write_frame(stream, b"x" * 100)
    assert read_frame(io.BytesIO(stream.getvalue()), 100) == b"x" * 100
    for data, limit in ((stream.getvalue(), 99), (stream.getvalue()[:-1], 100)):
        with pytest.raises(EOFError):
            read_frame(io.BytesIO(data), limit)


@pytest.mark.filterwarnings("ignore:the matrix subclass")
def test_subclasses_lose_their_methods():
    class AlwaysEqual(float):
        def __eq__(self, other):
            return True

    assert type(sanitise_value(AlwaysEqual(2), 100)) is float
    assert type(sanitise_value(np.matrix([[1]]), 100)) is np.ndarray
    assert type(sanitise_value(iter([1]), 100)) is UnsupportedValue
