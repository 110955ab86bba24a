"""What all commands share: streams, files, limits and signals."""

import os
import pty
import re
import resource
import signal
import subprocess
import time

import pytest
from test_solve import CLASH, MULTIPLE, SOLUTION, UNIQUE

BLANK = "." * 81


def start(program, *arguments, **options):
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([program, *map(str, arguments)], text=True, **{**streams, **options})


@pytest.mark.parametrize("threads", [1, 3])
def test_results_keep_the_order_of_the_input(nonet, threads):
    puzzles = [MULTIPLE if index % 7 == 0 else UNIQUE for index in range(20_000)]
    answers = ["multiple" if puzzle == MULTIPLE else SOLUTION for puzzle in puzzles]
    assert nonet("solve", "--threads", threads, stdin="\n".join(puzzles)).lines == answers


@pytest.mark.parametrize("threads", [1, 2])
def test_a_line_is_answered_before_the_next_is_sent(program, threads):
    with start(program, "check", "--threads", threads) as process:
        for puzzle, status in [(UNIQUE, "unique"), (CLASH, "clash"), (MULTIPLE, "multiple")]:
            print(puzzle, file=process.stdin, flush=True)
            assert process.stdout.readline() == status + "\n"


def test_the_timeout_ends_a_wait_for_input(program):
    with start(program, "check", "--timeout", 0.2) as process:
        assert process.wait(timeout=60) == 3


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["fly"],
        ["solve", "--threads", 0],
        ["solve", "--threads", 10**30],
        ["solve", "--timeout", "nan"],
        ["solve", "--box", "5x5"],
        ["solve", "--any", "--all"],
        ["count", "--limit", -1],
    ],
)
def test_wrong_usage(nonet, arguments):
    result = nonet(*arguments, stdin=UNIQUE)
    assert (result.code, result.out) == (2, "")
    assert result.err


def test_inputs_that_give_nothing_are_named_and_the_rest_answered(nonet, tmp_path):
    (tmp_path / "empty.txt").touch()
    result = nonet("solve", "missing.txt", "empty.txt", ".", UNIQUE)
    assert (result.code, result.lines) == (2, [SOLUTION])
    for cause in ("missing.txt: No such file", "empty.txt: there is no puzzle", "Is a directory"):
        assert cause in result.err


def test_output_replaces_a_file_through_its_link_and_keeps_its_mode(nonet, tmp_path):
    (tmp_path / "out").touch(mode=0o640)
    (tmp_path / "link").symlink_to("out")
    assert nonet("solve", UNIQUE, "-o", "link").code == 0
    assert (tmp_path / "out").read_text() == SOLUTION + "\n"
    assert (tmp_path / "out").stat().st_mode & 0o777 == 0o640
    assert sorted(os.listdir(tmp_path)) == ["link", "out"]


def test_a_run_that_comes_to_nothing_leaves_the_output_alone(nonet, tmp_path):
    (tmp_path / "out").write_text("old")
    assert nonet("solve", "missing.txt", "-o", "out").code == 2
    assert (tmp_path / "out").read_text() == "old"


def test_naming_the_input_as_the_output_loses_nothing(nonet, tmp_path):
    (tmp_path / "good").write_text(UNIQUE)
    nonet("solve", "good", "-o", "good")
    assert (tmp_path / "good").read_text() == SOLUTION + "\n"
    assert (tmp_path / "good.bak").read_text() == UNIQUE
    (tmp_path / "bad").write_text(f"{UNIQUE}\n{UNIQUE[1:]}")
    nonet("solve", "bad", "-o", "bad")
    assert (tmp_path / "bad").read_text() == f"{UNIQUE}\n{UNIQUE[1:]}"
    assert (tmp_path / "bad.partial").read_text() == f"{SOLUTION}\nerror\n"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_a_signal_leaves_the_old_file_and_whole_lines(program, tmp_path, stop):
    (tmp_path / "out").write_text("old")
    arguments = ("solve", "--all", BLANK, "-o", "out", "--timeout", 20)
    with start(
        program, *arguments, cwd=tmp_path, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)
    ) as process:
        while process.poll() is None and not any(draft.stat().st_size for draft in tmp_path.glob(".nonet*")):
            time.sleep(0.005)
        process.send_signal(stop)
        assert process.wait(timeout=60) == -stop
    assert (tmp_path / "out").read_text() == "old"
    *solutions, last = (tmp_path / "out.partial").read_text().splitlines()
    assert ({len(line) for line in solutions}, last) == ({81}, "timeout")


def test_a_closed_pipe_ends_the_run_quietly(program):
    with start(program, "solve", "--all", BLANK) as process:
        process.stdout.close()
        assert process.wait(timeout=60) == 2
        assert process.stderr.read() == ""


def test_a_full_disk_leaves_no_file(program, tmp_path):
    def cap_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    with start(program, "solve", "--all", BLANK, "-o", "out", cwd=tmp_path, preexec_fn=cap_files) as process:
        assert process.wait(timeout=60) == 2
        assert "cannot write out" in process.stderr.read()
    assert os.listdir(tmp_path) == []


def test_someone_at_a_keyboard_is_told_what_to_do(program):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{UNIQUE}\n\x04".encode())
    done = subprocess.run([program, "check"], stdin=terminal, capture_output=True, text=True, timeout=60)
    assert (done.stdout, "Ctrl-D" in done.stderr) == ("unique\n", True)


def test_help_shows_choices_and_defaults_but_not_the_parsers_types(nonet):
    text = nonet("hint", "--help").out
    assert "--order teaching|rating" in text and "(default: step)" in text
    assert "TEXT:" not in text and "Excludes" not in text


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_grids_and_sentences(program, no_color):
    screen, terminal = pty.openpty()
    env = {**os.environ, "NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([program, "solve", CLASH], stdout=terminal, env=env)
    text = ""
    while "both hold" not in text:
        text += os.read(screen, 1 << 16).decode(errors="ignore")
    assert ("\x1b[" in text) == (no_color == "")
    assert "│ · 9*9*│ · · 5 │" in re.sub(r"\x1b\[\d*m", "", text)
    assert "Clash: r1c2 and r1c3 both hold 9." in text


def test_a_hangup_stays_ignored_under_nohup(program):
    with start(program, "solve", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as process:
        print(UNIQUE, file=process.stdin, flush=True)
        assert process.stdout.readline() == SOLUTION + "\n"
        process.send_signal(signal.SIGHUP)
        assert process.communicate(UNIQUE, timeout=60) == (SOLUTION + "\n", "")
        assert process.returncode == 0


def test_messages_stay_out_of_the_output_when_standard_error_is_closed(program, tmp_path):
    arguments = ("solve", UNIQUE, "missing", "-o", "out")
    with start(program, *arguments, cwd=tmp_path, preexec_fn=lambda: os.close(2)) as process:
        assert process.wait(timeout=60) == 2
    assert (tmp_path / "out").read_text() == SOLUTION + "\n"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("argument", "stream"), [("--help", "stdout"), ("--version", "stdout"), ("--no", "stderr")]
)
def test_a_full_stream_is_an_error(program, argument, stream):
    with open("/dev/full", "w") as full, start(program, argument, **{stream: full}) as process:
        assert process.wait(timeout=60) == 2


@pytest.mark.parametrize(
    ("name", "advice"), [("book.PDF", "nonet print"), ("a.png", "nonet print"), ("a.xlsx", ".csv")]
)
def test_text_does_not_replace_a_drawing_or_workbook(nonet, tmp_path, name, advice):
    (tmp_path / name).write_text("old")
    result = nonet("solve", UNIQUE, "-o", name)
    assert (result.code, (tmp_path / name).read_text()) == (2, "old")
    assert advice in result.err


def test_help_is_a_command_too(nonet):
    assert nonet("help") == nonet("--help")
    assert nonet("help", "magic", "count") == nonet("magic", "count", "--help")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["slove"], "nonet: the command must be one of check, solve, "),
        (["magic", "cnt"], "must be one of count, find, largest, check, make\nSee `nonet magic --help`."),
        (["magic", "make", "0"], "See `nonet magic make --help`."),
    ],
)
def test_wrong_usage_points_the_way(nonet, arguments, message):
    result = nonet(*arguments)
    assert result.code == 2
    assert message in result.err
