"""Writing results destroys nothing."""

import os
import re
import resource
import shlex
import subprocess
import sys

import pytest
from test_solve import SOLUTION, UNIQUE

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")


@pytest.fixture
def shell(program, tmp_path):
    """Runs a line of the shell, in which `nonet` is the program. No file may pass 10 MB."""

    def run(line):
        script = f'nonet() {{ {shlex.quote(program)} "$@"; }}; ulimit -f 20000; {line}'
        return subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, text=True, timeout=300)

    return run


@pytest.fixture
def limited(program, tmp_path):
    """Runs the program in so many megabytes of address space."""

    def run(megabytes, *arguments, **options):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))

        command = [program, *map(str, arguments)]
        return subprocess.run(
            command, cwd=tmp_path, preexec_fn=limit, capture_output=True, text=True, timeout=300, **options
        )

    if run(200, "--version").returncode != 0:
        pytest.skip("a sanitizer needs more address space")
    return run


@pytest.mark.parametrize("unread", ["typo.txt", "folder", "empty.txt"])
@pytest.mark.parametrize(("command", "answer"), [("dedupe", UNIQUE), ("solve", SOLUTION)])
def test_a_run_that_lacks_an_input_replaces_no_file(nonet, tmp_path, command, answer, unread):
    (tmp_path / "folder").mkdir()
    (tmp_path / "empty.txt").touch()
    (tmp_path / "all.txt").write_text("old")
    result = nonet(command, UNIQUE, unread, "-o", "all.txt")
    assert (result.code, (tmp_path / "all.txt").read_text()) == (2, "old")
    assert "all.txt is unchanged; the results so far are in all.txt.partial" in result.err
    assert (tmp_path / "all.txt.partial").read_text() == answer + "\n"


@pytest.mark.parametrize(
    "command",
    [
        ["print", UNIQUE, "typo.txt", "-o", "old.pdf"],
        ["print", "typo.txt", UNIQUE, UNIQUE, "-o", "old.svg"],
        ["hint", UNIQUE, "typo.txt", "-o", "old.svg"],
        ["convert", "--to", "opensudoku", "typo.txt", "-o", "old.xml"],
        ["magic", "check", "typo.txt", "-o", "old.txt"],
        ["magic", "check", "[[1]]", ".", "-o", "old.txt"],
    ],
)
def test_nor_does_any_other_command(nonet, tmp_path, command):
    (tmp_path / command[-1]).write_text("old")
    assert (nonet(*command).code, (tmp_path / command[-1]).read_text()) == (2, "old")


def test_a_record_that_cannot_be_read_does_not_hold_the_others_back(nonet, tmp_path):
    (tmp_path / "out").write_text("old")
    assert nonet("solve", "-o", "out", stdin=f"{UNIQUE}\n{UNIQUE[1:]}\n").code == 2
    assert (tmp_path / "out").read_text() == f"{SOLUTION}\nerror\n"


@pytest.mark.parametrize(
    "line",
    [
        "nonet solve a.txt >> a.txt",
        "nonet solve < a.txt >> a.txt",
        f"nonet convert --to line {UNIQUE} link >> a.txt",
        "nonet solve a.txt -o /dev/fd/3 3>> a.txt",
        "nonet magic check a.txt >> a.txt",
        "nonet generate --pattern a.txt >> a.txt",
        "mkfifo pipe && nonet solve pipe -o pipe",
    ],
)
def test_a_run_does_not_read_its_own_output(shell, tmp_path, line):
    (tmp_path / "a.txt").write_text(UNIQUE + "\n")
    (tmp_path / "link").hardlink_to(tmp_path / "a.txt")
    done = shell(line)
    assert (done.returncode, (tmp_path / "a.txt").read_text()) == (2, UNIQUE + "\n")
    assert "would read its own output" in done.stderr


def test_nor_its_own_messages(shell, tmp_path):
    (tmp_path / "a.txt").write_text(UNIQUE[1:] + "\n")
    assert shell("nonet solve a.txt 2>> a.txt").returncode == 2
    assert "would read its own output" in (tmp_path / "a.txt").read_text().splitlines()[-1]


def test_standard_input_that_is_not_read_may_be_the_output(shell, tmp_path):
    (tmp_path / "a.txt").write_text("old\n")
    assert shell(f"nonet solve {UNIQUE} < a.txt >> a.txt").returncode == 0
    assert (tmp_path / "a.txt").read_text() == f"old\n{SOLUTION}\n"


@pytest.mark.parametrize(
    "ending",
    ["/dev/fd/1 >>", "/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/7 7>>", "link 7>>", "log >>", "log 2>>"],
)
def test_a_file_that_the_shell_has_opened_is_not_replaced(shell, tmp_path, ending):
    (tmp_path / "log").write_text("old\n")
    (tmp_path / "link").symlink_to("/dev/fd/7")
    assert shell(f"nonet solve {UNIQUE} -o {ending} log").returncode == 0
    assert (tmp_path / "log").read_text() == f"old\n{SOLUTION}\n"


def test_a_link_to_a_file_to_come_stays_a_link(nonet, tmp_path):
    (tmp_path / "link").symlink_to("out")
    assert nonet("solve", UNIQUE, "-o", "link").code == 0
    assert (tmp_path / "out").read_text() == SOLUTION + "\n"


@pytest.mark.parametrize("pattern", ["p.txt", "- < p.txt"])
def test_a_pattern_that_is_also_the_output_is_kept(shell, tmp_path, pattern):
    (tmp_path / "p.txt").write_text("xx..x..x.xx..x.x")
    assert shell(f"nonet generate --level any --seed 1 -o p.txt --pattern {pattern}").returncode == 0
    assert (tmp_path / "p.txt.bak").read_text() == "xx..x..x.xx..x.x"


@pytest.mark.parametrize("output", ["-o", ">"] if sys.platform == "linux" else ["-o"])
def test_the_advice_after_a_timeout_goes_on_in_the_same_file(shell, nonet, tmp_path, output):
    # The slowest build makes some of these in each run, and the fastest does not make them all.
    order = ["generate", "--box", "2x3", "--level", "hard", "--json", "--threads", "1"]
    file = tmp_path / "it's mine.txt"
    first = shell(f'nonet {shlex.join(order)} -n 1000000 --start 5 --timeout 2 {output} "{file.name}"')
    seed = re.search(r"seed (\d+)", first.stderr)[1]
    before = file.read_text().splitlines()
    advice = first.stderr.splitlines()[-1]
    assert f"--seed {seed} --start {5 + len(before)} -n {1000000 - len(before)} " in advice
    assert shell(advice).returncode == 3
    after = file.read_text().splitlines()
    assert len(after) > len(before)
    assert after == nonet(*order, "--seed", seed, "--start", 5, "-n", len(after)).lines


@linux_only
def test_out_of_memory_keeps_the_finished_results(limited, tmp_path):
    (tmp_path / "out").write_text("old")
    (tmp_path / "large.txt").write_text(("7 " * 4000 + "\n") * 4000)
    done = limited(80, "magic", "largest", "[[1]]", "large.txt", "-o", "out")
    assert (done.returncode, (tmp_path / "out").read_text()) == (3, "old")
    assert "out of memory" in done.stderr
    assert (tmp_path / "out.partial").read_text() == "1 r1c1\n"
    assert sorted(os.listdir(tmp_path)) == ["large.txt", "out", "out.partial"]


@linux_only
def test_threads_that_cannot_start_are_done_without(limited):
    done = limited(600, "solve", "--threads", 500, input=(UNIQUE + "\n") * 5000)
    assert (done.returncode, done.stderr, done.stdout) == (0, "", (SOLUTION + "\n") * 5000)
