import pytest

from hahn_ref.protocol.process import panic_in

# The line to find is marked with ">".
CRASHES = {
    "python": """\
Traceback (most recent call last):
  File "engine.py", line 3, in draw
    raise IndexError("empty: stock")
>IndexError: empty: stock""",
    "node": """\
/app/game.js:7
throw new RangeError('empty stock');
>RangeError: empty stock
    at Match.exchange (/app/game.js:7:11)
Node.js v20.19.2""",
    "java": """\
>Exception in thread "main" java.util.NoSuchElementException
    at java.base/java.util.ArrayDeque.pop(ArrayDeque.java:592)""",
    "go": """\
error: an earlier line of its log
>panic: runtime error: index out of range [0] with length 0
goroutine 1 [running]:
main.handleError(...)
    /app/main.go:8 +0x1d
exit status 2""",
    "rust": """\
>thread 'main' panicked at src/main.rs:4:5:
>the stock is empty
note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace""",
    "c": ">engine: game.c:9: draw: Assertion `stock > 0' failed.",
    "none": "dealing\nexchanging",
}


@pytest.mark.parametrize("language", CRASHES)
def test_the_line_that_says_why_is_found(language):
    lines = CRASHES[language].splitlines()
    marked = " ".join(line[1:] for line in lines if line.startswith(">"))
    assert panic_in([line.removeprefix(">") for line in lines]) == marked
